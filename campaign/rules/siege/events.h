#pragma once

#include "model/message.h"

namespace bg::events {

inline constexpr Kind<ArmyRef, qint64, SettlementRef> armyTooSmall{
    "army.too-small", QT_TRANSLATE_NOOP("Text", "{army} is under {needed:ap}, and too small to take {settlement}."),
    "army", "needed", "settlement"};
inline constexpr Kind<SettlementRef, PlayerRef> settlementTaken{
    "settlement.taken", QT_TRANSLATE_NOOP("Text", "{settlement} is taken by {player}."), "settlement", "player",
    Tone::Headline};
inline constexpr Kind<SettlementRef, int> siegeHolds{
    "siege.holds", QT_TRANSLATE_N_NOOP("Text", "{settlement} holds out after %n turns of siege."), "settlement", "n"};
inline constexpr Kind<SettlementRef, SideRef> siegeEndured{
    "siege.endured", QT_TRANSLATE_NOOP("Text", "{settlement} is besieged by {side}, and holds out."), "settlement",
    "side"};
inline constexpr Kind<qint64, SettlementRef> siegeTooWeak{
    "siege.too-weak",
    QT_TRANSLATE_NOOP("Text", "It takes {needed:ap} to besiege {settlement}, and the force there is smaller."),
    "needed", "settlement"};
inline constexpr Kind<SettlementRef> siegeLifted{
    "siege.lifted", QT_TRANSLATE_NOOP("Text", "The siege of {settlement} ends as the armies go into quarters."),
    "settlement"};

inline constexpr auto siegeKinds =
    listOf(armyTooSmall, settlementTaken, siegeHolds, siegeEndured, siegeTooWeak, siegeLifted);

} // namespace bg::events
