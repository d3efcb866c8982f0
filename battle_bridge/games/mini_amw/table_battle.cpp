#include "games/mini_amw/table_battle.h"

#include "field/dice_stream.h"
#include "forces/both_sides.h"
#include "forces/bridge_rules.h"

namespace bg::amw {

TableBattle tableBattleOf(const State& state, BattleId id)
{
    Setup setup = setupOf(state, id);
    const Battle& battle = state.battles.at(id);
    const auto rules = bridgeRulesOf(state);
    return {std::move(setup), state.ruleSet, rules->amw, rules->field,
            streamSeed(state.secrets.seed, {battle.openedTurn, "table", diceKeyOf(state, battle)})};
}

} // namespace bg::amw
