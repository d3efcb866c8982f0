#pragma once

#include "referee/game_night.h"

namespace bg::test {

// A quick battle on a bare board.
inline amw::TableBattle openField(const QString& attacker, const QString& defender, const QString& rules = "medieval",
                                  const biggame::TableChanges& table = {})
{
    amw::TableBattle battle =
        quickBattleOf(readQuickBattle({.attacker = attacker, .defender = defender, .rules = rules, .table = table}));
    battle.setup.field.features.clear();
    return battle;
}

inline Feature block(const QRect& area, Going going, bool isWood = false)
{
    return {"x", "X", going, isWood, false, {area.topLeft(), area.topRight(), area.bottomRight(), area.bottomLeft()}};
}

} // namespace bg::test
