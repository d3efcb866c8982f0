#include "support/screen_critic.h"

#include "support/window_driver.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QPointer>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

namespace bg::test {
namespace {

// Less a title bar and the desktop's panel.
constexpr QSize room(1366, 700);

bool isPartOfAnother(const QWidget& widget)
{
    const QWidget* parent = widget.parentWidget();
    return qobject_cast<const QAbstractSpinBox*>(parent) || qobject_cast<const QComboBox*>(parent)
           || widget.objectName() == "qt_scrollarea_viewport";
}

bool lacksName(QWidget& widget)
{
    if ((widget.focusPolicy() & Qt::TabFocus) == 0 || isPartOfAnother(widget) || widget.focusProxy()
        || qobject_cast<QScrollArea*>(&widget))
        return false;
    const QAccessibleInterface* spoken = QAccessible::queryAccessibleInterface(&widget);
    // On Linux a combo box gives its value for its name, and its label as a relation.
    if (qobject_cast<QComboBox*>(&widget))
        return widget.accessibleName().isEmpty() && spoken->relations(QAccessible::Label).isEmpty();
    return spoken->text(QAccessible::Name).isEmpty();
}

QString cutOffWords(const QWidget& widget)
{
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    // A row of a list ends in an ellipsis, and has its whole text as a tip.
    if (button && !button->property("flat").toBool() && button->width() < button->sizeHint().width())
        return button->text();
    const auto* label = qobject_cast<const QLabel*>(&widget);
    if (label && !label->wordWrap() && label->width() < label->sizeHint().width())
        return label->text();
    return {};
}

QWidgetList openDialogs()
{
    QWidgetList open = QApplication::topLevelWidgets();
    open.removeIf([](QWidget* widget) { return !widget->isVisible() || !qobject_cast<QDialog*>(widget); });
    return open;
}

// By custom, the words of whatever opens a dialog end in an ellipsis.
QList<QPointer<QObject>> openersIn(QWidget& window)
{
    QList<QPointer<QObject>> openers;
    for (QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->window() == &window && button->text().endsWith(u'…'))
            openers << button;
    }
    for (const QMenu* menu : window.findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            if (action->text().endsWith(u'…'))
                openers << action;
        }
    }
    // The printer's dialog is the system's.
    return window.objectName() == "pages" ? QList<QPointer<QObject>>() : openers;
}

void activate(QObject* opener)
{
    // Choosing a file blocks.
    QTimer canceller;
    QObject::connect(&canceller, &QTimer::timeout, [] {
        if (auto* chooser = qobject_cast<QFileDialog*>(QApplication::activeModalWidget()))
            chooser->reject();
    });
    canceller.start(10);
    if (auto* button = qobject_cast<QAbstractButton*>(opener))
        button->click();
    else if (auto* action = qobject_cast<QAction*>(opener); action && action->isEnabled())
        action->trigger();
    canceller.stop();
    WindowDriver::settle();
}

} // namespace

QStringList faultsOf(QWidget& window)
{
    QStringList faults;
    const auto add = [&](const QString& fault) { faults << window.objectName() + ": " + fault; };
    // The tests' own screen is narrower than a laptop's, and may have squeezed it.
    if (window.width() > window.screen()->availableSize().width() - 20)
        window.resize(std::max(window.width(), room.width()), window.height());
    WindowDriver::settle();
    if (const QSize least = window.minimumSizeHint().expandedTo(window.minimumSize()); least.boundedTo(room) != least)
        add(fill("needs %1 × %2", least.width(), least.height()));
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window)
            continue;
        if (lacksName(*widget))
            add(fill("the %1 “%2” has no name", widget->metaObject()->className(), widget->objectName()));
        if (const QString words = cutOffWords(*widget); !words.isEmpty())
            add(fill("“%1” is cut off", words));
        if (const auto* area = qobject_cast<QScrollArea*>(widget); area && area->horizontalScrollBar()->maximum() > 0)
            add("a part of it is wider than its frame");
        if (widget->objectName() == "qt_toolbar_ext_button")
            add("the toolbar overflows");
    }
    return faults;
}

void ScreenCritic::inspect(QWidget& window)
{
    m_seen << window.objectName();
    m_faults << faultsOf(window);
    m_faults.removeDuplicates();
    // For a look by eye.
    if (const QString folder = qEnvironmentVariable("BIGGAME_PICTURES"); !folder.isEmpty()) {
        static int number = 0;
        window.grab().save(fill("%1/%2-%3.png", folder, ++number + 100, window.objectName()));
    }
}

void ScreenCritic::explore(QWidget& window)
{
    inspect(window);
    for (const QPointer<QObject>& opener : openersIn(window)) {
        const QWidgetList before = openDialogs();
        activate(opener);
        for (const QPointer<QWidget> dialog : openDialogs()) {
            if (before.contains(dialog))
                continue;
            if (dialog && !m_seen.contains(dialog->objectName()) && !qobject_cast<QFileDialog*>(dialog))
                explore(*dialog);
            if (dialog)
                dialog->close();
            break;
        }
        WindowDriver::settle();
    }
}

} // namespace bg::test
