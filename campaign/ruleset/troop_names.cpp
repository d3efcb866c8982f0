#include "ruleset/troop_names.h"

#include "base/language.h"
#include "base/per_thread.h"
#include "base/refusal.h"

#include <QRegularExpression>

#include <algorithm>

namespace bg {
namespace {

[[noreturn]] void refuseAsAmbiguous(const QString& typed, const QStringList& names)
{
    refuse(
        fill(Text::tr("“%1” could mean %2. Write the name in full."), typed.trimmed(), names.join(Text::tr(" or "))));
}

using Types = std::vector<const TroopType*>;

Types byEnglishName(const RuleSet& rules, const QString& typed, Match match)
{
    const QString folded = foldName(typed);
    for (const auto& [id, troop] : rules.troops) {
        if (foldName(id) == folded || foldName(troop.name) == folded)
            return {&troop};
    }
    for (const auto& [id, troop] : rules.troops) {
        const QString word = foldName(id);
        if (word + "s" == folded || word + "es" == folded || word == folded + "s")
            return {&troop};
    }
    const QStringList ids = rules.troopIds();
    Types found;
    for (const int index : matchNames(typed, ids, match))
        found.push_back(&rules.troop(ids[index]));
    return found;
}

// Without the endings of number, case and gender, and with ae and ä alike.
QString stemsOf(const QString& name)
{
    static const QRegularExpression ending(R"((?<=\w{3})(?:e?r?[mnsx]|er?)\b|(?<=[aou])e)");
    return foldName(name).remove(ending);
}

// The last answer is kept, since a reader of orders asks about the same names for every strange word.
QStringList stemsOfAll(const QStringList& names)
{
    static const PerThread<std::pair<QStringList, QStringList>> last;
    auto& [asked, stems] = last.here();
    if (names != asked) {
        QStringList fresh;
        for (const QString& name : names)
            fresh << stemsOf(name);
        stems = fresh;
        asked = names;
    }
    return stems;
}

Types byTranslatedName(const RuleSet& rules, const QString& typed, Match match)
{
    QStringList names;
    Types named;
    for (const QString& code : languages()) {
        const InLanguage language(code);
        for (const auto& [id, troop] : rules.troops) {
            names << ruleWord(troop.name);
            named.push_back(&troop);
        }
    }
    std::vector<int> indexes = matchNames(typed, names, Match::Whole);
    if (indexes.empty())
        indexes = matchNames(stemsOf(typed), stemsOfAll(names), Match::Whole);
    if (indexes.empty() && match != Match::Whole)
        indexes = matchNames(typed, names, match);
    Types found;
    for (const int index : indexes) {
        if (std::ranges::count(found, named[index]) == 0)
            found.push_back(named[index]);
    }
    return found;
}

Types typesCalled(const RuleSet& rules, const QString& typed, Match match)
{
    const Types found = byEnglishName(rules, typed, match);
    return found.empty() ? byTranslatedName(rules, typed, match) : found;
}

} // namespace

QString troopWord(const RuleSet& rules, const QString& id)
{
    // A GM's own name might hold a number, or an order's own words.
    static const QRegularExpression oneWord(R"(^[\p{L}-]+$)");
    if (currentLanguage() == english() || !rules.troops.contains(id))
        return id;
    const TroopType& troop = rules.troop(id);
    const QString name = ruleWord(troop.name);
    const bool isSafe = name != troop.name || name.contains(oneWord);
    return isSafe && typesCalled(rules, name, Match::OrStart) == Types{&troop} ? name : id;
}

const TroopType* findInflectedTroop(const RuleSet& rules, const QString& typed)
{
    const Types found = byTranslatedName(rules, typed, Match::Whole);
    return found.size() == 1 ? found.front() : nullptr;
}

const TroopType& pickTroopType(const RuleSet& rules, const QString& typed, Match match)
{
    const Types found = typesCalled(rules, typed, match);
    if (found.size() == 1)
        return *found.front();
    QStringList names;
    for (const auto& [id, troop] : rules.troops) {
        if (found.empty() || std::ranges::count(found, &troop) > 0)
            names << troopWord(rules, id);
    }
    if (!found.empty())
        refuseAsAmbiguous(typed, names);
    const bool isNearId = !similarNames(typed, rules.troopIds()).isEmpty() && similarNames(typed, names).isEmpty();
    refuse(fill(Text::tr("There is no troop type “%1”."), typed.trimmed().left(longestName)) + u' '
           + suggestion(typed, isNearId ? rules.troopIds() : names));
}

QString exampleTroop(const RuleSet& rules)
{
    const auto plainest = std::ranges::min_element(rules.troops, {}, [](const auto& entry) {
        const TroopType& troop = entry.second;
        return std::tuple(troop.id != "spears", troop.isRestricted, troop.isSingle, troop.cost);
    });
    return troopWord(rules, plainest->first);
}

QString classText(const QString& id)
{
    return id == flyingClass ? Text::tr("flying") : ruleWord(QString(id).replace(u'-', u' '));
}

} // namespace bg
