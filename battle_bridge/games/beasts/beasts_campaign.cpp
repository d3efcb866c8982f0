#include "games/beasts/beasts_campaign.h"

#include "forces/both_sides.h"
#include "forces/bridge_rules.h"
#include "forces/setup.h"
#include "games/beasts/beast_results.h"
#include "games/beasts/beast_rules.h"
#include "systems/table_events.h"

namespace bg::beasts {

void rollForBeasts(Draft& draft, const State& before)
{
    std::optional<BeastRules> rules;
    for (const Battle& battle : draft.state.battles) {
        if (before.battles.contains(battle.id))
            continue;
        if (!rules)
            rules = readBeastRules(*parsedRules(draft.state.secrets.rulesText));
        if (!rules->comeByChance || !rules->terrains.contains(draft.state.map.terrainAt(battle.hex))
            || setupOf(draft.state, battle.id).options.isOwn())
            continue;
        const Roll roll = draft.dice.roll(
            draft.rules().table("beast-encounter"),
            {{battle.openedTurn, "beasts", diceKeyOf(draft.state, battle)}, {QString::number(battle.id)}});
        const bool doCome = resultAs<Encounter>(roll.result) == Encounter::Beasts;
        draft.log((doCome ? events::beastsJoin : events::beastsNone)(battle.id), "W6", battle.hex,
                  doCome ? bothSides(draft, battle) : Audience::gmOnly());
    }
}

} // namespace bg::beasts
