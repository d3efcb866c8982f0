#include "games/pursuit/pursuit_rules.h"

#include "base/arithmetic.h"
#include "base/language.h"
#include "games/pursuit/pursuit_results.h"
#include "ruleset/setting.h"
#include "systems/troop_lists.h"

namespace bg::pursuit {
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
        if (kind > FigureKind::Leader && kind <= FigureKind::Archer && type.isAmong(profile.troops))
            return kind;
    }
    return std::array{FigureKind::Foot, FigureKind::HeavyCavalry, FigureKind::LightCavalry}.at(size_t(paceOf(type)));
}

QStringList moraleGrades()
{
    return {"none", "leader", "heavy-cavalry", "soldiers", "followers"};
}

void declareSettings(SettingList& list, PursuitRules& rules)
{
    list.groups.push_back({"pursuit",
                           QT_TRANSLATE_NOOP("Text", "Pursuit"),
                           {{"offered",
                             rules.isOffered,
                             false,
                             {},
                             "U10 H",
                             QT_TRANSLATE_NOOP("Text", "Offer a pursuit"),
                             QT_TRANSLATE_NOOP("Text", "Asks after each withdrawal or defeat.")},
                            {"head_start",
                             rules.headStart,
                             3,
                             {0, 20},
                             "U3 G",
                             QT_TRANSLATE_NOOP("Text", "Head start"),
                             QT_TRANSLATE_NOOP("Text", "In turns.")},
                            {"foot_per_light",
                             rules.footPerLight,
                             2,
                             {1, 5},
                             "U3 G",
                             QT_TRANSLATE_NOOP("Text", "Foot for light cavalry"),
                             QT_TRANSLATE_NOOP("Text", "In exchange for one horseman.")},
                            {"foot_per_heavy",
                             rules.footPerHeavy,
                             3,
                             {1, 5},
                             "U3 G",
                             QT_TRANSLATE_NOOP("Text", "Foot for heavy cavalry"),
                             QT_TRANSLATE_NOOP("Text", "In exchange for one horseman.")},
                            {"archer_percent",
                             rules.archerPercent,
                             50,
                             {0, 100},
                             "U3 G",
                             QT_TRANSLATE_NOOP("Text", "Share of archers"),
                             QT_TRANSLATE_NOOP("Text", "In percent of the foot so gained.")},
                            {"road_percent",
                             rules.roadPercent,
                             200,
                             {1, 1000},
                             "U4 G",
                             QT_TRANSLATE_NOOP("Text", "Move on a road"),
                             QT_TRANSLATE_NOOP("Text", "In percent of the usual move.")},
                            {"charge_percent",
                             rules.chargePercent,
                             150,
                             {1, 1000},
                             "U4 G",
                             QT_TRANSLATE_NOOP("Text", "Move in a charge or flight"),
                             QT_TRANSLATE_NOOP("Text", "In percent of the usual move.")},
                            {"rough_percent",
                             rules.roughPercent,
                             50,
                             {1, 1000},
                             "U4 G",
                             QT_TRANSLATE_NOOP("Text", "Move on rough ground"),
                             QT_TRANSLATE_NOOP("Text", "In percent of the usual move.")},
                            {"lure",
                             rules.lure,
                             24,
                             {0, 200},
                             "U8 G",
                             QT_TRANSLATE_NOOP("Text", "Lure of camp followers"),
                             QT_TRANSLATE_NOOP("Text", "In inches.")},
                            {"column_figures",
                             rules.columnFigures,
                             60,
                             {10, 150},
                             "U10 H",
                             QT_TRANSLATE_NOOP("Text", "Figures of the column"),
                             QT_TRANSLATE_NOOP("Text", "About this many carry a retreating army's men.")},
                            {"unit_figures",
                             rules.unitFigures,
                             10,
                             {1, mostOfKind},
                             "U10 H",
                             QT_TRANSLATE_NOOP("Text", "Figures of a unit"),
                             QT_TRANSLATE_NOOP("Text", "In each unit of the column.")},
                            {"straggler_percent",
                             rules.stragglerPercent,
                             50,
                             {0, 100},
                             "U10 H",
                             QT_TRANSLATE_NOOP("Text", "Stragglers lost"),
                             QT_TRANSLATE_NOOP("Text", "In percent of the men still on the table at the end.")},
                            {"ap_per_cart",
                             rules.apPerCart,
                             1,
                             {0, 100},
                             "U10 H",
                             QT_TRANSLATE_NOOP("Text", "Loot of a cart"),
                             QT_TRANSLATE_NOOP("Text", "In AP, for the next levy."),
                             KnownTo::Gm,
                             "recruitment.enabled"}},
                           {"ranges", "baggage", "column", "groups", "figures"}});
}

PursuitRules readPursuitRules(const TomlNode& root)
{
    if (!root.has("pursuit"))
        refuseAsOff(Text::tr("These rules leave that game out."), "pursuit = false");
    const TomlNode& node = root["pursuit"];
    auto rules = readSettings<PursuitRules>(root);
    // Loot is good for nothing but recruits.
    if (!readSettings<RecruitmentRules>(root).isEnabled)
        rules.apPerCart = 0;
    rules.baggage = readMuster(node["baggage"], {"follower", "pack-animal", "cart"});
    const TomlNode& tables = root["tables"];
    const QStringList bands{"short", "medium", "long"};
    node["ranges"].allowKeys(bands);
    for (const QString& band : bands) {
        const int shorter = rules.ranges.empty() ? 0 : rules.ranges.back().second;
        rules.ranges.emplace_back("pursuit-shot-" + band, node["ranges"][band].integer(shorter + 1, 200));
        requireResults(tables[rules.ranges.back().first], allEnumNames<Shot>());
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
    requireResults(tables["pursuit-trample"], allEnumNames<Trampling>());
    requireResults(tables["pursuit-morale"], moraleGrades());
    requireResults(tables["pursuit-melee"], {"score"});
    requireResults(tables["pursuit-wound"], allEnumNames<Wound>());
    requireResults(tables["pursuit-escort"], {"figures"});
    return rules;
}

} // namespace bg::pursuit
