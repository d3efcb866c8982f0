#include "rules/battle/truth/battle_outcome.h"

#include "base/sorting.h"
#include "model/lookup.h"
#include "rules/battle/events.h"
#include "rules/battle/truth/battle_order.h"
#include "rules/battle/truth/catch_up.h"
#include "rules/contact/truth/settle.h"
#include "rules/ledgers/truth/accounts.h"
#include "rules/levy/truth/recruitment.h"
#include "rules/losses/truth/flight.h"
#include "rules/losses/truth/losses.h"
#include "rules/losses/truth/retreat.h"
#include "rules/siege/truth/conquest.h"

#include <algorithm>

namespace bg {
namespace {

void checkTurnOfBattle(Draft& draft, const Battle& battle, const QString& overrideReason)
{
    QStringList earlier;
    for (const BattleId id : battlesBefore(draft.state, battle.id))
        earlier << QString::number(id);
    if (earlier.isEmpty())
        return;
    if (overrideReason.trimmed().isEmpty())
        refuse(fill(Text::tr("A player fights with the largest force first, so battle %1 comes after battle %2. Enter "
                             "that result first, name a stand-in, or override this with a reason."),
                    battle.id, listText(earlier)),
               "C4");
    draft.log(events::gmOverride(battle.id, overrideReason), "C4", battle.hex, Audience::gmOnly());
}

void applyLosses(Draft& draft, const Battle& battle, const Outcome& outcome)
{
    const Audience bothSides = draft.sidesIn(battle);
    const Armies captors = outcome.winner ? forceOf(draft.state, battle, *outcome.winner) : Armies();
    takeLosses(draft, outcome.losses, {captors, "L1", battle.hex, bothSides});
    for (const Role role : bothRoles) {
        for (const Army* army : forceOf(draft.state, battle, role)) {
            if (army->units.empty())
                destroyArmy(draft, *army, {battle.attacker, battle.defender});
        }
    }
}

// To be called before anyone leaves the field. A beaten army may yet surrender.
void recordEnding(Draft& draft, const Battle& battle, BattleEnding ending, Role yielding)
{
    EndedBattle ended{battle.id, battle.hex, ending};
    for (const Army& army : draft.state.armies) {
        if (army.battle == battle.id)
            ended.survivors.push_back({army.id, roleOf(draft.state, battle, partyOf(draft.state, army)) == yielding});
    }
    draft.state.endedBattles.put(ended);
}

enum class Marches { End, GoOn };

// Whoever holds the field takes its town, and defends it against any third side that has been waiting.
void clearField(Draft& draft, const Battle& battle, Role holder, Marches marches)
{
    Arrivals arrivals;
    for (const Army* army : forceOf(draft.state, battle, holder)) {
        arrivals[army->id] = -1;
        if (marches == Marches::GoOn)
            draft.edit(*army).battle.reset();
    }
    closeBattle(draft, battle.id);
    if (const Settlement* found = settlementAt(draft.state, battle.hex)) {
        Settlement& town = draft.state.settlements.at(found->id);
        if (town.besieger && roleOf(draft.state, battle, town.besieger) == other(holder)) {
            town.besieger.reset();
            town.siegeTurns = 0;
        }
        takeTown(draft, town);
    }
    settle(draft, arrivals);
}

} // namespace

std::vector<Hex> retreatChoices(const State& state, const Battle& battle, Role role)
{
    Draft draft(state, {});
    return retreatOptions(draft, *forceOf(state, battle, role).at(0));
}

bool isCommanderPresent(const World& world, const Battle& battle, const PlayerId& player)
{
    const Commander* commander = world.commanders.find(player);
    return commander && commander->hex && std::ranges::any_of(battle.participants, [&](const Participant& each) {
               return each.standIn == player
                      || (commander->hex == battle.hex && partyOf(world, each.player) == partyOf(world, player));
           });
}

QString playersText(const World& world, const Battle& battle, Role role)
{
    QStringList names;
    for (const Participant& participant : battle.participants) {
        if (participant.role == role)
            names << nameOf(world, participant.player);
    }
    sortStably(names, nameBefore);
    return listText(names);
}

void applyOutcome(Draft& draft, BattleId id, const Outcome& outcome)
{
    State& state = draft.state;
    const Battle battle = pickBattle(state, id);
    checkTurnOfBattle(draft, battle, outcome.overrideReason);
    const Role holder = outcome.winner.value_or(Role::Defender);
    const QString holders = playersText(state, battle, holder);
    draft.log(outcome.winner ? events::battleWon(id, holders, playersText(state, battle, other(holder)))
                             : events::battleDrawn(id, holders),
              "L1", battle.hex, Audience::everyone());
    for (const Message& remark : outcome.remarks)
        draft.log(remark, "X5", battle.hex, draft.sidesIn(battle));
    for (const PlayerId& player : std::set(outcome.fallen.begin(), outcome.fallen.end())) {
        if (!isCommanderPresent(state, battle, player))
            refuse(fill(Text::tr("The commander of %1 was not at battle %2, so he cannot have fallen there."),
                        nameOf(state, player), id),
                   "C5");
        fellCommander(draft, player);
    }
    const Spoils spoils(state, battle);
    applyLosses(draft, battle, outcome);
    recordEnding(draft, battle, outcome.winner ? BattleEnding::Won : BattleEnding::Drawn, other(holder));
    endWaitOfLevy(draft, battle.hex);

    // Neutrals go last, so that they keep out of the hexes to which the others retreat.
    Armies beaten = forceOf(state, battle, other(holder));
    putFirst(beaten, [](const Army* army) { return !army->isNeutral; });
    const Army* captor = largest(state, forceOf(state, battle, holder));
    for (const Army* army : beaten) {
        if (army->isNeutral && outcome.winner)
            sendHome(draft, *army);
        else
            retreat(draft, *army, captor, outcome.retreatTo);
    }
    if (outcome.winner)
        fleeFrom(draft, battle.hex, battle.party(other(holder)));
    spoils.share(draft, outcome.winner);
    clearField(draft, battle, holder, Marches::End);
}

void withdraw(Draft& draft, BattleId id, Role role, std::optional<Hex> retreatTo, Rearguard rearguard)
{
    const Battle battle = pickBattle(draft.state, id);
    const Armies enemies = forceOf(draft.state, battle, other(role));
    draft.log(events::battleDeclined(id, playersText(draft.state, battle, role)), "L5", battle.hex,
              Audience::everyone());
    recordEnding(draft, battle, BattleEnding::Declined, role);
    Arrears arrears = arrearsOf(draft.state, battle, role);
    arrears.levy = endWaitOfLevy(draft, battle.hex);
    // The price comes first, since it may leave an army too weak to force its way out.
    if (rearguard == Rearguard::Pays) {
        for (const Army* army : forceOf(draft.state, battle, role))
            payForWithdrawal(draft, *army, role, enemies);
    }
    for (const Army* army : forceOf(draft.state, battle, role)) {
        if (retreatOptions(draft, *army).empty())
            refuse(fill(Text::tr("%1 has nowhere to withdraw to, and must fight."), army->name), "L5");
        retreat(draft, *army, nullptr, retreatTo);
    }
    clearField(draft, battle, other(role), Marches::GoOn);
    catchUp(draft, arrears);
}

} // namespace bg
