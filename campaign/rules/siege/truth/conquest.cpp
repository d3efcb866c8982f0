#include "rules/siege/truth/conquest.h"
#include "model/calendar.h"
#include "rules/contact/truth/contact.h"
#include "rules/ledgers/truth/accounts.h"
#include "rules/levy/levy.h"
#include "rules/losses/truth/losses.h"
#include "rules/siege/events.h"
#include "rules/siege/settings.h"

#include <algorithm>

// R4: towns are taken and fortifications besieged.
namespace bg {
namespace {

// The armies in the settlement that may take it: enemies of its owner, with no enemy of their own beside them.
Armies claimants(const Draft& draft, const Settlement& settlement)
{
    const State& state = draft.state;
    const Armies present = draft.armiesAt(settlement.hex);
    Armies found;
    for (const Army* army : present) {
        const Party party = partyOf(state, *army);
        const auto isHostile = [&](const Army* other) { return areEnemies(state, party, partyOf(state, *other)); };
        if (party && !army->battle && areEnemies(state, party, partyOf(state, settlement.owner))
            && std::ranges::none_of(present, isHostile))
            found.push_back(army);
    }
    return found;
}

void capture(Draft& draft, Settlement& settlement, const Army& taker)
{
    draft.state.orders.eraseIf([&](const Order& order) { return order.piece == pieceOf(settlement.id); });
    const std::optional<PlayerId> loser = settlement.owner;
    changeOwner(settlement, taker.owner);
    settlement.neutral.reset();
    draft.log(events::settlementTaken(settlement, refTo(draft.state, taker.owner)), "R4", settlement.hex,
              Audience::everyone());
    payForConquest(draft, taker.owner, loser, settlement);
}

// Its side is told if so.
bool isTooSmallToTake(Draft& draft, const Army& army, const Settlement& settlement)
{
    if (!isTooSmall(draft.rules(), army))
        return false;
    draft.log(events::armyTooSmall(army, wholePoints(draft.rules().settlements.smallestArmy), settlement), "R4",
              settlement.hex, draft.friendsOf(army.owner));
    return true;
}

} // namespace

void besiege(Draft& draft, Settlement& fort, int turn)
{
    if (turnKind(draft.state, turn - draft.turn()).isQuarters) {
        if (fort.besieger)
            draft.log(events::siegeLifted(fort), "X3", fort.hex,
                      draft.membersOf(fort.besieger) + draft.friendsOf(fort.owner));
        fort.besieger.reset();
        fort.siegeTurns = 0;
        return;
    }
    // A siege waits for the end of the besiegers' battle.
    const auto isFightingBesieger = [&](const Army* army) {
        return army->battle && partyOf(draft.state, *army) == fort.besieger;
    };
    if (fort.besieger && std::ranges::any_of(draft.armiesAt(fort.hex), isFightingBesieger))
        return;
    const std::vector<Force> forces = forcesAmong(draft.state, claimants(draft, fort));
    const Points needed = wholePoints(fort.value) * draft.rules().settlements.siegeFactor;
    const bool isEnough = !forces.empty() && forces.front().points >= needed;
    const bool isBesieged = isEnough && !isTooSmallToTake(draft, *largest(draft.state, forces.front().armies), fort);
    const Party besieger = isBesieged ? forces.front().party : std::nullopt;
    if (fort.besieger != besieger)
        fort.siegeTurns = 0;
    fort.besieger = besieger;
    if (!isBesieged) {
        if (!forces.empty() && !isEnough)
            draft.log(events::siegeTooWeak(needed, fort), "R4", fort.hex, draft.membersOf(forces.front().party));
        return;
    }
    const DiceTable& table = draft.rules().table("siege");
    const Army& chief = *largest(draft.state, forces.front().armies);
    Modifier earlier = table.modifier("earlier-turn");
    earlier.value *= fort.siegeTurns++;
    const RollFor subject{{turn, "siege", fort.id.key}, {fort.name, nameOf(draft.state, besieger), chief.name}};
    if (resultAs<SiegeResult>(draft.dice.roll(table, subject, {earlier}).result) == SiegeResult::Falls) {
        capture(draft, fort, chief);
        return;
    }
    draft.log(events::siegeHolds(fort, fort.siegeTurns), "R4", fort.hex, draft.membersOf(besieger));
    if (fort.owner)
        draft.log(events::siegeEndured(fort, refTo(draft.state, besieger)), "R4", fort.hex,
                  draft.friendsOf(fort.owner));
}

void takeTown(Draft& draft, Settlement& town)
{
    if (town.kind != SettlementKind::Town)
        return;
    if (const Army* taker = largest(draft.state, claimants(draft, town));
        taker && !isTooSmallToTake(draft, *taker, town))
        capture(draft, town, *taker);
}

void takeSettlements(Draft& draft)
{
    for (Settlement& settlement : draft.state.settlements) {
        if (settlement.kind == SettlementKind::Town)
            takeTown(draft, settlement);
        else
            besiege(draft, settlement, draft.turn());
    }
}

} // namespace bg
