#include "edit/people.h"

#include "base/language.h"
#include "edit/events.h"
#include "edit/setup_edits.h"
#include "model/shore.h"
#include "rules/command/command.h"
#include "rules/contact/truth/settle.h"
#include "rules/gifts/truth/handover.h"
#include "rules/ledgers/truth/accounts.h"
#include "rules/losses/truth/losses.h"
#include "rules/pacts/events.h"

namespace bg {
namespace {

void refuseIfFighting(const State& state, const Player& player)
{
    for (const Battle& battle : state.battles) {
        if (std::ranges::any_of(battle.participants, [&](const Participant& each) {
                return each.player == player.id || each.standIn == player.id;
            }))
            refuse(fill(Text::tr("%1 has a part in battle %2. Enter its result first."), player.name, battle.id));
    }
}

// All that rests on belonging to a side.
void cutTies(State& state, const PlayerId& id)
{
    const auto cutDeputies = [&](auto& pieces) {
        for (auto& piece : pieces) {
            if (piece.owner == id || piece.deputy == id)
                piece.deputy.reset();
        }
    };
    cutDeputies(state.armies);
    cutDeputies(state.settlements);
    for (Diplomat& diplomat : state.diplomats) {
        if (diplomat.envoyFor == id) {
            diplomat.envoyTo.reset();
            diplomat.envoyFor.reset();
        }
    }
    // A pact is with the whole side.
    for (const Player* ally : playersOf(state, state.players.at(id).side)) {
        for (Order& order : state.orders) {
            if (order.verb == Verb::Pact && order.player == id)
                order.player = ally->id;
        }
    }
    state.orders.eraseIf([&](const Order& order) {
        const bool isForOthers =
            (order.issuer == id) != (ownerOf(state, order.piece) == id) && hexOf(state, order.piece);
        return isForOthers
               || (order.verb != Verb::Release && (order.player == id || (order.issuer == id && order.player)));
    });
}

// A side goes with its last player, and its pacts with it.
void endPactsOfLastPlayer(Draft& draft, const Player& player)
{
    const State& state = draft.state;
    for (const Truce& pact : playersOf(state, player.side).size() == 1 ? state.truces : Records<Truce>()) {
        if (pact.first == player.side || pact.second == player.side)
            draft.log(events::pactEnded(refTo(state, pact.first), refTo(state, pact.second)), "X8", {},
                      draft.membersOf(pact.first) + draft.membersOf(pact.second));
    }
}

void enlist(Draft& draft, const Army& army, const PlayerId& heir)
{
    handOver(draft, army, heir, "T3",
             [&](const Army& taken) { return events::armyHandedOver(taken, refTo(draft.state, heir)); });
}

// Else its first defeat would send a newcomer's whole realm home.
void naturalise(State& state, const ArmyId& id)
{
    state.armies.at(id).isNeutral = false;
    state.neutrals.erase(id);
    state.orders.eraseIf([&](const Order& order) { return order.army == id; });
    for (Settlement& town : state.settlements) {
        if (town.neutral == id)
            town.neutral.reset();
    }
    for (Diplomat& diplomat : state.diplomats) {
        if (diplomat.envoyTo == id)
            diplomat.envoyTo.reset();
    }
    for (Army& holder : state.armies) {
        for (Prisoners& held : holder.prisoners) {
            if (held.neutral == id) {
                held.neutral.reset();
                held.owner = state.armies.at(id).owner;
            }
        }
    }
}

void setFree(Draft& draft, Army& army)
{
    State& state = draft.state;
    if (army.isAtSea) {
        putAshore(state, army);
        draft.reindexArmies();
    }
    if (!army.isNeutral) {
        const auto isTaken = [&](const QString& name) {
            const auto hasIt = [&](const auto& other) { return other.id != army.id && sameName(other.name, name); };
            return std::ranges::any_of(state.armies, hasIt) || std::ranges::any_of(state.neutrals, hasIt);
        };
        army.name = freeName(army.name, isTaken);
        army.isNeutral = true;
        state.neutrals.put({army.id, army.name, army.hex});
    }
    changeOwner(draft, army, std::nullopt);
    army.isDisplaced = army.hex != state.neutrals.at(army.id).home;
    freePrisoners(draft, std::exchange(army.prisoners, {}), army.hex);
}

} // namespace

void admitPlayer(Draft& draft, NewPlayer player, const Portion& portion)
{
    State& state = draft.state;
    Armies armies;
    for (const ArmyId& id : portion.armies) {
        const Army& army = state.armies.at(id);
        if (army.battle || army.isAtSea)
            refuse(fill(Text::tr("%1 is in a battle or at sea, and cannot change hands now."), army.name));
        armies.push_back(&army);
    }
    if (const Army* chief = largest(state, armies))
        player.commander = chief->hex;
    else if (!portion.settlements.empty())
        player.commander =
            state.settlements
                .at(std::ranges::max(portion.settlements, {},
                                     [&](const SettlementId& id) { return state.settlements.at(id).value; }))
                .hex;
    else
        refuse(Text::tr("Give the new player an army, a settlement or a neutral to start with."));
    player.isLatecomer = true;
    const Player& added = state.players.at(addPlayer(state, player));
    const Side& side = state.sides.at(added.side);
    draft.log(side.isIndependent ? events::playerArrivedAlone(added) : events::playerArrived(added, side), "T3", {},
              Audience::everyone());
    const Records<Settlement> before = state.settlements;
    for (const Army* army : armies) {
        if (army->owner == added.id)
            continue;
        enlist(draft, *army, added.id);
        if (army->isNeutral)
            naturalise(state, army->id);
    }
    for (const SettlementId& id : portion.settlements)
        handOver(draft, state.settlements.at(id), added.id);
    for (const Settlement& town : state.settlements) {
        if (town.owner != before.at(town.id).owner)
            draft.log(events::settlementHandedOver(town, added), "T3", town.hex, Audience::everyone());
    }
    state.commanders.at(added.id) = commanderAt(state, added.id, player.commander);
    settle(draft);
}

void changeSide(Draft& draft, const PlayerId& id, const QString& side)
{
    State& state = draft.state;
    Player& player = state.players.at(id);
    refuseIfFighting(state, player);
    const Side old = state.sides.at(player.side);
    const bool becomesIndependent = side.trimmed().isEmpty();
    const Side* joined = becomesIndependent ? nullptr : findNamed(state.sides, side);
    if (becomesIndependent ? old.isIndependent : joined && joined->id == old.id)
        refuse(fill(Text::tr("%1 is on that side already."), player.name));
    if (joined && joined->isIndependent)
        refuse(fill(Text::tr("%1 is an independent, a side of one. Name another side."), joined->name), "P1");
    cutTies(state, id);
    endPactsOfLastPlayer(draft, player);
    if (joined) {
        player.side = joined->id;
    } else {
        // Without such a hex, D3 brings the new side's diplomat onto the map.
        const std::optional<Hex> own = state.commanders.at(id).hex;
        player.side = addSide(state, becomesIndependent ? player.name : side,
                              own && draft.router().canStand(*own) ? own : std::nullopt, becomesIndependent);
    }
    if (playersOf(state, old.id).empty())
        removeSide(state, old.id);
    draft.log(becomesIndependent ? events::playerSeceded(player)
                                 : events::playerDefected(player, refTo(state, player.side)),
              "T3", {}, Audience::everyone());
    Arrivals turncoats;
    for (const Army* army : armiesOf(state, id))
        turncoats[army->id] = 1;
    settle(draft, turncoats);
}

void retirePlayer(Draft& draft, const PlayerId& id, const std::optional<PlayerId>& heir)
{
    State& state = draft.state;
    const Player player = state.players.at(id);
    refuseIfFighting(state, player);
    if (heir == id)
        refuse(Text::tr("Name another player as the heir."));
    if (state.players.size() == 1)
        refuse(Text::tr("A campaign needs at least one player."));
    cutTies(state, player.id);
    endPactsOfLastPlayer(draft, player);
    draft.log(heir ? events::playerBequeathed(player.name, refTo(state, heir)) : events::playerAbdicated(player.name),
              "T3", {}, Audience::everyone());
    for (Army& holder : state.armies) {
        for (Prisoners& held : holder.prisoners) {
            held.owner = held.owner == player.id ? heir : held.owner;
            held.captor = held.captor == player.id ? heir : held.captor;
        }
    }
    for (const Army* army : armiesOf(state, player.id)) {
        if (heir)
            enlist(draft, *army, *heir);
        else
            setFree(draft, draft.edit(*army));
    }
    for (Settlement& town : state.settlements) {
        if (town.owner != player.id)
            continue;
        handOver(draft, town, heir);
        if (heir)
            draft.log(events::settlementHandedOver(town, refTo(state, heir)), "T3", town.hex, Audience::everyone());
        const auto garrison = std::ranges::find(state.neutrals, town.hex, &Neutral::home);
        if (!heir && garrison != state.neutrals.end() && state.armies.contains(garrison->id)
            && !state.armies.at(garrison->id).owner)
            town.neutral = garrison->id;
    }
    for (const LedgerSum& account : player.accounts) {
        if (heir && account.ledger != draft.rules().victory.ledger)
            enterSum(draft, *heir, account.ledger, account.sum,
                     [&] { return fill(Text::tr("left by %1"), player.name); });
    }
    removePlayer(draft, player.id);
    settle(draft);
}

} // namespace bg
