#pragma once

namespace bg {

struct SettingList;

void declareCalendar(SettingList& list, int& turnsPerSeason);

} // namespace bg
