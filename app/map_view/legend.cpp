#include "map_view/legend.h"

#include "base/arithmetic.h"
#include "base/language.h"
#include "map_view/map_style.h"
#include "map_view/mark_painter.h"
#include "map_view/terrain_symbols.h"

#include <QPainter>

namespace bg {
namespace {

constexpr double rowHeight = 24;
constexpr double leastColumnWidth = 165;

void paintSwatch(QPainter& painter, const QRectF& rect, const Terrain& terrain)
{
    painter.setPen(QPen(style::faintInk, rect.width() / 30));
    painter.setBrush(QColor(terrain.colour));
    painter.drawRoundedRect(rect, rect.width() / 8, rect.width() / 8);
    drawTerrainSymbol(painter, terrain, 0, rect.center(), rect.width() * 0.58);
}

void paintWay(QPainter& painter, const QRectF& rect, const QColor& colour, double width)
{
    QPainterPath way({rect.left(), rect.center().y()});
    way.cubicTo(rect.center().x(), rect.top(), rect.center().x(), rect.bottom(), rect.right(), rect.center().y());
    painter.strokePath(way, style::roundPen(colour, rect.width() * width));
}

} // namespace

Legend::Legend(const World& world, double pen) : m_pen(pen)
{
    const auto addMark = [&](const QString& text, const Mark& mark) {
        m_entries.push_back({text, [mark](QPainter& painter, const QRectF& rect) { paintMark(painter, mark, rect); }});
    };
    for (const Player* player : playersInOrder(world)) {
        const Side& side = world.sides.at(player->side);
        addMark(side.isIndependent ? player->name : fill("%1 (%2)", player->name, side.name),
                {.colour = style::colourOf(world, player->id), .shape = shapeOf(world, side.id)});
    }
    const QColor grey = style::neutral;
    addMark(Text::tr("Neutral"), {.colour = grey});
    addMark(Text::tr("Army of 12 AP"), {.colour = grey, .shape = 1, .figure = "12"});
    addMark(Text::tr("With its commander"), {.colour = grey, .shape = 1, .hasCommander = true});
    addMark(Text::tr("With prisoners"), {.colour = grey, .shape = 1, .hasPrisoners = true});
    if (world.rules().command.isEnabled)
        addMark(Text::tr("Out of command range"), {.colour = grey, .shape = 1, .isOutOfRange = true});
    if (std::ranges::any_of(world.armies, &Army::isAtSea))
        addMark(Text::tr("At sea"), {.colour = grey, .shape = 1, .doing = Doing::Sails});
    if (world.rules().support.isEnabled)
        addMark(Text::tr("In support"), {.colour = grey, .shape = 1, .doing = Doing::Supports});
    if (std::ranges::any_of(world.settlements, [](const Settlement& town) { return town.besieger.has_value(); }))
        addMark(Text::tr("Under siege"),
                {.kind = MarkKind::Fortification, .colour = style::paper, .doing = Doing::IsBesieged});
    if (world.rules().scouting.isEnabled)
        addMark(Text::tr("Sighting, about 12 AP"),
                {.kind = MarkKind::Sighting, .colour = grey, .shape = 1, .figure = "12"});
    addMark(Text::tr("Commander alone"), {.kind = MarkKind::Commander, .colour = grey});
    if (world.rules().diplomacy.isEnabled)
        addMark(Text::tr("Diplomat"), {.kind = MarkKind::Diplomat, .colour = grey});
    addMark(Text::tr("Battle"), {.kind = MarkKind::Battle});
    addMark(Text::tr("Town, with its RV"), {.kind = MarkKind::Town, .colour = style::paper});
    addMark(Text::tr("Fortification, with its RV"), {.kind = MarkKind::Fortification, .colour = style::paper});
    addMark(Text::tr("A neutral's home"), {.kind = MarkKind::Home, .colour = grey});
    for (const auto& entry : world.rules().terrains) {
        const Terrain terrain = entry.second;
        if (world.map.terrainIds().contains(terrain.id))
            m_entries.push_back(
                {terrain.cost ? fill(Text::tr("%1: costs %2"), ruleWord(terrain.name), *terrain.cost)
                              : fill(Text::tr("%1: impassable"), ruleWord(terrain.name)),
                 [terrain](QPainter& painter, const QRectF& rect) { paintSwatch(painter, rect, terrain); }});
    }
    m_entries.push_back({fill(Text::tr("Road: costs %1"), world.rules().movement.roadCost),
                         [](QPainter& painter, const QRectF& rect) { paintWay(painter, rect, style::road, 0.1); }});
    m_entries.push_back({fill(Text::tr("River: costs %1 more"), world.rules().movement.riverCost),
                         [](QPainter& painter, const QRectF& rect) { paintWay(painter, rect, style::river, 0.18); }});
}

int Legend::columnsIn(double width) const
{
    return std::max(1, static_cast<int>(width / (leastColumnWidth * m_pen)));
}

int Legend::rowsIn(double width) const
{
    return (countOf(m_entries) + columnsIn(width) - 1) / columnsIn(width);
}

double Legend::heightFor(double width) const
{
    return rowsIn(width) * rowHeight * m_pen;
}

void Legend::paint(QPainter& painter, const QRectF& area) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const int rows = rowsIn(area.width());
    const QSizeF cell(area.width() / columnsIn(area.width()), rowHeight * m_pen);
    const QFont font = style::sans(13 * m_pen);
    for (int i = 0; i < countOf(m_entries); ++i) {
        const int column = i / rows;
        const int row = i % rows;
        const QRectF rect(area.topLeft() + QPointF(column * cell.width(), row * cell.height()), cell);
        m_entries[i].paintIcon(painter, QRectF(rect.topLeft() + QPointF(3, 3) * m_pen, QSizeF(18, 18) * m_pen));
        painter.setPen(style::ink);
        style::drawFitted(painter, rect.adjusted(28 * m_pen, 0, 0, 0), Qt::AlignLeft, m_entries[i].text, font);
    }
    painter.restore();
}

} // namespace bg
