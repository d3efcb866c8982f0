#pragma once

#include "model/ids.h"
#include "store/database.h"

// What players have sent. It is kept for good, outside undo.
namespace bg {

struct ReceivedText {
    int turn = 0;
    std::optional<PlayerId> player;
    QString text;
    QString reply;
    QString receivedAt;
};

void appendReceivedText(Database& database, const ReceivedText& text);
// Of one turn, or of all; oldest first.
std::vector<ReceivedText> receivedTextsIn(Database& database, std::optional<int> turn);

} // namespace bg
