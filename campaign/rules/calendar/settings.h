#pragma once

#include <QDate>
#include <QStringList>

#include <optional>
#include <vector>

namespace bg {

struct SettingList;
class TomlNode;

constexpr int latestYear = 99999;

enum class CalendarKind { Seasons, Named, Dated };

struct NamedTurn {
    QString name;
    bool recruits = false;
    bool isQuarters = false;

    bool operator==(const NamedTurn&) const = default;
};

// T1 and X3.
struct CalendarRules {
    int turnsPerSeason = 1;
    int daysPerTurn = 0;
    int recruitEvery = 0;
    std::optional<int> firstYear;
    std::optional<QDate> firstDay;
    std::vector<NamedTurn> turns; // of a year

    CalendarKind kind() const
    {
        return firstDay ? CalendarKind::Dated : turns.empty() ? CalendarKind::Seasons : CalendarKind::Named;
    }
    // Those of a year, or with dates those from one levy to the next.
    int turnsInCycle() const;
    QStringList turnNames() const;

    bool operator==(const CalendarRules&) const = default;
};

void declareSettings(SettingList& list, CalendarRules& rules);
// The keys that are not declared, once the others are read.
void readCalendar(const TomlNode& root, CalendarRules& rules);

} // namespace bg
