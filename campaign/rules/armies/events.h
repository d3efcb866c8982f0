#pragma once

#include "model/message.h"

namespace bg::events {

inline constexpr Kind<ArmyRef, Amount, ArmyRef> armySplit{
    "army.split", QT_TRANSLATE_NOOP("Text", "{army} splits off {n:amount} as {other}."), "army", "n", "other"};
inline constexpr Kind<ArmyRef, Amount, ArmyRef> armyGive{
    "army.give", QT_TRANSLATE_NOOP("Text", "{army} hands {n:amount} to {other}."), "army", "n", "other"};
inline constexpr Kind<ArmyRef, ArmyRef, Amount> armyJoin{
    "army.join", QT_TRANSLATE_NOOP("Text", "{army} joins {other} with {n:amount}."), "army", "other", "n"};
inline constexpr Kind<ArmyRef> armyReleased{"army.released", QT_TRANSLATE_NOOP("Text", "{army} releases prisoners."),
                                            "army"};

inline constexpr auto armiesKinds = listOf(armySplit, armyGive, armyJoin, armyReleased);

} // namespace bg::events
