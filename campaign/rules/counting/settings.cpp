#include "rules/counting/settings.h"

#include "base/toml_node.h"
#include "ruleset/setting.h"

namespace bg {

void declareSettings(SettingList& list, ScaleRules& rules)
{
    list.groups.push_back(
        {"scale",
         QT_TRANSLATE_NOOP("Text", "Counting"),
         {{"men_per_stand",
           rules.menPerStand,
           usualMenPerStand,
           {1, mostMenPerStand},
           "X4 G",
           QT_TRANSLATE_NOOP("Text", "Men to a stand"),
           QT_TRANSLATE_NOOP("Text", "A troop type's cost is that of one stand. With 1, only whole stands are lost."),
           KnownTo::Players},
          {"count",
           rules.count,
           "men",
           {},
           "X4 H",
           QT_TRANSLATE_NOOP("Text", "Count in"),
           QT_TRANSLATE_NOOP("Text", "What a number means in reports, orders and rosters."),
           KnownTo::Players}}});
}

void declareSettings(SettingList& list, ClubWords& words)
{
    list.groups.push_back({"words",
                           QT_TRANSLATE_NOOP("Text", "Your own words"),
                           {{"men",
                             words[Term::Men],
                             "",
                             {},
                             "X4 H",
                             QT_TRANSLATE_NOOP("Text", "For “men”"),
                             QT_TRANSLATE_NOOP("Text", "Such as “warriors”. Empty for the usual word."),
                             KnownTo::Players},
                            {"stands",
                             words[Term::Stands],
                             "",
                             {},
                             "X4 H",
                             QT_TRANSLATE_NOOP("Text", "For “stands”"),
                             QT_TRANSLATE_NOOP("Text", "Such as “brigades”, or one and many: “company/companies”."),
                             KnownTo::Players},
                            {"ap",
                             words[Term::Ap],
                             "",
                             {},
                             "X4 H",
                             QT_TRANSLATE_NOOP("Text", "For “AP”"),
                             QT_TRANSLATE_NOOP("Text", "What troops are worth, such as “pts”."),
                             KnownTo::Players},
                            {"rv",
                             words[Term::Rv],
                             "",
                             {},
                             "X4 H",
                             QT_TRANSLATE_NOOP("Text", "For “RV”"),
                             QT_TRANSLATE_NOOP("Text", "What a settlement yields, such as “income”."),
                             KnownTo::Players},
                            {"diplomat",
                             words[Term::Diplomat],
                             "",
                             {},
                             "X4 H",
                             QT_TRANSLATE_NOOP("Text", "For “diplomat”"),
                             QT_TRANSLATE_NOOP("Text", "Such as “herald”."),
                             KnownTo::Players},
                            {"commander",
                             words[Term::Commander],
                             "",
                             {},
                             "X4 H",
                             QT_TRANSLATE_NOOP("Text", "For “commander”"),
                             QT_TRANSLATE_NOOP("Text", "Such as “marshal”."),
                             KnownTo::Players}}});
}

void checkWords(const TomlNode& root)
{
    for (const TomlNode& node : root.has("words") ? root["words"].entries() : std::vector<TomlNode>())
        node.located([&] { checkClubWord(node.text()); });
}

} // namespace bg
