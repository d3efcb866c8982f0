#pragma once

#include "store/loose_end.h"

#include <QDateTime>

// What players have sent. It is kept for good, outside undo.
namespace bg {

struct ReceivedText {
    int turn = 0;
    std::optional<PlayerId> player;
    QString text;
    QString reply;
    QString receivedAt;
    QString mark;              // by which a mail or chat message is known again
    LooseEndChanges looseEnds; // written with it, and not read back
};

void appendReceivedText(Database& database, const ReceivedText& text);
// Of one turn, or of all; oldest first.
std::vector<ReceivedText> receivedTextsIn(Database& database, std::optional<int> turn);

// When the campaign first reached that turn, also if that was undone. Not valid for the turn that it began with.
QDateTime startOfTurn(Database& database, int turn);

} // namespace bg
