#include "turn/phases.h"
#include "turn/standings.h"

#include <algorithm>

// V1.
namespace bg {

void recordStandings(Draft& draft, int turn)
{
    std::map<Party, Points> points;
    for (const Army& army : draft.state.armies)
        points[partyOf(draft.state, army)] += pointsOf(draft.rules(), army);
    for (const Side& side : draft.state.sides) {
        draft.log(
            "standing.value", "V1", {},
            {{"side", side.name}, {"key", side.id.key}, {"after", turn}, {"value", scoreOf(draft.state, side.id)}},
            Audience::everyone());
        draft.log("standing.points", "V1", {},
                  {{"side", side.name}, {"key", side.id.key}, {"after", turn}, {"value", points[side.id]}},
                  draft.rules().scouting.sharedWithSide || side.isIndependent ? draft.membersOf(side.id)
                                                                              : Audience::gmOnly());
    }
}

bool isStandingOf(const Event& event, const Side& side)
{
    const QJsonObject& args = event.message.args;
    if (args.contains("key"))
        return args["key"] == side.id.key;
    // Earlier releases logged only the name of the day. The first one is still in the key.
    return args["side"] == side.name || args["side"] == nameInKey(side.id.key);
}

void judgeVictory(Draft& draft)
{
    State& state = draft.state;
    recordStandings(draft, draft.turn());
    if (!isLastTurnOfWinter(state) || state.campaign.decidedTurn)
        return;
    const VictoryRules& rules = draft.rules().victory;
    const int winters = state.campaign.wintersEnded + 1;
    const int total = totalValue(state);
    int best = 0;
    for (const Side& side : state.sides)
        best = std::max(best, scoreOf(state, side.id));
    const bool isOutright =
        winters > 1 && total > 0 && qint64{best} * rules.shareDenominator >= qint64{total} * rules.shareNumerator;
    if (!isOutright && winters < rules.years)
        return;
    QStringList winners;
    for (Side& side : state.sides) {
        side.hasWon = scoreOf(state, side.id) == best;
        if (side.hasWon)
            winners << side.name;
    }
    state.campaign.decidedTurn = draft.turn();
    draft.log(isOutright ? "victory.outright" : "victory.on-score", "V1", {},
              {{"sides", listText(winners)}, {"score", best}, {"total", total}}, Audience::everyone());
}

} // namespace bg
