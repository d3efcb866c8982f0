#include "rules/movement/truth/movement.h"
#include "map/sea_route.h"
#include "model/calendar.h"
#include "rules/command/command.h"
#include "rules/contact/truth/contact.h"
#include "rules/losses/truth/flight.h"
#include "rules/movement/events.h"
#include "rules/movement/march.h"

#include <algorithm>

// M4: everything moves at once.
namespace bg {
namespace {

// A fraction of the turn.
struct Moment {
    int spent = 0;
    int points = 1;

    bool operator<(const Moment& other) const { return spent * other.points < other.spent * points; }
};

struct Mover {
    Piece piece;
    Route route;
    Hex start;
    Hex hex;
    bool sails = false;
    size_t stepsTaken = 0;
    bool isStopped = false;

    Hex next() const { return route[stepsTaken].hex; }
    int waypointsDone() const { return stepsTaken == 0 ? 0 : route[stepsTaken - 1].waypointsDone; }
};
using Movers = std::vector<Mover*>;

bool isMarching(const Army& army)
{
    return !army.battle && !army.march.empty();
}

class Movement {
public:
    explicit Movement(Draft& draft) : m_draft(draft), m_state(draft.state) {}

    void run(const std::set<ArmyId>& marching)
    {
        joinCommanders();
        for (const Piece& piece : movingPieces(m_state)) {
            if (piece.kind != PieceKind::Army || marching.contains(ArmyId{piece.key}))
                plan(piece);
        }
        march();
        joinCommanders();
    }

    void resume(const std::set<ArmyId>& marching)
    {
        for (const ArmyId& id : marching)
            plan(pieceOf(id), unmarkHalt(m_state.armies.at(id)));
        march();
        // One that meets a battle at its very last step has still to finish the turn there.
        for (const Mover& mover : m_movers) {
            if (Army* army = armyOf(mover); army && army->battle && !markedHalt(*army))
                markHalt(*army, {.hex = army->hex}, 0);
        }
    }

private:
    void march()
    {
        std::map<Moment, Movers> timetable;
        for (Mover& mover : m_movers) {
            const int points = mover.sails ? m_draft.rules().sea.move : mobilityOf(m_state, mover.piece).points;
            for (const RouteStep& step : mover.route)
                timetable[{step.spent, points}].push_back(&mover);
        }
        for (auto& [moment, movers] : timetable)
            advance(movers);
        for (const Mover& mover : m_movers) {
            if (mover.stepsTaken == mover.route.size())
                continue;
            report(mover);
            if (Army* army = armyOf(mover); army && army->battle && !army->march.empty())
                markHalt(*army, mover.route.back(), mover.waypointsDone());
        }
    }

    Army* armyOf(const Mover& mover)
    {
        return mover.piece.kind == PieceKind::Army ? m_state.armies.find(ArmyId{mover.piece.key}) : nullptr;
    }

    void joinCommanders()
    {
        for (Commander& commander : m_state.commanders) {
            const Army* army = m_state.armies.find(commander.joining);
            if (!army || army->hex != commander.hex)
                continue;
            commander = {commander.id, army->hex, army->id};
            m_draft.log(events::commanderJoined(refTo(m_state, commander.id), *army), "C5", army->hex,
                        m_draft.friendsOf(commander.id));
        }
    }

    void plan(const Piece& piece, std::optional<int> lastWaypoint = {})
    {
        const std::optional<Hex> start = hexOf(m_state, piece);
        Route route = plannedRoute(m_state, m_draft.router(), piece).value_or(Route());
        // X7: whatever is afloat without a voyage stays where it is.
        if (route.empty() || !start || (isAtSea(m_state, piece) && !isSailing(m_state, piece))) {
            const Army* army = m_state.armies.find(ArmyId{piece.key});
            if (army && !army->march.empty() && army->march.back() != army->hex)
                m_draft.log(events::armyNoWay(*army), "M3", army->hex, m_draft.friendsOf(army->owner));
            marchOf(m_state, piece).clear();
            return;
        }
        // A march that is resumed belongs to an earlier turn, and so does not wait for the end of quarters.
        const int turn = lastWaypoint ? route.front().turn : 0;
        std::erase_if(route, [&](const RouteStep& step) { return step.turn > turn; });
        const auto halt = std::ranges::find_if(
            route, [&](const RouteStep& step) { return lastWaypoint && step.waypointsDone >= *lastWaypoint; });
        if (halt != route.end())
            route.erase(std::next(halt), route.end());
        m_movers.push_back({piece, std::move(route), *start, *start, isSailing(m_state, piece)});
    }

    // A contact ends a march, and a flight or retreat takes a piece off its route.
    bool isUnderWay(const Mover& mover)
    {
        const Army* army = armyOf(mover);
        return !mover.isStopped && hexOf(m_state, mover.piece) == mover.hex && (!army || isMarching(*army));
    }

    // Enemies that would swap hexes meet in the smaller's.
    void stopSwaps(const Movers& movers)
    {
        std::map<std::pair<Hex, Hex>, Armies> crossings;
        std::map<const Army*, Mover*> moverOf;
        for (Mover* mover : movers) {
            const Army* army = armyOf(*mover);
            if (army && !mover->sails && m_draft.router().canStand(mover->hex)
                && m_draft.router().canStand(mover->next())) {
                crossings[{mover->hex, mover->next()}].push_back(army);
                moverOf[army] = mover;
            }
        }
        const auto isStopped = [&](const Force& force) { return moverOf[force.armies.front()]->isStopped; };
        for (const auto& [way, outward] : crossings) {
            const auto back = crossings.find({way.second, way.first});
            if (way.second < way.first || back == crossings.end())
                continue;
            for (const Force& one : forcesAmong(m_state, outward)) {
                for (const Force& another : forcesAmong(m_state, back->second)) {
                    if (!areEnemies(m_state, one.party, another.party) || isStopped(one) || isStopped(another))
                        continue;
                    for (const Army* army : (isSmaller(m_draft, one, another, way.first) ? one : another).armies)
                        moverOf[army]->isStopped = true;
                }
            }
        }
    }

    void step(Mover& mover)
    {
        const int doneBefore = mover.waypointsDone();
        const RouteStep& step = mover.route[mover.stepsTaken++];
        if (Army* army = armyOf(mover)) {
            army->cameFrom = army->hex;
            const bool isAfloat = mover.sails && isSea(m_state.map, m_draft.rules(), step.hex);
            m_draft.moveArmy(*army, step.hex, isAfloat);
            army->isSailing = isAfloat;
            army->hasLanded = mover.sails && !isAfloat;
            m_arrivals[army->id] = m_now;
        } else if (mover.piece.kind == PieceKind::Commander) {
            m_state.commanders.at(PlayerId{mover.piece.key}).hex = step.hex;
        } else {
            m_state.diplomats.at(SideId{mover.piece.key}).hex = step.hex;
        }
        mover.hex = step.hex;
        std::vector<Hex>& march = marchOf(m_state, mover.piece);
        march.erase(march.begin(),
                    march.begin() + std::min<qsizetype>(step.waypointsDone - doneBefore, std::ssize(march)));
    }

    void advance(Movers& movers)
    {
        ++m_now;
        for (Mover* mover : movers)
            mover->isStopped = !isUnderWay(*mover);
        std::erase_if(movers, [](const Mover* mover) { return mover->isStopped; });
        stopSwaps(movers);
        std::set<int> entered;
        for (Mover* mover : movers) {
            if (mover->isStopped)
                continue;
            step(*mover);
            // Now, so that the log tells of a march before the battle that it leads to.
            if (mover->stepsTaken == mover->route.size())
                report(*mover);
            if (mover->piece.kind == PieceKind::Army)
                entered.insert(m_state.map.indexOf(mover->hex));
        }
        for (const int index : entered)
            resolveContact(m_draft, m_state.map.hexAt(index), m_arrivals, m_now, Support::MayCome);
        settlePeople(m_draft);
    }

    void report(const Mover& mover)
    {
        if (mover.stepsTaken == 0 || hexOf(m_state, mover.piece) != mover.hex)
            return;
        const QString& key = mover.piece.key;
        if (const Army* army = armyOf(mover); army && mover.sails) {
            m_draft.log(isMarching(*army) ? events::armySailing(*army, mover.start, army->march.back())
                                          : events::armyLanded(*army, mover.start),
                        "X7", mover.hex, m_draft.friendsOf(army->owner));
        } else if (army) {
            m_draft.log(isMarching(*army) ? events::armyMarching(*army, mover.start, army->march.back())
                                          : events::armyMarched(*army, mover.start),
                        "M4", mover.hex, m_draft.friendsOf(army->owner));
        } else if (mover.piece.kind == PieceKind::Commander) {
            m_draft.log(events::commanderMoved(refTo(m_state, PlayerId{key}), mover.start), "C5", mover.hex,
                        m_draft.friendsOf(PlayerId{key}));
        } else {
            m_draft.log(events::diplomatMoved(refTo(m_state, SideId{key}), mover.start), "D1", mover.hex,
                        m_draft.membersOf(SideId{key}));
        }
    }

    Draft& m_draft;
    State& m_state;
    std::vector<Mover> m_movers;
    Arrivals m_arrivals;
    int m_now = 0;
};

} // namespace

void moveEverything(Draft& draft, const std::set<ArmyId>& marching)
{
    Movement(draft).run(marching);
}

void resumeMarches(Draft& draft, const std::set<ArmyId>& marching)
{
    Movement(draft).resume(marching);
}

std::set<ArmyId> marchingArmies(Draft& draft)
{
    const OrdersByPiece orders = ordersByPiece(draft.state);
    std::set<ArmyId> marching;
    for (const Army& army : draft.state.armies) {
        if (army.march.empty() || army.battle)
            continue;
        if (army.isHalted)
            draft.log(events::armyHalted(army), "X12", army.hex, draft.friendsOf(army.owner));
        else if (turnKind(draft.state).isQuarters && !army.isAtSea)
            draft.log(events::armyInQuarters(army), "X3", army.hex, draft.friendsOf(army.owner));
        else if (orders.contains(pieceOf(army.id)) || marchesOn(draft.state, army))
            marching.insert(army.id);
        else
            draft.log(events::armyOutOfRange(army), "C1", army.hex, draft.friendsOf(army.owner));
    }
    return marching;
}

} // namespace bg
