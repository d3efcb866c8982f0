#include "field/field_rules.h"

#include "base/names.h"
#include "base/text.h"
#include "base/toml_node.h"

namespace bg {
namespace {

PieceRules readPiece(const TomlNode& node)
{
    node.allowKeys({"name", "going", "wood", "hill", "squarish", "length_mm", "width_mm"});
    const auto going = node["going"].choice<Going>();
    if (going == Going::River || going == Going::Road)
        node["going"].fail(Text::tr("Rivers and roads come from the map. A piece is good, bad or impassable."));
    return {{node.key(), node["name"].name(), going, node.flag("wood"), node.flag("hill")},
            node["length_mm"].integer(60, 400),
            node["width_mm"].integer(60, 400),
            node.flag("squarish")};
}

PieceList readList(const TomlNode& node, const QStringList& pieces)
{
    constexpr int mostPieces = 8; // F2's nine places, less one for a settlement
    node.allowKeys({"counts", "kinds"});
    PieceList list;
    for (const TomlNode& count : node.list("counts"))
        list.counts.push_back(count.integer(0, mostPieces));
    for (const TomlNode& kind : node.list("kinds"))
        list.kinds << pieces[kind.choice(pieces)];
    if (list.counts.empty() || list.kinds.isEmpty())
        node.fail(fill(Text::tr("“%1” needs at least one entry in both “counts” and “kinds”."), node.key()));
    return list;
}

} // namespace

const PieceList& FieldRules::listFor(Procedure by, const QString& terrain, const QString& region) const
{
    for (const auto& [name, list] : regions) {
        if (by == Procedure::Region && sameName(name, region))
            return list;
    }
    return terrains.at(terrains.contains(terrain) ? terrain : "other");
}

FieldRules readFieldRules(const TomlNode& root)
{
    const TomlNode& node = root["field"];
    node.allowKeys({"procedure", "layout", "pieces", "terrain", "regions"});
    const TomlNode& layout = node["layout"];
    layout.allowKeys({"gap_mm", "river_mm", "road_mm", "settlement", "filler"});
    FieldRules rules{node["procedure"].choice<Procedure>(), layout["gap_mm"].integer(50, 2000),
                     layout["river_mm"].integer(10, 80), layout["road_mm"].integer(10, 80)};
    QStringList pieces;
    for (const TomlNode& piece : node["pieces"].entries()) {
        rules.pieces[piece.key()] = readPiece(piece);
        pieces << piece.key();
    }
    rules.settlementPiece = pieces[layout["settlement"].choice(pieces)];
    rules.fillerPiece = pieces[layout["filler"].choice(pieces)];
    if (rules.pieces.at(rules.fillerPiece).feature.going != Going::Bad)
        layout["filler"].fail(Text::tr("The filler must be bad going, or it could not make a field legal."));
    rules.terrains["other"] = readList(node["terrain"]["other"], pieces);
    for (const TomlNode& list : node["terrain"].entries())
        rules.terrains[list.key()] = readList(list, pieces);
    if (const TomlNode* regions = node.find("regions")) {
        for (const TomlNode& list : regions->entries())
            rules.regions[list.key()] = readList(list, pieces);
    }
    return rules;
}

} // namespace bg
