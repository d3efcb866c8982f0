#pragma once

#include "map_view/map_scene.h"
#include "post/remembered_packs.h"
#include "referee/replay.h"
#include "referee/session.h"
#include "store/remembered_log.h"
#include "window/portal/portal_host.h"

#include <QDeadlineTimer>
#include <QFileSystemWatcher>
#include <QTimer>

namespace bg {

struct Selection {
    std::optional<Piece> piece;
    std::optional<Hex> hex;

    bool operator==(const Selection&) const = default;
};

// What the window is looking at: which campaign, through whose eyes, at what time, with what selected.
// Panels read only view() and scene(), so that "view as" holds for all of them.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(const QString& path);

    Session& session() { return m_session; }
    const PlayerView& view() const { return m_view; }
    // The truth at the time that is shown, for making other views of it.
    const State& shownState() const { return m_stepShown && m_replay ? m_replay->state() : m_session.state(); }
    const MapScene& scene() const { return m_scene; }
    // The view with its orders adopted.
    const World& planned() const { return m_scene.world; }

    void setViewer(const std::optional<PlayerId>& viewer);
    void viewAsEveryone();
    void setBeliever(const std::optional<PlayerId>& believer);
    void setShowsSupply(bool shows);
    // The GM's own picture may have the names of places already.
    void setHidesPlaceNames(bool hides);
    void showEarlierLog(int moreTurns);
    bool hasEarlierLog() const { return m_view.campaign.turn - m_turnsOfLog > 1; }

    // No index is the present.
    void showStep(std::optional<int> index);
    const std::vector<Step>& steps();
    bool isPresent() const { return !m_stepShown; }
    std::optional<int> stepShown() const { return m_stepShown; }
    // The GM's own actions are for the present, seen whole.
    bool isGmAtWork() const { return isPresent() && m_view.isGm(); }
    // The GM may also give orders while viewing as a player.
    bool takesOrders() const { return isPresent() && !m_view.isPublic; }
    std::vector<Event> standings() const;
    // Just after the last turn that the view has seen resolved, with the events of that alone. Refuses if there is
    // none.
    PlayerView viewAfterLastTurn();

    // As packStatuses gives them.
    const std::vector<PackStatus>& packs() { return m_packs.of(m_session); }
    void noteFetch() { m_sinceFetch.setRemainingTime(std::chrono::minutes(10)); }
    bool hasJustFetched() const { return !m_sinceFetch.hasExpired(); }
    PortalHost& portalHost() { return *m_portalHost; }

    const Selection& selection() const { return m_selection; }
    void select(const std::optional<Piece>& piece, std::optional<Hex> hex = {});
    void reveal(Hex hex);

    // Whether the piece can be sent somewhere with the mouse.
    bool isMovable(const Piece& piece) const;
    // In the name of the player viewed as, or of whoever commands the piece. Refuses.
    OrderReading giveOrders(const std::vector<Order>& orders);
    // A march, or an envoy to a neutral, or a commander's ride to his army.
    void sendTo(const Piece& piece, Hex hex, bool isFurtherWaypoint);

    // Runs `work`, and tells the GM if it is refused.
    bool guarded(const std::function<void()>& work);

signals:
    void viewChanged();
    void sceneChanged();
    // What the GM has typed into a search may be a secret.
    void viewerChanged();
    // Packs were issued or the portal opened, which changes what is waiting but not the game.
    void postChanged();
    void hexRevealed(bg::Hex hex);
    void notice(const QString& text, bool isWarning);

private:
    PlayerView viewOf(const State& state, const std::vector<Event>& events) const;
    void rebuildView();
    void rebuildScene();
    void noteOutsideChange();
    void takeInOutsideChange();
    bool hasOnlyOrdersWaiting() const;
    bool isTooBusyForOrders() const;

    Session m_session;
    QFileSystemWatcher m_watcher;
    QTimer m_nextLook;
    QDeadlineTimer m_rest;
    QTimer m_secondLook;
    std::shared_ptr<PortalHost> m_portalHost;
    RememberedPacks m_packs;
    RememberedLog m_log;
    QDeadlineTimer m_sinceFetch;
    std::optional<Replay> m_replay;
    std::optional<int> m_stepShown;
    std::optional<PlayerId> m_viewer;
    std::optional<PlayerId> m_believer;
    bool m_isPublic = false;
    bool m_showsSupply = false;
    bool m_hidesPlaceNames = false;
    int m_turnsOfLog = 3;
    Selection m_selection;
    PlayerView m_view;
    MapScene m_plainScene;
    MapScene m_scene;
};

} // namespace bg
