#include "rules/support/truth/supporters.h"

#include "rules/contact/truth/contact.h"
#include "rules/support/events.h"

namespace bg {
namespace {

// Of several, the one that opened first.
const Battle* battleToSupport(Draft& draft, const Army& army)
{
    for (const Battle& battle : draft.state.battles) {
        if (battle.openedTurn == draft.turn() && roleOpenTo(draft.state, battle, partyOf(draft.state, army))
            && canMarchInSupport(draft, army, battle.hex))
            return &battle;
    }
    return nullptr;
}

// One that was brushed aside has no time for it.
bool hasStayed(const World& start, const Army& army)
{
    const Army* before = start.armies.find(army.id);
    return !before || before->hex == army.hex;
}

} // namespace

void bringUpSupport(Draft& draft, const World& start)
{
    for (const Order& order : draft.state.orders) {
        Army* army = order.verb == Verb::Support ? draft.state.armies.find(ArmyId{order.piece.key}) : nullptr;
        const Battle* battle = army && hasStayed(start, *army) ? battleToSupport(draft, *army) : nullptr;
        const std::optional<Role> role =
            battle ? roleOpenTo(draft.state, *battle, partyOf(draft.state, *army)) : std::nullopt;
        if (!role)
            continue;
        const Hex from = army->hex;
        army->cameFrom = from;
        army->isLate = true;
        draft.moveArmy(*army, battle->hex);
        joinBattle(draft, battle->id, *army, *role);
        draft.log(events::armySupported(*army, battle->id, from), "X10", battle->hex, draft.sidesIn(*battle));
    }
}

} // namespace bg
