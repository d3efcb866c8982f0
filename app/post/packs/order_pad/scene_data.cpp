#include "map_view/map_style.h"
#include "map_view/mark_painter.h"
#include "post/packs/order_pad/pad_data.h"
#include "post/packs/order_pad/sprites.h"
#include "reports/words.h"

#include <algorithm>
#include <tuple>

namespace bg::pad {
namespace {

// Sprites of marks reach from −1 to 1.
constexpr double markSize = 2;

QString kindOf(MarkKind kind)
{
    switch (kind) {
    case MarkKind::Town:
    case MarkKind::Fortification:
        return "settlement";
    case MarkKind::Army:
        return "army";
    case MarkKind::Sighting:
        return "sighting";
    case MarkKind::Battle:
        return "battle";
    case MarkKind::Home:
        return "home";
    default:
        return "officer";
    }
}

// What a tap on its hex tells of it.
QString aboutMark(const PlayerView& view, const Mark& mark)
{
    if (!mark.piece)
        return mark.kind == MarkKind::Home ? mark.label : QString();
    const Piece& piece = *mark.piece;
    switch (piece.kind) {
    case PieceKind::Army: {
        const Army& army = view.armies.at(ArmyId{piece.key});
        return fill("%1 (%2, %3)", army.name, ownerText(view, army.owner), fill(Text::tr("%1 AP"), mark.figure));
    }
    case PieceKind::Settlement:
        return fill("%1 (%2)", mark.label, holderText(view, view.settlements.at(SettlementId{piece.key})));
    case PieceKind::Battle:
        return fill("%1 (%2)", mark.label, battleText(view, view.battles.at(piece.key.toInt())));
    case PieceKind::Commander:
        return fill("%1 (%2)", Text::tr("Commander"), nameOf(view, ownerOf(view, piece)));
    case PieceKind::Diplomat:
    case PieceKind::Faction:
        break;
    }
    return Text::tr("Diplomat");
}

class MarkWriter {
public:
    MarkWriter(const PlayerView& view, Sprites& sprites) : m_view(view), m_sprites(sprites) {}

    int body(const Mark& mark)
    {
        const auto [entry, isNew] = m_bodies.try_emplace({mark.kind, mark.colour.rgba(), mark.shape, mark.doing});
        if (isNew)
            entry->second = m_sprites.add([&](QPainter& painter) { paintMarkBody(painter, mark, markSize, false); });
        return entry->second;
    }

    int badge(bool Mark::*flag)
    {
        Mark mark;
        mark.*flag = true;
        return m_sprites.add([&](QPainter& painter) { paintMarkBadges(painter, mark, markSize); });
    }

    QJsonObject write(const Mark& mark, bool isOnPad)
    {
        QJsonObject data{{"kind", kindOf(mark.kind)},    {"hex", m_view.map.indexOf(mark.hex)},
                         {"sprite", body(mark)},         {"label", mark.label},
                         {"colour", mark.colour.name()}, {"about", aboutMark(m_view, mark)}};
        if (!mark.figure.isEmpty()) {
            data["figure"] = mark.figure;
            data["ink"] = figureColour(mark).name();
        }
        if (mark.opacity < 1)
            data["opacity"] = qRound(mark.opacity * 100) / 100.0;
        for (const auto& [key, isSet] : {std::pair("hasCommander", mark.hasCommander),
                                         {"hasPrisoners", mark.hasPrisoners},
                                         {"isOutOfRange", mark.isOutOfRange}}) {
            if (isSet)
                data[key] = true;
        }
        if (isOnPad)
            data["piece"] = idOf(*mark.piece);
        return data;
    }

private:
    const PlayerView& m_view;
    Sprites& m_sprites;
    std::map<std::tuple<MarkKind, QRgb, int, Doing>, int> m_bodies;
};

QJsonArray captionsData(const HexMap& map, const std::vector<Caption>& captions)
{
    QJsonArray data;
    for (const Caption& caption : captions)
        data.append(
            QJsonObject{{"hex", map.indexOf(caption.hex)}, {"text", caption.text}, {"colour", caption.colour.name()}});
    return data;
}

QJsonObject routeData(const HexMap& map, const RouteLine& line)
{
    QJsonArray steps;
    for (const RouteStep& step : line.route)
        steps.append(QJsonObject{{"hex", map.indexOf(step.hex)}, {"turn", step.turn}});
    return {{"start", map.indexOf(line.start)}, {"steps", steps}, {"colour", line.colour.name()}};
}

} // namespace

QJsonObject sceneData(const PlayerView& view, const std::vector<Piece>& pieces, Sprites& sprites)
{
    const auto isOnPad = [&](const std::optional<Piece>& piece) { return std::ranges::count(pieces, piece) > 0; };
    const MapScene scene = sceneOf(view);
    MarkWriter writer(view, sprites);
    QJsonArray marks;
    for (const Mark& mark : scene.marks)
        marks.append(writer.write(mark, isOnPad(mark.piece)));
    // The script plans the routes of its own pieces.
    QJsonArray routes;
    for (const RouteLine& line : scene.routes) {
        if (!isOnPad(line.piece))
            routes.append(routeData(view.map, line));
    }
    QJsonArray sightings;
    for (const Sighting& seen : view.sightings)
        sightings.append(QJsonObject{
            {"hex", view.map.indexOf(seen.hex)},
            {"about", fill("%1 (%2)", sightingText(view, seen), fill(Text::tr("seen turn %1"), seen.turn))}});
    const QColor colour = style::colourOf(view, view.viewer);
    return {{"marks", marks},
            {"routes", routes},
            {"sightings", sightings},
            {"labels", captionsData(view.map, scene.labels)},
            {"regions", captionsData(view.map, scene.regions)},
            {"colour", colour.name()},
            {"commander", writer.body({.kind = MarkKind::Commander, .colour = colour})},
            {"hasCommander", writer.badge(&Mark::hasCommander)},
            {"hasPrisoners", writer.badge(&Mark::hasPrisoners)},
            {"isOutOfRange", writer.badge(&Mark::isOutOfRange)}};
}

} // namespace bg::pad
