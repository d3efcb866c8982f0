#pragma once

#include "field/measure.h"
#include "games/mini_amw/table_battle.h"

// Mini-AMW in words, for the sheet.
namespace bg {

QString systemText(const TableOptions& options);
// "90 cm", or "180 cm × 120 cm".
QString boardText(const Setup& setup, Measure measure);
// The rules that hold for this type alone. Empty for most.
QStringList specialRules(const Profile& profile, Measure measure);
// Those that hold for all, as paragraphs that each begin with their subject.
QStringList generalRules(const amw::TableBattle& battle, Measure measure);
// What the field's own pieces do.
QStringList terrainRules(const amw::TableBattle& battle, Measure measure);
QString goingText(const Feature& feature);

} // namespace bg
