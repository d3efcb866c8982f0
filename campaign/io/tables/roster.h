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

struct RosterOptions {
    // Rows change what exists under their name, and move nothing. Without it, such a row is refused.
    bool updates = false;
    // For an army list or table that does not say.
    QString player{};
    QString army{};
    QString hex{};
};

// By its header. None if that leaves it open.
std::optional<Roster> rosterOf(const QString& text);
// A typed list of units, or a table of them without columns for the player and the army.
bool lacksItsArmy(const QString& text);
struct RosterFile {
    QString text;
    QString warning;
};
// Of a workbook's sheets, the one of the kind wanted that has most of its columns.
RosterFile readRosterFile(const QString& path, std::optional<Roster> wanted);

// Takes every row, or refuses with each bad one by line.
void importRoster(Draft& draft, Roster roster, const QString& text, const QString& source,
                  const RosterOptions& options = {});

// The header, and the rows that importRoster would read.
std::vector<QStringList> rosterRows(const World& world, Roster roster);

} // namespace bg
