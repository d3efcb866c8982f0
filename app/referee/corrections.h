#pragma once

#include "referee/session.h"

// Mending what has been done already.
namespace bg {

// The battles that ended since the last turn was resolved, whose results can still be amended.
std::vector<BattleId> amendableBattles(const Session& session);

// Takes back that one result, and leaves every other step as it is. The battle is then open again.
// Refused when a later step has built on what the result did.
Proposal reopenProposal(const Session& session, BattleId id, const QString& reason);

// The result that was last taken back from that battle, which is open in `state`. None if its forces have changed
// since.
std::optional<TableResult> resultAsEntered(const CampaignFile& file, const State& state, BattleId id);

// This turn's texts, in the order received.
std::vector<ReceivedText> textsOfThisTurn(const Session& session);
// Those of players whose orders an undo has taken away. `log` is the GM's, with at least this turn.
std::vector<ReceivedText> undoneTexts(const Session& session, const std::vector<Event>& log);

} // namespace bg
