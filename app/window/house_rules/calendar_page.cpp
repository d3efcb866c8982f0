#include "base/language.h"
#include "base/names.h"
#include "edit/house_rules.h"
#include "window/editor/editor.h"
#include "window/house_rules/rule_pages.h"
#include "window/markup.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QLocale>
#include <QRegularExpression>
#include <QSpinBox>

// X3: seasons, named turns or dates.
namespace bg {
namespace {

QStringList namesTyped(const QLineEdit& line)
{
    static const QRegularExpression separator("[,;]");
    QStringList names;
    for (const QString& name : line.text().split(separator)) {
        if (!name.trimmed().isEmpty())
            names << checkedName(name);
    }
    return names;
}

QDate readFirstDay(const QString& typed)
{
    QDate day = QDate::fromString(typed.trimmed(), Qt::ISODate);
    for (const QString& code : languages()) {
        for (const char* format : {"d MMMM yyyy", "d. MMMM yyyy", "d MMM yyyy", "MMMM d, yyyy", "d.M.yyyy"})
            day = day.isValid() ? day : QLocale(code).toDate(typed.simplified(), format);
    }
    if (!day.isValid())
        refuse(fill(Text::tr("“%1” is no date. Write it as 1813-08-17, or with the month's name."), typed), "X3");
    return day;
}

class CalendarPage : public RulePage {
public:
    CalendarPage(CalendarRules calendar, int firstYear) : m_before(std::move(calendar)), m_yearShown(firstYear)
    {
        m_form->setContentsMargins({});
        m_form->addRow(Text::tr("Calen&dar:"), m_kind);
        m_perSeason = addNumberRow(*m_form, "calendar.turns_per_season", Text::tr("Turns in a season:"), 1, 100,
                                   m_before.turnsPerSeason);
        const bool isNamed = m_before.kind() == CalendarKind::Named;
        const auto addNames = [&](const QString& key, const QString& label, bool NamedTurn::*mark,
                                  const QString& usual) {
            QStringList names;
            for (const NamedTurn& turn : m_before.turns) {
                if (!mark || turn.*mark)
                    names << turn.name;
            }
            return addLine(key, label, isNamed ? listText(names) : usual);
        };
        m_turns =
            addNames("turns", Text::tr("The turns of a year:"), nullptr, Text::tr("Thaw, High summer, Harvest, Snow"));
        m_recruit = addNames("recruit", Text::tr("Troops are raised in:"), &NamedTurn::recruits, {});
        m_recruit->setPlaceholderText(Text::tr("the last turn of the year"));
        m_quarters = addNames("quarters", Text::tr("No army marches in:"), &NamedTurn::isQuarters, {});
        m_quarters->setPlaceholderText(Text::tr("none; sieges end then too"));
        m_namesShown = typedNames();
        m_year = addNumberRow(*m_form, "calendar.first_year", Text::tr("First year:"), 1, latestYear, firstYear);
        m_day = addLine("first_day", Text::tr("First day:"), m_before.firstDay.value_or(QDate()).toString(Qt::ISODate));
        m_day->setPlaceholderText(Text::tr("such as 17 August 1813"));
        m_days =
            addNumberRow(*m_form, "calendar.days_per_turn", Text::tr("Days in a turn:"), 1, 366, m_before.daysPerTurn);
        m_every = addNumberRow(*m_form, "calendar.recruit_every", Text::tr("Turns from levy to levy:"), 1, 1000,
                               m_before.recruitEvery);
        m_kind->setCurrentIndex(static_cast<int>(m_before.kind()));
        connect(m_kind, &QComboBox::currentIndexChanged, this, &CalendarPage::showRows);
        showRows();
    }

    QString applyTo(const QString& rulesText) const override
    {
        CalendarRules calendar{m_perSeason->value(), 0, m_every->value()};
        if (kind() == CalendarKind::Dated) {
            calendar.firstDay = readFirstDay(m_day->text());
            calendar.daysPerTurn = m_days->value();
        } else {
            const bool isKept = m_year->value() == m_yearShown && !m_before.firstDay;
            calendar.firstYear = isKept ? m_before.firstYear : m_year->value();
        }
        if (kind() == CalendarKind::Named)
            calendar.turns = typedNames() == m_namesShown && !m_before.turns.empty() ? m_before.turns : namedTurns();
        return calendar == m_before ? rulesText : withCalendar(rulesText, calendar);
    }

private:
    CalendarKind kind() const { return static_cast<CalendarKind>(m_kind->currentIndex()); }

    QLineEdit* addLine(const QString& key, const QString& label, const QString& text)
    {
        auto* line = new QLineEdit(text);
        line->setObjectName("calendar." + key);
        line->setCursorPosition(0);
        m_form->addRow(label, line);
        return line;
    }

    void showRows()
    {
        m_form->setRowVisible(m_perSeason, kind() == CalendarKind::Seasons);
        m_form->setRowVisible(m_year, kind() != CalendarKind::Dated);
        for (QWidget* field : {m_turns, m_recruit, m_quarters})
            m_form->setRowVisible(field, kind() == CalendarKind::Named);
        for (QWidget* field : std::initializer_list<QWidget*>{m_day, m_days, m_every})
            m_form->setRowVisible(field, kind() == CalendarKind::Dated);
    }

    QStringList typedNames() const { return {m_turns->text(), m_recruit->text(), m_quarters->text()}; }

    std::vector<NamedTurn> namedTurns() const
    {
        const QStringList names = namesTyped(*m_turns);
        if (names.isEmpty())
            refuse(Text::tr("Name the turns of a year, with commas between them."), "X3");
        std::vector<NamedTurn> turns;
        for (const QString& name : names)
            turns.push_back({name});
        for (const auto& [line, mark] :
             {std::pair(m_recruit, &NamedTurn::recruits), std::pair(m_quarters, &NamedTurn::isQuarters)}) {
            for (const QString& name : namesTyped(*line))
                turns[pickName(name, names, Text::tr("The year has no turn “%1”."), Match::Whole)].*mark = true;
        }
        turns.back().recruits = turns.back().recruits || namesTyped(*m_recruit).isEmpty();
        return turns;
    }

    CalendarRules m_before;
    int m_yearShown;
    QStringList m_namesShown;
    QFormLayout* m_form = new QFormLayout(this);
    QComboBox* m_kind =
        namedBox("calendar.kind", {Text::tr("Four seasons, with levies in winter"),
                                   Text::tr("Turns with names of our own"), Text::tr("Days, by the date")});
    QSpinBox* m_perSeason = nullptr;
    QLineEdit* m_turns = nullptr;
    QLineEdit* m_recruit = nullptr;
    QLineEdit* m_quarters = nullptr;
    QSpinBox* m_year = nullptr;
    QLineEdit* m_day = nullptr;
    QSpinBox* m_days = nullptr;
    QSpinBox* m_every = nullptr;
};

} // namespace

RulePage* calendarPage(const RuleSet& rules, const Campaign& campaign)
{
    const CalendarRules& calendar = rules.calendar;
    const int firstYear = calendar.firstDay ? calendar.firstDay->year() : campaign.year - campaign.wintersEnded;
    return new CalendarPage(calendar, std::max(1, firstYear));
}

} // namespace bg
