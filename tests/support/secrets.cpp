#include "support/secrets.h"

// Written from the rule, not from the view builder.
namespace bg::test {
namespace {

void changeArmies(State& state, const Player& player, RandomPlay& play, const std::function<Hex()>& anyHex)
{
    const auto fightsUs = [&](const Army& army) {
        const Battle* battle = state.battles.find(army.battle);
        return battle
               && (battle->attacker == player.side || battle->defender == player.side
                   || std::ranges::any_of(state.armies, [&](const Army& own) {
                          return own.battle == army.battle && partyOf(state, own) == player.side;
                      }));
    };
    const auto holdsOurMen = [&](const Army& army) {
        return std::ranges::any_of(army.prisoners,
                                   [&](const Prisoners& men) { return partyOf(state, men.owner) == player.side; });
    };
    for (Army army : Records(state.armies)) {
        if (partyOf(state, army) == player.side)
            continue;
        state.armies.erase(army.id);
        army.march = {anyHex()};
        army.cameFrom = anyHex();
        army.isSailing = !army.isSailing;
        army.isHalted = !army.isHalted;
        if (!army.isNeutral)
            army.id.key += "-older";
        if (!fightsUs(army)) {
            army.units = {{"Other", "knights", 1 + play.below(3000)}};
            army.hex = army.battle ? army.hex : anyHex();
            army.isAtSea = !army.battle && !army.isAtSea;
            army.name += army.isNeutral ? "" : " II";
            if (!army.battle && !holdsOurMen(army) && play.chance(20))
                continue;
        }
        state.armies.put(army);
    }
}

void changeOtherSide(State& state, const Player& player, const Player& stranger, const std::function<Hex()>& anyHex)
{
    state.players.at(stranger.id).replacements = {{"dragon", 3}};
    for (LedgerSum& account : state.players.at(stranger.id).accounts)
        account.sum += state.rules().ledgers.at(account.ledger).isPublic ? 0 : 7;
    state.dispatches.put({stranger.id.key, stranger.id, armyIdOf(stranger.id, 0, "Aaa"), Verb::Move, {anyHex()}, 99});
    state.players.at(stranger.id).email = "someone@example.org";
    state.commanders.at(stranger.id) = {stranger.id, anyHex(), {}, {}, {anyHex()}};
    state.diplomats.at(stranger.side) = {stranger.side, anyHex(), {anyHex()}};
    state.armies.put({.id = armyIdOf(stranger.id, 0, "Aaa"),
                      .name = "Aaa",
                      .owner = stranger.id,
                      .hex = anyHex(),
                      .units = {{"New", "riders", 2000}}});
    state.orders.eraseIf([&](const Order& order) { return order.issuer == stranger.id; });
    state.heldTexts.put({stranger.id.key, stranger.id, "a secret"});
    addNote(state, {.kind = NoteKind::Private, .to = stranger.id, .text = "a secret note"});
    addNote(state, {.kind = NoteKind::Letter, .from = stranger.id, .text = "a secret letter"});
    for (const Player& reader : Records(state.players)) {
        if (reader.id != player.id)
            addNote(state, {.kind = NoteKind::Letter, .from = stranger.id, .to = reader.id, .text = "a secret letter"});
    }
    state.sightings.eraseIf([&](const Sighting& seen) { return seen.player == stranger.id; });
    for (Neutral& neutral : state.neutrals)
        neutral.setAttitude({stranger.side, 99, true});
    for (Settlement& town : state.settlements) {
        if (town.owner == stranger.id) {
            town.lastLevy = {{"riders", 100}};
            town.isLevyKept = !town.isLevyKept;
            town.levyYear = 77;
        }
        if (town.besieger == stranger.side && partyOf(state, town.owner) != player.side)
            town.siegeTurns += 3;
    }
}

// Only a side's own dice are open, and not those that would tell of a rival's envoy or of a hidden army's strength.
void changeLog(std::vector<Event>& log, const State& state, const Player& player)
{
    const auto holdsOwnDie = [&](const Event& event) {
        const QString& kind = event.message.kind;
        return (kind == "envoy.persuaded" && event.message.args["side"] == nameOf(state, Party(player.side)))
               || (kind == "supply.short" && !state.rules().scouting.isEnabled);
    };
    std::erase_if(log, [&](const Event& event) {
        return !event.audience.isEveryone && std::ranges::count(event.audience.players, player.id) == 0
               && !holdsOwnDie(event);
    });
    const auto isOwnConquest = [&](const Event& event) {
        return std::ranges::any_of(playersOf(state, player.side),
                                   [&](const Player* ally) { return event.message.args["player"] == ally->name; });
    };
    for (Event& event : log) {
        const QString& kind = event.message.kind;
        if (kind.startsWith("scouts.") || kind == "envoy.nothing"
            || (kind == "settlement.taken" && !isOwnConquest(event)))
            event.rolls.clear();
        for (Roll& roll : event.rolls) {
            roll.key.subject = "another";
            roll.reason = "the GM's own";
        }
        event.aside = {"aside.outbid", {}};
    }
}

} // namespace

Game withOtherSecrets(const Game& game, const Player& player, RandomPlay& play)
{
    Game other = game;
    State& state = other.state;
    const auto anyHex = [&] { return state.map.hexAt(play.below(state.map.size())); };
    changeArmies(state, player, play, anyHex);
    std::set<SideId> otherSides;
    for (const Player& stranger : game.state.players) {
        if (stranger.side != player.side) {
            changeOtherSide(state, player, stranger, anyHex);
            otherSides.insert(stranger.side);
        }
    }
    const auto [one, another] = std::pair(*otherSides.begin(), *otherSides.rbegin());
    state.truces.put({Truce::idOf(one, another), one, another, true, 99});
    state.offers.put({PactOffer::idOf(one, another), one, another, true, 1});
    for (Neutral& neutral : state.neutrals) {
        const Army* army = state.armies.find(neutral.id);
        if (neutral.isHidden && (!army || !army->battle))
            neutral.home = anyHex();
    }
    for (Note& letter : state.notes) {
        if (letter.from == player.id && letter.to)
            letter.arrives = 99;
    }
    for (Sighting& seen : state.sightings) {
        seen.source = seen.source == SightingSource::Phantom ? SightingSource::Scouts : SightingSource::Phantom;
        seen.trueArmy = "Another";
        seen.truePoints += 100;
    }
    auto rules = std::make_shared<RuleSet>(state.rules());
    rules->scouting.secretMinimum = 5;
    state.ruleSet = rules;
    changeLog(other.log, state, player);
    return other;
}

} // namespace bg::test
