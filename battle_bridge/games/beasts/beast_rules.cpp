#include "games/beasts/beast_rules.h"

#include "base/arithmetic.h"
#include "games/umpire/troop_lists.h"

namespace bg {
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

Arm BeastRules::armOf(const QString& troopType) const
{
    for (const auto& [arm, types] : troops) {
        if (types.contains(troopType))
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

BeastRules readBeastRules(const TomlNode& root)
{
    const TomlNode& node = root["beasts"];
    node.allowKeys({"by_chance", "terrains", "move", "baseline", "fright", "horse_shyness", "gun_slowing",
                    "musket_slowing", "most_slowing", "guns", "muskets", "cavalry"});
    const TomlNode& tables = root["tables"];
    requireResults(tables["beast-encounter"], {"none", "beasts"});
    requireResults(tables["beast-entry"], {"baseline", "flank"});
    requireResults(tables["beast-shoot"], {"runs", "shoots"});
    requireResults(tables["beast-nerve"], {"cowers", "stands"});
    requireResults(tables["beast-horses"], {"shies", "approaches"});
    for (const char* table : {"beast-gun-long", "beast-gun-close", "beast-musket"})
        requireResults(tables[table], {"miss", "hit"});
    return {node["by_chance"].boolean(),
            textsIn(node, "terrains"),
            node["move"].integer(1, 100),
            node["baseline"].integer(12, 600),
            node["fright"].integer(1, 100),
            node["horse_shyness"].integer(1, 100),
            root["solo"]["full_table"].integer(1, 600),
            percentsIn(node, "gun_slowing"),
            percentsIn(node, "musket_slowing"),
            node["most_slowing"].integer(0, 100),
            {{Arm::Guns, textsIn(node, "guns")},
             {Arm::Muskets, textsIn(node, "muskets")},
             {Arm::Cavalry, textsIn(node, "cavalry")}}};
}

} // namespace bg
