#pragma once

#include "base/enum_names.h"
#include "draft/draft.h"

// Armies, players and settlements as spreadsheets.
namespace bg {

enum class Roster { Forces, Players, Settlements };
constexpr auto enumNames(Roster)
{
    return std::array{"armies", "players", "settlements"};
}

// Adds every row, or refuses with each bad one by line.
void importRoster(Draft& draft, Roster roster, const QString& text, const QString& source);

// The header, and the rows that importRoster would read.
std::vector<QStringList> rosterRows(const World& world, Roster roster);

} // namespace bg
