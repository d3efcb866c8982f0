#include "games/solo/solo_rules.h"

#include "base/language.h"
#include "forces/battle_rules.h"
#include "games/solo/solo_results.h"
#include "ruleset/setting.h"
#include "systems/troop_lists.h"

namespace bg::solo {

SoloType SoloRules::typeFor(const TroopType& troop) const
{
    for (const auto& [type, profile] : types) {
        if (troop.isAmong(profile.troops))
            return type;
    }
    return std::array{SoloType::Spear, SoloType::HeavyCavalry, SoloType::LightCavalry}.at(size_t(paceOf(troop)));
}

void declareSettings(SettingList& list, SoloRules& rules)
{
    list.groups.push_back(
        {"solo",
         QT_TRANSLATE_NOOP("Text", "Solo opponent"),
         {{"full_table",
           rules.fullTable,
           48,
           {1, 600},
           "O5 H",
           QT_TRANSLATE_NOOP("Text", "Width of a full table"),
           QT_TRANSLATE_NOOP(
               "Text", "In inches. On a narrower board, distances here and for the beasts shrink in proportion.")},
          {"sight",
           rules.sight,
           24,
           {1, 200},
           "O1 G",
           QT_TRANSLATE_NOOP("Text", "Range of sight"),
           QT_TRANSLATE_NOOP("Text", "In inches.")},
          {"blinds_per_regular",
           rules.blindsPerRegular,
           1,
           {1, 4},
           "O1 G",
           QT_TRANSLATE_NOOP("Text", "Blinds for a regular unit"),
           QT_TRANSLATE_NOOP("Text", "For each such unit that faces the solo opponent.")},
          {"blinds_per_elite",
           rules.blindsPerElite,
           2,
           {1, 4},
           "O1 G",
           QT_TRANSLATE_NOOP("Text", "Blinds for an elite unit"),
           QT_TRANSLATE_NOOP("Text", "For each such unit that faces the solo opponent.")},
          {"deployment_percent",
           rules.deploymentPercent,
           36,
           {10, 100},
           "O1 H",
           QT_TRANSLATE_NOOP("Text", "Depth of deployment"),
           QT_TRANSLATE_NOOP("Text", "In percent of the table, from the opponent's edge.")},
          {"step",
           rules.step,
           12,
           {1, 100},
           "O2 G",
           QT_TRANSLATE_NOOP("Text", "Length of a step"),
           QT_TRANSLATE_NOOP("Text", "In inches: closing up, harrying, fervour and returning.")},
          {"failure_ends_turn",
           rules.failureEndsTurn,
           true,
           {},
           "O3 G",
           QT_TRANSLATE_NOOP("Text", "A failure ends the turn"),
           QT_TRANSLATE_NOOP("Text", "After a failed activation, no other unit acts.")},
          {"activation",
           rules.activation,
           6,
           {2, 12},
           "O3 H",
           QT_TRANSLATE_NOOP("Text", "Score to activate"),
           QT_TRANSLATE_NOOP("Text", "On 2D6, unless a type has its own.")}},
         {"elite_troops", "types"}});
}

SoloRules readSoloRules(const TomlNode& root)
{
    if (!root.has("solo"))
        refuseAsOff(Text::tr("These rules leave that game out."), "solo = false");
    const TomlNode& node = root["solo"];
    auto rules = readSettings<SoloRules>(root);
    rules.breakPercent = readSettings<BattleRules>(root).breakPercent;
    rules.eliteTroops = textsIn(node, "elite_troops");
    const QStringList types = allEnumNames<SoloType>();
    node["types"].allowKeys(types);
    for (const QString& id : types) {
        const TomlNode& type = node["types"][id];
        type.allowKeys({"name", "missile", "elite", "activation", "troops"});
        rules.types[enumNamed<SoloType>(id).value()] = {
            ruleWord(type["name"].name()), type.flag("missile"), type.flag("elite"),
            type.integerOr("activation", 2, 12, rules.activation), textsIn(type, "troops")};
    }
    const TomlNode& tables = root["tables"];
    requireResults(tables["solo-blind"], allEnumNames<Spotted>());
    for (const char* table : {"solo-foot", "solo-mixed", "solo-horse"})
        requireResults(tables[table], types);
    for (const char* table : {"solo-place-one", "solo-place-two"})
        requireResults(tables[table], allEnumNames<Placing>());
    requireResults(tables["solo-action"], allEnumNames<Impulse>());
    requireResults(tables["solo-return"], allEnumNames<Return>());
    requireResults(tables["solo-edge"], {"own", "left", "right", "far"});
    return rules;
}

} // namespace bg::solo
