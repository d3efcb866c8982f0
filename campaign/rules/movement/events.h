#pragma once

#include "model/message.h"

namespace bg::events {

inline constexpr Kind<ArmyRef, Hex> armyMarched{
    "army.marched", QT_TRANSLATE_NOOP("Text", "{army} marches from {from:hex} to {here}."), "army", "from"};
inline constexpr Kind<ArmyRef, Hex, Hex> armyMarching{
    "army.marching", QT_TRANSLATE_NOOP("Text", "{army} marches from {from:hex} to {here}, on the way to {to:hex}."),
    "army", "from", "to"};
inline constexpr Kind<ArmyRef> armyNoWay{
    "army.no-way", QT_TRANSLATE_NOOP("Text", "{army} finds no way to its destination, and halts."), "army"};
inline constexpr Kind<ArmyRef> armyOutOfRange{
    "army.out-of-range", QT_TRANSLATE_NOOP("Text", "{army} is out of command range. It holds, and keeps its march."),
    "army"};
inline constexpr Kind<ArmyRef> armyInQuarters{
    "army.in-quarters", QT_TRANSLATE_NOOP("Text", "{army} is in quarters. It holds, and keeps its march."), "army"};
inline constexpr Kind<ArmyRef> armyHalted{
    "army.halted", QT_TRANSLATE_NOOP("Text", "{army} is held up this turn, and keeps its march."), "army"};
inline constexpr Kind<ArmyRef, Hex> armyLanded{
    "army.landed", QT_TRANSLATE_NOOP("Text", "{army} sails from {from:hex}, and lands at {here}."), "army", "from"};
inline constexpr Kind<ArmyRef, Hex, Hex> armySailing{
    "army.sailing", QT_TRANSLATE_NOOP("Text", "{army} sails from {from:hex} to {here}, bound for {to:hex}."), "army",
    "from", "to"};
inline constexpr Kind<PlayerRef, Hex> commanderMoved{
    "commander.moved", QT_TRANSLATE_NOOP("Text", "The commander of {player} rides from {from:hex} to {here}."),
    "player", "from"};
inline constexpr Kind<PlayerRef, ArmyRef> commanderJoined{
    "commander.joined", QT_TRANSLATE_NOOP("Text", "The commander of {player} joins {army}."), "player", "army"};
inline constexpr Kind<SideRef, Hex> diplomatMoved{
    "diplomat.moved", QT_TRANSLATE_NOOP("Text", "The diplomat of {side} travels from {from:hex} to {here}."), "side",
    "from"};

inline constexpr auto movementKinds =
    listOf(armyMarched, armyMarching, armyNoWay, armyOutOfRange, armyInQuarters, armyHalted, armyLanded, armySailing,
           commanderMoved, commanderJoined, diplomatMoved);

} // namespace bg::events
