#pragma once

#include "model/message.h"

namespace bg::events {

inline constexpr Kind<ArmyRef, Worded, int> courierSent{
    "courier.sent",
    QT_TRANSLATE_NOOP("Text", "A courier rides to {army} with the order “{order}”, which it will obey in turn {turn}."),
    "army", "order", "turn"};
inline constexpr Kind<ArmyRef, Worded> courierArrived{
    "courier.arrived", QT_TRANSLATE_NOOP("Text", "A courier brings {army} the order “{order}”."), "army", "order"};
inline constexpr Kind<PlayerRef, Worded> courierTooLate{
    "courier.too-late",
    QT_TRANSLATE_NOOP("Text", "The order of {player} that a courier was carrying, “{order}”, comes too late."),
    "player", "order"};

inline constexpr auto courierKinds = listOf(courierSent, courierArrived, courierTooLate);

} // namespace bg::events
