#include "base/language.h"
#include "base/names.h"
#include "window/house_rules/rule_grid.h"
#include "window/house_rules/rule_pages.h"
#include "window/markup.h"

#include <QHeaderView>
#include <QLabel>
#include <cmath>

// X11 and X12
namespace bg {
namespace {

QVariant cellUnlessZero(int number)
{
    return number == 0 ? QVariant() : QVariant(number);
}

// In hundredths.
int rateIn(const RuleGrid& grid, int row, int column)
{
    const QString typed = grid.text(row, column).replace(u',', u'.').replace(u'−', u'-');
    bool isNumber = typed.isEmpty();
    const double rate = isNumber ? 0 : typed.toDouble(&isNumber);
    if (!isNumber || !(std::abs(rate) <= largestSum))
        refuse(fill(Text::tr("“%1” in row %2 is no number. Write it as 2, or as -0.5."), typed, row + 1), "X11");
    return static_cast<int>(std::lround(rate * 100));
}

Ledgers ledgersIn(const RuleGrid& grid, int firstRate)
{
    Ledgers ledgers;
    for (int row = 0; row < grid.rowCount(); ++row) {
        const QString name = checkedName(grid.text(row, 0));
        const QString kept = grid.text(row, grid.columnCount() - 1);
        Ledger ledger{kept.isEmpty() ? foldName(name).replace(u' ', u'-') : kept, name, grid.isTicked(row, 1),
                      grid.number(row, 2).value_or(0)};
        int column = firstRate;
        for (const auto& [key, rate] : ledgerRates)
            ledger.*rate = rateIn(grid, row, column++);
        if (!ledgers.emplace(ledger.id, ledger).second)
            refuse(fill(Text::tr("The name “%1” is used already. Choose another."), name));
    }
    return ledgers;
}

enum TableColumn { TableName, TableOn, TableVictim, TableWhen, TableDie };
enum RowColumn { RowTable, RowFrom, RowTo, RowText, RowTold, RowLoss, RowValue, RowHalt, RowFirstSum };

std::vector<IncidentTable> incidentTablesIn(const RuleGrid& heads, const RuleGrid& rows, const Ledgers& ledgers)
{
    std::vector<IncidentTable> tables;
    QStringList names;
    for (int row = 0; row < heads.rowCount(); ++row) {
        names << checkedName(heads.text(row, TableName));
        tables.push_back({names.back(), enumNamed<Victim>(heads.text(row, TableVictim)).value_or(Victim::Army),
                          heads.text(row, TableWhen) == "levy", heads.isTicked(row, TableOn),
                          heads.number(row, TableDie).value_or(0)});
    }
    for (int row = 0; row < rows.rowCount(); ++row) {
        const int from = rows.number(row, RowFrom).value_or(0);
        Incident incident{.text = rows.text(row, RowText),
                          .told = enumNamed<Told>(rows.text(row, RowTold)).value_or(Told::Concerned),
                          .lossPercent = rows.number(row, RowLoss).value_or(0),
                          .valueChange = rows.number(row, RowValue).value_or(0),
                          .halts = rows.isTicked(row, RowHalt)};
        int column = RowFirstSum;
        for (const auto& [id, ledger] : ledgers) {
            if (const std::optional<int> sum = rows.number(row, column++))
                incident.sums[id] = *sum;
        }
        tables.at(pickName(rows.text(row, RowTable), names, Text::tr("There is no table “%1” above.")))
            .rows.push_back({from, rows.number(row, RowTo).value_or(from), incident});
    }
    return tables;
}

} // namespace

RulePage* ledgersPage(const RuleSet& rules)
{
    constexpr int firstRate = 3;
    auto* page = new FunctionPage;
    page->column->addWidget(
        ruleHelpLabel(Text::tr("A sum that each player has, such as gold or prestige. What RV and AP bring is "
                               "reckoned before each levy; write upkeep with a minus, as in -0.5. Under Recruitment a "
                               "ledger can pay for levies, and under Victory a public one can decide the campaign."),
                      "X11"));
    auto* grid =
        new RuleGrid({Text::tr("Name"), Text::tr("Public"), Text::tr("At the start"), Text::tr("For each RV"),
                      Text::tr("For each AP"), Text::tr("Battle won"), Text::tr("AP destroyed"),
                      Text::tr("Settlement taken"), Text::tr("Id")},
                     {Text::tr("gold"), false, 10, QString("1"), QString(), QString(), QString(), QString(), QString()},
                     *page->column);
    grid->hideColumn(grid->columnCount() - 1);
    for (const auto& [id, ledger] : rules.ledgers) {
        QVariantList cells{ledger.name, ledger.isPublic, ledger.start};
        for (const auto& [key, rate] : ledgerRates)
            cells << (ledger.*rate == 0 ? QString() : QString::number(ledger.*rate / 100.0, 'g', 10));
        grid->addRow(cells << id);
    }
    page->write = [grid, before = grid->contents()](const QString& text) {
        return grid->contents() == before ? text : withLedgers(text, ledgersIn(*grid, firstRate));
    };
    return page;
}

RulePage* incidentsPage(const RuleSet& rules)
{
    auto* page = new FunctionPage;
    page->column->addWidget(
        ruleHelpLabel(Text::tr("Tables that the app rolls by itself. Players know that a table is on, but not what "
                               "it holds. A face that no row has means that nothing happens."),
                      "X12"));
    auto* heads = new RuleGrid(
        {Text::tr("Table"), Text::tr("On"), Text::tr("For"), Text::tr("When"), Text::tr("Sides of the die")},
        {Text::tr("Fortune"), true, "army", "turn", 20}, *page->column);
    heads->setObjectName("event-tables");
    heads->setMaximumHeight(130);
    heads->offerChoices(TableVictim, {{"army", Text::tr("each army")},
                                      {"settlement", Text::tr("each settlement")},
                                      {"player", Text::tr("each player")}});
    heads->offerChoices(TableWhen, {{"turn", Text::tr("in every turn")}, {"levy", Text::tr("at each levy")}});
    QStringList headings{Text::tr("Table"),       Text::tr("From"),      Text::tr("To"), Text::tr("What happens"),
                         Text::tr("Who is told"), Text::tr("Loss in %"), Text::tr("RV"), Text::tr("Halt")};
    QVariantList blank{rules.incidents.empty() ? Text::tr("Fortune") : rules.incidents.back().name,
                       {},
                       {},
                       QString(),
                       "concerned",
                       {},
                       {},
                       false};
    for (const auto& [id, ledger] : rules.ledgers) {
        headings << capitalised(ruleWord(ledger.name));
        blank << QVariant();
    }
    auto* rows = new RuleGrid(headings, blank, *page->column);
    rows->horizontalHeader()->setStretchLastSection(false);
    rows->horizontalHeader()->setSectionResizeMode(RowText, QHeaderView::Stretch);
    rows->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    rows->offerChoices(RowTold, {{"concerned", Text::tr("Those concerned")},
                                 {"everybody", Text::tr("Everybody, in the news")},
                                 {"nobody", Text::tr("Nobody")}});
    for (const IncidentTable& table : rules.incidents) {
        heads->addRow(
            {table.name, table.isEnabled, enumName(table.victim), table.isAtLevy ? "levy" : "turn", table.die});
        for (const auto& [from, to, incident] : table.rows) {
            QVariantList cells{table.name,
                               from,
                               to,
                               incident.text,
                               enumName(incident.told),
                               cellUnlessZero(incident.lossPercent),
                               cellUnlessZero(incident.valueChange),
                               incident.halts};
            for (const auto& [id, ledger] : rules.ledgers)
                cells << cellUnlessZero(incident.sums.contains(id) ? incident.sums.at(id) : 0);
            rows->addRow(cells);
        }
    }
    // A new row goes to the table that was touched last.
    const auto followTable = [=](int row) {
        if (row >= 0 && heads->item(row, 0))
            rows->startNewRowsWith(heads->text(row, 0));
    };
    QObject::connect(heads, &QTableWidget::currentCellChanged, rows, followTable);
    QObject::connect(heads, &QTableWidget::cellChanged, rows, followTable);
    page->write = [=, ledgers = rules.ledgers, before = heads->contents() + rows->contents()](const QString& text) {
        return heads->contents() + rows->contents() == before
                   ? text
                   : withIncidentTables(text, incidentTablesIn(*heads, *rows, ledgers));
    };
    return page;
}

} // namespace bg
