#include "window/workspace.h"

#include "knowledge/view_builder.h"
#include "orders/common_checks.h"
#include "referee/failure.h"
#include "referee/pointed_orders.h"
#include "reports/steps.h"
#include "rules/command/command.h"
#include "rules/victory/events.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QWidget>

namespace bg {

Workspace::Workspace(const QString& path) : m_session(path), m_portalHost(PortalHost::of(path))
{
    connect(&m_session, &Session::changed, this, [this] {
        m_replay.reset();
        m_stepShown.reset();
        rebuildView();
    });
    // Queued, so that it is not covered by the notice of the step that it came with.
    connect(
        &m_session, &Session::warned, this, [this](const QString& text) { emit notice(text, true); },
        Qt::QueuedConnection);
    connect(m_portalHost.get(), &PortalHost::changed, this, &Workspace::postChanged);
    connect(m_portalHost.get(), &PortalHost::failed, this, [this](const QString& why) {
        emit notice(fill(Text::tr("The portal could not answer a player. %1"), why), true);
    });
    m_nextLook.setSingleShot(true);
    connect(&m_nextLook, &QTimer::timeout, this, &Workspace::takeInOutsideChange);
    m_secondLook.setSingleShot(true);
    m_secondLook.setInterval(700);
    connect(&m_secondLook, &QTimer::timeout, this, [this] { guarded([&] { m_session.refresh(); }); });
    // The folder too, since a file that is replaced drops out of the watch.
    m_watcher.addPaths({path, QFileInfo(path).absolutePath()});
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &Workspace::noteOutsideChange);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &Workspace::noteOutsideChange);
    rebuildView();
}

void Workspace::noteOutsideChange()
{
    if (!m_nextLook.isActive())
        m_nextLook.start(static_cast<int>(m_rest.remainingTime()));
}

void Workspace::takeInOutsideChange()
{
    if (isTooBusyForOrders() && hasOnlyOrdersWaiting()) {
        m_nextLook.start(200);
        return;
    }
    const QString path = m_session.file().path();
    if (m_watcher.files().isEmpty() && QFileInfo::exists(path))
        m_watcher.addPath(path);
    QElapsedTimer clock;
    clock.start();
    const QString revision = m_session.file().revision();
    // A sync program may be half way through its copy, so a failure is told only if it lasts.
    if (failureOf([&] { m_session.refresh(); }))
        m_secondLook.start();
    // However fast orders come in, most of the time stays the GM's.
    m_rest.setRemainingTime(std::min<qint64>(8 * clock.elapsed(), 2000));
    // The command line may have issued packs.
    if (m_portalHost->portal() && revision == m_session.file().revision())
        emit postChanged();
}

bool Workspace::hasOnlyOrdersWaiting() const
{
    const CampaignFile& file = m_session.file();
    bool isSo = false;
    (void)failureOf([&] {
        file.access().read([&](Database& database) {
            isSo = lastStepOfKind(database, events::ordersStep) > file.newestStep()
                   && lastStepBesides(database, events::ordersStep) <= file.newestStep();
        });
    });
    return isSo;
}

// To show them would rebuild what is under the GM's hand. They are saved, and no step can be made without them.
bool Workspace::isTooBusyForOrders() const
{
    const QWidget* dialog = QApplication::activeModalWidget();
    return !isPresent() || QApplication::mouseButtons() != Qt::NoButton || QApplication::activePopupWidget()
           || (dialog && dialog->objectName() != "preview" && dialog->objectName() != "portal");
}

bool Workspace::guarded(const std::function<void()>& work)
{
    const std::optional<QString> failure = failureOf(work);
    if (failure)
        emit notice(*failure, true);
    return !failure;
}

PlayerView Workspace::viewOf(const State& state, const std::vector<Event>& events) const
{
    return m_isPublic ? buildPublicView(state, events) : buildView(state, m_viewer, events);
}

void Workspace::rebuildView()
{
    const State& state = shownState();
    for (std::optional<PlayerId>* player : {&m_viewer, &m_believer}) {
        if (!state.players.find(*player))
            player->reset();
    }
    // The log is read from the file, which may have gone; the rest is in memory.
    const bool hasLog = guarded([&] {
        m_view = m_stepShown && m_replay
                     ? viewOf(state, m_replay->log(m_turnsOfLog))
                     : viewOf(state, m_log.since(state.campaign.turn - m_turnsOfLog, m_session.file().access()));
    });
    if (!hasLog)
        m_view = viewOf(state, {});
    m_plainScene = sceneOf(m_view);
    if (m_hidesPlaceNames && !m_view.pictures.empty())
        removePlaceNames(m_plainScene);
    if (m_believer && m_view.isGm())
        addSightings(m_plainScene, buildView(state, m_believer));
    if (m_showsSupply && m_view.rules().subsistence.isEnabled)
        addSupply(m_plainScene, m_view);
    if (m_selection.piece) {
        const std::optional<Hex> hex = hexOf(m_plainScene.world, *m_selection.piece);
        m_selection = hex ? Selection{m_selection.piece, hex} : Selection{{}, m_selection.hex};
    }
    if (m_selection.hex && !m_view.map.contains(*m_selection.hex))
        m_selection = {};
    rebuildScene();
    emit viewChanged();
}

void Workspace::rebuildScene()
{
    m_scene = m_plainScene;
    m_scene.selected = m_selection.piece;
    m_scene.selectedHex = m_selection.piece ? std::nullopt : m_selection.hex;
    if (const std::optional<Piece>& piece = m_selection.piece) {
        const std::optional<PlayerId> controller = controllerOf(planned(), *piece);
        const std::optional<PlayerId> commander = controller ? controller : ownerOf(planned(), *piece);
        if (commander && (piece->kind == PieceKind::Commander || piece->kind == PieceKind::Army))
            addCommandRange(m_scene, *commander);
        if (piece->kind != PieceKind::Commander && isMovable(*piece))
            addReach(m_scene, *piece);
    }
    emit sceneChanged();
}

void Workspace::setViewer(const std::optional<PlayerId>& viewer)
{
    m_viewer = viewer;
    m_isPublic = false;
    m_selection = {};
    rebuildView();
    emit viewerChanged();
}

void Workspace::viewAsEveryone()
{
    m_viewer.reset();
    m_isPublic = true;
    m_selection = {};
    rebuildView();
    emit viewerChanged();
}

void Workspace::setBeliever(const std::optional<PlayerId>& believer)
{
    m_believer = believer;
    rebuildView();
}

void Workspace::setShowsSupply(bool shows)
{
    m_showsSupply = shows;
    rebuildView();
}

void Workspace::setHidesPlaceNames(bool hides)
{
    m_hidesPlaceNames = hides;
    rebuildView();
}

void Workspace::showEarlierLog(int moreTurns)
{
    m_turnsOfLog += moreTurns;
    rebuildView();
}

const std::vector<Step>& Workspace::steps()
{
    return (m_replay ? *m_replay : m_replay.emplace(m_session.file())).steps();
}

void Workspace::showStep(std::optional<int> index)
{
    guarded([&] {
        m_stepShown = index && *index + 1 < std::ssize(steps()) ? index : std::nullopt;
        if (m_stepShown && m_replay)
            m_replay->seek(*m_stepShown);
    });
    rebuildView();
}

std::vector<Event> Workspace::standings() const
{
    EventFilter filter{.kinds = {&events::standingValue, &events::standingPoints}};
    if (m_stepShown && m_replay)
        filter.untilStep = m_replay->steps().at(*m_stepShown).id;
    return viewOf(m_session.state(), m_session.file().events(filter)).events;
}

PlayerView Workspace::viewAfterLastTurn()
{
    Replay replay(m_session.file());
    const std::vector<Step>& all = replay.steps();
    int index = m_stepShown.value_or(static_cast<int>(all.size()) - 1);
    while (index > 0 && !events::turnStep.is(all[index].title))
        --index;
    replay.seek(index);
    if (index == 0 || (m_viewer && !replay.state().players.contains(*m_viewer)))
        refuse(Text::tr("No turn has been resolved yet."));
    return viewOf(replay.state(),
                  m_session.file().events({.untilStep = all[index].id, .afterStep = all[index - 1].id}));
}

void Workspace::select(const std::optional<Piece>& piece, std::optional<Hex> hex)
{
    const Selection selection{piece, piece ? hexOf(planned(), *piece) : hex};
    if (selection != m_selection) {
        m_selection = selection;
        rebuildScene();
    }
}

void Workspace::reveal(Hex hex)
{
    emit hexRevealed(hex);
}

bool Workspace::isMovable(const Piece& piece) const
{
    return takesOrders() && canBeSent(planned(), piece);
}

OrderReading Workspace::giveOrders(const std::vector<Order>& orders)
{
    if (!isPresent())
        refuse(Text::tr("This is the past. Slide the history back to the present to give orders."));
    if (m_isPublic)
        refuse(Text::tr("Go back to the GM's view to give orders."));
    OrderReading reading = m_session.giveOrders(m_viewer ? m_viewer : issuerOf(planned(), orders.at(0)), orders);
    const LineReply& last = reading.lines.back();
    const QStringList warnings = last.warnings + reading.notes;
    emit notice((QStringList{last.answer} + warnings).join(u'\n'), !warnings.isEmpty());
    return reading;
}

void Workspace::sendTo(const Piece& piece, Hex hex, bool isFurtherWaypoint)
{
    guarded([&] { giveOrders(ordersToSend(planned(), piece, hex, isFurtherWaypoint)); });
}

} // namespace bg
