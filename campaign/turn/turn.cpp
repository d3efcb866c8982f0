#include "turn/turn.h"

#include "model/calendar.h"
#include "rules/armies/truth/reorganisation.h"
#include "rules/command/truth/dropped_orders.h"
#include "rules/contact/truth/settle.h"
#include "rules/couriers/truth/dispatches.h"
#include "rules/diplomacy/truth/diplomacy.h"
#include "rules/gifts/truth/handover.h"
#include "rules/incidents/truth/incidents.h"
#include "rules/ledgers/truth/accounts.h"
#include "rules/levy/truth/recruitment.h"
#include "rules/losses/truth/retreat.h"
#include "rules/movement/march.h"
#include "rules/movement/truth/movement.h"
#include "rules/pacts/truth/treaties.h"
#include "rules/scouting/truth/scouting.h"
#include "rules/sea/truth/voyages.h"
#include "rules/siege/truth/conquest.h"
#include "rules/supply/truth/subsistence.h"
#include "rules/support/truth/supporters.h"
#include "rules/victory/truth/victory.h"
#include "turn/caretakers.h"

namespace bg {

void resolveTurn(Draft& draft)
{
    draft.state.endedBattles = {};
    orderByBots(draft, playersWithCaretakers(draft.state));
    sendCouriers(draft);
    const World start = static_cast<const World&>(draft.state);
    dropOvertakenOrders(draft, start);
    deliverDispatches(draft);
    makePacts(draft);
    reorganiseArmies(draft, start);
    adoptMarches(draft.state);
    std::set<ArmyId> marching = marchingArmies(draft);
    embark(draft, marching);
    moveEverything(draft, marching);
    bringUpSupport(draft, start);
    weatherStorms(draft);
    returnDisplacedNeutrals(draft);
    takeSettlements(draft);
    hearEnvoys(draft);
    feedArmies(draft);
    keepLedgers(draft, start);
    raiseLevies(draft, start);
    handOverGifts(draft, start);
    rollIncidents(draft);
    draft.state.orders = {};
    settle(draft);
    scout(draft);
    judgeVictory(draft);
    advanceCalendar(draft.rules().calendar, draft.state.campaign);
}

QStringList rollKinds()
{
    return {"battle",  "casualty", "contact", "diplomacy", "estimate",   "event",
            "phantom", "scouting", "siege",   "storm",     "subsistence"};
}

} // namespace bg
