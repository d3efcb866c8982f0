#pragma once

#include "post/envelope/letter.h"
#include "referee/session.h"

#include <map>

namespace bg {

// Tells the messages that must not be obeyed again, when a chat or a mailbox is given twice or reaches far back.
class OldPost {
public:
    explicit OldPost(const Session& session);

    // For each of the letters, in order: whether it belongs to an earlier turn.
    std::vector<bool> ofEarlierTurns(const std::vector<Letter>& letters) const;
    bool wasRead(const Letter& letter, const PlayerId& player) const;

private:
    struct Reading {
        QString mark;
        int turn = 0;
        std::optional<PlayerId> player;
    };

    bool hasReading(const Letter& letter, const std::function<bool(const Reading&)>& fits) const;

    int m_turn;
    QDateTime m_turnStart;
    std::multimap<QString, Reading> m_readings;
};

} // namespace bg
