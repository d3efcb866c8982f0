#pragma once

#include "map/hex.h"
#include "model/ids.h"
#include "model/message.h"
#include "ruleset/dice_table.h"

namespace bg {

// Everything but the seed that a die depends on.
struct DieKey {
    int turn = 0;
    QString kind;
    QString subject;
    int index = 0;

    bool operator==(const DieKey&) const = default;
};

struct Roll {
    DieKey key;
    int rerolls = 0;
    QString subjectName;
    QString rule;
    int sides = 0;
    int die = 0;
    std::vector<Modifier> modifiers;
    int total = 0;
    QString result;
    int percent = 0;
    bool isRealDie = false; // typed by the GM
    QString reason;         // for the GM's die or re-roll

    bool operator==(const Roll&) const = default;
};

// Who learns of an event, besides the GM. Fixed when it happens.
struct Audience {
    bool isEveryone = false;
    std::vector<PlayerId> players;

    static Audience gmOnly() { return {}; }
    static Audience everyone() { return {true, {}}; }
    Audience operator+(const Audience& other) const
    {
        Audience both{isEveryone || other.isEveryone, players};
        both.players.insert(both.players.end(), other.players.begin(), other.players.end());
        return both;
    }

    bool operator==(const Audience&) const = default;
};

struct Event {
    int turn = 0;
    Message message;
    QString rule;
    std::optional<Hex> hex;
    Audience audience;
    // For the GM alone.
    Message aside;
    std::vector<Roll> rolls;

    bool operator==(const Event&) const = default;
};

} // namespace bg
