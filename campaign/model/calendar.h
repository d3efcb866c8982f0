#pragma once

#include "model/world.h"

// T1 and X3: what the calendar makes of each turn. `ahead` counts from the turn being played, and may be -1.
namespace bg {

struct TurnKind {
    bool recruits = false;
    bool endsLevy = false; // the last chance to order it
    bool isWinter = false; // for hunger
    bool isQuarters = false;
    bool endsCycle = false; // of a year, or with dates of the turns from one levy to the next
};
TurnKind turnKind(const World& world, int ahead = 0);

// Whether levies come in a winter, which may have several turns.
bool hasSeasons(const World& world);
// None if no turn recruits.
std::optional<int> turnsToNextLevy(const World& world);
// A bit for each of the coming turns, from this one, in which armies are in quarters.
quint64 turnsInQuarters(const World& world);

// V1: the campaign is scored when this turn ends, if nobody has won by then.
bool isLastTurn(const RuleSet& rules, const Campaign& campaign);
void advanceCalendar(const CalendarRules& rules, Campaign& campaign);
// Sets what follows from the turn's number, or from its place in the year.
void settleCalendar(const CalendarRules& rules, Campaign& campaign);
// After a change of rules: the campaign stays as far through its year as it was.
void followCalendar(World& world, const CalendarRules& before);

QDate dayOf(const CalendarRules& rules, int turn);
QString seasonText(Season season);
// "autumn of year 1", "Harvest 1066" or "17 August 1813".
QString turnName(const CalendarRules& rules, const Campaign& campaign);
// "turn 8 (Snow 1066)"
QString turnText(const World& world, int ahead);

} // namespace bg
