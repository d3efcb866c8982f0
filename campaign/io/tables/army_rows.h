#pragma once

#include "edit/edits.h"
#include "io/tables/roster.h"
#include "io/tables/sheet.h"
#include "rules/contact/truth/settle.h"

namespace bg {

// X4: the headings of the column of amounts, the best first, with those of the rule set's own way of counting.
QStringList amountHeadings(const RuleSet& rules, QStringList usual);

// Makes armies of a table's rows, each of which is a unit.
class ArmyRows {
public:
    // Refuses a column of small numbers whose heading does not say what it counts.
    ArmyRows(Draft& draft, const Sheet& sheet, RosterOptions options);

    void read(SheetRow row);
    // Changes the armies that existed. Returns what the GM should check.
    QStringList finish();
    Arrivals arrivals() const;

private:
    std::optional<PlayerId> ownerNamed(const QString& cell) const;
    int menIn(const SheetRow& row, const TroopType& type) const;
    std::vector<Unit>& unitsFor(const SheetRow& row);
    Army& armyFor(const std::optional<PlayerId>& owner, const QString& name, Hex hex);

    Draft& m_draft;
    State& m_state;
    RosterOptions m_options;
    Count m_count;
    SheetRow m_last;
    std::multimap<QString, std::optional<PlayerId>> m_owners;
    std::map<std::pair<std::optional<PlayerId>, QString>, ArmyId> m_added;
    std::map<ArmyId, std::vector<Unit>> m_updated;
};

} // namespace bg
