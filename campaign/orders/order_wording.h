#pragma once

#include "base/language.h"
#include "model/order.h"

namespace bg {

// How the app writes orders in one language. These words are part of the order format, so they are not in the
// translation files: they must go on reading back. The verbs are in verbTable().
struct OrderWording {
    int language = 0; // into languages()
    QString colon;
    QString via;
    QString into;
    QString forWhom;
    QString men;
    QString stands;
    QString stand;
    QString points;
    QString commander;
    QString diplomat;
    QString army;
    QString town;
    QString battle;
    QString turn;
    QString from;
    QString faction;
    QString with;

    // With its preposition, and without.
    QString phrase(Verb verb) const;
    QString name(Verb verb) const { return phrase(verb).section(u' ', 0, 0); }
    // "move 0507"
    QString doing(Verb verb, const QString& arguments = {}) const;
    // "Silver Host: move 0507"
    QString line(const QString& piece, Verb verb, const QString& arguments = {}) const;
    QString turnLine(int number) const { return turn + u' ' + QString::number(number); }
};

const OrderWording& orderWording(const QString& language = currentLanguage());
// X4: with those of the club's own words that could not be read as anything else.
OrderWording clubWording();

} // namespace bg
