#pragma once

#include "draft/draft.h"

namespace bg {

// Names a battle for the dice by where it is and who fights: neither its number nor the night changes a roll.
inline QString diceKeyOf(const World& world, const Battle& battle)
{
    return keyOf(keyOf(QString::number(hexCode(battle.hex)), nameOf(world, battle.attacker)),
                 nameOf(world, battle.defender));
}

// Who is told what happens on the table.
inline Audience bothSides(const Draft& draft, const Battle& battle)
{
    return draft.sidesIn(battle);
}

} // namespace bg
