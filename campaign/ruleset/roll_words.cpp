#include "ruleset/roll_words.h"

#include "base/language.h"
#include "base/text.h"

#include <map>

namespace bg {

QString rollWord(const QString& id)
{
    static const std::map<QString, const char*> words{
        {"casualty", QT_TRANSLATE_NOOP("Text", "Casualties")},
        {"contact", QT_TRANSLATE_NOOP("Text", "Who defends")},
        {"diplomacy", QT_TRANSLATE_NOOP("Text", "Diplomacy")},
        {"estimate", QT_TRANSLATE_NOOP("Text", "Scouts' estimate")},
        {"phantom", QT_TRANSLATE_NOOP("Text", "False sighting")},
        {"scouting", QT_TRANSLATE_NOOP("Text", "Scouting")},
        {"siege", QT_TRANSLATE_NOOP("Text", "Siege")},
        {"subsistence", QT_TRANSLATE_NOOP("Text", "Subsistence")},
        {"side", QT_TRANSLATE_NOOP("Text", "for the side")},
        {"fast", QT_TRANSLATE_NOOP("Text", "for fast troops")},
        {"concealed", QT_TRANSLATE_NOOP("Text", "for concealing terrain")},
        {"winter", QT_TRANSLATE_NOOP("Text", "for winter")},
        {"earlier-turn", QT_TRANSLATE_NOOP("Text", "for earlier turns")},
        {"refused", QT_TRANSLATE_NOOP("Text", "refused")},
        {"nothing", QT_TRANSLATE_NOOP("Text", "nothing")},
        {"joins", QT_TRANSLATE_NOOP("Text", "joins")},
        {"holds", QT_TRANSLATE_NOOP("Text", "holds")},
        {"falls", QT_TRANSLATE_NOOP("Text", "falls")},
        {"loss", QT_TRANSLATE_NOOP("Text", "{percent}% of the excess lost")},
        {"none", QT_TRANSLATE_NOOP("Text", "no loss")},
        {"killed", QT_TRANSLATE_NOOP("Text", "{percent}% killed")},
        {"captured", QT_TRANSLATE_NOOP("Text", "{percent}% captured")},
        {"unseen", QT_TRANSLATE_NOOP("Text", "can see nothing")},
        {"position", QT_TRANSLATE_NOOP("Text", "can see hex and side")},
        {"strength", QT_TRANSLATE_NOOP("Text", "can see strength within {percent}%")},
        {"main-type", QT_TRANSLATE_NOOP("Text", "can see main type, and strength within {percent}%")},
        {"all-types", QT_TRANSLATE_NOOP("Text", "can see strength and types")},
    };
    const auto found = words.find(id);
    return found == words.end() ? ruleWord(id) : QCoreApplication::translate("Text", found->second);
}

QString resultText(const QString& result, int percent)
{
    return rollWord(result).replace("{percent}", QString::number(percent));
}

} // namespace bg
