#include "turn/turn.h"

#include "model/calendar.h"
#include "rules/armies/truth/reorganisation.h"
#include "rules/command/truth/dropped_orders.h"
#include "rules/contact/truth/settle.h"
#include "rules/diplomacy/truth/diplomacy.h"
#include "rules/levy/truth/recruitment.h"
#include "rules/losses/truth/retreat.h"
#include "rules/movement/march.h"
#include "rules/movement/truth/movement.h"
#include "rules/scouting/truth/scouting.h"
#include "rules/siege/truth/conquest.h"
#include "rules/supply/truth/subsistence.h"
#include "rules/victory/truth/victory.h"
#include "turn/caretakers.h"

namespace bg {

void resolveTurn(Draft& draft)
{
    draft.state.endedBattles = {};
    orderByBots(draft, playersWithCaretakers(draft.state));
    const World start = static_cast<const World&>(draft.state);
    dropOvertakenOrders(draft, start);
    reorganiseArmies(draft, start);
    adoptMarches(draft.state);
    moveEverything(draft, marchingArmies(draft));
    returnDisplacedNeutrals(draft);
    takeSettlements(draft);
    hearEnvoys(draft);
    feedArmies(draft);
    raiseLevies(draft, start);
    draft.state.orders = {};
    settle(draft);
    scout(draft);
    judgeVictory(draft);
    advanceCalendar(draft.rules().calendar, draft.state.campaign);
}

QStringList rollKinds()
{
    return {"battle", "casualty", "contact", "diplomacy", "estimate", "phantom", "scouting", "siege", "subsistence"};
}

} // namespace bg
