#pragma once

#include "base/language.h"
#include "model/order.h"

#include <array>

namespace bg {

constexpr size_t verbCount = enumNames(Verb{}).size();

// How the app writes orders in one language. These words are part of the order format, so they are not in the
// translation files: they must go on reading back. order_vocabulary.cpp has all that is understood.
struct OrderWording {
    QString colon;
    std::array<QString, verbCount> verbs; // in the order of Verb, each with its preposition
    QString via;
    QString into;
    QString forWhom;
    QString men;
    QString commander;
    QString diplomat;
    QString battle;
    QString turn;
    QString from;

    const QString& phrase(Verb verb) const { return verbs.at(static_cast<size_t>(verb)); }
    // Without its preposition.
    QString name(Verb verb) const { return phrase(verb).section(u' ', 0, 0); }
    QStringList verbNames() const;
    // "move 0507"
    QString doing(Verb verb, const QString& arguments = {}) const;
    // "Silver Host: move 0507"
    QString line(const QString& piece, Verb verb, const QString& arguments = {}) const;
    QString turnLine(int number) const { return turn + u' ' + QString::number(number); }
};

const OrderWording& orderWording(const QString& language = currentLanguage());

} // namespace bg
