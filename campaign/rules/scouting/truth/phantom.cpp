#include "rules/scouting/truth/phantom.h"

#include "base/arithmetic.h"
#include "base/sorting.h"

#include <algorithm>

// Troops that are made up stand out among those that a side really fields, so a phantom is the likeness of a real army.
// That tells a player a little about an army that may be hidden, but one made only of what the side has seen is too
// easily told from a true report. Its hex and exact strength are not that army's.
namespace bg {
namespace {

constexpr int nearestArmies = 4;
constexpr int strengthBlurPercent = 20;

// One that the player's scouts might have seen, as true reports are. Failing that, one of the nearest.
const Army* likenessFor(const State& state, const Army& scout, const std::set<Hex>& watched, const Draw& draw)
{
    Armies armies;
    for (const Army& army : state.armies) {
        if (army.owner && !army.isAtSea && partyOf(state, army) != partyOf(state, scout))
            armies.push_back(&army);
    }
    if (armies.empty())
        return nullptr;
    Armies inReach = armies;
    std::erase_if(inReach, [&](const Army* army) { return !watched.contains(army->hex); });
    if (!inReach.empty())
        return inReach[draw(countOf(inReach))];
    sortStably(armies, {}, [&](const Army* army) { return distance(army->hex, scout.hex); });
    const int choices = std::min(nearestArmies, countOf(armies));
    return armies[std::min(draw(choices), draw(choices))];
}

// A real army there would have left a trace that the player knows of: a town taken, a siege, a flight.
bool wouldGiveItAway(const State& state, const Army& scout, const Party& side, Hex hex)
{
    const Party own = partyOf(state, scout);
    if (const Settlement* town = settlementAt(state, hex)) {
        const Party holder = partyOf(state, town->owner);
        if (holder != side && (town->kind == SettlementKind::Town || holder == own))
            return true;
    }
    const auto isOwnCommander = [&](const Commander& each) {
        return each.hex == hex && partyOf(state, each.id) == own;
    };
    return state.diplomats.at(own.value()).hex == hex || std::ranges::any_of(state.commanders, isOwnCommander);
}

// Armies keep to settlements, roads and open ground more than chance would have it.
void keepGroundLike(const State& state, Hex model, std::vector<Hex>& hexes)
{
    const auto keepAlike = [&](const auto& trait) {
        const auto differs = [&](Hex hex) { return trait(hex) != trait(model); };
        if (!std::ranges::all_of(hexes, differs))
            std::erase_if(hexes, differs);
    };
    keepAlike([&](Hex hex) { return settlementAt(state, hex) != nullptr; });
    keepAlike([&](Hex hex) { return state.map.cell(hex).roads != 0; });
    keepAlike([&](Hex hex) { return state.rules().terrain(state.map.terrainAt(hex)).conceals; });
}

} // namespace

std::optional<Phantom> phantomFor(Draft& draft, const Army& scout, std::vector<Hex> reach, const std::set<Hex>& watched,
                                  const Draw& draw)
{
    const State& state = draft.state;
    Phantom phantom{.likeness = likenessFor(state, scout, watched, draw)};
    if (phantom.likeness) {
        phantom.side = partyOf(state, *phantom.likeness);
    } else {
        // With no other side in the field, the scouts take fright at their own shadow.
        std::vector<const Side*> others = sidesInOrder(state);
        std::erase_if(others, [&](const Side* side) { return side->id == partyOf(state, scout); });
        phantom.side = others.empty() ? Party() : others[draw(countOf(others))]->id;
        phantom.likeness = &scout;
    }
    std::erase_if(reach, [&](Hex hex) {
        return !draft.router().isUsualGround(hex) || !draft.armiesAt(hex).empty()
               || wouldGiveItAway(state, scout, phantom.side, hex);
    });
    if (reach.empty())
        return std::nullopt;
    keepGroundLike(state, phantom.likeness->hex, reach);
    phantom.hex = reach[draw(countOf(reach))];
    const int percent = 100 - strengthBlurPercent + draw(2 * strengthBlurPercent + 1);
    phantom.points = pointsOf(state.rules(), *phantom.likeness) * percent / 100;
    return phantom;
}

} // namespace bg
