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

} // namespace bg::test
