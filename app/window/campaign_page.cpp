#include "window/campaign_page.h"

#include "io/tables/army_list.h"
#include "referee/audit.h"
#include "referee/commands/registry.h"
#include "reports/event_text.h"
#include "window/dialogs/dialogs.h"
#include "window/editor/editor.h"
#include "window/editor/map_editor.h"
#include "window/log/log_panel.h"
#include "window/look/icons.h"
#include "window/mail/mail_dialogs.h"
#include "window/map/club_screen.h"
#include "window/map/export_dialog.h"
#include "window/map/legend_panel.h"
#include "window/map/map_widget.h"
#include "window/markup.h"
#include "window/notice.h"
#include "window/panels/finder.h"
#include "window/panels/forces_panel.h"
#include "window/panels/history_bar.h"
#include "window/panels/inspector.h"
#include "window/panels/turn_panel.h"
#include "window/panels/viewpoint.h"
#include "window/portal/portal_dialog.h"
#include "window/post/post_dialogs.h"
#include "window/post/voice_dialogs.h"
#include "window/story/story.h"

#include <QClipboard>
#include <QDockWidget>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace bg {
namespace {

// For the keys with which macOS hides and minimises a window.
QKeySequence controlKeyOrOnMacShifted(Qt::Key key)
{
#ifdef Q_OS_MACOS
    return Qt::CTRL | Qt::SHIFT | key;
#else
    return Qt::CTRL | key;
#endif
}

// Raised when the panels change, so that a layout saved before does not misplace them.
constexpr int layoutVersion = 1;

} // namespace

CampaignPage::CampaignPage(std::unique_ptr<Workspace> workspace, const Menus& menus)
    : m_workspace(std::move(workspace)), m_menus(menus), m_map(new MapWidget(*m_workspace)),
      m_history(new HistoryBar(*m_workspace)), m_notice(new Notice(m_map)), m_toolBar(addToolBar(Text::tr("Toolbar"))),
      m_clubScreen(new ClubScreen(*m_workspace, this))
{
    setWindowFlags(Qt::Widget);
    m_toolBar->setObjectName("toolbar");
    m_toolBar->setMovable(false);
    // Nothing in the menus would bring it back.
    m_toolBar->toggleViewAction()->setVisible(false);
    auto* viewpoint = new Viewpoint(*m_workspace);
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(viewpoint);
    column->addWidget(m_map, 1);
    column->addWidget(m_history);
    setCentralWidget(centre);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(portalSign(*m_workspace, this));

    addFileActions(*menus.file);
    addEditActions(*menus.edit);
    addViewActions(*menus.view);
    addShowingActions(*menus.view);
    addPanels(*menus.view);
    addCampaignActions(*menus.campaign);
    addEditor();
    fillToolBar(*viewpoint);

    connect(m_map, &MapWidget::hovered, this, [this](const QString& text) { statusBar()->showMessage(text); });
    connect(m_map, &MapWidget::battleActivated, this, [this](int id) { showBattle(*m_workspace, id, this); });
    connect(m_workspace.get(), &Workspace::notice, m_notice, &Notice::say);
    connect(m_workspace.get(), &Workspace::viewChanged, this, &CampaignPage::follow);
    setFocusProxy(m_map);
    follow();
}

CampaignPage::~CampaignPage()
{
    saveLayout();
    // The panels and dialogs refer to the workspace, so they go first.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(findChildren<QDockWidget*>());
    delete m_clubScreen;
    delete m_toolBar;
    delete takeCentralWidget();
}

void CampaignPage::saveLayout()
{
    QSettings().setValue("window/docks", m_editMap->isChecked() ? m_layoutBeforeEditor : saveState(layoutVersion));
}

void CampaignPage::addPanels(QMenu& viewMenu)
{
    addSeparator(viewMenu);
    const auto dock = [&](const QString& title, QWidget* panel, Qt::DockWidgetArea area) {
        auto* frame = new QDockWidget(title, this);
        frame->setObjectName(panel->objectName().remove("-panel") + "-dock");
        frame->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
        panel->setMinimumWidth(250);
        frame->setWidget(panel);
        addDockWidget(area, frame);
        viewMenu.addAction(frame->toggleViewAction());
        return frame;
    };
    QDockWidget* forces = dock(Text::tr("Forces"), new ForcesPanel(*m_workspace), Qt::LeftDockWidgetArea);
    QDockWidget* log = dock(Text::tr("Log"), logPanel(*m_workspace), Qt::LeftDockWidgetArea);
    QDockWidget* legend = dock(Text::tr("Legend"), legendPanel(*m_workspace), Qt::LeftDockWidgetArea);
    tabifyDockWidget(log, legend);
    legend->hide();
    QAction* showLegend = legend->toggleViewAction();
    showLegend->setObjectName("legend");
    showLegend->setShortcut(Qt::CTRL | Qt::Key_L);
    connect(showLegend, &QAction::triggered, legend, &QDockWidget::raise);
    QDockWidget* turn = dock(Text::tr("Turn"), new TurnPanel(*m_workspace), Qt::RightDockWidgetArea);
    QDockWidget* inspector = dock(Text::tr("Inspector"), new Inspector(*m_workspace), Qt::RightDockWidgetArea);
    if (restoreState(QSettings().value("window/docks").toByteArray(), layoutVersion))
        return;
    // Docks are sized within the page, which has no size of its own yet.
    resize(1366, 700);
    resizeDocks({forces, turn}, {290, 320}, Qt::Horizontal);
    resizeDocks({forces, log, turn, inspector}, {250, 400, 420, 230}, Qt::Vertical);
}

void CampaignPage::addToMenu(QMenu& menu, QAction* action)
{
    menu.insertAction(&menu == m_menus.file       ? m_menus.fileEnd
                      : &menu == m_menus.campaign ? m_menus.campaignEnd
                                                  : nullptr,
                      action);
}

void CampaignPage::addSeparator(QMenu& menu)
{
    auto* separator = new QAction(this);
    separator->setSeparator(true);
    addToMenu(menu, separator);
}

QAction* CampaignPage::addCommand(QMenu& menu, const QString& name, const QString& text, const QKeySequence& keys,
                                  Needs needs, const std::function<void()>& work)
{
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(keys);
    connect(action, &QAction::triggered, this, [this, work] { m_workspace->guarded(work); });
    addToMenu(menu, action);
    m_actions.emplace_back(action, needs);
    return action;
}

QAction* CampaignPage::addSwitch(QMenu& menu, const QString& name, const QString& text, const QKeySequence& keys,
                                 const std::function<void(bool)>& work)
{
    QAction* action = addCommand(menu, name, text, keys, Needs::Nothing, [] {});
    action->setCheckable(true);
    connect(action, &QAction::toggled, this, work);
    return action;
}

void CampaignPage::addFileActions(QMenu& menu)
{
    addCommand(menu, "export-map", menuEntryOf("map"), Qt::CTRL | Qt::Key_E, Needs::Nothing,
               [this] { showMapExport(*m_workspace, this); });
    addCommand(menu, "check", menuEntryOf("check"), {}, Needs::Gm, [this] {
        const Audit found = audit(m_workspace->session().file());
        if (!found.problems.isEmpty())
            refuse(found.problems.mid(0, 8).join(u'\n'));
        m_notice->say(
            fill(Text::tr("The campaign is sound. Steps checked: %1. Rolls checked: %2."), found.steps, found.rolls),
            false);
    });
}

void CampaignPage::addEditActions(QMenu& menu)
{
    m_undo = addCommand(menu, "undo", {}, QKeySequence::Undo, Needs::Gm, [this] {
        const Step step = m_workspace->session().undo();
        m_notice->say(fill(Text::tr("Undone: %1."), messageText(m_workspace->view(), step.title)), false);
    });
    m_redo = addCommand(menu, "redo", {}, {}, Needs::Gm, [this] {
        const Step step = m_workspace->session().redo();
        m_notice->say(fill(Text::tr("Redone: %1."), messageText(m_workspace->view(), step.title)), false);
    });
    m_redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    m_undo->setIconText(Text::tr("Undo"));
    m_redo->setIconText(Text::tr("Redo"));
    addSeparator(menu);
    addCommand(menu, "paste", Text::tr("&Paste orders"), QKeySequence::Paste, Needs::Gm, [this] {
        const QString text = QGuiApplication::clipboard()->text();
        if (m_workspace->selection().hex && listsTroops(text, m_workspace->view().rules()))
            showPastedTable(*m_workspace, text, this);
        else
            pasteIntoInbox(*m_workspace, this);
    });
    addCommand(menu, "truces", menuEntryOf("truce"), {}, Needs::Gm, [this] { showTruces(*m_workspace, this); });
}

void CampaignPage::addViewActions(QMenu& menu)
{
    addSwitch(menu, "supply", Text::tr("&Supply"), Qt::CTRL | Qt::Key_U,
              [this](bool on) { m_workspace->setShowsSupply(on); });
    addSwitch(menu, "history", Text::tr("&History"), controlKeyOrOnMacShifted(Qt::Key_H),
              [this](bool on) { m_history->setActive(on); });
    addSwitch(menu, "hidden-terrain", Text::tr("&Terrain over the picture"), Qt::CTRL | Qt::SHIFT | Qt::Key_T,
              [this](bool on) { m_map->setShowsHiddenTerrain(on); });
    addSwitch(menu, "picture-names", Text::tr("Only the picture's &names"), {},
              [this](bool on) { m_workspace->setHidesPlaceNames(on); });
    addSeparator(menu);
    const auto addZoom = [&](const QString& name, const QString& text, const QString& icon, const QKeySequence& keys,
                             const std::function<void()>& work) {
        auto* button = new QToolButton;
        QAction* action = addCommand(menu, name, text, keys, Needs::Nothing, work);
        action->setIcon(themeIcon(icon));
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        statusBar()->addPermanentWidget(button);
    };
    addZoom("zoom-in", Text::tr("Zoom &in"), "plus", QKeySequence::ZoomIn, [this] { m_map->zoomBy(1.4); });
    addZoom("zoom-out", Text::tr("Zoom &out"), "minus", QKeySequence::ZoomOut, [this] { m_map->zoomBy(1 / 1.4); });
    addZoom("zoom-fit", Text::tr("&Whole map"), "fit", Qt::CTRL | Qt::Key_0, [this] { m_map->zoomToFit(); });
}

void CampaignPage::addShowingActions(QMenu& menu)
{
    addSeparator(menu);
    addCommand(menu, "watch", Text::tr("Watch the last turn"), Qt::Key_F6, Needs::Nothing, [this] {
        const PlayerView after = m_workspace->viewAfterLastTurn();
        if (after.map != m_workspace->view().map)
            refuse(Text::tr("The map has been edited since that turn. Slide the history back to it first."));
        TurnMoves turn = movesOf(after);
        if (turn.moves.empty())
            refuse(fill(Text::tr("Nothing in this view moved in turn %1."), after.campaign.turn - 1));
        m_editMap->setChecked(false);
        m_map->play(std::move(turn));
        m_notice->sayUntilHidden(
            fill(Text::tr("These are the moves of turn %1. Click the map to come back."), after.campaign.turn - 1));
    })->setIconText(Text::tr("Last turn"));
    connect(m_map, &MapWidget::playbackEnded, m_notice, &Notice::hide);
    QAction* club = addSwitch(menu, "club-screen", Text::tr("Everyone's map on a second display"), Qt::Key_F11,
                              [this](bool on) { on ? m_clubScreen->open() : m_clubScreen->hide(); });
    m_clubScreen->onClose = [club] { club->setChecked(false); };
}

void CampaignPage::fillToolBar(Viewpoint& viewpoint)
{
    const auto add = [this](const char* name, const QString& icon, const QString& help = {}) {
        auto* action = findChild<QAction*>(name);
        action->setIcon(themeIcon(icon));
        action->setIconVisibleInMenu(!action->isCheckable());
        action->setPriority(help.isEmpty() ? QAction::LowPriority : QAction::NormalPriority);
        action->setToolTip(fill("%1 (%2)", help, action->shortcut().toString(QKeySequence::NativeText)));
        m_toolBar->addAction(action);
    };
    m_toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    add("undo", "undo");
    add("redo", "redo");
    m_toolBar->addSeparator();
    viewpoint.addChoicesTo(*m_toolBar);
    m_toolBar->addSeparator();
    add("supply", "supply", Text::tr("Shows what each settlement can feed"));
    add("legend", "legend", Text::tr("Shows what the map's symbols mean"));
    add("watch", "watch", Text::tr("Plays the last turn's moves on the map"));
    add("history", "history", Text::tr("Lets you slide back through every step"));
    add("standings", "standings", Text::tr("Shows who is winning"));
    add("edit-map", "edit", Text::tr("Changes terrain, settlements and players"));
    auto* right = new QWidget;
    auto* row = new QHBoxLayout(right);
    row->setContentsMargins(4, 0, 4, 0);
    QLineEdit* finder = finderBox(*m_workspace, *m_menus.bar, *m_map);
    row->addStretch();
    row->addWidget(finder, 100);
    m_toolBar->addWidget(right);
    addCommand(*m_menus.edit, "find", Text::tr("&Find"), QKeySequence::Find, Needs::Nothing, [finder] {
        finder->setFocus(Qt::ShortcutFocusReason);
        finder->selectAll();
    });
}

void CampaignPage::addCampaignActions(QMenu& menu)
{
    addCommand(menu, "inbox", menuEntryOf("inbox"), Qt::CTRL | Qt::Key_I, Needs::Gm,
               [this] { showInbox(*m_workspace, this); });
    addCommand(menu, "levies", Text::tr("Re&cruitment…"), {}, Needs::Orders,
               [this] { showRecruitment(*m_workspace, {}, this); });
    addCommand(menu, "resolve", menuEntryOf("turn"), Qt::CTRL | Qt::Key_R, Needs::Gm,
               [this] { showTurnPreview(*m_workspace, this); });
    addCommand(menu, "amend", menuEntryOf("amend"), {}, Needs::Gm, [this] { showAmend(*m_workspace, this); });
    addSeparator(menu);
    addCommand(menu, "words", menuEntryOf("note"), {}, Needs::Gm, [this] { showWords(*m_workspace, this); });
    addCommand(menu, "deadline", menuEntryOf("deadline"), {}, Needs::Gm, [this] { showDeadline(*m_workspace, this); });
    addCommand(menu, "letters", menuEntryOf("letters"), {}, Needs::Nothing,
               [this] { showLetters(*m_workspace, this); });
    addCommand(menu, "dice", menuEntryOf("dice"), {}, Needs::Orders, [this] { showDice(*m_workspace, this); });
    addSeparator(menu);
    addCommand(menu, "packs", menuEntryOf("packs"), Qt::CTRL | Qt::Key_P, Needs::Gm,
               [this] { showPacks(*m_workspace, this); });
    addCommand(menu, "portal", menuEntryOf("serve"), {}, Needs::Gm, [this] { showPortal(*m_workspace, this); });
    addMailMenu(menu);
    addCommand(menu, "addresses", Text::tr("Players' a&ddresses…"), {}, Needs::Gm,
               [this] { showAddresses(*m_workspace, this); });
    addCommand(menu, "handover", menuEntryOf("handover"), {}, Needs::Gm, [this] { showHandover(*m_workspace, this); });
    addCommand(menu, "chronicle", menuEntryOf("chronicle"), {}, Needs::Gm,
               [this] { showChronicle(*m_workspace, this); });
    addSeparator(menu);
    addCommand(menu, "standings", Text::tr("&Standings…"), Qt::CTRL | Qt::Key_T, Needs::Nothing,
               [this] { showStandings(*m_workspace, this); });
}

void CampaignPage::addMailMenu(QMenu& campaignMenu)
{
    auto* menu = new QMenu(menuEntryOf("mail"), this);
    addToMenu(campaignMenu, menu->menuAction());
    const auto add = [&](const QString& name, const QString& text, void (*work)(Workspace&, QWidget*),
                         const QKeySequence& keys = {}) {
        addCommand(*menu, name, text, keys, Needs::Gm, [this, work] { work(*m_workspace, this); });
    };
    add("mail-fetch", Text::tr("&Fetch the replies"), fetchMail, Qt::Key_F5);
    add("mail-send", Text::tr("&Send the packs"), mailPacks);
    add("mail-remind", Text::tr("&Remind those who are late"), mailReminders);
    add("mail-again", Text::tr("Send a &pack again…"), showSendAgain);
    addSeparator(*menu);
    add("mail-account", Text::tr("Mail &account…"), showMailAccount);
}

void CampaignPage::addEditor()
{
    auto* editor = new MapEditor(*m_workspace, *m_map, [this] { m_editMap->setChecked(false); });
    auto* scroller = new QScrollArea;
    scroller->setWidget(editor);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setMinimumWidth(300);
    auto* dock = new QDockWidget(Text::tr("Map editor"), this);
    dock->setObjectName("editor-dock");
    dock->setFeatures(QDockWidget::NoDockWidgetFeatures);
    dock->setWidget(scroller);
    addDockWidget(Qt::RightDockWidgetArea, dock);
    dock->hide();
    dock->toggleViewAction()->setVisible(false);
    // It takes the place of the panels on its side, which come back afterwards.
    m_editMap = addSwitch(*m_menus.edit, "edit-map", Text::tr(menus::mapEditor), controlKeyOrOnMacShifted(Qt::Key_M),
                          [=, this](bool on) {
                              if (on) {
                                  m_layoutBeforeEditor = saveState(layoutVersion);
                                  for (QDockWidget* panel : findChildren<QDockWidget*>()) {
                                      if (dockWidgetArea(panel) == Qt::RightDockWidgetArea)
                                          panel->setVisible(panel == dock);
                                  }
                              } else {
                                  restoreState(m_layoutBeforeEditor, layoutVersion);
                              }
                              m_workspace->select({});
                              editor->setActive(on);
                          });
    m_editMap->setIconText(Text::tr("Edit map"));
    const auto add = [&](QMenu& menu, const QString& name, const QString& text, void (*opener)(Workspace&, QWidget*)) {
        return addCommand(menu, name, text, {}, Needs::Gm, [this, opener] { opener(*m_workspace, this); });
    };
    add(*m_menus.edit, "edit-sides", Text::tr("&Sides and players…"), showSides);
    add(*m_menus.campaign, "spring-event", menuEntryOf("event"), showIncident);
    add(*m_menus.campaign, "ledgers", menuEntryOf("ledger"), showLedgers);
    auto* people = new QMenu(Text::tr(menus::people), this);
    addToMenu(*m_menus.campaign, people->menuAction());
    add(*people, "player-joins", menuEntryOf("join", 2), showAdmission);
    add(*people, "player-changes-side", menuEntryOf("change-side", 2), showChangeOfSide);
    add(*people, "player-quits", menuEntryOf("quit", 2), showRetirement);
    add(*m_menus.campaign, "rosters", Text::tr(menus::spreadsheets), showSpreadsheets);
    add(*m_menus.campaign, "edit-rules", Text::tr(menus::houseRules), showHouseRules);
    add(*m_menus.file, "export-scenario", menuEntryOf("export-scenario"), showScenarioExport);
}

void CampaignPage::openEditor()
{
    m_editMap->setChecked(true);
}

void CampaignPage::follow()
{
    const PlayerView& view = m_workspace->view();
    const bool isGm = m_workspace->isGmAtWork();
    for (const auto& [action, needs] : m_actions)
        action->setEnabled(needs == Needs::Nothing || (needs == Needs::Orders ? m_workspace->takesOrders() : isGm));
    // Whoever is in the editor can always leave it.
    m_editMap->setEnabled(isGm || m_editMap->isChecked());
    findChild<QAction*>("supply")->setVisible(view.rules().subsistence.isEnabled);
    for (const char* name : {"hidden-terrain", "picture-names"})
        findChild<QAction*>(name)->setVisible(!view.pictures.empty());
    findChild<QAction*>("levies")->setVisible(view.rules().recruitment.isEnabled);
    // A step's title is the GM's knowledge.
    const auto retitle = [&](QAction* action, const std::optional<Step>& step, const QString& bare,
                             const QString& titled) {
        action->setEnabled(isGm && step);
        action->setText(isGm && step ? fill(titled, withoutMnemonics(messageText(view, step->title))) : bare);
        action->setToolTip("<p>" + escaped(isGm && step ? messageText(view, step->title) : action->iconText())
                           + "</p>");
    };
    retitle(m_undo, m_workspace->session().file().undoStep(), menuEntryOf("undo"), Text::tr("&Undo: %1"));
    retitle(m_redo, m_workspace->session().file().redoStep(), menuEntryOf("redo"), Text::tr("&Redo: %1"));
    m_notice->hide();
}

} // namespace bg
