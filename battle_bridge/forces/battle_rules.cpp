#include "forces/battle_rules.h"

#include "base/toml_node.h"
#include "field/field.h"
#include "ruleset/setting.h"
#include "systems/amw_rules.h"
#include "systems/troop_lists.h"

#include <algorithm>

namespace bg {

QStringList knownSystems()
{
    return {enumName(System::MiniAmw), enumName(System::Hott)};
}

QStringList BattleRules::systemIds() const
{
    QStringList ids = knownSystems();
    for (const OwnGame& game : ownGames)
        ids << game.id;
    return ids;
}

TableOptions BattleRules::under(const QString& id, TableOptions chosen) const
{
    const auto own = std::ranges::find(ownGames, id, &OwnGame::id);
    chosen.system = own == ownGames.end() ? enumNamed<System>(id).value_or(System::MiniAmw) : System::Own;
    chosen.ownGame = own == ownGames.end() ? OwnGame() : *own;
    return chosen;
}

void declareSettings(SettingList& list, BattleRules& rules)
{
    list.groups.push_back(
        {"battle",
         QT_TRANSLATE_NOOP("Text", "Battle"),
         {{"system",
           rules.writtenSystem,
           "mini-amw",
           {},
           "B6 H",
           QT_TRANSLATE_NOOP("Text", "Table game"),
           QT_TRANSLATE_NOOP("Text", "mini-amw, hott for Hordes of the Things, or one of your own under [systems].")},
          {"target_stands",
           rules.options.targetStands,
           8,
           {1, mostTableStands},
           "B2 G",
           QT_TRANSLATE_NOOP("Text", "Stands of the smaller force"),
           QT_TRANSLATE_NOOP("Text", "It is scaled up to this.")},
          {"stands_at_hand",
           rules.options.standsAtHand,
           24,
           {1, mostTableStands},
           "B2 H",
           QT_TRANSLATE_NOOP("Text", "Stands at hand"),
           QT_TRANSLATE_NOOP("Text", "The larger force is held to this.")},
          {"scale_down",
           rules.scalesDown,
           false,
           {},
           "B2 H",
           QT_TRANSLATE_NOOP("Text", "Scale down"),
           QT_TRANSLATE_NOOP("Text", "Also scales a larger battle down to the target.")},
          {"stand_hits",
           rules.standHits,
           4,
           {1, 20},
           "B1 H",
           QT_TRANSLATE_NOOP("Text", "Hits of a stand"),
           QT_TRANSLATE_NOOP("Text", "So many destroy it.")},
          {"men_per_hit",
           rules.menPerHit,
           25,
           {1, usualMenPerStand},
           "B1 G",
           QT_TRANSLATE_NOOP("Text", "Men for a hit"),
           QT_TRANSLATE_NOOP("Text", "A short stand starts with a hit for so many missing in a hundred.")},
          {"break_percent",
           rules.breakPercent,
           25,
           {0, 99},
           "B5 G",
           QT_TRANSLATE_NOOP("Text", "Breaking point"),
           QT_TRANSLATE_NOOP("Text", "A side breaks with this percentage of its stands left.")},
          {"hott_break_percent",
           rules.hottBreakPercent,
           50,
           {1, 100},
           "B6 H",
           QT_TRANSLATE_NOOP("Text", "Breaking point in Hordes of the Things"),
           QT_TRANSLATE_NOOP("Text", "A side breaks with this percentage of its AP lost.")},
          {"board_mm",
           rules.boardMm,
           900,
           {smallestBoardMm, largestBoardMm},
           "A1 G",
           QT_TRANSLATE_NOOP("Text", "Side of the board"),
           QT_TRANSLATE_NOOP("Text", "In millimetres.")},
          {"hott_board_mm",
           rules.hottBoardMm,
           600,
           {smallestBoardMm, largestBoardMm},
           "B6 H",
           QT_TRANSLATE_NOOP("Text", "Side of the board in Hordes of the Things"),
           QT_TRANSLATE_NOOP("Text", "In millimetres.")},
          {"losses",
           rules.losses,
           "mixed",
           {},
           "L3 H",
           QT_TRANSLATE_NOOP("Text", "Men of a lost stand"),
           QT_TRANSLATE_NOOP(
               "Text", "What a lost stand costs its army: a full stand, or the men that it carries. Mixed counts a "
                       "full stand only if it was surrounded.")}},
         {"one_hit_types", "never_lead"}});
}

BattleRules readBattleRules(const TomlNode& root, const RuleSet& ruleSet, const AmwRules& amw)
{
    auto rules = readSettings<BattleRules>(root);
    rules.menPerStand = ruleSet.scale.menPerStand;
    rules.ownGames = readOwnGames(root);
    if (!rules.ownGames.empty())
        requireResults(root["tables"]["club-battle"], ownBattleResults());
    if (const TomlNode* system = root.has("battle") ? root["battle"].find("system") : nullptr) {
        const QStringList ids = rules.systemIds();
        if (!attempt([&] { rules.options = rules.under(ids[system->choice(ids)], rules.options); }))
            system->fail(
                fill(Text::tr("There is no table game “%1”. %2 A game of your own needs a section [systems.%1]."),
                     rules.writtenSystem, suggestion(rules.writtenSystem, ids)));
    }
    const QStringList types = ruleSet.troopIds();
    for (const TomlNode& type : root.has("battle") ? root["battle"].list("one_hit_types") : std::vector<TomlNode>())
        rules.oneHitTypes << types[type.choice(types)];
    const QStringList neverLead = root.has("battle") ? textsIn(root["battle"], "never_lead") : QStringList();
    for (const auto& [id, troop] : ruleSet.troops) {
        if (troop.isAmong(neverLead))
            rules.neverLead << id;
    }
    for (const auto& [type, profile] : amw.profiles) {
        if (profile.takesOneHit)
            rules.oneHitTypes << type;
    }
    return rules;
}

} // namespace bg
