#pragma once

#include "model/message.h"

namespace bg::events {

inline constexpr Kind<ArmyRef> seaNoPort{
    "sea.no-port", QT_TRANSLATE_NOOP("Text", "{army} is not in a port of its side, and cannot sail."), "army"};
inline constexpr Kind<ArmyRef> seaPortFull{
    "sea.port-full", QT_TRANSLATE_NOOP("Text", "{army} waits for ships: the port has too few left this turn."), "army"};
inline constexpr Kind<ArmyRef> seaTooLarge{
    "sea.too-large", QT_TRANSLATE_NOOP("Text", "{army} is now too large for this port, and must split to sail."),
    "army"};
inline constexpr Kind<ArmyRef> seaCalm{
    "sea.calm", QT_TRANSLATE_NOOP("Text", "{army} comes through the turn at sea unharmed."), "army"};
inline constexpr Kind<ArmyRef, Amount> seaStorm{
    "sea.storm", QT_TRANSLATE_NOOP("Text", "{army} loses {n:amount} in a storm."), "army", "n"};
inline constexpr Kind<ArmyRef, Hex> seaPutAshore{
    "sea.put-ashore", QT_TRANSLATE_NOOP("Text", "{army} is put ashore at {to:hex}."), "army", "to"};

inline constexpr auto seaKinds = listOf(seaNoPort, seaTooLarge, seaPortFull, seaCalm, seaStorm, seaPutAshore);

} // namespace bg::events
