#include "rules/incidents/settings.h"

#include "base/text.h"
#include "base/toml_node.h"
#include "base/toml_text.h"

namespace bg {
namespace {

constexpr int largestValueChange = 10000;

IncidentTable::Row readIncidentRow(const TomlNode& node, int die, const SumReader& readSum)
{
    node.allowKeys({"from", "to", "text", "tell", "loss", "rv", "ledgers", "halt"});
    const int from = node["from"].integer(1, die);
    IncidentTable::Row row{from,
                           node.integerOr("to", from, die, from),
                           {.text = node["text"].text().simplified(),
                            .told = node.has("tell") ? node["tell"].choice<Told>() : Told::Concerned,
                            .lossPercent = node.integerOr("loss", 0, 100, 0),
                            .valueChange = node.integerOr("rv", -largestValueChange, largestValueChange, 0),
                            .halts = node.flag("halt")}};
    for (const TomlNode& sum : node.has("ledgers") ? node["ledgers"].entries() : std::vector<TomlNode>())
        readSum(sum, row.incident.sums);
    node.located([&] { checkIncident(row.incident); });
    return row;
}

QString incidentRowText(const IncidentTable::Row& row)
{
    const Incident& incident = row.incident;
    QStringList pairs{fill("from = %1, to = %2", row.from, row.to), "text = " + tomlString(incident.text),
                      "tell = " + tomlString(enumName(incident.told)),
                      fill("loss = %1, rv = %2", incident.lossPercent, incident.valueChange)};
    for (const auto& [ledger, sum] : incident.sums)
        pairs << fill("ledgers.%1 = %2", tomlKey(ledger), sum);
    if (incident.halts)
        pairs << "halt = true";
    return fill("  { %1 },\n", pairs.join(", "));
}

} // namespace

void checkIncident(const Incident& incident)
{
    constexpr int longestText = 1000;
    if (incident.text.trimmed().isEmpty() || incident.text.size() > longestText)
        refuse(fill(Text::tr("Say what happens, in at most %1 characters."), longestText), "X12");
    if (incident.lossPercent < 0 || incident.lossPercent > 100)
        refuse(Text::tr("A loss is from 0 to 100 percent."), "X12");
    if (incident.valueChange < -largestValueChange || incident.valueChange > largestValueChange)
        refuse(fill(Text::tr("RV can change by at most %1."), largestValueChange), "X12");
}

std::vector<IncidentTable> readIncidentTables(const TomlNode& root, const SumReader& readSum)
{
    constexpr size_t mostTables = 20;
    std::vector<IncidentTable> tables;
    for (const TomlNode& node : root.list("events")) {
        if (tables.size() == mostTables)
            node.fail(fill(Text::tr("There may be at most %1 of “%2”."), mostTables, "events"));
        node.allowKeys({"name", "for", "when", "enabled", "die", "rows"});
        IncidentTable table{node["name"].name(),
                            static_cast<Victim>(node["for"].choice(allEnumNames<Victim>().mid(0, 3))),
                            node.has("when") && node["when"].choice({"turn", "levy"}) == 1,
                            !node.has("enabled") || node.flag("enabled"), node.integerOr("die", 2, 100, 6)};
        if (std::ranges::count(tables, table.name, &IncidentTable::name) > 0)
            node.fail(fill(Text::tr("The name “%1” is used already. Choose another."), table.name));
        for (const TomlNode& written : node.list("rows")) {
            const IncidentTable::Row row = readIncidentRow(written, table.die, readSum);
            if (std::ranges::any_of(table.rows,
                                    [&](const auto& other) { return other.from <= row.to && row.from <= other.to; }))
                written.fail(Text::tr("Two rows have the same face of the die. Give each its own."));
            table.rows.push_back(row);
        }
        tables.push_back(table);
    }
    return tables;
}

QString withIncidentTables(const QString& rulesText, const std::vector<IncidentTable>& tables)
{
    QString written;
    for (const IncidentTable& table : tables) {
        written += fill("[[events]]\nname = %1\nfor = %2\nwhen = %3\nenabled = %4\ndie = %5\nrows = [\n",
                        tomlString(table.name), tomlString(enumName(table.victim)),
                        tomlString(table.isAtLevy ? "levy" : "turn"), table.isEnabled ? "true" : "false", table.die);
        for (const IncidentTable::Row& row : table.rows)
            written += incidentRowText(row);
        written += "]\n";
    }
    TomlNode root = TomlNode::parseToEdit(rulesText, {});
    root.removeIf([](const TomlNode& node) { return node.key() == "events"; });
    return TomlNode::parseToEdit(root.toText() + written, {}).toText();
}

} // namespace bg
