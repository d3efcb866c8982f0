#include "reports/rule_names.h"

#include "base/language.h"
#include "base/toml_node.h"
#include "base/toml_text.h"
#include "ruleset/declared_rules.h"
#include "ruleset/roll_words.h"
#include "ruleset/rule_files.h"

namespace bg {
namespace {

using Wordings = std::map<QString, const char*>;

QString wordingOf(const Wordings& wordings, const QString& id)
{
    const auto found = wordings.find(id);
    return found == wordings.end() ? keyTitle(id) : Text::tr(found->second);
}

// The settings of the table games are declared where this library cannot see them, but their defaults have the labels.
QString labelAmongDefaults(const QStringList& path)
{
    static const std::vector<TomlValue> defaults = tomlValues(tableDefaultsText());
    const auto found = std::ranges::find(defaults, path, &TomlValue::path);
    return found == defaults.end() ? QString()
                                   : Text::tr(qUtf8Printable(found->comment.section(": ", 1).section(". ", 0, 0)));
}

const SettingList& declaredSettings()
{
    static const DeclaredRules declared;
    return declared.list;
}

QString ruleKeyText(const RuleSet& rules, const QString& key)
{
    for (const SettingGroup& group : declaredSettings().groups) {
        for (const Setting& setting : group.settings) {
            if (key == fill("%1.%2", group.key, setting.key))
                return settingName(group, setting);
        }
    }
    static const Wordings keys{{"ap", QT_TRANSLATE_NOOP("Text", "AP")},
                               {"troops", QT_TRANSLATE_NOOP("Text", "Troops")},
                               {"tables", QT_TRANSLATE_NOOP("Text", "Dice tables")},
                               {"events", QT_TRANSLATE_NOOP("Text", "Events")},
                               {"ledgers", QT_TRANSLATE_NOOP("Text", "Ledgers")},
                               {"systems", QT_TRANSLATE_NOOP("Text", "Table game")},
                               {"calendar", QT_TRANSLATE_NOOP("Text", "Calendar")},
                               {"mini_amw", QT_TRANSLATE_NOOP("Text", "Mini-AMW")},
                               {"field", QT_TRANSLATE_NOOP("Text", "Battlefield")},
                               {"move", QT_TRANSLATE_NOOP("Text", "Move")},
                               {"cost", QT_TRANSLATE_NOOP("Text", "Cost")},
                               {"colour", QT_TRANSLATE_NOOP("Text", "Colour")},
                               {"one_hit_types", QT_TRANSLATE_NOOP("Text", "Types that take one hit")},
                               {"never_lead", QT_TRANSLATE_NOOP("Text", "Types that never lead")},
                               {"profiles", QT_TRANSLATE_NOOP("Text", "Troops on the table")},
                               {"fallback", QT_TRANSLATE_NOOP("Text", "Troops without a profile")},
                               {"pieces", QT_TRANSLATE_NOOP("Text", "Terrain pieces")},
                               {"range_mm", QT_TRANSLATE_NOOP("Text", "Range in mm")},
                               {"move_mm", QT_TRANSLATE_NOOP("Text", "Move in mm")},
                               {"length_mm", QT_TRANSLATE_NOOP("Text", "Length in mm")},
                               {"width_mm", QT_TRANSLATE_NOOP("Text", "Width in mm")},
                               {"save_penalty", QT_TRANSLATE_NOOP("Text", "Worsens the save by")},
                               {"fights_as", QT_TRANSLATE_NOOP("Text", "Fights as")},
                               {"kinds", QT_TRANSLATE_NOOP("Text", "Which pieces")},
                               {"counts", QT_TRANSLATE_NOOP("Text", "How many pieces")},
                               {"held", QT_TRANSLATE_NOOP("Text", "Before the defender")},
                               {"forage_limit", QT_TRANSLATE_NOOP("Text", "Forage limit")},
                               {"conceals", QT_TRANSLATE_NOOP("Text", "Conceals")},
                               {"single", QT_TRANSLATE_NOOP("Text", "Single")},
                               {"restricted", QT_TRANSLATE_NOOP("Text", "Restricted")},
                               {"flies", QT_TRANSLATE_NOOP("Text", "Flies")},
                               {"name", QT_TRANSLATE_NOOP("Text", "Name")},
                               {"battle_won", QT_TRANSLATE_NOOP("Text", "Battle won")},
                               {"ap_destroyed", QT_TRANSLATE_NOOP("Text", "AP destroyed")},
                               {"settlement_taken", QT_TRANSLATE_NOOP("Text", "Settlement taken")},
                               {"public", QT_TRANSLATE_NOOP("Text", "Public")},
                               {"start", QT_TRANSLATE_NOOP("Text", "At the start")},
                               {"per_rv", QT_TRANSLATE_NOOP("Text", "For each RV")},
                               {"per_ap", QT_TRANSLATE_NOOP("Text", "For each AP")}};
    const QStringList path = key.split(u'.');
    QStringList words;
    for (const QString& part : path)
        words << wordingOf(keys, part);
    if (const QString label = labelAmongDefaults(path); !label.isEmpty())
        words = {words.front(), label};
    else if (path.size() > 1 && path[0] == "tables")
        words = QStringList{words.front(), diceTableTitle(path[1])}
                + (path.back() == "rows" ? QStringList() : words.mid(2));
    else if (path.size() > 1 && path[0] == "troops" && rules.troops.contains(path[1]))
        words[1] = ruleWord(rules.troop(path[1]).name);
    return words.join(" › ");
}

// Each as "2–4 Nothing". None if that is no list of a dice table's rows.
QStringList diceRowTexts(const QString& table, const QString& written)
{
    const auto texts = attempt([&] {
        QStringList all;
        for (const TomlNode& row : TomlNode::parse("rows = " + written, {}).list("rows")) {
            const auto number = [&](const char* key) {
                return row.has(key) ? asText(row[key].integer(-1000, 1000)) : QString();
            };
            const QString from = number("from");
            const QString to = number("to");
            const QString range = from == to       ? from
                                  : to.isEmpty()   ? from + u'+'
                                  : from.isEmpty() ? "≤" + to
                                                   : from + "–" + to;
            all << (range + u' ' + diceTableWord(table, row["result"].text(), number("percent"))).trimmed();
        }
        return all;
    });
    return texts ? texts.value() : QStringList();
}

QString rowsOnlyIn(QStringList rows, const QStringList& others)
{
    rows.removeIf([&](const QString& row) { return others.contains(row); });
    return rows.join("; ");
}

} // namespace

QString keyTitle(QString key)
{
    return capitalised(ruleWord(key.replace(u'_', u' ').replace(u'-', u' ')));
}

QString diceTableTitle(const QString& id)
{
    static const Wordings titles{
        {"diplomacy", QT_TRANSLATE_NOOP("Text", "An envoy's reception")},
        {"storm", QT_TRANSLATE_NOOP("Text", "Storms at sea")},
        {"siege", QT_TRANSLATE_NOOP("Text", "Sieges")},
        {"subsistence", QT_TRANSLATE_NOOP("Text", "Hunger")},
        {"scouting", QT_TRANSLATE_NOOP("Text", "What scouts find")},
        {"casualty-loser", QT_TRANSLATE_NOOP("Text", "The loser's casualties")},
        {"casualty-winner", QT_TRANSLATE_NOOP("Text", "The winner's casualties")},
        {"club-battle", QT_TRANSLATE_NOOP("Text", "A battle settled by a die")},
        {"artillery-dice", QT_TRANSLATE_NOOP("Text", "Artillery's dice")},
        {"solo-blind", QT_TRANSLATE_NOOP("Text", "What a blind hides")},
        {"solo-foot", QT_TRANSLATE_NOOP("Text", "Types of foot")},
        {"solo-mixed", QT_TRANSLATE_NOOP("Text", "Types of a mixed group")},
        {"solo-horse", QT_TRANSLATE_NOOP("Text", "Types of horse")},
        {"solo-place-one", QT_TRANSLATE_NOOP("Text", "Placing one unit")},
        {"solo-place-two", QT_TRANSLATE_NOOP("Text", "Placing two units")},
        {"solo-action", QT_TRANSLATE_NOOP("Text", "What a unit does")},
        {"solo-return", QT_TRANSLATE_NOOP("Text", "Whether a unit returns")},
        {"solo-edge", QT_TRANSLATE_NOOP("Text", "The edge of return")},
        {"pursuit-first", QT_TRANSLATE_NOOP("Text", "First reinforcements")},
        {"pursuit-second", QT_TRANSLATE_NOOP("Text", "Second reinforcements")},
        {"pursuit-later", QT_TRANSLATE_NOOP("Text", "Later reinforcements")},
        {"pursuit-edge", QT_TRANSLATE_NOOP("Text", "Where reinforcements come on")},
        {"pursuit-trample", QT_TRANSLATE_NOOP("Text", "Trampling")},
        {"pursuit-morale", QT_TRANSLATE_NOOP("Text", "The column's morale")},
        {"pursuit-melee", QT_TRANSLATE_NOOP("Text", "Melee of figures")},
        {"pursuit-shot-short", QT_TRANSLATE_NOOP("Text", "A shot at short range")},
        {"pursuit-shot-medium", QT_TRANSLATE_NOOP("Text", "A shot at medium range")},
        {"pursuit-shot-long", QT_TRANSLATE_NOOP("Text", "A shot at long range")},
        {"pursuit-wound", QT_TRANSLATE_NOOP("Text", "Horse or rider")},
        {"pursuit-escort", QT_TRANSLATE_NOOP("Text", "Size of an escort")},
        {"beast-encounter", QT_TRANSLATE_NOOP("Text", "Whether beasts come")},
        {"beast-entry", QT_TRANSLATE_NOOP("Text", "Where a beast enters")},
        {"beast-shoot", QT_TRANSLATE_NOOP("Text", "Shooting or running")},
        {"beast-nerve", QT_TRANSLATE_NOOP("Text", "A unit's nerve")},
        {"beast-horses", QT_TRANSLATE_NOOP("Text", "Whether horses shy")},
        {"beast-gun-long", QT_TRANSLATE_NOOP("Text", "A gun at long range")},
        {"beast-gun-close", QT_TRANSLATE_NOOP("Text", "A gun at close range")},
        {"beast-musket", QT_TRANSLATE_NOOP("Text", "Muskets at a beast")},
    };
    return wordingOf(titles, id);
}

// The log's words fit only the map's tables, whose ids the side games use in other senses.
QString diceTableWord(const QString& table, const QString& id, const QString& percent)
{
    const bool isWorded =
        table == "club-battle" || std::ranges::count(declaredSettings().tables, table, &DeclaredTable::id) > 0;
    return isWorded && rollWord(id) != id ? capitalised(rollWord(id).replace("{percent}", percent)) : keyTitle(id);
}

QString choiceText(const QString& id)
{
    static const Wordings choices{
        {"men", QT_TRANSLATE_NOOP("Text", "In men")},
        {"stands", QT_TRANSLATE_NOOP("Text", "In stands")},
        {"points", QT_TRANSLATE_NOOP("Text", "In points")},
        {"quarters", QT_TRANSLATE_NOOP("Text", "By quarters")},
        {"region", QT_TRANSLATE_NOOP("Text", "By the region's list")},
        {"mixed", QT_TRANSLATE_NOOP("Text", "Mixed")},
        {"hundred", QT_TRANSLATE_NOOP("Text", "A full stand")},
        {"carried", QT_TRANSLATE_NOOP("Text", "Those that it carries")},
        {"mini-amw", QT_TRANSLATE_NOOP("Text", "Mini-AMW")},
        {"hott", QT_TRANSLATE_NOOP("Text", "Hordes of the Things")},
    };
    return wordingOf(choices, id);
}

QString ruleValueText(const QString& written)
{
    if (written.contains(u'{'))
        return {};
    if (written == "true" || written == "false")
        return written == "true" ? Text::tr("on") : Text::tr("off");
    static const QRegularExpression id(R"(^["']([a-z][a-z-]*)["']$)");
    static const QRegularExpression marks(R"([][\"])");
    const bool isList = written.startsWith(u'[');
    QStringList items = isList ? written.mid(1).chopped(1).split(u',') : QStringList{written};
    for (QString& item : items) {
        const QRegularExpressionMatch match = id.match(item.trimmed());
        item = match.hasMatch() ? choiceText(match.captured(1)) : item.remove(marks).trimmed();
    }
    items.removeAll(QString());
    items.removeAll(QStringLiteral("–"));
    // Ids that are repeated for their weight are counted.
    for (qsizetype i = 0; isList && written.contains(u'"') && i < items.size(); ++i) {
        const QString item = items[i];
        if (const qsizetype count = items.count(item); count > 1) {
            items[i] = fill("%1 × %2", count, item);
            items.removeAll(item);
        }
    }
    return items.isEmpty() ? Text::tr("none") : listText(items);
}

QString ruleChangeText(const RuleSet& rules, const QString& key, const QString& before, const QString& after)
{
    QString was = ruleValueText(before);
    QString now = ruleValueText(after);
    if (key.startsWith("tables.") && key.endsWith(".rows")) {
        const QString table = key.section(u'.', 1, 1);
        const QStringList rowsBefore = diceRowTexts(table, before);
        const QStringList rowsAfter = diceRowTexts(table, after);
        was = rowsOnlyIn(rowsBefore, rowsAfter);
        now = rowsOnlyIn(rowsAfter, rowsBefore);
    }
    const QString absent = QStringLiteral("–");
    return fill(Text::tr("%1: %2"), ruleKeyText(rules, key),
                !was.isEmpty() && !now.isEmpty() ? was + " → " + now
                : before == absent               ? Text::tr("added")
                : after == absent                ? Text::tr("removed")
                                                 : Text::tr("revised"));
}

} // namespace bg
