#include "ruleset/rule_files.h"

#include "base/text_file.h"
#include "base/toml_node.h"
#include "ruleset/rule_set.h"
#include "ruleset/setting.h"

#include <QDir>
#include <QFileInfo>

namespace bg {
namespace {

constexpr qint64 largestRuleSet = qint64{1024} * 1024;
constexpr int mostRuleFiles = 10;

// The games that may be left out, and how the ids of their dice tables start.
constexpr std::array<std::pair<const char*, const char*>, 3> optionalGames{
    {{"solo", "solo-"}, {"pursuit", "pursuit-"}, {"beasts", "beast-"}}};

bool isBundledPart(const QString& name)
{
    return name == "base" || bundledRuleSets().contains(name);
}

QString textOfFile(const QString& nameOrPath)
{
    return readTextFile(isBundledPart(nameOrPath) ? ":/rules/" + nameOrPath + ".toml" : nameOrPath, largestRuleSet);
}

// The table games are built on this library, so their declarations reach it as a file that is written from them.
const TomlNode& allDefaults()
{
    static const TomlNode defaults = [] {
        RuleSettings unused;
        SettingList list;
        declareSettings(list, unused);
        return TomlNode::parseToEdit(
            readTextFile(":/rules/table_defaults.toml", largestRuleSet).section(u'\n', 1) + defaultsText(list), "base");
    }();
    return defaults;
}

QString extendedBy(const TomlNode& extends, const QString& path)
{
    const QString written = extends.text().trimmed();
    if (isBundledPart(written.toLower()))
        return written.toLower();
    QString beside = QFileInfo(path).dir().filePath(written);
    if (!QFileInfo(beside).isFile())
        extends.fail(fill(Text::tr("“%1” is neither a bundled rule set nor a file beside this one. %2"), written,
                          suggestion(written, bundledRuleSets())));
    return beside;
}

QString identityOf(const QString& nameOrPath)
{
    return isBundledPart(nameOrPath) ? nameOrPath : QFileInfo(nameOrPath).canonicalFilePath();
}

// `waiting` are the files that extend this one.
TomlNode mergedFiles(const QString& text, const QString& nameOrPath, QStringList waiting = {})
{
    TomlNode own = TomlNode::parseToEdit(text, nameOrPath);
    const TomlNode* extends = own.find("extends");
    if (!extends)
        return own;
    const QString next = extendedBy(*extends, nameOrPath);
    waiting << identityOf(nameOrPath);
    if (waiting.contains(identityOf(next)))
        extends->fail(
            fill(Text::tr("“%1” leads back to this file. A rule set cannot extend itself."), extends->text()));
    if (waiting.size() >= mostRuleFiles && !isBundledPart(next))
        extends->fail(fill(Text::tr("At most %1 files may extend one another. Merge some of them."), mostRuleFiles));
    TomlNode whole = mergedFiles(extends->located([&] { return textOfFile(next); }), next, waiting);
    own.removeIf([](const TomlNode& node) { return node.key() == "extends"; });
    whole.merge(own, &allDefaults());
    return whole;
}

// The app lays out fields and fights battles itself, whatever game is played at the table.
bool addWhatTheAppPlaysBy(TomlNode& root)
{
    root.removeIf([](const TomlNode& node) { return node.key() == "mini_amw" && node.isFalse(); });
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

} // namespace

QStringList bundledRuleSets()
{
    return {"fantasy", "medieval"};
}

QString ruleSetText(const QString& nameOrPath)
{
    if (!bundledRuleSets().contains(nameOrPath))
        return wholeRuleSet(nameOrPath).text;
    thread_local std::map<QString, QString> bundled;
    if (!bundled.contains(nameOrPath))
        bundled.emplace(nameOrPath, wholeRuleSet(nameOrPath).text);
    return bundled.at(nameOrPath);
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
                read(whole->root);
        }
        throw;
    }
}

const QStringList& ruleSetKeys()
{
    static const QStringList keys = [] {
        RuleSettings unused;
        SettingList list;
        declareSettings(list, unused);
        QStringList all{"name", "troops", "terrain"};
        for (const SettingGroup& group : list.groups)
            all << group.key;
        return all << "battle"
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
