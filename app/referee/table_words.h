#pragma once

#include "games/mini_amw/umpire.h"

// Mini-AMW in words, for the sheet and the umpire.
namespace bg {

QString systemText(System system);
// "4+", or a dash for a save that cannot be made.
QString scoreText(int needed);
// The rules that hold for this type alone. Empty for most.
QStringList specialRules(const Profile& profile);
// What the field's own pieces do.
QStringList terrainRules(const Field& field, System system);
QString goingText(const Feature& feature);

QString wantedText(const amw::DiceWanted& wanted);
QString entryText(const amw::Entry& entry);
// Empty while both sides stand.
QString breakAnnouncement(const amw::Umpire& umpire);

} // namespace bg
