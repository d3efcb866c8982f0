#include "games/solo/solo_rules.h"

#include "base/language.h"
#include "games/umpire/troop_lists.h"

namespace bg {

SoloType SoloRules::typeFor(const TroopType& troop) const
{
    for (const auto& [type, profile] : types) {
        if (profile.troops.contains(troop.id))
            return type;
    }
    return std::array{SoloType::Spear, SoloType::HeavyCavalry, SoloType::LightCavalry}.at(size_t(paceOf(troop)));
}

SoloRules readSoloRules(const TomlNode& root)
{
    const TomlNode& node = root["solo"];
    node.allowKeys({"full_table", "sight", "blinds_per_regular", "blinds_per_elite", "deployment_percent", "step",
                    "failure_ends_turn", "activation", "elite_troops", "types"});
    SoloRules rules{node["full_table"].integer(1, 600),
                    node["sight"].integer(1, 200),
                    node["blinds_per_regular"].integer(1, 4),
                    node["blinds_per_elite"].integer(1, 4),
                    node["deployment_percent"].integer(10, 100),
                    node["step"].integer(1, 100),
                    node["failure_ends_turn"].boolean(),
                    root["battle"]["break_percent"].integer(0, 99),
                    textsIn(node, "elite_troops")};
    const QStringList types = allEnumNames<SoloType>();
    node["types"].allowKeys(types);
    for (const QString& id : types) {
        const TomlNode& type = node["types"][id];
        type.allowKeys({"name", "missile", "elite", "activation", "troops"});
        rules.types[enumNamed<SoloType>(id).value()] = {
            ruleWord(type["name"].name()), type.flag("missile"), type.flag("elite"),
            type.integerOr("activation", 2, 12, node["activation"].integer(2, 12)), textsIn(type, "troops")};
    }
    const TomlNode& tables = root["tables"];
    requireResults(tables["solo-blind"], {"nothing", "foot", "one", "two", "horse"});
    for (const char* table : {"solo-foot", "solo-mixed", "solo-horse"})
        requireResults(tables[table], types);
    for (const char* table : {"solo-place-one", "solo-place-two"})
        requireResults(tables[table], {"stays", "closes-up", "harries"});
    requireResults(tables["solo-action"], {"slink", "caution", "advance", "charge", "fervour"});
    requireResults(tables["solo-return"], {"gone", "blind", "edge", "behind"});
    requireResults(tables["solo-edge"], {"own", "left", "right", "far"});
    return rules;
}

} // namespace bg
