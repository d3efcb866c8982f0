#include "forces/setup_builder.h"

#include "base/arithmetic.h"
#include "base/names.h"
#include "base/sorting.h"
#include "forces/battlefield.h"
#include "forces/both_sides.h"
#include "forces/bridge_rules.h"
#include "forces/scaling.h"
#include "systems/table_events.h"

#include <algorithm>
#include <ranges>

namespace bg {
namespace {

constexpr int mostStandsAtTrueSize = 2000;

struct MusteredUnit {
    const Army* army;
    const Unit* unit;
    bool isSingle;
    int standHits;
    Muster muster;
    int tableStands;
    Points points;
};

struct MusteredForce {
    std::vector<MusteredUnit> units;
    int stands = 0;
    int singles = 0;
    Points points = 0;
};

MusteredForce musterForce(const RuleSet& ruleSet, const BattleRules& rules, const Armies& armies, System system)
{
    MusteredForce force;
    for (const Army* army : armies) {
        for (const Unit& unit : army->units) {
            const bool isSingle = ruleSet.troop(unit.type).isSingle;
            const int hits = system == System::Hott || rules.oneHitTypes.contains(unit.type) ? 1 : rules.standHits;
            const Muster mustered = muster(rules, unit.men, hits);
            const Points points = pointsOf(
                ruleSet, system == System::Hott ? Unit{{}, unit.type, mustered.stands * rules.menPerStand} : unit);
            force.units.push_back({army, &unit, isSingle, hits, mustered, mustered.stands, points});
            force.points += points;
            force.stands += mustered.stands;
            force.singles += isSingle ? mustered.stands : 0;
        }
    }
    return force;
}

// B3: single types stay as they are, and the others share the rest.
Shortfall shareStands(MusteredForce& force, int target)
{
    const int ordinary = force.stands - force.singles;
    int rest = target - force.singles;
    if (target < force.stands)
        rest = std::max({rest, 1, divideRounded(qint64{target} * ordinary, force.stands)});

    std::vector<MusteredUnit*> sharing;
    for (MusteredUnit& unit : force.units) {
        if (!unit.isSingle)
            sharing.push_back(&unit);
    }
    sortStably(sharing, [](const MusteredUnit* a, const MusteredUnit* b) {
        return a->unit->men != b->unit->men ? a->unit->men > b->unit->men : nameBefore(a->unit->name, b->unit->name);
    });
    std::vector<int> weights;
    weights.reserve(sharing.size());
    for (const MusteredUnit* unit : sharing)
        weights.push_back(unit->muster.stands);
    const std::vector<int> shares = largestRemainder(rest, weights);
    Shortfall shortfall = rest + force.singles == target ? Shortfall::None : Shortfall::Singles;
    for (size_t i = 0; i < sharing.size(); ++i) {
        sharing[i]->tableStands = std::min(shares[i], sharing[i]->muster.menFielded);
        if (sharing[i]->tableStands < shares[i])
            shortfall = Shortfall::TooFewMen;
    }
    return shortfall;
}

// How many times its own AP the force is worth as that many table stands.
double growthOf(MusteredForce force, int stands)
{
    if (stands != force.stands)
        shareStands(force, stands);
    double points = 0;
    for (const MusteredUnit& unit : force.units)
        points += static_cast<double>(unit.points) * unit.tableStands / unit.muster.stands;
    return points / static_cast<double>(force.points);
}

// B3: single types are not multiplied, so B2's stands would change the odds. The larger force takes the number that
// keeps the ratio of AP instead. Where it lacks the figures for that, it sets the scale, as in B2.
void keepRatioOfPoints(const MusteredForce& smaller, int& few, const MusteredForce& larger, int& many, int atHand)
{
    const int most = std::max(atHand, larger.stands);
    const double utmost = growthOf(larger, most);
    const auto gap = [](double a, double b) { return std::max(a / b, b / a); };
    while (few > smaller.stands && growthOf(smaller, few) > utmost
           && gap(growthOf(smaller, few - 1), utmost) < gap(growthOf(smaller, few), utmost))
        --few;
    const double wanted = growthOf(smaller, few);
    many = std::ranges::min(std::views::iota(larger.stands, most + 1), {},
                            [&](int stands) { return std::abs(growthOf(larger, stands) / wanted - 1); });
}

TableForce deploy(MusteredForce force, int target, int stands, bool isScalable, QChar letter, const BattleRules& rules)
{
    TableForce table{.campaignStands = force.stands, .targetStands = target, .points = force.points};
    if (stands != force.stands)
        table.shortfall = isScalable ? shareStands(force, stands) : Shortfall::OnlySingles;
    if (stands != target && table.shortfall == Shortfall::None)
        table.shortfall = Shortfall::KeepsPoints;
    for (const MusteredUnit& each : force.units) {
        int offTable = each.unit->men;
        for (const StandLoad& load : loadStands(each.muster, each.tableStands, each.standHits)) {
            table.stands.push_back({letter + QString::number(table.stands.size() + 1), each.army->id, each.army->name,
                                    each.unit->name, each.unit->type, load.men, load.hits, each.standHits});
            offTable -= load.men;
        }
        if (offTable > 0)
            table.offTable.push_back({each.army->name, each.unit->name, each.unit->type, offTable});
    }
    table.breaksAt = countOf(table.stands) * rules.breakPercent / 100;
    table.breaksAtPoints = (force.points * rules.hottBreakPercent + 99) / 100;
    return table;
}

// X5: nothing is scaled, and each unit is one line.
TableForce listed(const RuleSet& rules, const Armies& armies, QChar letter)
{
    TableForce force;
    for (const Army* army : armies) {
        for (const Unit& unit : army->units) {
            force.stands.push_back({letter + QString::number(force.stands.size() + 1), army->id, army->name, unit.name,
                                    unit.type, unit.men, 0, 1});
            force.campaignStands += standsToShow(rules, unit.men);
            force.points += pointsOf(rules, unit);
        }
    }
    force.targetStands = force.campaignStands;
    return force;
}

using Forces = std::map<std::pair<BattleId, std::optional<Role>>, Armies>;

// In one pass, since every step looks at every open battle.
Forces forcesOf(const State& state)
{
    Forces forces;
    for (const Army& army : state.armies) {
        if (army.battle)
            forces[{*army.battle, roleOf(state, state.battles.at(*army.battle), partyOf(state, army))}].push_back(
                &army);
    }
    return forces;
}

bool haveSameForces(Forces& before, Forces& after, const Battle& battle)
{
    return std::ranges::all_of(bothRoles, [&](Role role) {
        const std::pair key(battle.id, std::optional(role));
        return std::ranges::equal(before[key], after[key], [](auto* a, auto* b) {
            return a->id == b->id && a->name == b->name && a->units == b->units;
        });
    });
}

Setup setupFor(const State& state, Forces& forces, BattleId id, const TableOptions& options)
{
    const auto largestFirst = [&](Role role) {
        Armies armies = forces[{id, role}];
        sortStably(armies, [&](const Army* a, const Army* b) { return outranks(state, *a, *b); });
        return armies;
    };
    Setup setup = buildSetup(state.rules(), bridgeRulesOf(state)->battle, largestFirst(Role::Attacker),
                             largestFirst(Role::Defender), options);
    setup.battle = id;
    return setup;
}

void layOut(Draft& draft, Setup& setup, std::optional<Procedure> procedure, int rerolls)
{
    const LaidField laid = rollField(draft.state, setup, procedure, rerolls);
    setup.field = laid.field;
    logLaying(draft, draft.state.battles.at(setup.battle), laid);
}

void storeRevision(Draft& draft, Setup setup, const Kind<BattleId, int>& kind, const QString& rule)
{
    const Battle& battle = draft.state.battles.at(setup.battle);
    ++setup.revision;
    draft.state.setups.put(storedForm(setup));
    draft.log(kind(battle.id, setup.revision), rule, battle.hex, bothSides(draft, battle));
}

// The field stays as it is, unless the board does not.
void revise(Draft& draft, Forces& forces, const Setup& before, const TableOptions& options)
{
    Setup setup = setupFor(draft.state, forces, before.battle, options);
    setup.revision = before.revision;
    setup.field = before.field;
    if (setup == before)
        return;
    if (setup.boardMm != before.boardMm || setup.frontMm() != before.frontMm())
        layOut(draft, setup, before.field.procedure, before.field.rerolls);
    else if (options.system != before.options.system)
        setup.field.deploymentMm = blankField(bridgeRulesOf(draft.state)->field, setup).deploymentMm;
    storeRevision(draft, setup, events::battleRevised, "M5");
}

} // namespace

Setup buildSetup(const RuleSet& ruleSet, const BattleRules& rules, const Armies& attacking, const Armies& defending,
                 const TableOptions& options)
{
    if (options.isOwn())
        return {.options = options,
                .boardMm = options.boardMm.value_or(options.ownGame.depthMm),
                .attacker = listed(ruleSet, attacking, u'A'),
                .defender = listed(ruleSet, defending, u'D')};
    const MusteredForce attacker = musterForce(ruleSet, rules, attacking, options.system);
    const MusteredForce defender = musterForce(ruleSet, rules, defending, options.system);
    const bool isHott = options.system == System::Hott;
    const bool isTrueSize =
        (isHott || options.isTrueSize) && std::max(attacker.stands, defender.stands) <= mostStandsAtTrueSize;
    const auto [attackers, defenders] = isTrueSize
                                            ? std::pair(attacker.stands, defender.stands)
                                            : scaledSizes(attacker.stands, defender.stands, options, rules.scalesDown);
    const bool isScalable = attacker.singles < attacker.stands && defender.singles < defender.stands;
    int attackersFielded = attackers;
    int defendersFielded = defenders;
    if (isScalable && attacker.singles + defender.singles > 0
        && attackers + defenders > attacker.stands + defender.stands) {
        if (attacker.stands <= defender.stands)
            keepRatioOfPoints(attacker, attackersFielded, defender, defendersFielded, options.standsAtHand);
        else
            keepRatioOfPoints(defender, defendersFielded, attacker, attackersFielded, options.standsAtHand);
    }
    return {.options = options,
            .boardMm = options.boardMm.value_or(isHott ? rules.hottBoardMm : rules.boardMm),
            .attacker = deploy(attacker, attackers, attackersFielded, isScalable, u'A', rules),
            .defender = deploy(defender, defenders, defendersFielded, isScalable, u'D', rules)};
}

void refreshSetups(Draft& draft, const State& before)
{
    if (draft.state.battles.empty())
        return;
    Forces earlier = forcesOf(before);
    Forces forces = forcesOf(draft.state);
    for (const Battle& battle : draft.state.battles) {
        if (!draft.state.setups.contains(battle.id)) {
            Setup setup = setupFor(draft.state, forces, battle.id, bridgeRulesOf(draft.state)->battle.options);
            layOut(draft, setup, {}, 0);
            draft.state.setups.put(storedForm(setup));
        } else if (!haveSameForces(earlier, forces, battle)) {
            const Setup setup = setupOf(draft.state, battle.id);
            revise(draft, forces, setup, setup.options);
        }
    }
}

void checkTableOptions(const TableOptions& options)
{
    if (std::min(options.targetStands, options.standsAtHand) < 1
        || std::max(options.targetStands, options.standsAtHand) > mostTableStands)
        refuse(fill(Text::tr("A number of stands must be from 1 to %1."), mostTableStands), "B2");
    if (options.boardMm && (*options.boardMm < smallestBoardMm || *options.boardMm > largestBoardMm))
        refuse(fill(Text::tr("A board must be from %1 to %2 mm wide."), smallestBoardMm, largestBoardMm));
}

void rerollField(Draft& draft, BattleId id, std::optional<Procedure> procedure)
{
    Setup setup = setupOf(draft.state, id);
    layOut(draft, setup, procedure.value_or(setup.field.procedure), setup.field.rerolls + 1);
    storeRevision(draft, setup, events::fieldRerolled, setup.field.procedure == Procedure::Quarters ? "F1" : "F2");
}

void arrangeField(Draft& draft, BattleId id, int revision, const std::vector<Feature>& features)
{
    Setup setup = setupOf(draft.state, id);
    if (setup.revision != revision)
        refuse(Text::tr("The battle has been set up again meanwhile. Look again first."));
    if (setup.field.features == features)
        return;
    setup.field.features = features;
    requireLegal(setup.field);
    storeRevision(draft, setup, events::fieldArranged, {});
}

void changeTableOptions(Draft& draft, BattleId id, const TableOptions& options)
{
    checkTableOptions(options);
    if (const Setup setup = setupOf(draft.state, id); setup.options != options) {
        Forces forces = forcesOf(draft.state);
        revise(draft, forces, setup, options);
    }
}

} // namespace bg
