#include "window/house_rules/contents.h"

#include "base/language.h"
#include "base/toml_text.h"
#include "reports/rule_names.h"
#include "window/house_rules/listings.h"

namespace bg {
namespace {

// The wizard sets these pages close together, and here each has the room to itself.
RulePage* framed(RulePage* page)
{
    page->layout()->unsetContentsMargins();
    return page;
}

// The section of the rule set that a dice table belongs with.
QString sectionOfTable(const QString& id)
{
    static const std::map<QString, QString> sections{{"storm", "sea"},          {"siege", "settlements"},
                                                     {"casualty", "battle"},    {"club", "systems"},
                                                     {"artillery", "mini_amw"}, {"beast", "beasts"}};
    const QString first = id.section(u'-', 0, 0);
    return sections.contains(first) ? sections.at(first) : first;
}

class Contents {
public:
    explicit Contents(const QString& rulesText)
        : m_root(TomlNode::parse(rulesText, {})), m_rules(readRuleSet(rulesText, {}))
    {
    }

    std::vector<RuleChapter> chapters()
    {
        using Hand = const RulesInHand&;
        heading(Text::tr("Your world"));
        add(
            Text::tr("Troop types"), {"troops"}, [](Hand hand) { return troopsPage(hand.text, hand.rules); },
            namesIn(m_rules.troops));
        add(
            Text::tr("Terrain"), {"terrain"}, [](Hand hand) { return terrainPage(hand.text, hand.rules); },
            namesIn(m_rules.terrains));
        add(
            sectionTitle("calendar"), {"calendar"},
            [](Hand hand) { return framed(calendarPage(hand.rules, hand.campaign)); },
            wordsOfSettings("calendar", m_root, m_rules)
                << Text::tr("Four seasons, with levies in winter") << Text::tr("Days, by the date"));
        addSections({"scale", "words"});
        heading(Text::tr("On the map"));
        addSections({"command", "movement"});
        add(Text::tr("Movement classes"), {"movement.classes"}, [](Hand hand) { return classesPage(hand.rules); });
        addSections({"armies", "diplomacy", "settlements", "recruitment", "subsistence", "scouting", "victory"});
        heading(Text::tr("A wider war"));
        addSections({"sea", "pacts", "gifts", "support", "couriers"});
        add(
            Text::tr("Ledgers"), {"ledgers"}, [](Hand hand) { return ledgersPage(hand.rules); },
            namesIn(m_rules.ledgers) << Text::tr("gold"));
        add(Text::tr("Events"), {"events"}, [](Hand hand) { return incidentsPage(hand.rules); });
        heading(Text::tr("On the table"));
        add(Text::tr("Table game"), {"battle.system", "systems"},
            [](Hand hand) { return framed(tableGamePage(hand.text, hand.rules)); }, {choiceText("hott"), "hott"});
        addParts("systems");
        addSections({"battle", "field", "mini_amw"});
        heading(Text::tr("Side games"));
        addSections({"solo", "pursuit", "beasts"});
        addClubsOwnTables();
        return m_chapters;
    }

private:
    static QStringList namesIn(const auto& entries)
    {
        QStringList names;
        for (const auto& [id, entry] : entries)
            names << ruleWord(entry.name);
        return names;
    }

    void heading(const QString& title) { m_chapters.push_back({RuleChapter::Heading, title}); }

    void add(const QString& title, const QStringList& keys, const std::function<RulePage*(const RulesInHand&)>& make,
             const QStringList& words = {})
    {
        m_chapters.push_back({RuleChapter::Topic, title, make, keys, words});
    }

    void addSections(const QStringList& sections)
    {
        for (const QString& section : sections) {
            if (!m_root.has(section))
                continue;
            add(
                sectionTitle(section), {section},
                [section](const RulesInHand& hand) { return settingsPage(hand.text, hand.usualText, section); },
                wordsOfSettings(section, m_root, m_rules));
            m_chapters.back().hasOwnDefaults = true;
            addParts(section);
        }
    }

    void addParts(const QString& section)
    {
        for (const Listing& listing : listings()) {
            if (QString(listing.key).section(u'.', 0, 0) != section)
                continue;
            QStringList words{Text::tr(listing.help)};
            const TomlNode* rows = m_root[section].find(QString(listing.key).section(u'.', 1));
            for (const TomlNode& row : rows && rows->isTable() ? rows->entries() : std::vector<TomlNode>())
                words << (row.has("name") ? ruleWord(row["name"].text()) : keyTitle(row.key()));
            for (const Listing::Column& column : listing.columns)
                words << Text::tr(column.label);
            m_chapters.push_back(
                {RuleChapter::Part,
                 Text::tr(listing.title),
                 [&listing](const RulesInHand& hand) { return listingPage(listing, hand.text, hand.rules); },
                 {listing.key},
                 words});
        }
        for (const TomlNode& table : m_root["tables"].entries()) {
            if (sectionOfTable(table.key()) == section)
                addTable(table.key(), RuleChapter::Part);
        }
    }

    void addTable(const QString& id, RuleChapter::Level level)
    {
        QStringList words{Text::tr("Dice tables"), m_rules.table(id).rule};
        for (const auto& [modifier, value] : m_rules.table(id).modifiers)
            words << keyTitle(modifier);
        m_chapters.push_back({level,
                              diceTableTitle(id),
                              [id](const RulesInHand& hand) { return tablePage(hand.text, hand.rules.table(id)); },
                              {"tables." + id},
                              words,
                              id});
    }

    void addClubsOwnTables()
    {
        bool hasHeading = false;
        for (const auto& [id, table] : m_rules.tables) {
            if (std::ranges::count(m_chapters, id, &RuleChapter::table) > 0)
                continue;
            if (!std::exchange(hasHeading, true))
                heading(Text::tr("Dice tables"));
            addTable(id, RuleChapter::Topic);
        }
    }

    TomlNode m_root;
    RuleSet m_rules;
    std::vector<RuleChapter> m_chapters;
};

// A switch that is off, or a list that is empty, is as good as left out.
std::set<std::pair<QString, QString>> valuesIn(const QString& text)
{
    static const QRegularExpression noise(R"(\s+|,(?=\s*[\]}]))");
    std::set<std::pair<QString, QString>> values;
    for (TomlValue& value : tomlValues(text)) {
        if (value.written.remove(noise) != "false" && value.written != "[]")
            values.emplace(value.path.join(u'.'), value.written.replace(u'\'', u'"'));
    }
    return values;
}

QStringList keysThatDiffer(const QString& a, const QString& b)
{
    std::vector<std::pair<QString, QString>> differences;
    std::ranges::set_symmetric_difference(valuesIn(a), valuesIn(b), std::back_inserter(differences));
    QStringList keys;
    for (const auto& [key, written] : differences)
        keys << key;
    return keys;
}

} // namespace

std::vector<RuleChapter> ruleChapters(const QString& rulesText)
{
    return Contents(rulesText).chapters();
}

QString usualRulesText(const QString& rulesText)
{
    if (const QString name = TomlNode::parse(rulesText, {}).textOr("name"); bundledRuleSets().contains(name))
        return ruleSetText(name);
    return ruleSetText(std::ranges::min(bundledRuleSets(), {}, [&](const QString& name) {
        return keysThatDiffer(rulesText, ruleSetText(name)).size();
    }));
}

QString withUsualChapter(const RuleChapter& chapter, const RulesInHand& hand)
{
    TomlNode root = TomlNode::parseToEdit(hand.text, {});
    const TomlNode usualRoot = TomlNode::parseToEdit(hand.usualText, {});
    for (const QString& key : chapter.keys) {
        QStringList path = key.split(u'.');
        const QString last = path.takeLast();
        TomlNode* above = path.isEmpty() ? &root : root.toEdit(path.front());
        const TomlNode& usual = path.isEmpty() ? usualRoot : usualRoot[path.front()];
        if (above->has(last) && usual.has(last)) {
            *above->toEdit(last) = usual[last];
            continue;
        }
        above->removeIf([&](const TomlNode& child) { return child.key() == last; });
        TomlNode lacking = usual;
        lacking.removeIf([&](const TomlNode& child) { return child.key() != last; });
        above->addMissing(lacking);
    }
    return root.toText();
}

std::set<size_t> chaptersThatDiffer(const std::vector<RuleChapter>& chapters, const QString& rulesText,
                                    const QString& usualText)
{
    std::map<QString, size_t> byKey;
    for (size_t index = 0; index < chapters.size(); ++index) {
        for (const QString& key : chapters[index].keys)
            byKey[key] = index;
    }
    std::set<size_t> differing;
    for (QString key : keysThatDiffer(rulesText, usualText)) {
        while (!key.isEmpty() && !byKey.contains(key))
            key.truncate(std::max<qsizetype>(0, key.lastIndexOf(u'.')));
        if (!key.isEmpty())
            differing.insert(byKey.at(key));
    }
    return differing;
}

} // namespace bg
