#include "window/main_window.h"

#include "io/scenario/scenario.h"
#include "map_view/map_picture.h"
#include "referee/commands/registry.h"
#include "referee/failure.h"
#include "store/earlier_backups.h"
#include "window/backups/menu.h"
#include "window/bots/menu.h"
#include "window/campaign_files.h"
#include "window/dialogs/form_dialog.h"
#include "window/editor/editor.h"
#include "window/game_night/menu.h"
#include "window/language_menu.h"
#include "window/look/theme.h"
#include "window/manual/manual.h"
#include "window/markup.h"
#include "window/side_games/menu.h"
#include "window/welcome_page.h"

#include <QApplication>
#include <QFileDialog>
#include <QLayout>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>

namespace bg {
namespace {

QString campaignFilter()
{
    return Text::tr("Campaigns (*.biggame);;All files (*)");
}

void showFailure(QWidget* parent, const QString& text)
{
    auto* box =
        new QMessageBox(QMessageBox::Warning, QApplication::applicationDisplayName(), {}, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

// Queued, since a notice is placed within a page that is laid out.
void mentionEarlierBackups(Workspace* workspace)
{
    const QString text = workspace ? earlierBackupsText(workspace->session().file().path()) : QString();
    if (!text.isEmpty())
        QMetaObject::invokeMethod(
            workspace, [workspace, text] { emit workspace->notice(text, true); }, Qt::QueuedConnection);
}

} // namespace

MainWindow::MainWindow(const QString& path)
{
    setWindowIcon(QIcon(":/icons/biggame.png"));
    applyTheme(prefersDarkTheme());
    addMenus();
    if (!restoreGeometry(QSettings().value("window/geometry").toByteArray())) {
        resize(1500, 920);
        keepOnScreen(*this);
    }
    if (!path.isEmpty())
        openCampaign(path);
    if (!m_page)
        showWelcome();
}

void MainWindow::addMenus()
{
    QMenu* file = menuBar()->addMenu(Text::tr("&File"));
    file->addAction(menuEntryOf("new"), QKeySequence::New, this, &MainWindow::startWizard)->setObjectName("new");
    file->addAction(Text::tr("New &from a scenario file…"), this, &MainWindow::startFromScenarioFile);
    file->addAction(Text::tr("&Open…"), QKeySequence::Open, this, &MainWindow::chooseCampaign);
    m_recent = file->addMenu(Text::tr("Open &recent"));
    file->addAction(restoreAction(*this));
    file->addSeparator();
    QAction* fileEnd = file->addSeparator();
    m_close = file->addAction(Text::tr("&Close campaign"), Qt::CTRL | Qt::Key_W, this, &MainWindow::showWelcome);
    file->addAction(Text::tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &MainWindow::close);
    m_menus = {menuBar(),
               file,
               fileEnd,
               menuBar()->addMenu(Text::tr("&Edit")),
               menuBar()->addMenu(Text::tr("&View")),
               menuBar()->addMenu(Text::tr("&Campaign"))};

    QAction* dark = m_menus.view->addAction(Text::tr("&Dark theme"));
    dark->setObjectName("dark");
    dark->setCheckable(true);
    dark->setChecked(prefersDarkTheme());
    connect(dark, &QAction::toggled, this, &MainWindow::setDark);
    addLanguageMenu(*m_menus.view, *this);
    m_menus.view->addSeparator();
    m_menus.campaignEnd = m_menus.campaign->addSeparator();
    addBotActions(*m_menus.campaign, *this);

    QMenu* table = menuBar()->addMenu(Text::tr("&Table"));
    addGameNightActions(*table, *this);
    table->addSeparator();
    addSideGameActions(*table, *this);

    QMenu* help = menuBar()->addMenu(Text::tr("&Help"));
    help->addAction(Text::tr("&Manual"), Qt::Key_F1, this, [this] { showManual(this); })->setObjectName("open-manual");
    help->addAction(Text::tr("&About") + u'…', this, [this] { showAbout(this); })->setObjectName("open-about");
}

void MainWindow::setDark(bool isDark)
{
    QSettings().setValue("window/dark", isDark);
    applyTheme(isDark);
    // Rich text holds its colours, and must be written again once the new palette has reached the panels.
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (m_page)
                m_page->workspace().showStep(m_page->workspace().stepShown());
        },
        Qt::QueuedConnection);
}

void MainWindow::guarded(const std::function<void()>& work)
{
    if (const std::optional<QString> failure = failureOf(work))
        showFailure(this, *failure);
}

void MainWindow::listRecentFiles()
{
    for (QAction* old : m_recent->actions()) {
        m_recent->removeAction(old);
        old->deleteLater();
    }
    for (const QString& path : recentFiles())
        m_recent->addAction(withoutMnemonics(QDir::toNativeSeparators(path)), this,
                            [this, path] { openCampaign(path); });
    m_recent->setEnabled(!m_recent->isEmpty());
    m_close->setEnabled(m_page != nullptr);
    m_menus.edit->menuAction()->setEnabled(m_page != nullptr);
    m_menus.campaign->menuAction()->setEnabled(m_page != nullptr);
}

void MainWindow::showWelcome()
{
    delete std::exchange(m_page, nullptr);
    auto* welcome = new WelcomePage;
    welcome->setRecentFiles(recentFiles());
    connect(welcome, &WelcomePage::scenarioChosen, this, &MainWindow::startBundled);
    connect(welcome, &WelcomePage::fileChosen, this, &MainWindow::openCampaign);
    connect(welcome, &WelcomePage::openRequested, this, &MainWindow::chooseCampaign);
    connect(welcome, &WelcomePage::newRequested, this, &MainWindow::startFromScenarioFile);
    connect(welcome, &WelcomePage::wizardRequested, this, &MainWindow::startWizard);
    setCentralWidget(welcome);
    setWindowTitle({});
    listRecentFiles();
}

void MainWindow::openCampaign(const QString& path)
{
    const std::optional<QString> failure = failureOf([&] {
        auto opened = std::make_unique<Workspace>(path);
        delete std::exchange(m_page, nullptr);
        m_page = new CampaignPage(std::move(opened), m_menus);
        setCentralWidget(m_page);
        m_page->setFocus();
        setWindowTitle(fill("%1 (%2)", m_page->workspace().view().campaign.name, QFileInfo(path).fileName()));
        rememberFile(path);
        listRecentFiles();
    });
    if (failure && !offerRestore(path, *this))
        showFailure(this, *failure);
}

void MainWindow::startBundled(const QString& scenario)
{
    guarded([&] {
        campaignFolder().mkpath(".");
        const QString path = freeCampaignPath(scenario);
        Session::create(path, scenario);
        openCampaign(path);
        if (m_page) {
            m_page->show();
            layout()->activate();
            emit m_page->workspace().notice(
                fill(Text::tr("Every step is saved at once, in %1"), QDir::toNativeSeparators(path)), false);
        }
    });
}

void MainWindow::startWizard()
{
    const auto open = [this](const QString& path, bool needsEditing) {
        openCampaign(path);
        mentionEarlierBackups(workspace());
        if (m_page && needsEditing)
            m_page->openEditor();
    };
    showWizard(open, this);
}

void MainWindow::startFromScenarioFile()
{
    const QString scenario = QFileDialog::getOpenFileName(this, Text::tr("Choose a scenario"), {},
                                                          Text::tr("Scenarios (*.toml);;All files (*)"));
    if (scenario.isEmpty())
        return;
    guarded([&] {
        // A faulty scenario is reported before the GM is asked anything more.
        loadScenario(scenario, {}, loadPicture);
        const QFileInfo source(scenario);
        QString path = QFileDialog::getSaveFileName(this, Text::tr("Where is the campaign to be kept?"),
                                                    source.dir().filePath(source.completeBaseName() + ".biggame"),
                                                    campaignFilter(), nullptr, QFileDialog::DontConfirmOverwrite);
        if (path.isEmpty())
            return;
        if (QFileInfo(path).suffix().isEmpty())
            path += ".biggame";
        Session::create(path, scenario);
        openCampaign(path);
        mentionEarlierBackups(workspace());
    });
}

void MainWindow::chooseCampaign()
{
    const QString path =
        QFileDialog::getOpenFileName(this, Text::tr("Open a campaign"), campaignFolder().path(), campaignFilter());
    if (!path.isEmpty())
        openCampaign(path);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    QSettings().setValue("window/geometry", saveGeometry());
    if (m_page)
        m_page->saveLayout();
    QMainWindow::closeEvent(event);
}

} // namespace bg
