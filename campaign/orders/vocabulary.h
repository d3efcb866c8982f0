#pragma once

#include "base/club_words.h"

#include <QStringList>

#include <array>
#include <optional>
#include <vector>

// What the words of orders mean. All languages are understood at once, so they may be mixed.
namespace bg {

// One text for each of languages(). Where it lists words, commas part them, and "fall/s back" is "fall back" and
// "falls back". Accents need not be typed.
using InEachLanguage = std::array<const char*, 3>;

enum class Sense {
    Verb, // its value is a row of verbTable()
    // What joins an order's parts.
    To,
    At,
    From,
    Via,
    With,
    Of,
    For,
    Into,
    Called,
    And,
    // What stands for pieces.
    Commander,
    Diplomat,
    Battle,
    AllArmies,
    OtherArmies,
    Writer,
    NewArmy,
    TheRest,
    Army,
    Town,
    // Measures.
    Count,
    Compass, // its value counts eighths of a turn from the north
    Hexes,
    Men,
    Stands,
    ArmyPoints,
    Times,
    FillUp,
    Absorb,
    March,
    // Headings.
    Turn,
    NumberSign,
    Season,
    Heading,
    // What may stand in an order and changes nothing.
    Article,
    Filler,
    Fresh, // before a piece, it could mean another than the one named
    Orders,
    Instead, // harmless in a line's first order only
    LeadIn,  // before the piece
    Modal,   // after it: before it, it would ask
    Being,   // "is at 0507" tells, and does not order
    Enemy,
    Prisoners,
    Terrain,
    // What starts a remark.
    Reason,
    Purpose,
    Manner,
    // What keeps a line from being obeyed.
    Decline,
    Question, // without its mark
    Negation,
    Condition,
    Doubt,
    WhatFollows,
    NoChange,
    Retraction,
    Later,
    Restriction,
};

struct Meaning {
    Sense sense = Sense::Filler;
    int value = 0;
    int language = 0; // into languages()
};

// Of folded words with one space between them. Null if no phrase even starts so.
const std::vector<Meaning>* meaningsOf(const QString& words);

// X4. None for a term that orders do not use.
std::optional<Sense> senseOf(Term term);
// Whether a club's word has that sense already, or is free to be given it.
bool canMean(const QString& word, std::optional<Sense> sense);
// As meaningsOf takes it.
QString phraseKey(const QString& phrase);

// As listed, without their further forms.
QStringList wordsFor(Sense sense, int language);

} // namespace bg
