#include "ruleset/rule_set.h"

#include "base/names.h"
#include "base/text_file.h"
#include "base/toml_node.h"
#include "ruleset/results.h"

#include <QRegularExpression>

namespace bg {
namespace {

constexpr qint64 largestRuleSet = qint64{1024} * 1024;
constexpr size_t mostKinds = 200;

const std::vector<TomlNode>& kindsIn(const TomlNode& section)
{
    static const QRegularExpression id("^[a-z][a-z0-9-]*$");
    if (section.entries().empty() || section.entries().size() > mostKinds)
        section.fail(fill(Text::tr("“%1” must have from 1 to %2 entries."), section.key(), mostKinds));
    for (const TomlNode& node : section.entries()) {
        if (!id.match(node.key()).hasMatch())
            node.fail(fill(Text::tr("The id “%1” may hold only a–z, digits and hyphens."), node.key()));
    }
    return section.entries();
}

TroopType readTroop(const TomlNode& node)
{
    node.allowKeys({"name", "ap", "move", "single", "restricted", "flies"});
    return {
        node.key(),          node.textOr("name", node.key()), node["ap"].integer(1, 100), node["move"].integer(1, 30),
        node.flag("single"), node.flag("restricted"),         node.flag("flies")};
}

Terrain readTerrain(const TomlNode& node, const RuleSet& rules)
{
    static const QRegularExpression colour("^#[0-9a-fA-F]{6}$");
    node.allowKeys({"name", "letter", "cost", "impassable", "conceals", "forage_limit", "colour", "symbol"});
    const QString letter = node["letter"].text().toLower();
    if (letter.size() != 1 || letter == "-" || letter[0].isSpace())
        node["letter"].fail(Text::tr("A terrain's letter is one character, and not - or a space."));
    for (const auto& [id, other] : rules.terrains) {
        if (other.letter == letter[0])
            node["letter"].fail(fill(Text::tr("The letter “%1” already stands for %2."), letter, id));
    }
    Terrain terrain{.id = node.key(),
                    .name = node.textOr("name", node.key()),
                    .letter = letter[0],
                    .conceals = node.flag("conceals"),
                    .colour = node.textOr("colour", "#e4dfc0")};
    if (!colour.match(terrain.colour).hasMatch())
        node["colour"].fail(Text::tr("Write a colour as in \"#aabb99\"."));
    if (!node.flag("impassable"))
        terrain.cost = node["cost"].integer(1, 30);
    if (node.has("forage_limit"))
        terrain.forageLimit = node["forage_limit"].integer(0, 100000);
    const QStringList symbols{"none", "grass", "trees", "hills", "dunes", "reeds", "peaks", "waves"};
    terrain.symbol = symbols[node.has("symbol") ? node["symbol"].choice(symbols) : 0];
    return terrain;
}

CommandRules readCommand(const TomlNode& node)
{
    node.allowKeys({"value", "commander_move", "marches_out_of_range", "fighting_bars_orders"});
    return {node["value"].integer(0, 1000), node["commander_move"].integer(1, 30),
            node["marches_out_of_range"].boolean(), node["fighting_bars_orders"].boolean()};
}

MovementRules readMovement(const TomlNode& node)
{
    node.allowKeys(
        {"road_cost", "river_cost", "flying_cost", "brush_aside_ratio", "overdue_turns", "withdrawal_loss_percent"});
    return {node["road_cost"].integer(1, 30),      node["river_cost"].integer(0, 30),
            node["flying_cost"].integer(1, 30),    node["brush_aside_ratio"].integer(2, 100000),
            node["overdue_turns"].integer(1, 100), node["withdrawal_loss_percent"].integer(0, 100)};
}

DiplomacyRules readDiplomacy(const TomlNode& node)
{
    node.allowKeys({"move", "deaf_turns"});
    return {node["move"].integer(1, 30), node["deaf_turns"].integer(0, 1000)};
}

SettlementRules readSettlements(const TomlNode& node)
{
    node.allowKeys({"blockade_factor", "siege_factor", "support_factor", "smallest_army"});
    return {node["blockade_factor"].integer(1, 1000), node["siege_factor"].integer(0, 1000),
            node["support_factor"].integer(1, 1000), node.integerOr("smallest_army", 0, 1000, 1)};
}

ScoutingRules readScouting(const TomlNode& node)
{
    node.allowKeys({"secret_minimum", "reach", "flying_reach", "fast_move", "fast_percent", "phantom_die",
                    "memory_years", "shared_with_side"});
    return {node["secret_minimum"].integer(0, 100000), node["reach"].integer(0, 30),
            node["flying_reach"].integer(0, 30),       node["fast_move"].integer(1, 30),
            node["fast_percent"].integer(1, 100),      node["phantom_die"].integer(0, 100),
            node["memory_years"].integer(1, 100),      node["shared_with_side"].boolean()};
}

VictoryRules readVictory(const TomlNode& node)
{
    node.allowKeys({"share_numerator", "share_denominator", "years"});
    const int denominator = node["share_denominator"].integer(1, 1000);
    return {node["share_numerator"].integer(1, denominator), denominator, node["years"].integer(1, 10000)};
}

template <class T>
const T& lookUp(const std::map<QString, T>& kinds, const QString& id)
{
    const auto found = kinds.find(id);
    if (found == kinds.end())
        refuse(fill(Text::tr("The rule set has no “%1”."), id));
    return found->second;
}

} // namespace

const TroopType& RuleSet::troop(const QString& id) const
{
    return lookUp(troops, id);
}

const Terrain& RuleSet::terrain(const QString& id) const
{
    return lookUp(terrains, id);
}

const DiceTable& RuleSet::table(const QString& id) const
{
    return lookUp(tables, id);
}

QStringList RuleSet::troopIds() const
{
    QStringList ids;
    for (const auto& [id, troop] : troops)
        ids << id;
    return ids;
}

RuleSet readRuleSet(const QString& text, const QString& source)
{
    const TomlNode root = TomlNode::parse(text, source);
    root.allowKeys({"name", "troops", "terrain", "calendar", "command", "movement", "diplomacy", "settlements",
                    "scouting", "victory", "battle", "field", "mini_amw", "solo", "pursuit", "beasts", "tables"});
    RuleSet rules;
    rules.name = root["name"].name();
    for (const TomlNode& node : kindsIn(root["troops"]))
        rules.troops[node.key()] = readTroop(node);
    for (const TomlNode& node : kindsIn(root["terrain"]))
        rules.terrains.emplace(node.key(), readTerrain(node, rules));
    root["calendar"].allowKeys({"turns_per_season"});
    rules.turnsPerSeason = root["calendar"]["turns_per_season"].integer(1, 100);
    rules.command = readCommand(root["command"]);
    rules.movement = readMovement(root["movement"]);
    rules.diplomacy = readDiplomacy(root["diplomacy"]);
    rules.settlements = readSettlements(root["settlements"]);
    rules.scouting = readScouting(root["scouting"]);
    rules.victory = readVictory(root["victory"]);

    const TomlNode& tables = root["tables"];
    for (const TomlNode& node : kindsIn(tables))
        rules.tables[node.key()] = readDiceTable(node);
    requireResults(tables["diplomacy"], allEnumNames<CourtAnswer>());
    requireResults(tables["siege"], allEnumNames<SiegeResult>());
    requireResults(tables["subsistence"], {"loss", "none"});
    requireResults(tables["scouting"], allEnumNames<ScoutingResult>());
    return rules;
}

QStringList bundledRuleSets()
{
    return {"fantasy", "medieval"};
}

QString ruleSetText(const QString& nameOrPath)
{
    if (!bundledRuleSets().contains(nameOrPath))
        return readTextFile(nameOrPath, largestRuleSet);
    QStringList parts;
    for (const QString& part : QStringList{nameOrPath, "common", "game_night", "side_games"})
        parts << readTextFile(":/rules/" + part + ".toml", largestRuleSet);
    return parts.join(u'\n');
}

} // namespace bg
