#include "games/mini_amw/table_battle.h"

#include "field/dice_stream.h"
#include "forces/both_sides.h"
#include "forces/bridge_rules.h"

namespace bg::amw {

const Latecomer* TableBattle::latecomerOf(const Stand& stand) const
{
    const auto late = std::ranges::find(latecomers, stand.army, &Latecomer::id);
    return late == latecomers.end() ? nullptr : &*late;
}

std::optional<QPoint> strongholdOf(const TableBattle& battle)
{
    if (battle.setup.options.system != System::Hott)
        return std::nullopt;
    return placeOfStronghold(battle.setup.field, battle.fieldRules.settlementPiece);
}

TableBattle tableBattleOf(const State& state, BattleId id)
{
    Setup setup = setupOf(state, id);
    const Battle& battle = state.battles.at(id);
    const auto rules = bridgeRulesOf(state);
    const Leaders generals = generalsOf(setup, rules->battle);
    return {.setup = std::move(setup),
            .ruleSet = state.ruleSet,
            .amw = rules->amw,
            .fieldRules = rules->field,
            .seed = streamSeed(state.secrets.seed, {battle.openedTurn, "table", diceKeyOf(state, battle)}),
            .leaders = generals,
            .latecomers = latecomersTo(state, battle)};
}

} // namespace bg::amw
