#include "forces/setup_builder.h"

#include "base/arithmetic.h"
#include "base/names.h"
#include "forces/scaling.h"
#include "model/lookup.h"

#include <algorithm>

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
};

struct MusteredForce {
    std::vector<MusteredUnit> units;
    int stands = 0;
    int singles = 0;
    Points points = 0;
};

MusteredForce musterForce(const State& state, const BattleRules& rules, const Armies& armies, System system)
{
    MusteredForce force{.points = pointsOf(state, armies)};
    for (const Army* army : armies) {
        for (const Unit& unit : army->units) {
            const bool isSingle = state.rules().troop(unit.type).isSingle;
            const int hits = system == System::Hott || rules.oneHitTypes.contains(unit.type) ? 1 : rules.standHits;
            const Muster mustered = muster(rules, unit.men, hits);
            force.units.push_back({army, &unit, isSingle, hits, mustered, mustered.stands});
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
    std::ranges::stable_sort(sharing, [](const MusteredUnit* a, const MusteredUnit* b) {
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

TableForce deploy(MusteredForce force, int target, bool isScalable, QChar letter, const BattleRules& rules)
{
    TableForce table{.campaignStands = force.stands, .targetStands = target, .points = force.points};
    if (target != force.stands)
        table.shortfall = isScalable ? shareStands(force, target) : Shortfall::OnlySingles;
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

bool haveSameForces(const State& before, const State& after, const Battle& battle)
{
    return std::ranges::all_of(bothRoles, [&](Role role) {
        return std::ranges::equal(forceOf(before, battle, role), forceOf(after, battle, role), [](auto* a, auto* b) {
            return a->id == b->id && a->name == b->name && a->units == b->units;
        });
    });
}

void revise(Draft& draft, const BattleRules& rules, const Battle& battle, const TableOptions& options)
{
    Setup setup = buildSetup(draft.state, rules, battle, options);
    setup.revision = setupOf(draft.state, battle.id).revision + 1;
    draft.state.setups.put(storedForm(setup));
    draft.log("battle.revised", "M5", battle.hex, {{"battle", battle.id}, {"revision", setup.revision}},
              draft.membersOf(battle.attacker) + draft.membersOf(battle.defender));
}

} // namespace

Setup buildSetup(const State& state, const BattleRules& rules, const Battle& battle, const TableOptions& options)
{
    const MusteredForce attacker = musterForce(state, rules, forceOf(state, battle, Role::Attacker), options.system);
    const MusteredForce defender = musterForce(state, rules, forceOf(state, battle, Role::Defender), options.system);
    const bool isHott = options.system == System::Hott;
    const bool isTrueSize =
        (isHott || options.isTrueSize) && std::max(attacker.stands, defender.stands) <= mostStandsAtTrueSize;
    const auto [attackers, defenders] = isTrueSize
                                            ? std::pair(attacker.stands, defender.stands)
                                            : scaledSizes(attacker.stands, defender.stands, options, rules.scalesDown);
    const bool isScalable = attacker.singles < attacker.stands && defender.singles < defender.stands;
    return {.battle = battle.id,
            .options = options,
            .boardMm = isHott ? rules.hottBoardMm : rules.boardMm,
            .attacker = deploy(attacker, attackers, isScalable, u'A', rules),
            .defender = deploy(defender, defenders, isScalable, u'D', rules)};
}

void refreshSetups(Draft& draft, const State& before)
{
    std::optional<BattleRules> rules;
    for (const Battle& battle : draft.state.battles) {
        const bool isNew = !draft.state.setups.contains(battle.id);
        if (!isNew && haveSameForces(before, draft.state, battle))
            continue;
        if (!rules)
            rules = readBattleRules(draft.state);
        if (isNew)
            draft.state.setups.put(storedForm(buildSetup(draft.state, *rules, battle, rules->options)));
        else
            revise(draft, *rules, battle, setupOf(draft.state, battle.id).options);
    }
}

void changeTableOptions(Draft& draft, BattleId id, const TableOptions& options)
{
    if (std::min(options.targetStands, options.standsAtHand) < 1
        || std::max(options.targetStands, options.standsAtHand) > mostTableStands)
        refuse(fill(Text::tr("A number of stands must be from 1 to %1."), mostTableStands), "B2");
    if (setupOf(draft.state, id).options != options)
        revise(draft, readBattleRules(draft.state), openBattle(draft.state, id), options);
}

} // namespace bg
