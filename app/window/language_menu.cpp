#include "window/language_menu.h"

#include "base/language.h"
#include "referee/commands/registry.h"
#include "reports/translations.h"
#include "window/main_window.h"

#include <QActionGroup>
#include <QApplication>
#include <QComboBox>
#include <QMenu>

namespace bg {
namespace {

// Every widget has its words from when it was made, and there is nothing unsaved to carry over.
void reopen(MainWindow& window)
{
    const QString path = window.workspace() ? window.workspace()->session().file().path() : QString();
    const bool quitsOnClose = QApplication::quitOnLastWindowClosed();
    QApplication::setQuitOnLastWindowClosed(false);
    if (window.close()) {
        QApplication::setApplicationDisplayName(Text::tr("The Big Game"));
        auto* successor = new MainWindow(path);
        successor->setAttribute(Qt::WA_DeleteOnClose);
        successor->show();
    }
    QApplication::setQuitOnLastWindowClosed(quitsOnClose);
}

} // namespace

void addLanguageMenu(QMenu& menu, MainWindow& window)
{
    QMenu* choices = menu.addMenu(menuEntryOf("language"));
    // To be found by someone who cannot read the present one.
    if (gmLanguage() != english())
        choices->setTitle(choices->title() + " (Language)");
    auto* group = new QActionGroup(choices);
    for (const QString& code : QStringList{QString()} + languages()) {
        QAction* action = choices->addAction(
            code.isEmpty() ? fill(Text::tr("As the system: %1"), languageName(systemLanguage())) : languageName(code));
        action->setObjectName("language-" + (code.isEmpty() ? "system" : code));
        action->setCheckable(true);
        action->setChecked(code == chosenLanguage());
        group->addAction(action);
        QObject::connect(action, &QAction::triggered, &window, [&window, code] {
            const QString before = gmLanguage();
            chooseLanguage(code);
            if (gmLanguage() != before)
                reopen(window);
        });
    }
}

QComboBox* languageBox(const QString& chosen)
{
    auto* box = new QComboBox;
    box->setObjectName("language");
    box->addItem(fill(Text::tr("As the GM: %1"), languageName(gmLanguage())), QString());
    for (const QString& code : languages())
        box->addItem(languageName(code), code);
    box->setCurrentIndex(std::max(0, box->findData(chosen)));
    return box;
}

} // namespace bg
