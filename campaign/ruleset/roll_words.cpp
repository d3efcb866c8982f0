#include "ruleset/roll_words.h"

#include "base/language.h"
#include "base/text.h"
#include "ruleset/declared_rules.h"

#include <map>

namespace bg {

QString rollWord(const QString& id)
{
    static const auto words = [] {
        // The dice that have no table, and the one that settles a club's own battle.
        std::map<QString, const char*> all{
            {"contact", QT_TRANSLATE_NOOP("Text", "Who defends")},
            {"estimate", QT_TRANSLATE_NOOP("Text", "Scouts' estimate")},
            {"phantom", QT_TRANSLATE_NOOP("Text", "False sighting")},
            {"event", QT_TRANSLATE_NOOP("Text", "Event")},
            {"battle", QT_TRANSLATE_NOOP("Text", "Battle")},
            {"five-to-four", QT_TRANSLATE_NOOP("Text", "for odds of 5 to 4")},
            {"three-to-two", QT_TRANSLATE_NOOP("Text", "for odds of 3 to 2")},
            {"two-to-one", QT_TRANSLATE_NOOP("Text", "for odds of 2 to 1")},
            {"three-to-one", QT_TRANSLATE_NOOP("Text", "for odds of 3 to 1")},
            {"walls", QT_TRANSLATE_NOOP("Text", "for the walls")},
            {"crushing-defeat", QT_TRANSLATE_NOOP("Text", "the defender wins crushingly")},
            {"clear-defeat", QT_TRANSLATE_NOOP("Text", "the defender wins clearly")},
            {"narrow-defeat", QT_TRANSLATE_NOOP("Text", "the defender wins narrowly")},
            {"draw", QT_TRANSLATE_NOOP("Text", "a draw")},
            {"narrow-victory", QT_TRANSLATE_NOOP("Text", "the attacker wins narrowly")},
            {"clear-victory", QT_TRANSLATE_NOOP("Text", "the attacker wins clearly")},
            {"crushing-victory", QT_TRANSLATE_NOOP("Text", "the attacker wins crushingly")}};
        const DeclaredRules declared;
        for (const DeclaredTable& table : declared.list.tables)
            all.insert(table.words.begin(), table.words.end());
        return all;
    }();
    const auto found = words.find(id);
    return found == words.end() ? ruleWord(id) : QCoreApplication::translate("Text", found->second);
}

QString resultText(const QString& result, int percent)
{
    return rollWord(result).replace("{percent}", QString::number(percent));
}

} // namespace bg
