#include "rules/ledgers/settings.h"

#include "base/language.h"
#include "base/names.h"
#include "base/text.h"
#include "base/toml_node.h"
#include "base/toml_text.h"

namespace bg {
namespace {

constexpr size_t mostLedgers = 8;
constexpr int highestRate = 100'000;

} // namespace

Ledgers readLedgers(const TomlNode& root)
{
    Ledgers ledgers;
    const TomlNode* section = root.find("ledgers");
    if (!section)
        return ledgers;
    QStringList keys{"name", "public", "start"};
    for (const auto& [key, rate] : ledgerRates)
        keys << key;
    for (const TomlNode& node : section->entries()) {
        if (!node.isTable() || foldName(node.key()).isEmpty())
            node.fail(Text::tr("Give each ledger a heading of its own, as in [ledgers.gold]."));
        if (ledgers.size() == mostLedgers)
            node.fail(fill(Text::tr("There may be at most %1 of “%2”."), mostLedgers, "ledgers"));
        node.allowKeys(keys);
        Ledger ledger{node.key(),
                      node.has("name") ? node["name"].name() : node.located([&] { return checkedName(node.key()); }),
                      node.flag("public"), node.integerOr("start", 0, largestSum, 0)};
        for (const auto& [key, rate] : ledgerRates)
            ledger.*rate = node.has(key) ? node[key].hundredths(highestRate) : 0;
        if (std::ranges::any_of(ledgers, [&](const auto& other) { return sameName(other.second.name, ledger.name); }))
            node.fail(fill(Text::tr("The name “%1” is used already. Choose another."), ledger.name));
        ledgers[ledger.id] = ledger;
    }
    return ledgers;
}

const Ledger& pickLedger(const Ledgers& ledgers, const QString& typed)
{
    if (ledgers.empty())
        refuse(Text::tr("These rules have no ledger. Add one, as in [ledgers.gold]."), "X11");
    QStringList names;
    for (const auto& [id, ledger] : ledgers) {
        if (sameName(id, typed) || sameName(ledger.name, typed))
            return ledger;
        names << ruleWord(ledger.name);
    }
    return std::next(ledgers.begin(), pickName(typed, names, Text::tr("There is no ledger “%1”."), Match::Whole))
        ->second;
}

QString withLedgers(const QString& rulesText, const Ledgers& ledgers)
{
    QStringList lines;
    for (const auto& [id, ledger] : ledgers) {
        QStringList pairs{"name = " + tomlString(ledger.name), ledger.isPublic ? "public = true" : "public = false",
                          fill("start = %1", ledger.start)};
        for (const auto& [key, rate] : ledgerRates) {
            if (ledger.*rate != 0)
                pairs << fill("%1 = %2", key, QString::number(ledger.*rate / 100.0, 'g', 10));
        }
        lines << fill("%1 = { %2 }", tomlKey(id), pairs.join(", "));
    }
    return withTomlTable(rulesText, {"ledgers"}, lines.join(u'\n'));
}

} // namespace bg
