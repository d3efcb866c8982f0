#include "map_view/map_style.h"
#include "sheets/field_painter.h"
#include "window/game_night/stand_painter.h"
#include "window/side_games/table_board.h"

#include <QPainter>

namespace bg {
namespace {

constexpr double captionHeight = 24;

QPointF pointOf(const Marker& marker)
{
    return QPoint(marker.x, marker.y);
}

QPen screenPen(const QColor& colour, double pixels, Qt::PenStyle style = Qt::SolidLine)
{
    QPen pen(colour, pixels, style);
    pen.setCosmetic(true);
    return pen;
}

void paintToken(QPainter& painter, const QString& id, const QColor& colour, const QPolygonF& shape)
{
    painter.setPen(QPen(Qt::white, 2));
    painter.setBrush(colour);
    if (shape.isEmpty())
        painter.drawEllipse(QPointF(), 26, 26);
    else
        painter.drawPolygon(shape);
    painter.setFont(style::bold(style::sans(22)));
    painter.drawText(QRectF(-40, -20, 80, 40), Qt::AlignCenter, id);
}

} // namespace

QTransform TableBoard::tableTransform() const
{
    if (const Field* field = m_top.field())
        return boardTransform(*field, rect());
    const double scale = std::min((width() - 2 * captionHeight) / std::max(1, m_top.widthMm),
                                  (height() - 2 * captionHeight) / std::max(1, m_top.depthMm));
    return QTransform::fromTranslate((width() - scale * m_top.widthMm) / 2, (height() - scale * m_top.depthMm) / 2)
        .scale(scale, scale);
}

void TableBoard::paintBareTable(QPainter& painter) const
{
    const QTransform transform = tableTransform();
    const QRectF table = transform.mapRect(QRectF(0, 0, m_top.widthMm, m_top.depthMm));
    painter.fillRect(table, QColor(0xf1, 0xf1, 0xdc));
    painter.setPen(QColor(0, 0, 0, 45));
    const double foot = 12 * mmPerInch * transform.m11();
    for (int i = 1; i * foot < table.width() - 1; ++i)
        painter.drawLine(QLineF(table.topLeft(), table.bottomLeft()).translated(i * foot, 0));
    for (int i = 1; i * foot < table.height() - 1; ++i)
        painter.drawLine(QLineF(table.topLeft(), table.topRight()).translated(0, i * foot));
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawRect(table);
    painter.drawText(QRectF(0, table.top() - captionHeight, width(), captionHeight), Qt::AlignCenter,
                     m_game.solo() ? Text::tr("The opponent's edge") : Text::tr("The defender's edge"));
    painter.drawText(QRectF(0, table.bottom(), width(), captionHeight), Qt::AlignCenter,
                     m_game.solo() ? Text::tr("The people's edge. Squares are one foot.")
                                   : Text::tr("The attacker's edge. Squares are one foot."));
}

void TableBoard::paintGround(QPainter& painter)
{
    if (!m_top.field()) {
        paintBareTable(painter);
        return;
    }
    if (m_field.size() != size() * devicePixelRatio() || m_fieldsMeasure != m_top.measure) {
        m_fieldsMeasure = m_top.measure;
        m_field = QPixmap(size() * devicePixelRatio());
        m_field.setDevicePixelRatio(devicePixelRatio());
        m_field.fill(style::paper);
        QPainter own(&m_field);
        paintField(own, *m_top.field(), rect(),
                   {.measure = m_top.measure,
                    .stronghold = strongholdOf(*m_game.battle()),
                    .latecomers = m_game.battle()->latecomers});
    }
    painter.drawPixmap(0, 0, m_field);
}

// How far it may move, and where it may shoot.
void TableBoard::paintReach(QPainter& painter, const Marker& stand) const
{
    const Profile& profile = m_game.umpire()->profileOf(stand);
    const QColor colour = roleColour(stand.role);
    if (profile.weapon && !m_isDragging) {
        const double range = profile.weapon->rangeMm + standReachMm / 2;
        const QRectF circle(pointOf(stand) - QPointF(range, range), QSizeF(range, range) * 2);
        painter.setPen(Qt::NoPen);
        painter.setBrush(style::translucent(colour, 0.16));
        painter.drawPie(circle, (45 - stand.facing) * 16, (profile.isAgile() ? 360 : 90) * 16);
    }
    const double move = profile.moveMm + standReachMm / 2;
    painter.setPen(screenPen(colour, 1.5, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(pointOf(stand), move, move);
}

void TableBoard::paintMarker(QPainter& painter, const Marker& marker) const
{
    painter.save();
    painter.translate(pointOf(marker));
    painter.scale(enlargement(), enlargement());
    const bool isSelected = marker.id == m_top.selection.piece;
    if (isSelected || proposed.contains(marker.id)) {
        painter.setPen(isSelected ? screenPen(style::ink, 2) : Qt::NoPen);
        painter.setBrush(style::translucent(style::gold, isSelected ? 1 : 0.7));
        painter.drawEllipse(QPointF(), 43, 43);
    }
    if (marker.isDestroyed()) {
        painter.setPen(style::translucent(roleColour(marker.role), 0.7));
        QFont font = style::sans(21);
        font.setStrikeOut(true);
        painter.setFont(font);
        painter.drawText(QRectF(-40, -20, 80, 40), Qt::AlignCenter, marker.id);
    } else if (marker.kind == MarkerKind::Blind) {
        paintToken(painter, marker.id, roleColour(marker.role).darker(190), {});
    } else if (marker.kind == MarkerKind::Beast) {
        paintToken(painter, marker.id, style::ink, QPolygonF({{0, -36}, {36, 0}, {0, 36}, {-36, 0}}));
    } else {
        const amw::TableBattle* battle = marker.kind == MarkerKind::Stand ? m_game.battle() : nullptr;
        const Profile profile = battle ? battle->profileOf(battle->setup.stand(marker.id)) : Profile();
        paintStand(painter, {marker.id, marker.role, static_cast<double>(marker.facing),
                             marker.kind == MarkerKind::Stand ? marker.hits : 0, profile.isHorse || profile.flies,
                             profile.weapon.has_value(), m_top.isInMelee(marker.id),
                             marker.isScattered || marker.kind == MarkerKind::Half,
                             m_game.umpire() && (marker.hasMoved || marker.hasHadItsTurn())});
        if (battle && !leadersOn(battle->leaders, marker.id).isEmpty())
            paintLeadersStar(painter, {24, -20}, 13);
    }
    painter.restore();
}

// The shots that are due, or the target of the stand that is selected.
void TableBoard::paintLines(QPainter& painter) const
{
    std::vector<std::pair<QString, QString>> lines;
    const Marker* target = m_game.umpire() ? m_game.umpire()->targetOfSelection() : nullptr;
    if (const Marker* chosen = m_top.find(m_top.selection.target); chosen || target)
        lines = {
            {m_top.selection.piece, (chosen && (!target || chosen->kind != MarkerKind::Stand) ? chosen : target)->id}};
    else if (m_game.umpire())
        lines = m_game.umpire()->shotsDue();
    for (const auto& [from, to] : lines) {
        const Marker& own = m_top.marker(from);
        painter.setPen(screenPen(roleColour(own.role).darker(130), 2.5, Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawLine(pointOf(own), pointOf(m_top.marker(to)));
        painter.drawEllipse(pointOf(m_top.marker(to)), 42 * enlargement(), 42 * enlargement());
    }
}

void TableBoard::paintDrag(QPainter& painter, const Marker& held) const
{
    const QLineF way(pointOf(m_top.marker(held.id)), pointOf(held));
    painter.setPen(screenPen(style::ink, 1.5));
    painter.drawLine(way);
    paintMarker(painter, held);
    const bool isTooFar = m_game.umpire() && held.kind == MarkerKind::Stand && m_top.turn > 0
                          && m_top.wayOf(held) > m_game.umpire()->profileOf(held).moveMm + 1;
    const QPointF above = tableTransform().map(way.p2()) - QPointF(0, 44);
    painter.resetTransform();
    const QRectF label(above - QPointF(42, 13), QSizeF(84, 26));
    painter.setPen(Qt::NoPen);
    painter.setBrush(isTooFar ? style::alarm : style::ink);
    painter.drawRoundedRect(label, 5, 5);
    painter.setPen(Qt::white);
    painter.setFont(style::bold(style::sans(16)));
    painter.drawText(label, Qt::AlignCenter, m_top.length(m_top.wayOf(held)));
}

void TableBoard::paintEvent(QPaintEvent*)
{
    if (m_top.widthMm == 0)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintGround(painter);
    painter.setTransform(tableTransform());
    if (m_game.solo())
        painter.fillRect(m_game.solo()->zone(), style::translucent(style::ink, 0.07));
    const Marker* active = m_top.find(m_held && m_isDragging ? m_held->id : m_top.selection.piece);
    if (active && active->kind == MarkerKind::Stand && active->isInPlay() && m_game.umpire())
        paintReach(painter, *active);
    paintLines(painter);
    for (const bool areDestroyed : {true, false}) {
        for (const Marker& marker : m_top.markers) {
            painter.setOpacity(m_isDragging && &marker == active ? 0.35 : 1);
            if (marker.isOnTable && marker.isDestroyed() == areDestroyed)
                paintMarker(painter, marker);
        }
    }
    painter.setOpacity(1);
    if (m_held && m_isDragging)
        paintDrag(painter, *m_held);
}

} // namespace bg
