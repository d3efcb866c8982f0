#include "turn/losses.h"
#include "turn/phases.h"

#include <algorithm>

// D2: envoys to the neutrals.
namespace bg {
namespace {

struct Suit {
    SideId side;
    PlayerId player;
    int total = 0;
};

bool isAtCourt(const Diplomat& diplomat, const Neutral& neutral, const Army* army)
{
    if (!diplomat.hex || diplomat.envoyTo != neutral.id || !diplomat.march.empty())
        return false;
    return distance(*diplomat.hex, neutral.home) <= 1
           || (army && army->isDisplaced && distance(*diplomat.hex, army->hex) <= 1);
}

bool hearsEnvoys(const Neutral& neutral, const Army* army)
{
    return army && !army->owner && !army->battle && (army->hex == neutral.home || army->isDisplaced);
}

QJsonObject argsFor(const Draft& draft, const Neutral& neutral, const SideId& side)
{
    return {{"neutral", neutral.name}, {"side", nameOf(draft.state, side)}};
}

// The side is told at once, unless the roll succeeds: that waits for the rivals' rolls.
std::optional<Suit> plead(Draft& draft, Neutral& neutral, const Side& side, const PlayerId& player)
{
    QJsonObject args = argsFor(draft, neutral, side.id);
    const auto tell = [&](const QString& kind) { draft.log(kind, "D2", neutral.home, args, draft.membersOf(side.id)); };
    if (neutral.standingOf(side.id).deafUntil >= draft.turn()
        || !hearsEnvoys(neutral, draft.state.armies.find(neutral.id))) {
        tell("envoy.unheard");
        return std::nullopt;
    }
    const RollFor subject{{draft.turn(), "diplomacy", keyOf(side.id.key, neutral.id.key)},
                          {side.name, neutral.name, nameOf(draft.state, player)}};
    const Roll roll = draft.dice.roll(draft.rules().table("diplomacy"), subject, {{"side", side.diplomacyBonus}});
    if (roll.result == "joins") {
        draft.log("envoy.persuaded", "D2", neutral.home, args, Audience::gmOnly());
        return Suit{side.id, player, roll.total};
    }
    if (roll.result == "refused") {
        neutral.setStanding({side.id, draft.turn() + draft.rules().diplomacy.deafTurns});
        args["n"] = draft.rules().diplomacy.deafTurns;
    }
    tell(roll.result == "refused" ? "envoy.refused" : "envoy.nothing");
    return std::nullopt;
}

void decide(Draft& draft, const Neutral& neutral, const std::vector<Suit>& suits)
{
    for (const Suit& suit : suits) {
        const bool isBest = std::ranges::count_if(suits, [&](const Suit& any) { return any.total >= suit.total; }) == 1;
        QJsonObject args = argsFor(draft, neutral, suit.side);
        if (isBest) {
            changeOwner(draft, draft.state.armies.at(neutral.id), suit.player);
            args["player"] = nameOf(draft.state, suit.player);
        }
        Event& event =
            draft.log(isBest ? "envoy.won" : "envoy.nothing", "D2", neutral.home, args, draft.membersOf(suit.side));
        if (!isBest)
            event.aside = {"aside.outbid", {}};
    }
}

} // namespace

void hearEnvoys(Draft& draft)
{
    for (Neutral& neutral : draft.state.neutrals) {
        std::vector<Suit> suits;
        for (Diplomat& diplomat : draft.state.diplomats) {
            if (!isAtCourt(diplomat, neutral, draft.state.armies.find(neutral.id)) || !diplomat.envoyFor)
                continue;
            if (const auto suit = plead(draft, neutral, draft.state.sides.at(diplomat.id), *diplomat.envoyFor))
                suits.push_back(*suit);
            diplomat = {diplomat.id, diplomat.hex};
        }
        decide(draft, neutral, suits);
    }
}

} // namespace bg
