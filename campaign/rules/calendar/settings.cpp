#include "rules/calendar/settings.h"

#include "base/names.h"
#include "base/text.h"
#include "base/toml_node.h"
#include "ruleset/setting.h"

namespace bg {
namespace {

void readNamedTurns(const TomlNode& section, CalendarRules& rules)
{
    constexpr size_t mostNamedTurns = 60;
    for (const TomlNode& node : section.list("turns")) {
        if (!matchNames(node.name(), rules.turnNames(), Match::Whole).empty())
            node.fail(fill(Text::tr("Two turns are called “%1”. Give each a name of its own."), node.name()));
        if (rules.turns.size() == mostNamedTurns)
            node.fail(fill(Text::tr("A year may have at most %1 named turns."), mostNamedTurns));
        rules.turns.push_back({node.name()});
    }
    for (const auto& [key, mark] :
         {std::pair("recruit", &NamedTurn::recruits), std::pair("quarters", &NamedTurn::isQuarters)}) {
        for (const TomlNode& node : section.list(key)) {
            if (rules.turns.empty())
                node.fail(fill(Text::tr("“%1” picks from the named turns of a year. List those too, as in turns = "
                                        "[\"Spring\", \"Summer\", \"Autumn\", \"Winter\"]."),
                               key));
            rules.turns[node.choice(rules.turnNames())].*mark = true;
        }
    }
    if (!rules.turns.empty() && !section.has("recruit"))
        rules.turns.back().recruits = true;
    if (!rules.turns.empty() && std::ranges::all_of(rules.turns, &NamedTurn::isQuarters))
        section["quarters"].fail(Text::tr("Armies could never march. Leave at least one turn out of the quarters."));
}

} // namespace

int CalendarRules::turnsInCycle() const
{
    return firstDay ? recruitEvery : turns.empty() ? 4 * turnsPerSeason : static_cast<int>(turns.size());
}

QStringList CalendarRules::turnNames() const
{
    QStringList names;
    for (const NamedTurn& turn : turns)
        names << turn.name;
    return names;
}

void declareSettings(SettingList& list, CalendarRules& rules)
{
    list.groups.push_back({"calendar",
                           QT_TRANSLATE_NOOP("Text", "Calendar"),
                           {{"turns_per_season",
                             rules.turnsPerSeason,
                             1,
                             {1, 100},
                             "T1 H",
                             QT_TRANSLATE_NOOP("Text", "Turns in a season"),
                             QT_TRANSLATE_NOOP("Text", "A year has four seasons."),
                             KnownTo::Players},
                            {"days_per_turn",
                             rules.daysPerTurn,
                             0,
                             {1, 366, true},
                             "X3 H",
                             QT_TRANSLATE_NOOP("Text", "Days in a turn"),
                             QT_TRANSLATE_NOOP("Text", "For a calendar that starts on a date; else 0."),
                             KnownTo::Players},
                            {"recruit_every",
                             rules.recruitEvery,
                             4,
                             {1, 1000},
                             "X3 H",
                             QT_TRANSLATE_NOOP("Text", "Turns from one levy to the next"),
                             QT_TRANSLATE_NOOP("Text", "For a calendar that starts on a date."),
                             KnownTo::Players}},
                           {"start", "turns", "recruit", "quarters"}});
}

void readCalendar(const TomlNode& root, CalendarRules& rules)
{
    const TomlNode* section = root.find("calendar");
    if (!section)
        return;
    readNamedTurns(*section, rules);
    if (const TomlNode* start = section->find("start")) {
        rules.firstDay = start->date();
        if (!rules.firstDay && !attempt([&] { rules.firstYear = start->integer(1, latestYear); }))
            start->fail(Text::tr("“start” must be a year, as in 1066, or a date, as in 1813-08-17."));
        if (rules.firstDay && !rules.turns.empty())
            start->fail(Text::tr("A calendar has named turns or dates, not both. Take out “turns”, or start with a "
                                 "year alone."));
        if (rules.firstDay && rules.daysPerTurn == 0)
            start->fail(Text::tr("A calendar of dates needs the length of a turn. Add days_per_turn = 1, or more."));
    }
    if (rules.daysPerTurn > 0 && !rules.firstDay)
        (*section)["days_per_turn"].fail(
            Text::tr("Days need a first date. Add one, as in start = 1813-08-17, or write days_per_turn = 0."));
}

} // namespace bg
