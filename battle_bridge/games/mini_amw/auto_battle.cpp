#include "games/mini_amw/auto_battle.h"

#include "field/dice_stream.h"
#include "forces/both_sides.h"
#include "games/mini_amw/board.h"
#include "games/mini_amw/combat.h"
#include "result/own_result.h"
#include "systems/table_events.h"

namespace bg::amw {
namespace {

struct QuickDice {
    DiceStream stream;

    void expect(int) {}
    int roll(Throw, int) { return stream.die(6); }
};

// A stand closes with the nearest enemy, shoots where that pays better than melee, and goes for an open flank of an
// enemy who is already held. A defender with ground to hold waits in it, for as long as that pays.
class Fight {
public:
    Fight(const BattlePlan& plan, quint64 seed, std::vector<Frame>* film)
        : m_plan(plan), m_dice{DiceStream(seed)}, m_film(film), m_board(plan.ground), m_fighters(plan.pieces.size())
    {
        for (size_t i = 0; i < m_fighters.size(); ++i)
            m_fighters[i] = {.piece = &plan.pieces[i],
                             .hits = plan.pieces[i].hits,
                             .detour = m_dice.stream.below(2) == 0 ? 1.0F : -1.0F};
    }

    void deployBoth(int first)
    {
        for (const int side : {first, 1 - first})
            deploy(side, false);
        record(0, first);
    }

    Ending run()
    {
        const int first = m_dice.stream.below(2);
        deployBoth(first);
        Ending ending;
        while (!isOver() && ending.turns < m_plan.rules.mostTurns) {
            ++ending.turns;
            for (const int side : {first, 1 - first}) {
                if (isOver())
                    break;
                playHalf(side, ending.turns);
                record(ending.turns, side);
            }
        }
        if (hasBroken(0) != hasBroken(1))
            ending.winner = hasBroken(0) ? Role::Defender : Role::Attacker;
        ending.stands.reserve(m_fighters.size());
        for (const Fighter& each : m_fighters)
            ending.stands.push_back(!each.isDestroyed()   ? StandEnd::Intact
                                    : each.diedSurrounded ? StandEnd::Surrounded
                                                          : StandEnd::Destroyed);
        return ending;
    }

private:
    bool hasBroken(int side) const { return m_lost[side] >= m_plan.forces[side].breaksOnLosing; }
    bool isOver() const { return hasBroken(0) || hasBroken(1); }
    unsigned groundOf(const Fighter& fighter) const { return m_plan.ground.at(fighter.at); }
    static bool isAtPost(const Fighter& fighter) { return (fighter.post->at - fighter.at).squared() < 25; }
    int indexOf(const Fighter& fighter) const { return static_cast<int>(&fighter - m_fighters.data()); }

    // Stands for which the zone has no room come on later, from the back.
    void deploy(int side, bool isLate)
    {
        const BattlePlan::Force& force = m_plan.forces[side];
        size_t& next = m_deployed[side];
        if (next == force.lineUp.size())
            return;
        const Vec shift = force.forward.right() * static_cast<float>(m_dice.stream.between(-0.5, 0.5) * standFrontMm);
        std::vector<Vec> places = force.places;
        // Either wing may be the stronger, or a mirrored field would favour one side.
        if (!places.empty() && m_dice.stream.below(2) == 0) {
            const Vec across = force.forward.right();
            for (Vec& place : places)
                place = place - across * (2 * (place - force.places.front()).dot(across));
        }
        if (isLate)
            std::ranges::reverse(places);
        for (const int index : force.lineUp) {
            Fighter& fighter = m_fighters[index];
            if (const auto& post = fighter.piece->post; post && !isLate) {
                fighter.post = &*post;
                if (m_board.hasRoom(fighter, post->start))
                    bringOn(fighter, post->start);
            }
        }
        for (; next < force.lineUp.size(); ++next) {
            Fighter& fighter = m_fighters[force.lineUp[next]];
            if (fighter.isOnTable || fighter.isDestroyed())
                continue;
            const auto place =
                std::ranges::find_if(places, [&](Vec at) { return m_board.hasRoom(fighter, at + shift); });
            if (place == places.end())
                return;
            bringOn(fighter, *place + shift);
            places.erase(place);
        }
    }

    void bringOn(Fighter& fighter, Vec place)
    {
        fighter.at = place;
        fighter.facing = m_plan.forces[fighter.piece->side].forward;
        fighter.isOnTable = true;
        m_board.sides[fighter.piece->side].push_back(&fighter);
    }

    // X10: those who find no room try again in the next turn.
    void bringOnSupporters(int side)
    {
        for (const BattlePlan::Arrival& arrival : m_plan.forces[side].arrivals) {
            for (const int index : arrival.pieces) {
                Fighter& fighter = m_fighters[index];
                if (fighter.isOnTable || fighter.isDestroyed())
                    continue;
                const auto place =
                    std::ranges::find_if(arrival.places, [&](Vec at) { return m_board.hasRoom(fighter, at); });
                if (place == arrival.places.end())
                    continue;
                bringOn(fighter, *place);
                fighter.facing = arrival.forward;
            }
        }
    }

    // The ground no longer pays when the defender is being shot down in it, or nobody comes. A stand that only fills
    // out the line is free as soon as the fighting starts.
    void reviewDefence()
    {
        constexpr int patience = 3;
        const auto& [attackers, defenders] = m_board.sides;
        const bool isJoined = std::ranges::any_of(defenders, [](const Fighter* each) { return each->foeCount > 0; });
        const bool isComing = std::ranges::any_of(attackers, &Fighter::hasMoved);
        const auto [given, taken] = std::exchange(m_shotHits, {});
        m_idleTurns = isJoined || isComing || given > 0 ? 0 : m_idleTurns + 1;
        m_outshotBy = std::max(0, m_outshotBy + taken - given);
        const bool isOutshot = m_outshotBy > 1;
        for (Fighter* each : defenders) {
            if (!each->post || (each->profile().weapon && targetFor(*each)))
                continue;
            if (m_idleTurns >= patience || isOutshot || (each->post->worth == 0 && (isJoined || m_hasBeenShotAt)))
                each->post = nullptr;
        }
    }

    // A stand leaves its post to help in a melee nearby, unless another enemy is coming at it, and then goes back.
    Fighter* meleeToJoin(const Fighter& fighter) const
    {
        const float move = static_cast<float>(fighter.profile().moveMm);
        Fighter* nearest = nullptr;
        float least = (move + 3 * standReachMm) * (move + 3 * standReachMm);
        for (Fighter* enemy : m_board.sides[1 - fighter.piece->side]) {
            const float squared = (enemy->at - fighter.at).squared();
            const float reach = static_cast<float>(enemy->profile().moveMm) / 2 + 3 * standReachMm;
            if (enemy->foeCount == 0 && squared < reach * reach)
                return nullptr;
            if (enemy->foeCount > 0 && squared < least) {
                least = squared;
                nearest = enemy;
            }
        }
        return fighter.profile().weapon && targetFor(fighter) ? nullptr : nearest;
    }

    // A4: charges, moves, shooting, melee.
    void playHalf(int side, int turn)
    {
        if (side == static_cast<int>(Role::Defender))
            reviewDefence();
        for (Fighter* each : m_board.sides[side])
            tryCharge(*each);
        for (Fighter* each : m_board.sides[side])
            move(*each);
        deploy(side, true);
        if (turn >= m_plan.arrivalTurn)
            bringOnSupporters(side);
        for (Fighter* each : m_board.sides[side])
            shoot(*each);
        removeDestroyed();
        if (!isOver())
            fightMelees();
    }

    bool prefersShooting(const Fighter& fighter, const Fighter& enemy) const
    {
        const Profile& own = fighter.profile();
        if (!mayShoot(own, fighter.hits, false) || enemy.foeCount > 0)
            return false;
        if (own.isArtillery() || m_board.isBarred(fighter, enemy.at))
            return true;
        const Profile& theirs = enemy.profile();
        const bool canHurt = shot(own, theirs, {}).hitsOn <= m_plan.rules.meleeHitsOn;
        return !theirs.isArtillery() && canHurt
               && listedDice(own, theirs) <= std::max(own.shots, listedDice(theirs, own));
    }

    // The nearest enemy, though one that is held already, or out of a horse's reach, seems further off.
    Fighter* chooseQuarry(const Fighter& fighter) const
    {
        const bool shunsWoods = fighter.profile().isHorse && !fighter.profile().weapon;
        Fighter* best = nullptr;
        float least = std::numeric_limits<float>::max();
        for (Fighter* enemy : m_board.sides[1 - fighter.piece->side]) {
            float score =
                (enemy->at - fighter.at).squared() * static_cast<float>(1 + enemy->foeCount * enemy->foeCount);
            if (score < least && shunsWoods && m_board.isBarred(fighter, enemy->at))
                score *= 100;
            if (score < least) {
                least = score;
                best = enemy;
            }
        }
        return best;
    }

    void tryCharge(Fighter& fighter)
    {
        fighter.hasMoved = false;
        fighter.quarry = nullptr;
        if (fighter.foeCount > 0 || std::exchange(fighter.isWading, false))
            return;
        fighter.quarry = fighter.post ? meleeToJoin(fighter) : nullptr;
        fighter.isHolding = fighter.post && !fighter.quarry;
        if (!fighter.quarry)
            fighter.quarry = chooseQuarry(fighter);
        const float reach = static_cast<float>(fighter.profile().moveMm) + standReachMm;
        if (!fighter.quarry || (fighter.quarry->at - fighter.at).squared() > reach * reach
            || prefersShooting(fighter, *fighter.quarry)
            || (fighter.isHolding && fighter.post->worth > 0 && isAtPost(fighter)))
            return;
        if (const auto face = m_board.openFace(fighter, *fighter.quarry))
            m_board.charge(fighter, *fighter.quarry, *face);
    }

    void move(Fighter& fighter)
    {
        if (fighter.foeCount > 0) {
            tryWithdrawal(fighter);
            return;
        }
        const Fighter* enemy = fighter.quarry;
        if (!enemy)
            return;
        if (fighter.isHolding && !isAtPost(fighter) && fighter.profile().moveMm > 0
            && !(fighter.profile().weapon && targetFor(fighter))) {
            m_board.advance(fighter, fighter.post->at);
            fighter.facing = m_plan.forces[fighter.piece->side].forward;
            return;
        }
        const Vec offset = enemy->at - fighter.at;
        const float distance = offset.length();
        if (prefersShooting(fighter, *enemy)) {
            seekShot(fighter, offset, distance);
            return;
        }
        if (fighter.isHolding)
            return;
        const auto face = distance < 4 * standReachMm ? m_board.openFace(fighter, *enemy) : std::nullopt;
        m_board.advance(fighter, face ? enemy->at + outward(enemy->facing, *face) * (standReachMm + 4)
                                      : enemy->at - offset * ((standReachMm + 4) / distance));
    }

    // Without a target it turns toward its quarry, closes to range, or goes on until it can see.
    void seekShot(Fighter& fighter, Vec offset, float distance)
    {
        if (targetFor(fighter))
            return;
        const float tooFar = distance - standReachMm - static_cast<float>(fighter.profile().weapon->rangeMm);
        if (tooFar <= 0 && !isInArc(fighter.profile(), fighter.facing, offset)) {
            fighter.facing = offset * (1 / distance);
            fighter.hasMoved = true;
        } else if (!fighter.isHolding
                   || (fighter.profile().isAgile() && fighter.post->worth < 2
                       && tooFar < static_cast<float>(fighter.profile().moveMm))) {
            // Skirmishers dart out for the first shot, unless they are behind walls.
            fighter.post = nullptr;
            m_board.advance(fighter,
                            fighter.at + offset * ((tooFar > 0 ? tooFar + 5 : distance - standReachMm) / distance));
        }
    }

    // A3, when it is getting the worse of the melee.
    void tryWithdrawal(Fighter& fighter)
    {
        const Fighter* foe = fighter.foes[Front];
        if (!foe || fighter.foeCount > 1 || !mayWithdraw(fighter.profile(), foe->profile(), fighter.roundsInFront)
            || fighter.hits <= foe->hits)
            return;
        const Vec facing = fighter.facing;
        if (m_board.advance(fighter, fighter.at - facing * static_cast<float>(fighter.profile().moveMm))) {
            m_board.disengage(fighter);
            fighter.facing = facing;
        }
    }

    // The nearest. Nobody shoots into a melee.
    Fighter* targetFor(const Fighter& fighter) const
    {
        const float range = static_cast<float>(fighter.profile().weapon->rangeMm) + standReachMm;
        float least = range * range;
        Fighter* target = nullptr;
        for (Fighter* enemy : m_board.sides[1 - fighter.piece->side]) {
            const Vec offset = enemy->at - fighter.at;
            if (offset.squared() <= least && enemy->foeCount == 0
                && enemy->hits + enemy->newHits < enemy->piece->mostHits
                && isInArc(fighter.profile(), fighter.facing, offset) && !m_plan.ground.hides(fighter.at, enemy->at)) {
                least = offset.squared();
                target = enemy;
            }
        }
        return target;
    }

    void shoot(Fighter& fighter)
    {
        if (fighter.foeCount > 0 || !mayShoot(fighter.profile(), fighter.hits, fighter.hasMoved))
            return;
        Fighter* target = targetFor(fighter);
        if (!target)
            return;
        m_hasBeenShotAt = m_hasBeenShotAt || target->piece->side == static_cast<int>(Role::Defender);
        m_shotHits[target->piece->side] += strike(
            shot(fighter.profile(), target->profile(), shelterOf(m_plan.rules, groundOf(fighter), groundOf(*target))),
            *target);
        if (m_film)
            m_shots.push_back({indexOf(fighter), indexOf(*target)});
    }

    int strike(const Attack& attack, Fighter& target)
    {
        const int casualties =
            casualtiesOf(m_plan.rules, attack, target.piece->mostHits - target.hits - target.newHits, m_dice);
        target.newHits += casualties;
        m_hasNewHits = m_hasNewHits || casualties > 0;
        return casualties;
    }

    // All blows fall together. A stand strikes one enemy: the one in front, if there is one.
    void fightMelees()
    {
        for (const std::vector<Fighter*>& side : m_board.sides) {
            for (Fighter* each : side) {
                if (each->foeCount == 0)
                    continue;
                Fighter& foe = **std::ranges::find_if(each->foes, [](const Fighter* any) { return any != nullptr; });
                const bool isAhead = each->foes[Front] == &foe;
                MeleeEdge edge = edgeOfGround(m_plan.rules, each->profile(), groundOf(*each), groundOf(foe),
                                              (isAhead ? *each : foe).roundsInFront == 0);
                edge.hasCharged = isAhead && each->hasCharged;
                edge.isOnFlank = foe.foes[Front] != each;
                strike(blow(m_plan.rules, each->profile(), foe.profile(), edge), foe);
            }
        }
        for (const std::vector<Fighter*>& side : m_board.sides) {
            for (Fighter* each : side)
                ++each->roundsInFront;
        }
        removeDestroyed();
    }

    void removeDestroyed()
    {
        if (!std::exchange(m_hasNewHits, false))
            return;
        for (const std::vector<Fighter*>& side : m_board.sides) {
            for (Fighter* each : side) {
                each->hits += std::exchange(each->newHits, 0);
                each->diedSurrounded = each->isDestroyed() && each->foes[Front] && each->foes[Rear];
            }
        }
        for (std::vector<Fighter*>& side : m_board.sides) {
            for (Fighter* each : side) {
                if (!each->isDestroyed())
                    continue;
                m_board.disengage(*each);
                each->isOnTable = false;
                m_lost[each->piece->side] += each->piece->weight;
            }
            std::erase_if(side, [](const Fighter* each) { return !each->isOnTable; });
        }
    }

    void record(int turn, int side)
    {
        if (!m_film)
            return;
        Frame frame{turn, static_cast<Role>(side), {}, std::exchange(m_shots, {})};
        for (const Fighter& each : m_fighters)
            frame.figures.push_back({each.at, each.facing, each.hits, each.isOnTable, each.foeCount > 0});
        m_film->push_back(std::move(frame));
    }

    const BattlePlan& m_plan;
    QuickDice m_dice;
    std::vector<Frame>* m_film;
    Board m_board;
    std::vector<Fighter> m_fighters;
    std::array<size_t, 2> m_deployed{};
    std::array<Points, 2> m_lost{};
    std::vector<Frame::Shot> m_shots;
    std::array<int, 2> m_shotHits{}; // suffered since the defence was last reviewed
    int m_outshotBy = 0;
    int m_idleTurns = 0;
    bool m_hasBeenShotAt = false; // the defender
    bool m_hasNewHits = false;
};

} // namespace

Ending fightBattle(const BattlePlan& plan, quint64 seed, std::vector<Frame>* film)
{
    return Fight(plan, seed, film).run();
}

Frame deploymentOf(const BattlePlan& plan)
{
    std::vector<Frame> film;
    Fight(plan, 0, &film).deployBoth(0);
    return film.front();
}

TableResult resultOf(const BattlePlan& plan, const Ending& ending)
{
    TableResult result{ending.winner};
    for (size_t i = 0; i < ending.stands.size(); ++i) {
        const BattlePlan::Piece& piece = plan.pieces[i];
        if (ending.stands[i] != StandEnd::Intact)
            result.lost.insert(piece.id);
        if (ending.stands[i] == StandEnd::Surrounded && ending.winner == other(static_cast<Role>(piece.side)))
            result.surrounded[piece.id] = Fate::Captured;
    }
    return result;
}

void enterFoughtResult(Draft& draft, BattleId id, const TableResult& given)
{
    const TableBattle table = tableBattleOf(draft.state, id);
    if (table.setup.options.isOwn()) {
        settleByDie(draft, id, given);
        return;
    }
    const BattlePlan plan(table);
    const Ending ending = fightBattle(plan, table.seed);
    const TableResult fought = resultOf(plan, ending);
    TableResult result = given;
    result.winner = fought.winner;
    result.lost = fought.lost;
    result.surrounded = fought.surrounded;
    const Battle& battle = draft.state.battles.at(id);
    draft.log(events::battleFoughtByApp(id, ending.turns), "A7", battle.hex, bothSides(draft, battle));
    enterResult(draft, id, result);
}

} // namespace bg::amw
