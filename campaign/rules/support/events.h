#pragma once

#include "model/message.h"

namespace bg::events {

inline constexpr Kind<ArmyRef, BattleId, Hex> armySupported{
    "support.joined",
    QT_TRANSLATE_NOOP("Text", "{army} marches to the sound of battle {battle} from {from:hex}, and arrives late."),
    "army", "battle", "from"};

inline constexpr auto supportKinds = listOf(armySupported);

} // namespace bg::events
