#pragma once

#include "model/message.h"

namespace bg::events {

inline constexpr Kind<ArmyRef, Amount, QString> armyStarved{
    "army.starved",
    QT_TRANSLATE_NOOP("Text", "{army} loses {n:amount} to hunger: there are too many mouths at {place}."), "army", "n",
    "place"};
inline constexpr Kind<QString, qint64, qint64, int> supplyShort{
    "supply.short",
    QT_TRANSLATE_NOOP("Text",
                      "{place} feeds {capacity:ap}, and {load:ap} are there: {percent}% of the excess is lost."),
    "place",
    "capacity",
    "load",
    "percent"};
inline constexpr Kind<ArmyRef, QString> supplyGuest{
    "supply.guest",
    QT_TRANSLATE_NOOP("Text", "{army} is a guest under a truce at {place}, and goes hungry before any host."), "army",
    "place"};
inline constexpr Kind<QString> supplyLate{
    "supply.late",
    QT_TRANSLATE_NOOP("Text",
                      "A declined battle spares nobody the last turn's hunger, so its armies now count at {place}."),
    "place"};

inline constexpr auto supplyKinds = listOf(armyStarved, supplyShort, supplyGuest, supplyLate);

} // namespace bg::events
