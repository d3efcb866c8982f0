#pragma once

#include "base/toml_text.h"
#include "draft/draft.h"

// Changing a rule set's text, and putting the changed text into a campaign.
namespace bg {

QString withTable(const QString& rulesText, const DiceTable& table);
QString withTroops(const QString& rulesText, const std::vector<TroopType>& troops);
QString withTerrains(const QString& rulesText, const std::vector<Terrain>& terrains);
QString withCalendar(const QString& rulesText, const CalendarRules& calendar);
QString withClasses(const QString& rulesText, const std::map<QString, TerrainCosts>& classes);

// How many faces of the die lead to each row, with that modifier.
std::vector<int> facesByRow(const DiceTable& table, int modifier);

// Refuses rules that lack what the campaign uses. Logs each difference for the GM, and tells the players of
// those that they may know.
void changeRules(Draft& draft, const QString& rulesText, const QString& source);

} // namespace bg
