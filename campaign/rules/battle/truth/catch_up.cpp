#include "rules/battle/truth/catch_up.h"

#include "rules/contact/truth/settle.h"
#include "rules/levy/truth/recruitment.h"
#include "rules/movement/march.h"
#include "rules/movement/truth/movement.h"
#include "rules/siege/truth/conquest.h"
#include "rules/supply/truth/subsistence.h"

namespace bg {
namespace {

void takeSettlementAt(Draft& draft, Hex hex, bool isField)
{
    const Settlement* found = settlementAt(draft.state, hex);
    if (!found)
        return;
    Settlement& settlement = draft.state.settlements.at(found->id);
    // The field's town has fallen already. Elsewhere, a siege that was under way has had its roll.
    if (settlement.kind == SettlementKind::Town && !isField)
        takeTown(draft, settlement);
    else if (settlement.kind == SettlementKind::Fortification && (isField || !settlement.besieger))
        besiege(draft, settlement, draft.turn() - 1);
}

} // namespace

Arrears arrearsOf(const State& state, const Battle& battle, Role withdrawing)
{
    Arrears arrears{battle.hex, battle.openedTurn < state.campaign.turn};
    for (const Role role : bothRoles) {
        for (const Army* army : forceOf(state, battle, role)) {
            // An army that ran into this battle while catching up is still behind.
            if (arrears.hasTurnEnded || markedHalt(*army))
                (role == withdrawing ? arrears.withdrawing : arrears.staying).insert(army->id);
        }
    }
    return arrears;
}

void catchUp(Draft& draft, const Arrears& arrears)
{
    const Records<Army>& armies = draft.state.armies;
    std::set<ArmyId> marching = arrears.staying;
    std::erase_if(marching, [&](const ArmyId& id) {
        const Army* army = armies.find(id);
        return !army || army->battle || !markedHalt(*army);
    });
    resumeMarches(draft, marching);

    // Those who withdrew count where they were met, or they could step out of the hunger.
    std::map<ArmyId, Hex> unfed;
    for (const ArmyId& id : arrears.withdrawing) {
        if (armies.contains(id))
            unfed[id] = arrears.field;
    }
    std::set<Hex> reached;
    for (const ArmyId& id : arrears.staying) {
        const Army* army = armies.find(id);
        if (!army || markedHalt(*army))
            continue;
        unfed[id] = army->hex;
        if (marching.contains(id) && (army->hex != arrears.field || !arrears.hasTurnEnded))
            reached.insert(army->hex);
    }
    if (arrears.hasTurnEnded)
        takeSettlementAt(draft, arrears.field, true);
    for (const Hex hex : reached)
        takeSettlementAt(draft, hex, false);
    feedLate(draft, unfed);
    if (arrears.levy)
        raiseLate(draft, draft.state.settlements.at(*arrears.levy));
    settle(draft);
}

} // namespace bg
