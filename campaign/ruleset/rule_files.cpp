#include "ruleset/rule_files.h"

#include "base/per_thread.h"
#include "base/text_file.h"
#include "base/toml_node.h"
#include "ruleset/declared_rules.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace bg {
namespace {

constexpr qint64 largestRuleSet = qint64{1024} * 1024;
constexpr int mostRuleFiles = 10;

// The games that may be left out, and how the ids of their dice tables start.
constexpr std::array<std::pair<const char*, const char*>, 4> optionalGames{
    {{"systems", "club-"}, {"solo", "solo-"}, {"pursuit", "pursuit-"}, {"beasts", "beast-"}}};

QString textOfFile(const QString& nameOrPath)
{
    return readTextFile(isBundledPart(nameOrPath) ? ":/rules/" + nameOrPath + ".toml" : nameOrPath, largestRuleSet);
}

// The table games are built on this library, so their declarations reach it as a file that is written from them.
const TomlNode& allDefaults()
{
    static const TomlNode defaults = [] {
        const DeclaredRules declared;
        return TomlNode::parseToEdit(tableDefaultsText() + defaultsText(declared.list), "base");
    }();
    return defaults;
}

QString extendedBy(const TomlNode& extends, const QString& path)
{
    const QString written = extends.text().trimmed();
    if (isBundledPart(written.toLower()))
        return written.toLower();
    QString beside = QFileInfo(path).dir().filePath(written);
    extends.located([&] { refuseIfSavedAsTxt(beside); });
    if (!QFileInfo(beside).isFile())
        extends.fail(fill(Text::tr("“%1” is neither a bundled rule set nor a file beside this one. %2"), written,
                          suggestion(written, bundledRuleSets())));
    return beside;
}

QString identityOf(const QString& nameOrPath)
{
    return isBundledPart(nameOrPath) ? nameOrPath : QFileInfo(nameOrPath).canonicalFilePath();
}

// In TOML, a line that is added at the end of a file belongs to the last [heading]. `extended` is the same table in
// what the file extends, where "beasts" may be a troop type.
void refuseStrayTopLines(const TomlNode& table, const TomlNode* extended, const QStringList& path = {})
{
    static const QStringList removable{"solo", "pursuit", "beasts", "mini_amw", "field"};
    for (const TomlNode& node : table.entries()) {
        const TomlNode* old = extended && extended->isTable() ? extended->find(node.key()) : nullptr;
        if (node.isTable()) {
            refuseStrayTopLines(node, old, path + QStringList{node.key()});
            continue;
        }
        const bool belongsAtTop = node.key() == "extends" || (node.key() == "name" && path.size() == 1)
                                  || (node.isFalse() && removable.contains(node.key()));
        if (belongsAtTop && !path.isEmpty() && !old)
            node.fail(fill(Text::tr("Here “%1” counts as part of [%2]. Move this line to the top of the file, above "
                                    "the first [heading]."),
                           node.key(), path.join(u'.')));
    }
}

// Of a GM's file that extends nothing. If it is extended itself, the troops may come later.
void checkStandsAlone(const TomlNode& root, bool needsTroops)
{
    if (root.has("map"))
        root["map"].fail(Text::tr("This is a scenario, not a rule set. Start a new campaign from it."));
    root.allowKeys(ruleSetKeys() + QStringList{"extends"});
    refuseStrayTopLines(root, nullptr);
    const auto require = [&](bool isThere, const QString& part) {
        if (!isThere)
            root.fail(fill(Text::tr("This rule set has no [%1]. If it lists only what differs, begin it with the line "
                                    "extends = \"fantasy\" or extends = \"medieval\"."),
                           part));
    };
    require(root.has("troops") || !needsTroops, "troops");
    require(root.has("terrain"), "terrain");
    const DeclaredRules declared;
    for (const DeclaredTable& table : declared.list.tables)
        require(table.needs || (root.has("tables") && root["tables"].has(table.id)), fill("tables.%1", table.id));
}

// Those that `false` does not remove: the settings, and a class's terrains, where it means impassable.
TomlNode lastingKeys(TomlNode own)
{
    TomlNode lasting = allDefaults();
    own.removeIf([](const TomlNode& node) { return node.key() != "movement" || !node.isTable(); });
    if (TomlNode* classes = own.has("movement") ? own.toEdit("movement")->toEdit("classes") : nullptr;
        classes && classes->isTable()) {
        classes->removeIf([](const TomlNode& node) { return node.isFalse(); });
        lasting.addMissing(own);
    }
    return lasting;
}

void dropCostsOfRemovedTerrain(TomlNode& whole, const TomlNode& own)
{
    const TomlNode* terrains = own.find("terrain");
    TomlNode* movement = whole.toEdit("movement");
    TomlNode* classes = movement && movement->isTable() ? movement->toEdit("classes") : nullptr;
    if (!terrains || !terrains->isTable() || !classes || !classes->isTable())
        return;
    for (const TomlNode& each : classes->entries()) {
        if (each.isTable())
            classes->toEdit(each.key())->removeIf([&](const TomlNode& cost) {
                return terrains->has(cost.key()) && (*terrains)[cost.key()].isFalse();
            });
    }
}

// `waiting` are the files that extend this one.
TomlNode mergedFiles(const QString& text, const QString& nameOrPath, QStringList waiting = {})
{
    TomlNode own = TomlNode::parseToEdit(text, nameOrPath);
    const TomlNode* extends = own.find("extends");
    if (!extends) {
        if (!isBundledPart(nameOrPath))
            checkStandsAlone(own, waiting.isEmpty());
        return own;
    }
    const QString next = extendedBy(*extends, nameOrPath);
    waiting << identityOf(nameOrPath);
    if (waiting.contains(identityOf(next)))
        extends->fail(
            fill(Text::tr("“%1” leads back to this file. A rule set cannot extend itself."), extends->text()));
    if (waiting.size() >= mostRuleFiles && !isBundledPart(next))
        extends->fail(fill(Text::tr("At most %1 files may extend one another. Merge some of them."), mostRuleFiles));
    TomlNode whole = mergedFiles(extends->located([&] { return textOfFile(next); }), next, waiting);
    own.removeIf([](const TomlNode& node) { return node.key() == "extends"; });
    refuseStrayTopLines(own, &whole);
    const TomlNode lasting = lastingKeys(own);
    whole.merge(own, &lasting);
    dropCostsOfRemovedTerrain(whole, own);
    return whole;
}

// The app lays out fields and fights battles itself, whatever game is played at the table.
bool addWhatTheAppPlaysBy(TomlNode& root)
{
    root.removeIf(
        [](const TomlNode& node) { return (node.key() == "mini_amw" || node.key() == "field") && node.isFalse(); });
    const bool lacksGame = !root.has("mini_amw");
    const bool lacksField = !root.has("field");
    if (!lacksGame && !lacksField)
        return false;
    TomlNode base = TomlNode::parseToEdit(textOfFile("base"), "base");
    base.removeIf([&](const TomlNode& node) {
        return node.key() == "field" ? !lacksField : !lacksGame || (node.key() != "mini_amw" && node.key() != "tables");
    });
    if (TomlNode* tables = base.toEdit("tables"))
        tables->removeIf([](const TomlNode& table) { return table.key() != "artillery-dice"; });
    return root.addMissing(base);
}

// The GM may switch a rule on in a running campaign, or add a club's own game (X5).
bool addLackingTables(TomlNode& root)
{
    DeclaredRules declared;
    TomlNode* tables = root.toEdit("tables");
    if (!tables || !tables->isTable() || !attempt([&] { readSettings(root, declared.list); }))
        return false;
    const auto isLacking = [&](const QString& id) {
        return !tables->has(id) && (id == "club-battle" ? root.has("systems") : declared.list.isTableOff(id));
    };
    if (!isLacking("club-battle") && std::ranges::none_of(declared.list.tables, isLacking, &DeclaredTable::id))
        return false;
    TomlNode lacking = TomlNode::parseToEdit(textOfFile("base"), "base")["tables"];
    lacking.removeIf([&](const TomlNode& table) { return !isLacking(table.key()); });
    return tables->addMissing(lacking);
}

// Whether that changed anything.
bool complete(TomlNode& root)
{
    bool isChanged = addWhatTheAppPlaysBy(root);
    TomlNode defaults = allDefaults();
    for (const auto& game : optionalGames) {
        if (const TomlNode* section = root.find(game.first); section && !section->isFalse())
            continue;
        const auto isSection = [&](const TomlNode& node) { return node.key() == game.first; };
        const auto isItsTable = [&](const TomlNode& node) { return node.key().startsWith(game.second); };
        defaults.removeIf(isSection);
        isChanged = root.removeIf(isSection) || isChanged;
        if (TomlNode* tables = root.toEdit("tables"))
            isChanged = tables->removeIf(isItsTable) || isChanged;
    }
    isChanged = root.addMissing(defaults) || isChanged;
    isChanged = addLackingTables(root) || isChanged;
    root.putFirst(ruleSetKeys());
    return isChanged;
}

struct WholeRuleSet {
    TomlNode root; // each value knows the file that it came from
    QString text;
};

WholeRuleSet wholeRuleSet(const QString& nameOrPath)
{
    const QString text = textOfFile(nameOrPath);
    TomlNode root = mergedFiles(text, nameOrPath);
    const bool isChanged = complete(root) || TomlNode::parse(text, nameOrPath).has("extends");
    return {root, isChanged ? root.toText() : text};
}

// A change can upset a line that the GM never wrote, and whose place alone would be a riddle.
void readNamingOwnFile(const TomlNode& root, const QString& source, const std::function<void(const TomlNode&)>& read)
{
    const auto outcome = attempt([&] { read(root); });
    if (!outcome && isBundledPart(outcome.refusal().message.section(u',', 0, 0)))
        refuse(fill(Text::tr("%1 removes or changes something that the bundled rules still need. %2"), source,
                    outcome.refusal().text()));
    outcome.throwIfRefused();
}

} // namespace

bool isBundledPart(const QString& name)
{
    return name == "base" || bundledRuleSets().contains(name);
}

QStringList bundledRuleSets()
{
    return {"fantasy", "medieval", "musket", "warbands"};
}

bool namesRuleSet(const QString& nameOrPath)
{
    return bundledRuleSets().contains(nameOrPath) || nameOrPath.endsWith(".toml", Qt::CaseInsensitive)
           || nameOrPath.endsWith(".toml.txt", Qt::CaseInsensitive);
}

QString ruleSetText(const QString& nameOrPath)
{
    if (!bundledRuleSets().contains(nameOrPath))
        return wholeRuleSet(nameOrPath).text;
    static const PerThread<std::map<QString, QString>> kept;
    auto& bundled = kept.here();
    if (!bundled.contains(nameOrPath))
        bundled.emplace(nameOrPath, wholeRuleSet(nameOrPath).text);
    return bundled.at(nameOrPath);
}

QString tableDefaultsText()
{
    return readTextFile(":/rules/table_defaults.toml", largestRuleSet).section(u'\n', 1);
}

QString withDefaults(const QString& rulesText)
{
    TomlNode root = TomlNode::parseToEdit(rulesText, Text::tr("rule set"));
    return complete(root) ? root.toText() : rulesText;
}

void readRuleText(const QString& text, const QString& source, const std::function<void(const TomlNode&)>& read)
{
    try {
        read(TomlNode::parse(text, source));
    } catch (const Refusal&) {
        if (QFileInfo(source).isFile()) {
            if (const auto whole = attempt([&] { return wholeRuleSet(source); }); whole && whole->text == text)
                readNamingOwnFile(whole->root, source, read);
        }
        throw;
    }
}

const QStringList& ruleSetKeys()
{
    static const QStringList keys = [] {
        const DeclaredRules declared;
        QStringList all{"name", "troops", "terrain"};
        for (const SettingGroup& group : declared.list.groups)
            all << group.key;
        return all << "ledgers"
                   << "events"
                   << "battle"
                   << "systems"
                   << "field"
                   << "mini_amw"
                   << "solo"
                   << "pursuit"
                   << "beasts"
                   << "tables";
    }();
    return keys;
}

} // namespace bg
