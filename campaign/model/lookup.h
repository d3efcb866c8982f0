#pragma once

#include "base/names.h"
#include "model/world.h"

// Finds records by the names that people type, and refuses with the candidates.
namespace bg {

template <class Record>
QStringList namesIn(const Records<Record>& table)
{
    QStringList names;
    for (const Record& record : table)
        names << record.name;
    return names;
}

template <class Record>
const Record& pickNamed(const Records<Record>& table, const QString& typed, const QString& unknown,
                        Match match = Match::OrStart)
{
    return *std::next(table.begin(), pickName(typed, namesIn(table), unknown, match));
}

const Player& pickPlayer(const World& world, const QString& typed, Match match = Match::OrStart);
const Side& pickSide(const World& world, const QString& typed, Match match = Match::OrStart);
const Settlement& pickSettlement(const World& world, const QString& typed);
// By its name, or as player/army (P7).
const Army& pickArmy(const World& world, const QString& typed);
const Battle& pickBattle(const World& world, BattleId id);

} // namespace bg
