#pragma once

#include <QRegularExpression>

#include <vector>

namespace bg {

// The patterns by which orders in one language are read. Each takes the English words too, so the two may be mixed.
struct Vocabulary {
    QString language;

    // These take the language's own words alone, and in English match nothing.
    QRegularExpression telltale;   // a word which shows that a line is in this language
    QRegularExpression infinitive; // a verb that may come last
    QRegularExpression pronoun;
    QRegularExpression courtesy; // "bitte", and the like at either end
    QRegularExpression viaFirst; // captures the waypoints, and the destination
    QRegularExpression forArmy;
    QRegularExpression turnOrdinal; // "3. Runde": captures the number, and the word

    QRegularExpression verb; // a group for each Verb
    QRegularExpression battle;
    QRegularExpression article;
    QRegularExpression link; // between a verb and a name
    QRegularExpression separator;

    QRegularExpression to;
    QRegularExpression march; // a hex number where a verb should be
    QRegularExpression numberedHex;
    QRegularExpression letteredHex;
    QRegularExpression via;
    QRegularExpression viaInBrackets;

    QRegularExpression menAfter;
    QRegularExpression menBefore;
    QRegularExpression nameThenUnits;
    QRegularExpression unitsThenName;
    QRegularExpression into;
    QRegularExpression filling;
    QRegularExpression stands;
    QRegularExpression onBehalf;
    QRegularExpression harmless; // after a verb that takes nothing

    QRegularExpression turn; // captures the word, and the number
    QRegularExpression headingWord;
    QRegularExpression beforeNumberSign;
    QRegularExpression quotationRule;
};

// English first.
const std::vector<Vocabulary>& vocabularies();

} // namespace bg
