#pragma once

#include "post/sender.h"

// Sorts what has come in by its senders, and reads it.
namespace bg {

struct LetterReading {
    Letter letter;
    OrderReading reading; // in the sender's language
    OrderReading forGm;
    bool isChatter = false; // a chat message with no order in it, which is neither kept nor answered
};

// All that one sender wrote.
struct Pile {
    std::optional<PlayerId> player;
    QString sender;                // as the first of the letters has it
    bool isUnknown = false;        // seems to give orders, and is nobody that the campaign knows
    std::optional<PlayerId> guess; // for such a one, by the pieces that it names
    std::vector<LetterReading> answers;
    int oldMessages = 0;  // left out
    QStringList warnings; // for the GM alone, since they may name others
};

struct InboxOptions {
    bool isCheck = false;  // changes nothing
    bool readsOld = false; // also what was read before, or sent before this turn
    Nicknames nicknames;   // told now, and remembered. What waited for them is read first
    QStringList forgotten; // nicknames
};

// Each letter is a text of its own, read in order, so that a later one corrects an earlier one.
std::vector<Pile> readPost(Session& session, const std::vector<Letter>& letters, const InboxOptions& options);
// The same for letters of which the GM has said whose they are. No player: the GM's, for the free neutrals.
Pile readPostOf(Session& session, const std::optional<PlayerId>& player, const std::vector<Letter>& letters,
                bool isCheck);

} // namespace bg
