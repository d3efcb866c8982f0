#include "field/field_rules.h"

#include "base/names.h"
#include "base/text.h"
#include "base/toml_node.h"
#include "ruleset/setting.h"

namespace bg {
namespace {

PieceRules readPiece(const TomlNode& node)
{
    node.allowKeys({"name", "going", "wood", "hill", "squarish", "length_mm", "width_mm"});
    const auto going = node["going"].choice<Going>();
    if (going == Going::River || going == Going::Road)
        node["going"].fail(Text::tr("Rivers and roads come from the map. A piece is good, bad or impassable."));
    // Apart, since GCC 12 destroys a member in nested braces twice if a later one throws.
    const Feature feature{node.key(), node["name"].name(), going, node.flag("wood"), node.flag("hill")};
    return {feature, node["length_mm"].integer(60, 400), node["width_mm"].integer(60, 400), node.flag("squarish")};
}

PieceList readList(const TomlNode& node, const QStringList& pieces)
{
    constexpr int mostPieces = 8; // F2's nine places, less one for a settlement
    node.allowKeys({"counts", "kinds", "held", "heavy"});
    PieceList list{.isHeavy = node.flag("heavy")};
    for (const TomlNode& count : node.list("counts"))
        list.counts.push_back(count.integer(0, mostPieces));
    for (const TomlNode& kind : node.list("kinds"))
        list.kinds << pieces[kind.choice(pieces)];
    if (node.has("held"))
        list.held = pieces[node["held"].choice(pieces)];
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

void declareSettings(SettingList& list, FieldRules& rules)
{
    list.groups.push_back({"field",
                           QT_TRANSLATE_NOOP("Text", "Battlefield"),
                           {{"procedure",
                             rules.procedure,
                             "quarters",
                             {},
                             "F1 G",
                             QT_TRANSLATE_NOOP("Text", "How a field is laid out"),
                             QT_TRANSLATE_NOOP("Text", "By quarters (F1) or by region (F2).")}},
                           {"layout", "pieces", "terrain", "regions"}});
    list.groups.push_back({"field.layout",
                           QT_TRANSLATE_NOOP("Text", "Battlefield"),
                           {{"gap_mm",
                             rules.gapMm,
                             250,
                             {50, 2000},
                             "A1 G",
                             QT_TRANSLATE_NOOP("Text", "Gap between the armies"),
                             QT_TRANSLATE_NOOP("Text", "In millimetres.")},
                            {"river_mm",
                             rules.riverMm,
                             40,
                             {10, 80},
                             "F1 H",
                             QT_TRANSLATE_NOOP("Text", "Width of a river"),
                             QT_TRANSLATE_NOOP("Text", "In millimetres.")},
                            {"road_mm",
                             rules.roadMm,
                             30,
                             {10, 80},
                             "F1 H",
                             QT_TRANSLATE_NOOP("Text", "Width of a road"),
                             QT_TRANSLATE_NOOP("Text", "In millimetres.")},
                            {"settlement",
                             rules.settlementPiece,
                             "built-up-area",
                             {},
                             "F1 H",
                             QT_TRANSLATE_NOOP("Text", "Piece for a settlement"),
                             QT_TRANSLATE_NOOP("Text", "One of the terrain pieces.")},
                            {"filler",
                             rules.fillerPiece,
                             "rough-ground",
                             {},
                             "F1 H",
                             QT_TRANSLATE_NOOP("Text", "Filling piece"),
                             QT_TRANSLATE_NOOP("Text", "Added where a list has no bad going of its own.")}}});
}

FieldRules readFieldRules(const TomlNode& root)
{
    const TomlNode& node = root["field"];
    auto rules = readSettings<FieldRules>(root);
    const TomlNode& layout = node["layout"];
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
