#include "model/calendar.h"

#include "base/language.h"
#include "base/names.h"

#include <QLocale>

#include <algorithm>

namespace bg {
namespace {

constexpr int seasons = 4;

// From 0. With named turns, `turnOfSeason` counts through the whole year.
int placeInYear(const CalendarRules& rules, const Campaign& campaign)
{
    if (rules.kind() == CalendarKind::Named)
        return std::min(campaign.turnOfSeason, rules.turnsInCycle()) - 1;
    return static_cast<int>(campaign.season) * rules.turnsPerSeason
           + std::min(campaign.turnOfSeason, rules.turnsPerSeason) - 1;
}

void putInYear(const CalendarRules& rules, Campaign& campaign, int place)
{
    const bool isNamed = rules.kind() == CalendarKind::Named;
    campaign.turnOfSeason = 1 + (isNamed ? place : place % rules.turnsPerSeason);
    campaign.season = isNamed && rules.turns.at(place).isQuarters
                          ? Season::Winter
                          : static_cast<Season>(place * seasons / rules.turnsInCycle());
}

Season seasonOf(const QDate& day)
{
    return static_cast<Season>((day.month() + 9) % 12 / 3);
}

// The turn that has its month's name, or else that lies as far from the first of March.
int placeOfDay(const CalendarRules& rules, const QDate& day)
{
    constexpr int months = 12;
    for (const QString& code : languages()) {
        if (const auto named = matchNames(QLocale(code).monthName(day.month()), rules.turnNames(), Match::Whole);
            !named.empty())
            return static_cast<int>(named.front());
    }
    return (day.month() + 9) % months * rules.turnsInCycle() / months;
}

TurnKind kindOf(const CalendarRules& rules, const Campaign& campaign, int ahead)
{
    const int length = rules.turnsInCycle();
    if (rules.kind() == CalendarKind::Dated) {
        const bool recruits = (campaign.turn + ahead) % length == 0;
        return {recruits, recruits, seasonOf(dayOf(rules, campaign.turn + ahead)) == Season::Winter, false, recruits};
    }
    const int place = (placeInYear(rules, campaign) + ahead + length) % length;
    const bool isLast = place == length - 1;
    if (rules.kind() == CalendarKind::Named) {
        const NamedTurn& turn = rules.turns.at(place);
        return {turn.recruits, turn.recruits, turn.isQuarters, turn.isQuarters, isLast};
    }
    const bool isWinter = static_cast<Season>(place / rules.turnsPerSeason) == Season::Winter;
    return {isWinter, isLast, isWinter, false, isLast};
}

} // namespace

TurnKind turnKind(const World& world, int ahead)
{
    return kindOf(world.rules().calendar, world.campaign, ahead);
}

bool hasSeasons(const World& world)
{
    return world.rules().calendar.kind() == CalendarKind::Seasons;
}

std::optional<int> turnsToNextLevy(const World& world)
{
    for (int ahead = 1; ahead <= world.rules().calendar.turnsInCycle(); ++ahead) {
        if (turnKind(world, ahead).recruits)
            return ahead;
    }
    return std::nullopt;
}

quint64 turnsInQuarters(const World& world)
{
    constexpr int turnsForeseen = 64;
    quint64 turns = 0;
    for (int ahead = 0; ahead < turnsForeseen && !world.rules().calendar.turns.empty(); ++ahead)
        turns |= quint64{turnKind(world, ahead).isQuarters} << ahead;
    return turns;
}

bool isLastTurn(const RuleSet& rules, const Campaign& campaign)
{
    const CalendarRules& calendar = rules.calendar;
    if (rules.victory.turns > 0)
        return campaign.turn >= rules.victory.turns;
    if (calendar.firstDay)
        return dayOf(calendar, campaign.turn + 1) >= calendar.firstDay->addYears(rules.victory.years);
    return kindOf(calendar, campaign, 0).endsCycle && campaign.wintersEnded + 1 >= rules.victory.years;
}

void advanceCalendar(const CalendarRules& rules, Campaign& campaign)
{
    const int cyclesEnded = kindOf(rules, campaign, 0).endsCycle ? 1 : 0;
    ++campaign.turn;
    campaign.deadline.clear();
    campaign.wintersEnded += cyclesEnded;
    if (rules.kind() == CalendarKind::Dated) {
        settleCalendar(rules, campaign);
        return;
    }
    campaign.year += cyclesEnded;
    putInYear(rules, campaign, (placeInYear(rules, campaign) + 1) % rules.turnsInCycle());
}

void settleCalendar(const CalendarRules& rules, Campaign& campaign)
{
    if (rules.kind() == CalendarKind::Named)
        putInYear(rules, campaign, placeInYear(rules, campaign));
    if (rules.kind() != CalendarKind::Dated)
        return;
    const QDate day = dayOf(rules, campaign.turn);
    campaign.year = day.year();
    campaign.season = seasonOf(day);
    campaign.turnOfSeason = 1;
}

void followCalendar(World& world, const CalendarRules& before)
{
    const CalendarRules& rules = world.rules().calendar;
    Campaign& campaign = world.campaign;
    const int year = campaign.year;
    // With dates, it was the levies that were counted.
    if (before.firstDay && !rules.firstDay)
        campaign.wintersEnded = (campaign.turn - 1) / rules.turnsInCycle();
    if (!rules.firstDay && (rules.kind() != before.kind() || rules.turns.size() != before.turns.size()))
        putInYear(rules, campaign,
                  before.firstDay ? placeOfDay(rules, dayOf(before, campaign.turn))
                                  : placeInYear(before, campaign) * rules.turnsInCycle() / before.turnsInCycle());
    if (rules.firstYear && rules.firstYear != before.firstYear)
        campaign.year = *rules.firstYear + campaign.wintersEnded;
    settleCalendar(rules, campaign);
    for (Settlement& town : world.settlements) {
        // Another calendar's levy was not this winter's.
        if (town.levyYear)
            town.levyYear = rules.kind() == before.kind() ? *town.levyYear + campaign.year - year : campaign.year - 1;
    }
}

QDate dayOf(const CalendarRules& rules, int turn)
{
    return rules.firstDay.value_or(QDate()).addDays(qint64{turn - 1} * rules.daysPerTurn);
}

QString seasonText(Season season)
{
    const std::array names{Text::tr("spring"), Text::tr("summer"), Text::tr("autumn"), Text::tr("winter")};
    return names.at(static_cast<size_t>(season));
}

QString turnName(const CalendarRules& rules, const Campaign& campaign)
{
    constexpr int leastYearOfEra = 100;
    if (rules.kind() == CalendarKind::Dated) {
        const QDate day = dayOf(rules, campaign.turn);
        return fill(Text::tr("%1 %2 %3", "day, month, year"), day.day(),
                    QLocale(currentLanguage()).monthName(day.month()), day.year());
    }
    const QString name =
        rules.turns.empty() ? seasonText(campaign.season) : ruleWord(rules.turns.at(placeInYear(rules, campaign)).name);
    return fill(campaign.year < leastYearOfEra ? Text::tr("%1 of year %2") : QStringLiteral("%1 %2"), name,
                campaign.year);
}

QString turnText(const World& world, int ahead)
{
    Campaign then = world.campaign;
    for (; ahead > 0; --ahead)
        advanceCalendar(world.rules().calendar, then);
    return fill(Text::tr("turn %1 (%2)"), then.turn, turnName(world.rules().calendar, then));
}

} // namespace bg
