#include "games/beasts/beast_rules.h"

#include "base/arithmetic.h"
#include "games/beasts/beast_results.h"
#include "games/solo/solo_rules.h"
#include "ruleset/setting.h"
#include "systems/troop_lists.h"

namespace bg::beasts {
namespace {

std::vector<int> percentsIn(const TomlNode& node, const QString& key)
{
    std::vector<int> percents;
    for (const TomlNode& item : node.list(key))
        percents.push_back(item.integer(0, 100));
    if (percents.size() > 100)
        node[key].fail(Text::tr("A beast takes at most 100 hits."));
    return percents;
}

int slowingAfter(const std::vector<int>& percents, int hits)
{
    return hits == 0 || percents.empty() ? 0 : percents.at(std::min(hits, countOf(percents)) - 1);
}

} // namespace

QString armText(Arm arm)
{
    return QStringList{Text::tr("Guns"), Text::tr("Muskets"), Text::tr("Cavalry"), Text::tr("Other foot")}.at(int(arm));
}

Arm BeastRules::armOf(const TroopType& troop) const
{
    for (const auto& [arm, types] : troops) {
        if (troop.isAmong(types))
            return arm;
    }
    return Arm::Other;
}

bool BeastRules::kills(int gunHits, int musketHits) const
{
    const int guns = countOf(gunSlowing) + 1;
    const int muskets = countOf(musketSlowing) + 1;
    return gunHits * muskets + musketHits * guns >= guns * muskets;
}

int BeastRules::slowing(int gunHits, int musketHits) const
{
    return std::min(mostSlowing, slowingAfter(gunSlowing, gunHits) + slowingAfter(musketSlowing, musketHits));
}

void declareSettings(SettingList& list, BeastRules& rules)
{
    list.groups.push_back({"beasts",
                           QT_TRANSLATE_NOOP("Text", "Wild beasts"),
                           {{"by_chance",
                             rules.comeByChance,
                             false,
                             {},
                             "W6 H",
                             QT_TRANSLATE_NOOP("Text", "Beasts come by chance"),
                             QT_TRANSLATE_NOOP("Text", "Rolls for each battle in the terrains listed.")},
                            {"move",
                             rules.move,
                             12,
                             {1, 100},
                             "W1 G",
                             QT_TRANSLATE_NOOP("Text", "A beast's move"),
                             QT_TRANSLATE_NOOP("Text", "In inches.")},
                            {"baseline",
                             rules.baseline,
                             96,
                             {12, 600},
                             "W1 G",
                             QT_TRANSLATE_NOOP("Text", "Length of the baseline"),
                             QT_TRANSLATE_NOOP("Text", "In inches: the table for which the roll of entry gives feet.")},
                            {"fright",
                             rules.fright,
                             15,
                             {1, 100},
                             "W2 G",
                             QT_TRANSLATE_NOOP("Text", "Distance of fright"),
                             QT_TRANSLATE_NOOP("Text", "In inches.")},
                            {"horse_shyness",
                             rules.horseShyness,
                             12,
                             {1, 100},
                             "W4 G",
                             QT_TRANSLATE_NOOP("Text", "Distance at which horses shy"),
                             QT_TRANSLATE_NOOP("Text", "In inches.")},
                            {"most_slowing",
                             rules.mostSlowing,
                             75,
                             {0, 100},
                             "W5 H",
                             QT_TRANSLATE_NOOP("Text", "Most that hits slow a beast"),
                             QT_TRANSLATE_NOOP("Text", "In percent of the usual move.")}},
                           {"terrains", "rocks", "gun_slowing", "musket_slowing", "guns", "muskets", "cavalry"}});
}

BeastRules readBeastRules(const TomlNode& root)
{
    if (!root.has("beasts"))
        return {};
    const TomlNode& node = root["beasts"];
    auto rules = readSettings<BeastRules>(root);
    const TomlNode& tables = root["tables"];
    requireResults(tables["beast-encounter"], allEnumNames<Encounter>());
    requireResults(tables["beast-entry"], allEnumNames<BeastEntry>());
    requireResults(tables["beast-shoot"], allEnumNames<Resolve>());
    requireResults(tables["beast-nerve"], allEnumNames<Nerve>());
    requireResults(tables["beast-horses"], allEnumNames<Horses>());
    for (const char* table : {"beast-gun-long", "beast-gun-close", "beast-musket"})
        requireResults(tables[table], allEnumNames<BeastShot>());
    rules.terrains = textsIn(node, "terrains");
    rules.rocks = textsIn(node, "rocks");
    rules.fullTable = readSettings<solo::SoloRules>(root).fullTable;
    rules.gunSlowing = percentsIn(node, "gun_slowing");
    rules.musketSlowing = percentsIn(node, "musket_slowing");
    rules.troops = {{Arm::Guns, textsIn(node, "guns")},
                    {Arm::Muskets, textsIn(node, "muskets")},
                    {Arm::Cavalry, textsIn(node, "cavalry")}};
    return rules;
}

} // namespace bg::beasts
