#pragma once

#include "forces/setup.h"

// Who leads on the table. None of it is stored: it follows from the setup, and from where the commanders are.
namespace bg {

struct Leader {
    QString stand;
    QString player; // whose commander it is; empty for the general of a side under hott (B6)
};
using Leaders = std::vector<Leader>;

// The generals, under hott. Each is the first stand of its side's largest army that may lead.
Leaders generalsOf(const Setup& setup, const BattleRules& rules);
// The commanders who could fall in the battle. Each rides with the first such stand of the army that he is with.
Leaders commandersOf(const World& world, const Setup& setup, const BattleRules& rules);
// "general", "commander of Elves"
QStringList leadersOn(const Leaders& leaders, const QString& stand);

// B6: the middle of the defender's stronghold, which is its settlement if there is one, and else on its edge.
QPoint placeOfStronghold(const Field& field, const QString& townPiece);

} // namespace bg
