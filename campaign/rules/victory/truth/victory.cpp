#include "rules/victory/truth/victory.h"
#include "base/language.h"
#include "model/calendar.h"
#include "rules/victory/events.h"

#include <algorithm>

// V1.
namespace bg {

void recordStandings(Draft& draft, int turn)
{
    std::map<Party, Points> points;
    for (const Army& army : draft.state.armies)
        points[partyOf(draft.state, army)] += pointsOf(draft.rules(), army);
    for (const Side& side : draft.state.sides) {
        draft.log(events::standingValue(side.name, scoreOf(draft.state, side.id), side.id.key, turn), "V1", {},
                  Audience::everyone());
        draft.log(events::standingPoints(side.name, points[side.id], side.id.key, turn), "V1", {},
                  draft.rules().scouting.sharedWithSide || side.isIndependent ? draft.membersOf(side.id)
                                                                              : Audience::gmOnly());
    }
}

void judgeVictory(Draft& draft)
{
    State& state = draft.state;
    recordStandings(draft, draft.turn());
    const bool isLast = isLastTurn(draft.rules(), state.campaign);
    const bool mayWinOutright =
        draft.rules().victory.ledger.isEmpty() && turnKind(state).endsCycle && state.campaign.wintersEnded > 0;
    if (!(isLast || mayWinOutright) || state.campaign.decidedTurn)
        return;
    const VictoryRules& rules = draft.rules().victory;
    const int total = totalValue(state);
    int best = 0;
    for (const Side& side : state.sides)
        best = std::max(best, scoreOf(state, side.id));
    const bool isOutright =
        mayWinOutright && total > 0 && qint64{best} * rules.shareDenominator >= qint64{total} * rules.shareNumerator;
    if (!isOutright && !isLast)
        return;
    QStringList winners;
    for (Side& side : state.sides) {
        side.hasWon = scoreOf(state, side.id) == best;
        if (side.hasWon)
            winners << side.name;
    }
    state.campaign.decidedTurn = draft.turn();
    if (!rules.ledger.isEmpty()) {
        const Worded name = [&] { return ruleWord(draft.rules().ledgers.at(rules.ledger).name); };
        draft.log(events::victoryByLedger(listText(winners), best, name), "X11", {}, Audience::everyone());
        return;
    }
    draft.log((isOutright ? events::victoryOutright : events::victoryOnScore)(listText(winners), best, total), "V1", {},
              Audience::everyone());
}

} // namespace bg
