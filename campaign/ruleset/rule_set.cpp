#include "ruleset/rule_set.h"

#include "base/names.h"
#include "base/toml_node.h"
#include "ruleset/declared_rules.h"

#include <QRegularExpression>

#include <algorithm>

namespace bg {
namespace {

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

TroopType readTroop(const TomlNode& node, const MovementRules& movement)
{
    node.allowKeys({"name", "ap", "move", "single", "restricted", "flies", "fights_as", "class"});
    TroopType troop{node.key(),
                    node.textOr("name", node.key()),
                    node["ap"].integer(1, highestCost),
                    node["move"].integer(1, 30),
                    node.flag("single"),
                    node.flag("restricted"),
                    node.flag("flies"),
                    node.textOr("fights_as", {})};
    if (const TomlNode* named = node.find("class")) {
        QStringList classes{flyingClass};
        for (const auto& [id, costs] : movement.classes)
            classes << id;
        classes.removeDuplicates();
        if (!attempt([&] { troop.moveClass = classes[named->choice(classes)]; }))
            named->fail(
                fill(Text::tr("There is no [movement.classes.%1]. Add it, with the terrain costs that differ. %2"),
                     named->text(), suggestion(named->text(), classes)));
    }
    if (troop.moveClass == flyingClass) {
        troop.flies = true;
        troop.moveClass.clear();
    }
    return troop;
}

void readClasses(const TomlNode& root, RuleSet& rules)
{
    const TomlNode* section = root.has("movement") ? root["movement"].find("classes") : nullptr;
    if (!section || section->entries().empty())
        return;
    QStringList terrains;
    for (const auto& [id, terrain] : rules.terrains)
        terrains << id;
    for (const TomlNode& node : kindsIn(*section)) {
        node.allowKeys(terrains);
        TerrainCosts& costs = rules.movement.classes[node.key()];
        for (const TomlNode& cost : node.entries()) {
            if (!attempt([&] { costs[cost.key()] = cost.isFalse() ? 0 : cost.integer(1, 30); }))
                cost.fail(fill(Text::tr("“%1” must be a cost from 1 to 30, or false for impassable."), cost.key()));
        }
    }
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
        terrain.forageLimit = node["forage_limit"].integer(0, 1000000);
    const QStringList symbols{"none", "grass", "trees", "hills", "dunes", "reeds", "peaks", "waves"};
    terrain.symbol = symbols[node.has("symbol") ? node["symbol"].choice(symbols) : 0];
    return terrain;
}

void readLedgersAndUses(const TomlNode& root, RuleSet& rules)
{
    rules.ledgers = readLedgers(root);
    for (const auto& [section, key, id] : {std::tuple("recruitment", "paid_from", &rules.recruitment.paidFrom),
                                           std::tuple("victory", "ledger", &rules.victory.ledger)}) {
        if (const QString typed = *id; !typed.isEmpty())
            *id = root[section][key].located([&] { return pickLedger(rules.ledgers, typed).id; });
    }
    if (!rules.victory.ledger.isEmpty() && !rules.ledgers.at(rules.victory.ledger).isPublic)
        root["victory"]["ledger"].fail(
            Text::tr("The standings are public, so the ledger that decides them must be public too."));
    rules.incidents = readIncidentTables(root, [&](const TomlNode& sum, std::map<QString, int>& sums) {
        sums[sum.located([&] { return pickLedger(rules.ledgers, sum.key()).id; })] =
            sum.integer(-largestSum, largestSum);
    });
}

RuleSet readWhole(const TomlNode& root)
{
    root.allowKeys(ruleSetKeys() + QStringList{"extends"});
    if (const TomlNode* extends = root.find("extends"))
        extends->fail(Text::tr("Only a rule set in a file can extend another."));
    RuleSet rules{readSettings<RuleSettings>(root)};
    // Without fog, allies have nothing to keep from each other.
    rules.scouting.sharedWithSide = rules.scouting.sharedWithSide || !rules.scouting.isEnabled;
    rules.name = root["name"].name();
    readCalendar(root, rules.calendar);
    checkWords(root);
    for (const TomlNode& node : kindsIn(root["terrain"]))
        rules.terrains.emplace(node.key(), readTerrain(node, rules));
    readClasses(root, rules);
    readLedgersAndUses(root, rules);
    for (const TomlNode& node : kindsIn(root["troops"]))
        rules.troops[node.key()] = readTroop(node, rules.movement);
    const TomlNode& tables = root["tables"];
    for (const TomlNode& node : kindsIn(tables))
        rules.tables[node.key()] = readDiceTable(node);
    const DeclaredRules declared(rules);
    for (const DeclaredTable& table : declared.list.tables) {
        if (!declared.list.meets(table.needs))
            continue;
        if (!tables.has(table.id))
            tables.fail(fill(Text::tr("These rules cannot do without the dice table “%1”."), table.id));
        requireResults(tables[table.id], table.results);
    }
    for (const OwnGame& game : readOwnGames(root)) {
        if (root.has("battle") && !matchNames(root["battle"].textOr("system", {}), {game.id}, Match::Whole).empty())
            rules.ownGame = game;
    }
    return rules;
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

std::optional<int> RuleSet::classCost(const TroopType& type, const QString& terrainId) const
{
    for (const QString& id : {type.moveClass, type.flies ? QString(flyingClass) : QString()}) {
        if (const auto own = movement.classes.find(id);
            own != movement.classes.end() && own->second.contains(terrainId))
            return own->second.at(terrainId);
    }
    return std::nullopt;
}

bool RuleSet::isPassable(const QString& terrainId) const
{
    const auto enters = [&](const auto& troop) {
        return !troop.second.flies && classCost(troop.second, terrainId) > 0;
    };
    return terrain(terrainId).cost || (!movement.classes.empty() && std::ranges::any_of(troops, enters));
}

RuleSet readRuleSet(const QString& text, const QString& source)
{
    RuleSet rules;
    readRuleText(text, source, [&](const TomlNode& root) { rules = readWhole(root); });
    return rules;
}

void refuseAsOff(const QString& sentence, const QString& setting)
{
    refuse(sentence + u' ' + fill(Text::tr("That is the house rule %1."), setting), "X2");
}

} // namespace bg
