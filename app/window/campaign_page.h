#pragma once

#include "window/workspace.h"

#include <QMainWindow>

namespace bg {

class ClubScreen;
class HistoryBar;
class MapWidget;
class Notice;
class Viewpoint;

// The menus that the main window lends to an open campaign.
struct Menus {
    QMenuBar* bar;
    QMenu* file;
    QAction* fileEnd; // the campaign's own entries go before this
    QMenu* edit;
    QMenu* view;
    QMenu* campaign;
    QAction* campaignEnd;
};

// One open campaign: the map, its panels, and its actions.
class CampaignPage : public QMainWindow {
public:
    CampaignPage(std::unique_ptr<Workspace> workspace, const Menus& menus);
    ~CampaignPage() override;
    CampaignPage(const CampaignPage&) = delete;
    CampaignPage& operator=(const CampaignPage&) = delete;

    Workspace& workspace() { return *m_workspace; }
    void openEditor();
    // Where the panels are, for the next campaign or window.
    void saveLayout();

private:
    enum class Needs { Nothing, Orders, Gm };

    void addPanels(QMenu& viewMenu);
    void addShowingActions(QMenu& menu);
    void addFileActions(QMenu& menu);
    void addEditActions(QMenu& menu);
    void addViewActions(QMenu& menu);
    void addCampaignActions(QMenu& menu);
    void addMailMenu(QMenu& campaignMenu);
    void addEditor();
    void fillToolBar(Viewpoint& viewpoint);
    void addToMenu(QMenu& menu, QAction* action);
    void addSeparator(QMenu& menu);
    QAction* addCommand(QMenu& menu, const QString& name, const QString& text, const QKeySequence& keys, Needs needs,
                        const std::function<void()>& work);
    QAction* addSwitch(QMenu& menu, const QString& name, const QString& text, const QKeySequence& keys,
                       const std::function<void(bool)>& work);
    void follow();

    std::unique_ptr<Workspace> m_workspace;
    Menus m_menus;
    MapWidget* m_map;
    HistoryBar* m_history;
    Notice* m_notice;
    QToolBar* m_toolBar;
    ClubScreen* m_clubScreen;
    QAction* m_editMap = nullptr;
    QByteArray m_layoutBeforeEditor;
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
    std::vector<std::pair<QAction*, Needs>> m_actions;
};

} // namespace bg
