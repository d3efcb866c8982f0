#include "beasts/beasts_campaign.h"

#include "base/arithmetic.h"
#include "base/toml_node.h"
#include "beasts/beast_rules.h"
#include "turn/losses.h"

#include <algorithm>

namespace bg {
namespace {

QString keyOfBattle(const State& state, const Battle& battle)
{
    return keyOf(keyOf(QString::number(hexCode(battle.hex)), nameOf(state, battle.attacker)),
                 nameOf(state, battle.defender));
}

Audience bothSides(const Draft& draft, const Battle& battle)
{
    return draft.membersOf(battle.attacker) + draft.membersOf(battle.defender);
}

// L1, except that those who would have been captured get away.
void settleRouted(Draft& draft, const Battle& battle, const Stand& stand, bool isLosers)
{
    const Roll roll = draft.dice.roll(
        draft.rules().table(isLosers ? "casualty-loser" : "casualty-winner"),
        {{battle.openedTurn, "casualty", keyOf(keyOfBattle(draft.state, battle), stand.id)}, {stand.id}});
    int percent = roll.result == "killed" ? roll.percent : 0;
    if (draft.rules().troop(stand.type).isSingle)
        percent = percent >= 50 ? 100 : 0;
    const int atStake = readBattleRules(draft.state).losses == LossBasis::Hundred ? menPerStand : stand.men;
    const int men = killMen(draft, draft.state.armies.at(stand.army), stand.unit, percentOf(atStake, percent));
    draft.log("stand.routed", "W6", battle.hex, {{"stand", stand.id}, {"unit", stand.unit}, {"killed", men}},
              bothSides(draft, battle));
}

} // namespace

void rollForBeasts(Draft& draft, const State& before)
{
    std::optional<BeastRules> rules;
    for (const Battle& battle : draft.state.battles) {
        if (before.battles.contains(battle.id))
            continue;
        if (!rules)
            rules = readBeastRules(*parsedRules(draft.state.secrets.rulesText));
        if (!rules->comeByChance || !rules->terrains.contains(draft.state.map.terrainAt(battle.hex)))
            continue;
        const Roll roll = draft.dice.roll(
            draft.rules().table("beast-encounter"),
            {{battle.openedTurn, "beasts", keyOfBattle(draft.state, battle)}, {QString::number(battle.id)}});
        const bool doCome = roll.result == "beasts";
        draft.log(doCome ? "beasts.join" : "beasts.none", "W6", battle.hex, {{"battle", battle.id}},
                  doCome ? bothSides(draft, battle) : Audience::gmOnly());
    }
}

void enterResultWithBeasts(Draft& draft, BattleId id, const TableResult& result, const QStringList& routed)
{
    const Setup setup = setupOf(draft.state, id);
    const auto isGone = [&](const Stand& stand) {
        return routed.contains(stand.id) || result.lost.contains(stand.id) || result.surrounded.contains(stand.id);
    };
    if (result.winner && std::ranges::all_of(setup.force(*result.winner).stands, isGone))
        refuse(Text::tr("The winner must have a stand left. Check who won, and which stands were lost."), "B5");
    for (const Role role : bothRoles) {
        for (const Stand& stand : setup.force(role).stands) {
            if (routed.contains(stand.id))
                settleRouted(draft, draft.state.battles.at(id), stand, result.winner == other(role));
        }
    }
    enterResult(draft, id, result);
}

} // namespace bg
