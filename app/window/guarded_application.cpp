#include "window/guarded_application.h"

#include "referee/failure.h"
#include "window/main_window.h"

#include <QDeadlineTimer>
#include <QFileOpenEvent>
#include <QMessageBox>
#include <QPointer>
#include <QTextStream>

#include <chrono>
#include <cstdio>

namespace bg {
namespace {

void showBox(const QString& text)
{
    static QPointer<QMessageBox> box;
    if (box)
        box->close();
    QWidget* modal = QApplication::activeModalWidget();
    box = new QMessageBox(QMessageBox::Warning, QApplication::applicationDisplayName(), {}, QMessageBox::Ok,
                          modal ? modal : QApplication::activeWindow());
    box->setObjectName("failure");
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace

bool GuardedApplication::notify(QObject* receiver, QEvent* event)
{
    const QEvent::Type type = event->type();
    const WorkInHand inHand;
    try {
        return QApplication::notify(receiver, event);
    } catch (...) {
        const bool isAskedFor = type == QEvent::MouseButtonPress || type == QEvent::MouseButtonRelease
                                || type == QEvent::KeyPress || type == QEvent::Shortcut;
        // With no memory even for this, there is nothing more to try.
        failureOf([text = inHand.failureText(), isAskedFor] { tellOfFailure(text, !isAskedFor); });
        return true;
    }
}

// macOS names a double-clicked campaign in this way, and not as an argument.
bool GuardedApplication::event(QEvent* event)
{
    if (event->type() != QEvent::FileOpen)
        return QApplication::event(event);
    for (QWidget* widget : topLevelWidgets()) {
        // A dialog that is open belongs to the campaign that is open.
        if (auto* window = dynamic_cast<MainWindow*>(widget); window && window->isVisible() && !activeModalWidget()) {
            window->openCampaign(static_cast<QFileOpenEvent*>(event)->file());
            break;
        }
    }
    return true;
}

void tellOfFailure(const QString& text, bool mayRecur)
{
    static QString lastText;
    static QDeadlineTimer quiet;
    if (mayRecur && text == lastText && !quiet.hasExpired())
        return;
    lastText = text;
    quiet.setRemainingTime(std::chrono::minutes(1));
    QTextStream(stderr) << text << '\n';
    // Queued, since no window may be opened in the middle of painting.
    QMetaObject::invokeMethod(
        QCoreApplication::instance(), [text] { showBox(text); }, Qt::QueuedConnection);
}

} // namespace bg
