#include "games/pursuit/pursuit_rules.h"

#include "base/arithmetic.h"
#include "base/language.h"
#include "games/umpire/troop_lists.h"

namespace bg {
namespace {

constexpr int mostOfKind = 20;

FigureCounts readMuster(const TomlNode& node, const QStringList& kinds)
{
    node.allowKeys(kinds);
    FigureCounts muster;
    for (const TomlNode& entry : node.entries())
        muster[enumNamed<FigureKind>(entry.key()).value()] = entry.integer(1, mostOfKind);
    return muster;
}

FigureProfile readProfile(const TomlNode& node)
{
    node.allowKeys({"name", "move", "on_foot", "horse_hits", "armour", "shield", "shoots", "troops"});
    const int move = node["move"].integer(1, 100);
    return {ruleWord(node["name"].name()),
            move,
            node.integerOr("on_foot", 1, 100, move),
            node.integerOr("horse_hits", 0, 10, 0),
            node.flag("armour"),
            node.flag("shield"),
            node.flag("shoots"),
            textsIn(node, "troops")};
}

void readColumn(const TomlNode& node, PursuitRules& rules)
{
    int leaders = 0;
    for (const TomlNode& unit : node.list("column")) {
        unit.allowKeys({"name", "figures"});
        const FigureCounts muster = readMuster(unit["figures"], allEnumNames<FigureKind>());
        if (muster.empty())
            unit.fail(Text::tr("A unit of the column needs at least one figure."));
        leaders += muster.contains(FigureKind::Leader) ? muster.at(FigureKind::Leader) : 0;
        rules.column.emplace_back(ruleWord(unit["name"].name()), muster);
    }
    if (leaders != 1 || countOf(rules.column) > mostPursuitUnits)
        node["column"].fail(fill(Text::tr("The column must have one leader, and at most %1 units."), mostPursuitUnits));
}

} // namespace

FigureKind PursuitRules::kindFor(const TroopType& type) const
{
    for (const auto& [kind, profile] : figures) {
        if (kind > FigureKind::Leader && kind <= FigureKind::Archer && profile.troops.contains(type.id))
            return kind;
    }
    return std::array{FigureKind::Foot, FigureKind::HeavyCavalry, FigureKind::LightCavalry}.at(size_t(paceOf(type)));
}

QStringList moraleGrades()
{
    return {"none", "leader", "heavy-cavalry", "soldiers", "followers"};
}

PursuitRules readPursuitRules(const TomlNode& root)
{
    const TomlNode& node = root["pursuit"];
    node.allowKeys({"offered", "head_start", "foot_per_light", "foot_per_heavy", "archer_percent", "road_percent",
                    "charge_percent", "rough_percent", "ranges", "lure", "column_figures", "unit_figures",
                    "straggler_percent", "ap_per_cart", "baggage", "column", "groups", "figures"});
    PursuitRules rules{.isOffered = node["offered"].boolean(),
                       .headStart = node["head_start"].integer(0, 20),
                       .footPerLight = node["foot_per_light"].integer(1, 5),
                       .footPerHeavy = node["foot_per_heavy"].integer(1, 5),
                       .archerPercent = node["archer_percent"].integer(0, 100),
                       .roadPercent = node["road_percent"].integer(1, 1000),
                       .chargePercent = node["charge_percent"].integer(1, 1000),
                       .roughPercent = node["rough_percent"].integer(1, 1000),
                       .lure = node["lure"].integer(0, 200),
                       .columnFigures = node["column_figures"].integer(10, 150),
                       .unitFigures = node["unit_figures"].integer(1, mostOfKind),
                       .stragglerPercent = node["straggler_percent"].integer(0, 100),
                       .apPerCart = node["ap_per_cart"].integer(0, 100),
                       .baggage = readMuster(node["baggage"], {"follower", "pack-animal", "cart"})};
    const TomlNode& tables = root["tables"];
    const QStringList bands{"short", "medium", "long"};
    node["ranges"].allowKeys(bands);
    for (const QString& band : bands) {
        const int shorter = rules.ranges.empty() ? 0 : rules.ranges.back().second;
        rules.ranges.emplace_back("pursuit-shot-" + band, node["ranges"][band].integer(shorter + 1, 200));
        requireResults(tables[rules.ranges.back().first], {"hit", "miss"});
    }
    node["figures"].allowKeys(allEnumNames<FigureKind>());
    for (const QString& kind : allEnumNames<FigureKind>())
        rules.figures[enumNamed<FigureKind>(kind).value()] = readProfile(node["figures"][kind]);
    readColumn(node, rules);
    QStringList groups;
    for (const TomlNode& group : node["groups"].entries()) {
        rules.groups[group.key()] = readMuster(group, {"heavy-cavalry", "light-cavalry", "knight", "foot", "archer"});
        groups << group.key();
    }
    for (const char* table : {"pursuit-first", "pursuit-second", "pursuit-later"})
        requireResults(tables[table], groups);
    requireResults(tables["pursuit-edge"], {"ahead", "left", "right", "behind"});
    requireResults(tables["pursuit-trample"], {"killed", "unhurt"});
    requireResults(tables["pursuit-morale"], moraleGrades());
    requireResults(tables["pursuit-melee"], {"score"});
    requireResults(tables["pursuit-wound"], {"horse", "rider"});
    requireResults(tables["pursuit-escort"], {"figures"});
    return rules;
}

} // namespace bg
