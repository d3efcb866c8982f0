#include "sheets/field_painter.h"

#include "base/language.h"
#include "field/outline.h"
#include "map_view/map_style.h"

#include <QPainter>
#include <QPainterPath>

namespace bg {
namespace {

constexpr double borderShare = 0.055;
// The board's longer side is painted 900 units long whatever its size, so that lines and letters keep their weight.
constexpr double boardUnits = 900;

int longerSideOf(const Field& field)
{
    return std::max({1, field.board().width, field.board().height});
}

QSizeF unitsOf(const Field& field)
{
    return QSizeF(field.board().width, field.board().height) * boardUnits / longerSideOf(field);
}

enum class Symbol { None, Tree, Reed, Stone, Dune, House, Furrow };

struct Paint {
    QColor ground;
    Symbol symbol = Symbol::None;
};

Paint paintOf(const Feature& feature)
{
    static const std::map<QString, Paint> known{{"marsh", {{0xbd, 0xd3, 0xc2}, Symbol::Reed}},
                                                {"bog", {{0xbd, 0xd3, 0xc2}, Symbol::Reed}},
                                                {"dunes", {{0xf0, 0xd9, 0x9c}, Symbol::Dune}},
                                                {"built-up-area", {{0xdd, 0xcb, 0xb8}, Symbol::House}},
                                                {"fields", {{0xe9, 0xdf, 0xa8}, Symbol::Furrow}},
                                                {"pond", {{0xa3, 0xc6, 0xd6}}},
                                                {"river", {{0xa3, 0xc6, 0xd6}}},
                                                {"road", {{0xdc, 0xc3, 0x9b}}}};
    if (const auto found = known.find(feature.type); found != known.end())
        return found->second;
    if (feature.isWood)
        return {{0xa9, 0xc2, 0x8e}, Symbol::Tree};
    if (feature.going == Going::Impassable)
        return {{0xa5, 0x9d, 0x92}, Symbol::Stone};
    if (feature.isHill)
        return {feature.going == Going::Bad ? QColor(0xcd, 0xb2, 0x88) : QColor(0xe2, 0xd8, 0xac)};
    return {{0xd5, 0xcf, 0xb8}, feature.going == Going::Bad ? Symbol::Stone : Symbol::None};
}

void drawSymbol(QPainter& painter, Symbol symbol, QPointF at, const QColor& ground)
{
    painter.setPen(style::roundPen(ground.darker(175), 1.3));
    painter.setBrush(ground.darker(118));
    switch (symbol) {
    case Symbol::Tree:
        painter.drawEllipse(at, 10, 10);
        painter.drawEllipse(at + QPointF(7, 6), 6, 6);
        break;
    case Symbol::Reed:
        for (const double lean : {-5.0, 0.0, 5.0})
            painter.drawLine(at + QPointF(lean / 2, 4), at + QPointF(lean, -6));
        painter.drawLine(at + QPointF(-9, 4), at + QPointF(9, 4));
        break;
    case Symbol::Stone:
        painter.drawPolygon(QPolygonF({{-6, 4}, {-3, -4}, {4, -3}, {7, 4}}).translated(at));
        break;
    case Symbol::Dune:
        painter.drawArc(QRectF(at - QPointF(11, 4), QSizeF(22, 14)), 20 * 16, 140 * 16);
        break;
    case Symbol::House:
        painter.setBrush(QColor(0xb9, 0x7a, 0x5e));
        painter.drawRect(QRectF(at - QPointF(9, 6), QSizeF(18, 12)));
        painter.drawLine(at - QPointF(9, 0), at + QPointF(9, 0));
        break;
    case Symbol::Furrow:
        painter.drawLine(at - QPointF(10, 0), at + QPointF(10, 0));
        break;
    case Symbol::None:
        break;
    }
}

QPolygonF polygonOf(const Feature& feature, double scale)
{
    QPolygonF polygon;
    for (const QPoint point : feature.outline)
        polygon << QPointF(point) * scale;
    return polygon;
}

// A battlemented wall with a tower at each corner, round a paved ward.
void drawWalls(QPainter& painter, const QPolygonF& ward)
{
    const QColor stone(0x8c, 0x84, 0x78);
    painter.setPen(QPen(stone.darker(160), 15, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(QColor(0xe4, 0xdd, 0xcc));
    painter.drawPolygon(ward);
    QPen merlons(stone.lighter(135), 11, Qt::CustomDashLine, Qt::FlatCap, Qt::MiterJoin);
    merlons.setDashPattern({1.2, 0.6});
    painter.setPen(merlons);
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(ward);
    painter.setPen(QPen(stone.darker(160), 3));
    painter.setBrush(stone.lighter(120));
    for (const QPointF corner : ward)
        painter.drawEllipse(corner, 16, 16);
}

void drawFeature(QPainter& painter, const Feature& feature, double scale)
{
    if (feature.isWalls()) {
        drawWalls(painter, polygonOf(feature, scale));
        return;
    }
    const Paint paint = paintOf(feature);
    const QPolygonF polygon = polygonOf(feature, scale);
    painter.setPen(style::roundPen(paint.ground.darker(165), feature.going == Going::Impassable ? 3.5 : 1.6));
    painter.setBrush(paint.ground);
    painter.drawPolygon(polygon);
    const QPointF centre = QPointF(centreOf(feature.outline)) * scale;
    for (int ring = 1; feature.isHill && ring < (feature.going == Going::Bad ? 5 : 3); ++ring) {
        const double share = 1 - ring * (feature.going == Going::Bad ? 0.18 : 0.3);
        painter.setPen(style::roundPen(paint.ground.darker(140), 1.1));
        painter.setBrush(paint.ground.darker(100 + 3 * ring));
        painter.drawPolygon(QTransform::fromScale(share, share).map(polygon.translated(-centre)).translated(centre));
    }
    // Set out from the centre, so that the symbols travel with a piece that is dragged.
    constexpr int step = 27;
    const int reach = qRound(std::max(polygon.boundingRect().width(), polygon.boundingRect().height()) / step);
    for (int row = -reach; row <= reach && paint.symbol != Symbol::None; ++row) {
        for (int column = -reach; column <= reach; ++column) {
            const QPointF at = centre + QPointF(column + (row % 2 == 0 ? 0 : 0.5), row) * step
                               + QPointF(style::noise(row, column, 1), style::noise(row, column, 2)) * 4;
            const auto isInside = [&](QPointF off) { return polygon.containsPoint(at + off, Qt::OddEvenFill); };
            if (isInside({11, 9}) && isInside({-11, 7}) && isInside({9, -9}) && isInside({-9, -9}))
                drawSymbol(painter, paint.symbol, at, paint.ground);
        }
    }
}

void write(QPainter& painter, QPointF centre, const QString& text, double pixels, const QColor& colour)
{
    painter.setFont(style::sans(pixels));
    painter.setPen(colour);
    painter.drawText(QRectF(centre - QPointF(450, 20), QSizeF(900, 40)), Qt::AlignCenter, text);
}

// Kept within the board's width.
void writeOnPlate(QPainter& painter, QPointF centre, const QString& text, const QColor& colour,
                  double boardWidth = boardUnits)
{
    const double width = QFontMetricsF(style::sans(18)).horizontalAdvance(text) + 12;
    centre.setX(std::max(width / 2, std::min(centre.x(), boardWidth - width / 2)));
    painter.setPen(Qt::NoPen);
    painter.setBrush(style::translucent(style::paper, 0.9));
    painter.drawRoundedRect(QRectF(centre - QPointF(width / 2, 12), QSizeF(width, 24)), 5, 5);
    write(painter, centre, text, 18, colour);
}

void drawStronghold(QPainter& painter, QPointF centre)
{
    const QPolygonF keep({{-34, 30},
                          {-34, -34},
                          {-20, -34},
                          {-20, -22},
                          {-7, -22},
                          {-7, -34},
                          {7, -34},
                          {7, -22},
                          {20, -22},
                          {20, -34},
                          {34, -34},
                          {34, 30}});
    painter.setPen(QPen(Qt::white, 2));
    painter.setBrush(roleColour(Role::Defender));
    painter.drawPolygon(keep.translated(centre));
    writeOnPlate(painter, centre + QPointF(0, centre.y() > boardUnits - 70 ? -50 : 46), Text::tr("Stronghold"),
                 roleColour(Role::Defender));
}

void drawRulers(QPainter& painter, const Field& field, Measure measure, double scale)
{
    const bool isMetric = measure == Measure::Centimetres;
    const int step = (isMetric ? 10 : 6) * ((longerSideOf(field) + 1499) / 1500);
    const double unit = (isMetric ? 10 : 25.4) * scale;
    const QSizeF size = unitsOf(field);
    for (int mark = 0; mark * unit <= boardUnits + 0.5; mark += step) {
        const double at = mark * unit;
        const bool isAcross = at <= size.width() + 0.5;
        const bool isDown = at <= size.height() + 0.5;
        painter.setPen(QPen(style::translucent(style::faintInk, 0.25), 0.8));
        if (isAcross)
            painter.drawLine(QLineF(at, -6, at, size.height()));
        if (isDown)
            painter.drawLine(QLineF(-6, at, size.width(), at));
        if (isAcross)
            write(painter, {at, -18},
                  mark > 0   ? QString::number(mark)
                  : isMetric ? Text::tr("cm")
                             : Text::tr("in"),
                  17, style::faintInk);
        if (mark > 0 && isDown)
            write(painter, {-24, at}, QString::number(mark), 17, style::faintInk);
    }
}

void drawZone(QPainter& painter, const Field& field, Role role, const FieldLook& look, double scale)
{
    const QRectF zone = QTransform::fromScale(scale, scale).mapRect(field.zoneOf(role));
    painter.setPen(QPen(roleColour(role), 1.8, Qt::DashLine));
    painter.setBrush(style::translucent(roleColour(role), 0.05));
    if (!look.hasOwnDeployment)
        painter.drawRect(zone);
    const Edge edge = field.edgeOf(role);
    painter.save();
    painter.translate(QRectF({}, unitsOf(field)).center());
    painter.rotate(edge == Edge::East ? 90 : edge == Edge::West ? -90 : 0);
    const double side = edge == Edge::South ? 1 : -1;
    painter.setPen(QPen(roleColour(role), 6, Qt::SolidLine, Qt::FlatCap));
    const double toEdge = field.sizeMm * scale / 2;
    painter.drawLine(QLineF(-boardUnits / 2, side * toEdge, boardUnits / 2, side * toEdge));
    const QString whose = role == Role::Attacker ? Text::tr("Attacker's edge") : Text::tr("Defender's edge");
    const QString text = look.hasOwnDeployment ? whose
                                               : fill(Text::tr("%1: deploy within %2"), whose,
                                                      lengthText(field.deploymentMm, look.measure));
    const double out = edge == Edge::North ? 40 : edge == Edge::West ? 49 : 20;
    write(painter, {0, side * (toEdge + out)}, text, 18, roleColour(role));
    painter.restore();
}

// X10: an arrow in from the edge, with the army's name. Several are spread along their edges.
void drawEntries(QPainter& painter, const QRectF& board, const std::vector<Latecomer>& latecomers)
{
    std::map<Edge, int> drawn;
    for (const Latecomer& late : latecomers) {
        const QPointF in = inwardFrom(late.edge);
        const QPointF along(-in.y(), in.x());
        const int earlier = drawn[late.edge]++;
        const int placesAside = (earlier + 1) / 2 * (earlier % 2 == 0 ? 1 : -1);
        const QPointF start =
            board.center() - QPointF(in.x() * board.width(), in.y() * board.height()) / 2 + along * 200 * placesAside;
        const auto at = [&](double depth, double aside) { return start + in * depth + along * aside; };
        painter.setPen(QPen(Qt::white, 2));
        painter.setBrush(roleColour(late.role));
        painter.drawPolygon(
            QPolygonF({at(0, -9), at(24, -9), at(24, -20), at(46, 0), at(24, 20), at(24, 9), at(0, 9)}));
        writeOnPlate(painter, at(24, 0) + QPointF(0, late.edge == Edge::South ? -42 : 42), late.army,
                     roleColour(late.role), board.width());
    }
}

} // namespace

QColor roleColour(Role role)
{
    return role == Role::Attacker ? QColor(0xa8, 0x3a, 0x2c) : QColor(0x2c, 0x58, 0x8f);
}

void paintLeadersStar(QPainter& painter, QPointF centre, double radius)
{
    QPolygonF star;
    for (int point = 0; point < 10; ++point)
        star << centre + QLineF::fromPolar(point % 2 == 0 ? radius : radius * 0.45, 90 + 36 * point).p2();
    painter.setPen(QPen(style::ink, radius / 10));
    painter.setBrush(style::gold);
    painter.drawPolygon(star);
}

int pieceNumber(const Field& field, size_t index)
{
    int number = 0;
    for (size_t i = 0; i <= index; ++i)
        number += field.features[i].isFixed() ? 0 : 1;
    return field.features[index].isFixed() ? 0 : number;
}

QTransform boardTransform(const Field& field, const QRectF& area)
{
    const double border = boardUnits * borderShare / (1 - 2 * borderShare);
    const QSizeF units = unitsOf(field);
    const double zoom =
        std::min(area.width() / (units.width() + 2 * border), area.height() / (units.height() + 2 * border));
    const double scale = zoom * boardUnits / longerSideOf(field);
    const QPointF corner = area.center() - QRectF({}, units * zoom).center();
    return QTransform::fromTranslate(corner.x(), corner.y()).scale(scale, scale);
}

void paintField(QPainter& painter, const Field& field, const QRectF& area, const FieldLook& look)
{
    const double scale = boardUnits / longerSideOf(field);
    const QRectF board({}, unitsOf(field));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(boardTransform(field, area).scale(1 / scale, 1 / scale), true);
    painter.fillRect(board, QColor(0xf1, 0xf1, 0xdc));
    drawRulers(painter, field, look.measure, scale);
    for (const bool isRoad : {false, true}) {
        for (const Feature& feature : field.features) {
            if ((feature.going == Going::Road) == isRoad)
                drawFeature(painter, feature, scale);
        }
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(style::ink, 1.5));
    painter.drawRect(board);
    if (look.showsQuarters) {
        painter.drawLine(QLineF(board.center().x(), 0, board.center().x(), board.height()));
        painter.drawLine(QLineF(0, board.center().y(), board.width(), board.center().y()));
    }
    for (const Role role : bothRoles)
        drawZone(painter, field, role, look, scale);
    for (size_t i = 0; i < field.features.size(); ++i) {
        const Feature& feature = field.features[i];
        if (const bool isWrong = look.misplaced.contains(i); isWrong || look.selected == i) {
            painter.setPen(style::roundPen(isWrong ? style::alarm : style::ink, 4));
            painter.setBrush(isWrong ? QBrush(style::translucent(style::alarm, 0.25)) : QBrush());
            painter.drawPolygon(polygonOf(feature, scale));
        }
        if (!look.showsNames || feature.isFixed())
            continue;
        const QString text = fill("%1 %2", pieceNumber(field, i), ruleWord(feature.name));
        QPointF centre = QPointF(centreOf(feature.outline)) * scale;
        if (look.stronghold == centreOf(feature.outline))
            centre.ry() -= 54;
        writeOnPlate(painter, centre, text, style::ink, board.width());
    }
    drawEntries(painter, board, look.latecomers);
    if (look.stronghold)
        drawStronghold(painter, QPointF(*look.stronghold) * scale);
    painter.restore();
}

} // namespace bg
