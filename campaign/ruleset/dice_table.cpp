#include "ruleset/dice_table.h"

#include "base/names.h"
#include "base/text.h"
#include "base/toml_node.h"

namespace bg {
namespace {

DiceTable::Row readRow(const TomlNode& node)
{
    node.allowKeys({"from", "to", "result", "percent"});
    DiceTable::Row row{.result = node["result"].text(), .percent = node.integerOr("percent", 0, 100, 0)};
    if (node.has("from"))
        row.from = node["from"].integer(-1000, 1000);
    if (node.has("to"))
        row.to = node["to"].integer(row.from.value_or(-1000), 1000);
    return row;
}

} // namespace

const DiceTable::Row& DiceTable::rowFor(int total) const
{
    for (const Row& row : rows) {
        if (total <= row.to.value_or(total))
            return row;
    }
    return rows.back();
}

Modifier DiceTable::modifier(const QString& name) const
{
    const auto found = modifiers.find(name);
    return {name, found == modifiers.end() ? 0 : found->second};
}

DiceTable readDiceTable(const TomlNode& node)
{
    node.allowKeys({"rule", "house", "die", "modifiers", "rows", "natural_one"});
    DiceTable table{node.key(), node.textOr("rule"), node.flag("house"), node["die"].integer(2, 100)};
    table.isOneUnmodified = node.flag("natural_one");
    if (const TomlNode* modifiers = node.find("modifiers")) {
        for (const TomlNode& modifier : modifiers->entries())
            table.modifiers[modifier.key()] = modifier.integer(-100, 100);
    }
    const std::vector<TomlNode> rows = node.list("rows");
    if (rows.empty())
        node.fail(fill(Text::tr("The table “%1” has no rows."), table.id));
    for (const TomlNode& written : rows) {
        const DiceTable::Row row = readRow(written);
        if (table.rows.empty()) {
            if (row.from.value_or(1) > 1)
                written.fail(Text::tr("The first row leaves a gap: it must cover a 1."));
        } else if (const auto end = table.rows.back().to; !end) {
            written.fail(fill(Text::tr("Row %1 overlaps the one before, which needs a “to”."), table.rows.size() + 1));
        } else if (row.from != *end + 1) {
            written.fail(fill(Text::tr("Row %1 leaves a gap or overlaps: it must have from = %2."),
                              table.rows.size() + 1, *end + 1));
        }
        table.rows.push_back(row);
    }
    if (table.rows.back().to.value_or(table.die) < table.die)
        rows.back().fail(fill(Text::tr("The last row leaves a gap: it must cover a %1."), table.die));
    return table;
}

void requireResults(const TomlNode& table, const QStringList& results)
{
    for (const TomlNode& row : table.list("rows")) {
        const QString result = row["result"].text();
        if (!results.contains(result))
            row.fail(fill(Text::tr("This table has no result “%1”. %2"), result, suggestion(result, results)));
    }
}

} // namespace bg
