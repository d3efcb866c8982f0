#include "mini_amw/table_battle.h"

#include "base/toml_node.h"
#include "field/battlefield.h"
#include "field/dice_stream.h"

namespace bg {

TableBattle tableBattleOf(const State& state, BattleId id)
{
    Setup setup = setupOf(state, id);
    const Battle& battle = state.battles.at(id);
    const auto root = parsedRules(state.secrets.rulesText);
    return {std::move(setup), state.ruleSet, readAmwRules(*root, state.rules()), readFieldRules(*root),
            streamSeed(state.secrets.seed, {battle.openedTurn, "table", diceKeyOf(state, battle)})};
}

} // namespace bg
