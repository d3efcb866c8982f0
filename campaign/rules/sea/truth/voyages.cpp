#include "rules/sea/truth/voyages.h"

#include "base/sorting.h"
#include "model/calendar.h"
#include "rules/losses/truth/losses.h"
#include "rules/sea/events.h"
#include "rules/sea/ports.h"

namespace bg {

void embark(Draft& draft, std::set<ArmyId>& marching)
{
    State& state = draft.state;
    Armies waiting;
    for (Army& army : state.armies) {
        army.hasLanded = army.hasLanded && army.battle;
        if (army.isSailing && !army.isAtSea && marching.contains(army.id))
            waiting.push_back(&army);
    }
    sortStably(waiting, [&](const Army* a, const Army* b) { return outranks(state, *a, *b); });
    std::map<Hex, Points> shipped;
    for (const Army* army : waiting) {
        const Settlement* port = portAt(state, army->hex, partyOf(state, *army));
        const Points points = pointsOf(draft.rules(), *army);
        if (port && shipped[army->hex] + points <= shippingOf(state, *port)) {
            shipped[army->hex] += points;
            continue;
        }
        marching.erase(army->id);
        const bool mayWait = port && points <= shippingOf(state, *port);
        draft.log((mayWait ? events::seaPortFull
                   : port  ? events::seaTooLarge
                           : events::seaNoPort)(*army),
                  "X7", army->hex, draft.friendsOf(army->owner));
        if (!mayWait)
            draft.edit(*army).march.clear();
    }
}

void weatherStorms(Draft& draft)
{
    std::vector<ArmyId> afloat;
    for (const Army& army : draft.state.armies) {
        if (army.isAtSea)
            afloat.push_back(army.id);
    }
    for (const ArmyId& id : afloat) {
        const Army& army = draft.state.armies.at(id);
        const DiceTable& table = draft.rules().table("storm");
        std::vector<Modifier> modifiers;
        if (turnKind(draft.state).isWinter)
            modifiers.push_back(table.modifier("winter"));
        const Roll roll = draft.dice.roll(table, {{draft.turn(), "storm", id.key}, {army.name}}, modifiers);
        const Audience friends = draft.friendsOf(army.owner);
        const size_t logged = draft.events().size();
        if (resultAs<Weather>(roll.result) == Weather::Wrecks)
            loseShare(draft, army, roll.percent, events::seaStorm, "X7", friends);
        if (draft.events().size() == logged)
            draft.log(events::seaCalm(army), "X7", army.hex, friends);
    }
}

} // namespace bg
