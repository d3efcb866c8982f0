#include "window/campaign_page.h"

#include "map_view/map_export.h"
#include "referee/audit.h"
#include "reports/event_text.h"
#include "window/dialogs/dialogs.h"
#include "window/dialogs/form_dialog.h"
#include "window/editor/editor.h"
#include "window/editor/map_editor.h"
#include "window/map_widget.h"
#include "window/markup.h"
#include "window/panels/forces_panel.h"
#include "window/panels/history_bar.h"
#include "window/panels/inspector.h"
#include "window/panels/log_panel.h"
#include "window/panels/turn_panel.h"
#include "window/post/post_dialogs.h"

#include <QDockWidget>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QSettings>
#include <QStatusBar>
#include <QTimer>
#include <QToolBar>
#include <QVBoxLayout>

namespace bg {

CampaignPage::CampaignPage(std::unique_ptr<Workspace> workspace, const Menus& menus)
    : m_workspace(std::move(workspace)), m_map(new MapWidget(*m_workspace)), m_history(new HistoryBar(*m_workspace)),
      m_banner(plainLabel()), m_notice(plainLabel()), m_noticeTimer(new QTimer(this)),
      m_toolBar(addToolBar(Text::tr("Toolbar")))
{
    setWindowFlags(Qt::Widget);
    m_toolBar->setObjectName("toolbar");
    m_toolBar->setMovable(false);
    m_banner->setObjectName("banner");
    m_banner->setStyleSheet("background: #f2c13d; color: #332b22; padding: 4px 8px; font-weight: bold");
    m_notice->setObjectName("notice");
    m_notice->setParent(m_map);
    m_notice->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_notice->hide();
    m_noticeTimer->setSingleShot(true);
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(m_banner);
    column->addWidget(m_map, 1);
    column->addWidget(m_history);
    setCentralWidget(centre);
    statusBar()->setSizeGripEnabled(false);

    addFileActions(menus);
    addEditActions(*menus.edit);
    addToolBarWidgets();
    addViewActions(*menus.view);
    addPanels(*menus.view);
    addCampaignActions(*menus.campaign);
    addEditor(menus);

    connect(m_noticeTimer, &QTimer::timeout, m_notice, &QLabel::hide);
    connect(m_map, &MapWidget::hovered, this, [this](const QString& text) { statusBar()->showMessage(text); });
    connect(m_map, &MapWidget::battleActivated, this, [this](int id) { showBattle(*m_workspace, id, this); });
    connect(m_workspace.get(), &Workspace::notice, this, &CampaignPage::showNotice);
    connect(m_workspace.get(), &Workspace::viewChanged, this, &CampaignPage::follow);
    setFocusProxy(m_map);
    follow();
}

CampaignPage::~CampaignPage()
{
    m_editMap->setChecked(false);
    QSettings().setValue("window/docks", saveState());
    // The panels and dialogs refer to the workspace, so they go first.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(findChildren<QDockWidget*>());
    delete takeCentralWidget();
}

void CampaignPage::addPanels(QMenu& viewMenu)
{
    viewMenu.addSeparator()->setParent(this);
    const auto dock = [&](const QString& title, QWidget* panel, Qt::DockWidgetArea area) {
        auto* frame = new QDockWidget(title, this);
        frame->setObjectName(panel->objectName() + "-dock");
        panel->setMinimumWidth(250);
        frame->setWidget(panel);
        addDockWidget(area, frame);
        viewMenu.addAction(frame->toggleViewAction());
        return frame;
    };
    QDockWidget* forces = dock(Text::tr("Forces"), new ForcesPanel(*m_workspace), Qt::LeftDockWidgetArea);
    QDockWidget* log = dock(Text::tr("Log"), new LogPanel(*m_workspace), Qt::LeftDockWidgetArea);
    QDockWidget* turn = dock(Text::tr("Turn"), new TurnPanel(*m_workspace), Qt::RightDockWidgetArea);
    QDockWidget* inspector = dock(Text::tr("Inspector"), new Inspector(*m_workspace), Qt::RightDockWidgetArea);
    if (restoreState(QSettings().value("window/docks").toByteArray()))
        return;
    // Docks are sized within the page, which has no size of its own yet.
    resize(1366, 700);
    resizeDocks({forces, turn}, {270, 290}, Qt::Horizontal);
    resizeDocks({forces, log, turn, inspector}, {350, 300, 320, 330}, Qt::Vertical);
}

QAction* CampaignPage::addCommand(QMenu& menu, const QString& name, const QString& text, const QKeySequence& keys,
                                  Needs needs, const std::function<void()>& work)
{
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(keys);
    connect(action, &QAction::triggered, this, [this, work] { m_workspace->guarded(work); });
    menu.addAction(action);
    m_actions.emplace_back(action, needs);
    return action;
}

QAction* CampaignPage::addSwitch(QMenu& menu, const QString& name, const QString& text, const QKeySequence& keys,
                                 const std::function<void(bool)>& work)
{
    QAction* action = addCommand(menu, name, text, keys, Needs::Nothing, [] {});
    action->setCheckable(true);
    connect(action, &QAction::toggled, this, work);
    m_toolBar->addAction(action);
    return action;
}

void CampaignPage::addFileActions(const Menus& menus)
{
    const auto add = [&](const QString& name, const QString& text, const QKeySequence& keys, Needs needs,
                         const std::function<void()>& work) {
        menus.file->insertAction(menus.fileEnd, addCommand(*menus.file, name, text, keys, needs, work));
    };
    add("export-map", Text::tr("&Export map…"), Qt::CTRL | Qt::Key_E, Needs::Nothing, [this] { exportMapAs(); });
    add("check", Text::tr("Chec&k the campaign"), {}, Needs::Gm, [this] {
        const Audit found = audit(m_workspace->session().file());
        if (!found.problems.isEmpty())
            refuse(found.problems.mid(0, 8).join(u'\n'));
        showNotice(
            fill(Text::tr("The campaign is sound. Steps checked: %1. Rolls checked: %2."), found.steps, found.rolls),
            false);
    });
}

void CampaignPage::addEditActions(QMenu& menu)
{
    m_undo = addCommand(menu, "undo", {}, QKeySequence::Undo, Needs::Gm, [this] {
        const Step step = m_workspace->session().undo();
        showNotice(fill(Text::tr("Undone: %1."), messageText(m_workspace->view(), step.title)), false);
    });
    m_redo = addCommand(menu, "redo", {}, {}, Needs::Gm, [this] {
        const Step step = m_workspace->session().redo();
        showNotice(fill(Text::tr("Redone: %1."), messageText(m_workspace->view(), step.title)), false);
    });
    m_redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    m_undo->setIconText("↶ " + Text::tr("Undo"));
    m_redo->setIconText("↷ " + Text::tr("Redo"));
    m_toolBar->addActions({m_undo, m_redo});
    menu.addSeparator()->setParent(this);
    addCommand(menu, "truces", Text::tr("&Truces…"), {}, Needs::Gm, [this] { showTruces(*m_workspace, this); });
}

void CampaignPage::addToolBarWidgets()
{
    const auto addBox = [&](const QString& name, const QString& text, const QString& none) {
        IdBox* box = playerBox(name, playersInOrder(m_workspace->view()), none);
        auto* label = new QLabel(text);
        label->setBuddy(box);
        label->setContentsMargins(6, 0, 3, 0);
        m_toolBar->addWidget(label);
        m_toolBar->addWidget(box);
        return box;
    };
    m_toolBar->addSeparator();
    IdBox* viewer = m_viewer = addBox("view-as", Text::tr("View &as:"), Text::tr("the GM"));
    connect(viewer, &IdBox::currentIndexChanged, this,
            [this, viewer] { m_workspace->setViewer(viewer->chosen<Player>()); });
    m_beliefs = addBox("beliefs", Text::tr("Overlay the &beliefs of:"), Text::tr("nobody"));
    connect(m_beliefs, &IdBox::currentIndexChanged, this,
            [this] { m_workspace->setBeliever(m_beliefs->chosen<Player>()); });
    m_toolBar->addSeparator();
}

void CampaignPage::addViewActions(QMenu& menu)
{
    addSwitch(menu, "supply", Text::tr("&Supply"), Qt::CTRL | Qt::Key_U,
              [this](bool on) { m_workspace->setShowsSupply(on); });
    addSwitch(menu, "legend", Text::tr("&Legend"), Qt::CTRL | Qt::Key_L,
              [this](bool on) { m_map->setShowsLegend(on); });
    addSwitch(menu, "history", Text::tr("&History"), Qt::CTRL | Qt::Key_H,
              [this](bool on) { m_history->setActive(on); });
    menu.addSeparator()->setParent(this);
    m_toolBar->addSeparator();
    m_toolBar->addActions({
        addCommand(menu, "zoom-in", Text::tr("Zoom &in"), QKeySequence::ZoomIn, Needs::Nothing,
                   [this] { m_map->zoomBy(1.4); }),
        addCommand(menu, "zoom-out", Text::tr("Zoom &out"), QKeySequence::ZoomOut, Needs::Nothing,
                   [this] { m_map->zoomBy(1 / 1.4); }),
        addCommand(menu, "zoom-fit", Text::tr("&Whole map"), Qt::CTRL | Qt::Key_0, Needs::Nothing,
                   [this] { m_map->zoomToFit(); }),
    });
}

void CampaignPage::addCampaignActions(QMenu& menu)
{
    addCommand(menu, "inbox", Text::tr("Order &inbox…"), Qt::CTRL | Qt::Key_I, Needs::Gm,
               [this] { showInbox(*m_workspace, this); });
    addCommand(menu, "levies", Text::tr("Re&cruitment…"), {}, Needs::Present,
               [this] { showRecruitment(*m_workspace, {}, this); });
    addCommand(menu, "resolve", Text::tr("&Resolve turn…"), Qt::CTRL | Qt::Key_R, Needs::Gm,
               [this] { showTurnPreview(*m_workspace, this); });
    addCommand(menu, "amend", Text::tr("&Amend a result…"), {}, Needs::Gm, [this] { showAmend(*m_workspace, this); });
    menu.addSeparator()->setParent(this);
    addCommand(menu, "packs", Text::tr("&Packs…"), Qt::CTRL | Qt::Key_P, Needs::Gm,
               [this] { showPacks(*m_workspace, this); });
    addCommand(menu, "handover", Text::tr("&Hand a faction over…"), {}, Needs::Gm,
               [this] { showHandover(*m_workspace, this); });
    addCommand(menu, "chronicle", Text::tr("Write the chronic&le…"), {}, Needs::Gm,
               [this] { showChronicle(*m_workspace, this); });
    menu.addSeparator()->setParent(this);
    m_toolBar->addSeparator();
    m_toolBar->addAction(addCommand(menu, "standings", Text::tr("&Standings…"), Qt::CTRL | Qt::Key_T, Needs::Nothing,
                                    [this] { showStandings(*m_workspace, this); }));
}

void CampaignPage::addEditor(const Menus& menus)
{
    auto* editor = new MapEditor(*m_workspace, *m_map);
    auto* scroller = new QScrollArea;
    scroller->setWidget(editor);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setMinimumWidth(280);
    auto* dock = new QDockWidget(Text::tr("Map editor"), this);
    dock->setObjectName("editor-dock");
    dock->setFeatures(QDockWidget::NoDockWidgetFeatures);
    dock->setWidget(scroller);
    addDockWidget(Qt::RightDockWidgetArea, dock);
    dock->hide();
    // It takes the place of the panels on its side, which come back afterwards.
    const auto displaced = std::make_shared<QList<QDockWidget*>>();
    m_editMap = addSwitch(*menus.edit, "edit-map", Text::tr("Edit the &map"), Qt::CTRL | Qt::Key_M, [=, this](bool on) {
        for (QDockWidget* other : findChildren<QDockWidget*>()) {
            if (on && !other->isHidden() && dockWidgetArea(other) == Qt::RightDockWidgetArea)
                *displaced << other;
        }
        dock->setVisible(on);
        for (QDockWidget* other : on ? *displaced : std::exchange(*displaced, {}))
            other->setVisible(!on);
        m_workspace->select({});
        editor->setActive(on);
    });
    m_editMap->setIconText(Text::tr("Edit map"));
    const auto add = [&](QMenu& menu, const QString& name, const QString& text, void (*opener)(Workspace&, QWidget*)) {
        return addCommand(menu, name, text, {}, Needs::Gm, [this, opener] { opener(*m_workspace, this); });
    };
    add(*menus.edit, "edit-sides", Text::tr("&Sides and players…"), showSides);
    add(*menus.campaign, "rosters", Text::tr("Spreads&heets…"), showSpreadsheets);
    add(*menus.campaign, "edit-rules", Text::tr("Ho&use rules…"), showHouseRules);
    menus.file->insertAction(
        menus.fileEnd, add(*menus.file, "export-scenario", Text::tr("Export as a &scenario…"), showScenarioExport));
}

void CampaignPage::openEditor()
{
    m_editMap->setChecked(true);
}

// Players come, go and are renamed in the editor.
void CampaignPage::listPlayers()
{
    for (IdBox* box : {m_viewer, m_beliefs}) {
        const QSignalBlocker quiet(box);
        const std::optional<PlayerId> chosen = box->chosen<Player>();
        while (box->count() > 1)
            box->removeItem(1);
        for (const Player* player : playersInOrder(m_workspace->view()))
            box->addItem(player->name, player->id.key);
        box->choose(chosen);
    }
}

void CampaignPage::follow()
{
    listPlayers();
    const PlayerView& view = m_workspace->view();
    const bool isGm = m_workspace->isGmAtWork();
    for (const auto& [action, needs] : m_actions)
        action->setEnabled(needs == Needs::Nothing || (needs == Needs::Present ? m_workspace->isPresent() : isGm));
    // A step's title is the GM's knowledge.
    const auto retitle = [&](QAction* action, const std::optional<Step>& step, const QString& bare,
                             const QString& titled) {
        action->setEnabled(isGm && step);
        action->setText(isGm && step ? fill(titled, withoutMnemonics(messageText(view, step->title))) : bare);
        action->setToolTip("<p>" + escaped(isGm && step ? messageText(view, step->title) : action->iconText())
                           + "</p>");
    };
    retitle(m_undo, m_workspace->session().file().undoStep(), Text::tr("&Undo"), Text::tr("&Undo: %1"));
    retitle(m_redo, m_workspace->session().file().redoStep(), Text::tr("&Redo"), Text::tr("&Redo: %1"));
    m_beliefs->setEnabled(view.isGm());
    QStringList banner;
    if (view.viewer)
        banner << fill(Text::tr("This is only what %1 knows."), nameOf(view, view.viewer));
    if (!m_workspace->isPresent())
        banner << Text::tr("This is the past; nothing can be changed here.");
    m_banner->setText(banner.join(u' '));
    m_banner->setVisible(!banner.isEmpty());
    m_notice->hide();
}

void CampaignPage::showNotice(const QString& text, bool isWarning)
{
    m_notice->setStyleSheet(
        fill("background: %1; color: white; padding: 7px 12px; border-radius: 5px", isWarning ? "#9c2019" : "#332b22"));
    m_notice->setText(text);
    placeNotice();
    m_notice->show();
    m_noticeTimer->start(isWarning ? 15000 : 5000);
}

void CampaignPage::placeNotice()
{
    const int width = std::min(m_map->width() - 40, fontMetrics().size(0, m_notice->text()).width() + 44);
    const int height = m_notice->heightForWidth(width);
    m_notice->setGeometry((m_map->width() - width) / 2, m_map->height() - height - 12, width, height);
}

void CampaignPage::resizeEvent(QResizeEvent* event)
{
    QMainWindow::resizeEvent(event);
    placeNotice();
}

void CampaignPage::exportMapAs()
{
    const QFileInfo file(m_workspace->session().file().path());
    const QString path = QFileDialog::getSaveFileName(this, Text::tr("Export the map"),
                                                      file.dir().filePath(file.completeBaseName() + ".png"),
                                                      Text::tr("Pictures and PDF (*.png *.svg *.pdf)"));
    if (path.isEmpty())
        return;
    exportMap(m_workspace->view(), path);
    showNotice(fill(Text::tr("Wrote %1."), QDir::toNativeSeparators(path)), false);
}

} // namespace bg
