#include "io/tables/army_list.h"

#include "base/language.h"
#include "base/names.h"
#include "base/refusal.h"
#include "base/sorting.h"
#include "base/text.h"
#include "model/lookup.h"

#include <QRegularExpression>

namespace bg {
namespace {

constexpr qsizetype longestList = 20000;

// Those of DBA and of Hordes of the Things, each with the types that it may mean. The first that the rules have is
// taken.
constexpr std::array<std::array<const char*, 2>, 23> shortCodes{{
    {"kn", "knights mounted-knights"},
    {"cv rd", "riders heavy-cavalry"},
    {"lh", "light-cavalry riders"},
    {"bd", "blades foot-knights"},
    {"sp", "spears heavy-infantry"},
    {"pk", "pikes spears heavy-infantry"},
    {"ax", "auxilia medieval-infantry warband"},
    {"wb", "warband"},
    {"bw lb cb sh", "shooters heavy-archers"},
    {"ps", "light-infantry lurkers"},
    {"hd", "hordes peasants"},
    {"el bh", "elephants behemoth"},
    {"art", "artillery"},
    {"hr", "hero"},
    {"ah", "aerial-hero"},
    {"mg", "magician"},
    {"pa", "paladin"},
    {"cl", "cleric"},
    {"dr", "dragon"},
    {"gd", "god"},
    {"be", "beasts"},
    {"fl", "flyers"},
    {"lk", "lurkers"},
}};

// After any bullet: how many, an optional "x", and the rest.
const QRegularExpression& entryForm()
{
    static const QRegularExpression form(R"(^[-*•\s]*([0-9]{1,6})(?:\s*[x×*]\s*|\s+)(\d?\p{L}.*)$)",
                                         QRegularExpression::CaseInsensitiveOption
                                             | QRegularExpression::UseUnicodePropertiesOption);
    return form;
}

// Commas part entries, and a colon the first from a title, but not within brackets or before words that are no entry.
QStringList entriesIn(const QString& line)
{
    static const QRegularExpression parting(
        R"([,;:+]\s*(?=[0-9]+(?:\s*[xX×*]|\s+(?!AP\b|pts?\b|points?\b)\S))(?![^()]*\)))");
    static const QRegularExpression countLast(R"(^[-*•\s]*(\d?\p{L}[^(@]*?)(?:\s+[xX]|\s*×)\s*([0-9]{1,6})\b(.*)$)");
    static const QRegularExpression generalFirst(R"(^(?:General|C-?in-?C)\s*:\s*([^,;+]*))",
                                                 QRegularExpression::CaseInsensitiveOption);
    QStringList entries = line.simplified().replace(generalFirst, "\\1 (Gen)").split(parting, Qt::SkipEmptyParts);
    for (QString& entry : entries) {
        if (!entry.contains(entryForm()))
            entry.replace(countLast, "\\2 x \\1\\3");
    }
    return entries;
}

// Takes it out of the text.
QRegularExpressionMatch take(QString& text, const QRegularExpression& part)
{
    QRegularExpressionMatch match = part.match(text);
    if (match.hasMatch())
        text = text.left(match.capturedStart()) + u' ' + text.mid(match.capturedEnd());
    return match;
}

SheetRow rowOf(int line, const QString& count, QString rest, const RuleSet& rules, QStringList& notes)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression cost(R"(@\s*([0-9]{1,5})\s*(?:AP|pts?|points?)?(?:\s+each)?)", anyCase);
    static const QRegularExpression bracketedSum(R"([(\[]\s*[0-9]+\s*(?:AP|pts?|points?)?\s*[)\]])", anyCase);
    static const QRegularExpression sum(
        R"((?:[=:–-]\s*[0-9]+\s*(?:AP|pts?|points?)?|\b[0-9]+\s*(?:AP|pts?|points?))\W*$)", anyCase);
    static const QRegularExpression general(
        R"(\(\s*(?:Gen|General|C-?in-?C)\.?\s*\)|\b(?:inc\w*\.? )?(?:Gen|General)\b(?![^(]*\)))", anyCase);
    static const QRegularExpression name(R"(\(([^()]*)\))");
    const QString typedCost = take(rest, cost).captured(1);
    QString typedSum = take(rest, bracketedSum).captured();
    const bool isGeneral = take(rest, general).hasMatch();
    const QString unit = take(rest, name).captured(1).trimmed();
    typedSum += take(rest, sum).captured();
    const QString type = rest.simplified().remove(QRegularExpression("[ .,;]+$"));
    if (const auto troop = attempt([&] { return pickListedType(rules, type); });
        troop && !typedCost.isEmpty() && typedCost.toInt() != troop->cost)
        notes << fill(Text::tr("Line %1 has %2 at %3 AP. They cost %4 here."), line, ruleWord(troop->name), typedCost,
                      troop->cost);
    // X4: in "20 Spearmen (240 pts)", the first number counts figures.
    static const QRegularExpression digits("[0-9]+");
    const bool isInPoints = rules.scale.count == Count::Ap && typedSum.contains(digits);
    const QString amount = isInPoints ? digits.match(typedSum).captured() + " points" : count;
    return {line, {{"unit", unit}, {"type", type}, {"men", amount}, {"general", isGeneral ? "yes" : ""}}};
}

// Such a line must not pass for a title, and so be lost.
bool isUnitWithoutCount(const QString& entry, const RuleSet& rules)
{
    QStringList ignored;
    const SheetRow row = rowOf(0, {}, entry, rules, ignored);
    return entry.contains(u'@') || attempt([&] { pickListedType(rules, row["type"]); });
}

} // namespace

bool meansTotal(const QString& cell)
{
    static const QRegularExpression total(
        R"(^(?:(?:sub|grand|army|sous)[ -]?)?(?:totals?|totaux|sum|summe|gesamt|insgesamt|zwischensumme)(?: (?:ap|men|points|stands))?[ 0-9]*(?:ap|points)?$)");
    return foldName(cell.left(longestName)).contains(total);
}

const TroopType& pickListedType(const RuleSet& rules, const QString& typed)
{
    static const QRegularExpression figuresOnBase("^[2-8]");
    const QString code = typed.toLower().remove(figuresOnBase);
    const auto* const known = std::ranges::find_if(shortCodes, [&](const auto& entry) {
        return code.size() <= 3 && QString(entry[0]).split(u' ').contains(code);
    });
    // A type of the GM's own may be called so.
    if (known != shortCodes.end() && !attempt([&] { pickTroopType(rules, typed, Match::Whole); })) {
        for (const QString& type : QString(known->back()).split(u' ')) {
            if (rules.troops.contains(type))
                return rules.troop(type);
        }
    }
    return pickTroopType(rules, typed, Match::Whole);
}

bool isArmyList(const QString& text)
{
    int entries = 0;
    int others = 0;
    for (const QString& line : text.left(longestList).split(u'\n', Qt::SkipEmptyParts)) {
        for (const QString& entry : entriesIn(line))
            ++(entry.contains(entryForm()) ? entries : others);
    }
    return entries > 0 && others <= entries + 2;
}

bool listsTroops(const QString& text, const RuleSet& rules)
{
    const auto namesTroops = [&](const SheetRow& row) {
        return static_cast<bool>(attempt([&] { pickListedType(rules, row["type"]); }));
    };
    return text.size() <= longestList && isArmyList(text)
           && std::ranges::any_of(readArmyList(text, rules).rows, namesTroops);
}

Sheet readArmyList(const QString& text, const RuleSet& rules)
{
    if (text.size() > longestList)
        refuse(fill(Text::tr("A typed army list may have at most %1 characters."), longestList));
    Sheet sheet{.headings = {{"men", "stands"}}};
    QString title;
    int number = 0;
    for (const QString& line : text.split(u'\n')) {
        ++number;
        for (const QString& entry : entriesIn(line)) {
            static const QRegularExpression noTroops(
                R"(^[-=_*\s]*$|^\W*(?:1\s*x?\s*)?stronghold\b|^\W*[0-9]+\s*(?:AP|pts?|points?)\W*$)",
                QRegularExpression::CaseInsensitiveOption);
            if (entry.contains(noTroops) || meansTotal(entry))
                continue;
            if (const auto match = entryForm().match(entry); match.hasMatch())
                sheet.rows.push_back(rowOf(number, match.captured(1), match.captured(2), rules, sheet.notes));
            else if (sheet.rows.empty() && title.isEmpty() && !isUnitWithoutCount(entry, rules))
                title = entry.section(u'(', 0, 0).section(u':', 0, 0).trimmed();
            else
                sheet.rows.push_back(
                    {number, {}, Text::tr("Write how many stands and their type, as in “4 x Blades (Guards)”.")});
        }
    }
    for (SheetRow& row : sheet.rows)
        row.cells["army"] = title;
    putFirst(sheet.rows, [](const SheetRow& row) { return !row["general"].isEmpty(); });
    return sheet;
}

} // namespace bg
