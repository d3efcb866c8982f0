#pragma once

#include "post/inbox.h"
#include "referee/biggame.h"

// What came of the post, in words and as JSON.
namespace bg {

// "Crown (Cora)"
QString pileTitle(const World& world, const Pile& pile);
// "Message of 19:00:". Empty where the pile has only one.
QString answerTitle(const Pile& pile, const LetterReading& answer);
// To send back: in the sender's language, and with nothing of anybody else's. Empty if there is nothing to answer.
QString replyText(const Pile& pile);

// For the GM: what needs attention, and what was left out.
QStringList pileWarnings(const World& world, const Pile& pile);
QStringList pileRemarks(const Pile& pile);

// What `orders` and `inbox --read` answer.
biggame::Reply replyOf(const World& world, const Pile& pile);
biggame::Reply replyOf(const World& world, const std::vector<Pile>& piles);

} // namespace bg
