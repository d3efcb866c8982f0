#pragma once

#include "window/workspace.h"

#include <QMainWindow>

class QLabel;

namespace bg {

class HistoryBar;
class IdBox;
class MapWidget;

// The menus that the main window lends to an open campaign.
struct Menus {
    QMenu* file;
    QAction* fileEnd; // the campaign's own entries go before this
    QMenu* edit;
    QMenu* view;
    QMenu* campaign;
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

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Needs { Nothing, Present, Gm };

    void addPanels(QMenu& viewMenu);
    void addFileActions(const Menus& menus);
    void addEditActions(QMenu& menu);
    void addViewActions(QMenu& menu);
    void addCampaignActions(QMenu& menu);
    void addEditor(const Menus& menus);
    void addToolBarWidgets();
    void listPlayers();
    QAction* addCommand(QMenu& menu, const QString& name, const QString& text, const QKeySequence& keys, Needs needs,
                        const std::function<void()>& work);
    QAction* addSwitch(QMenu& menu, const QString& name, const QString& text, const QKeySequence& keys,
                       const std::function<void(bool)>& work);
    void follow();
    void showNotice(const QString& text, bool isWarning);
    void placeNotice();
    void exportMapAs();

    std::unique_ptr<Workspace> m_workspace;
    MapWidget* m_map;
    HistoryBar* m_history;
    QLabel* m_banner;
    QLabel* m_notice;
    QTimer* m_noticeTimer;
    QToolBar* m_toolBar;
    IdBox* m_viewer = nullptr;
    IdBox* m_beliefs = nullptr;
    QAction* m_editMap = nullptr;
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
    std::vector<std::pair<QAction*, Needs>> m_actions;
};

} // namespace bg
