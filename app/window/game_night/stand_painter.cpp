#include "window/game_night/stand_painter.h"

#include "field/ground.h"
#include "map_view/map_style.h"
#include "sheets/field_painter.h"

#include <QPainter>

namespace bg {

void paintStand(QPainter& painter, const StandLook& look)
{
    const double front = look.isHalf ? standFrontMm * 0.7 : standFrontMm - 1;
    const QRectF base(-front / 2, -standReachMm / 2 + 2, front, standReachMm - 6);
    const QColor colour = roleColour(look.role);
    const QColor edge = look.isInMelee ? style::gold : colour.darker(220);
    painter.save();
    painter.rotate(look.facing);
    painter.setPen(QPen(Qt::white, 1.5, look.isHalf ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(look.isSpent ? QColor::fromHsl(colour.hslHue(), colour.hslSaturation() / 2, 135) : colour);
    const double rounding = look.isMounted ? 15 : 1;
    painter.drawRoundedRect(base, rounding, rounding);
    painter.setPen(style::roundPen(edge, 6));
    painter.drawLine(base.topLeft() + QPointF(4, 0), base.topRight() - QPointF(4, 0));
    painter.setBrush(edge);
    if (look.shoots)
        painter.drawPolygon(QPolygonF({{-5, 0}, {0, -6}, {5, 0}}).translated(0, base.top()));
    painter.restore();
    painter.setFont(style::bold(style::sans(look.isHalf ? 17 : look.id.size() > 2 ? 22 : 25)));
    painter.setPen(Qt::white);
    painter.drawText(QRectF(-40, look.hits > 0 ? -21 : -14, 80, 30), Qt::AlignCenter, look.id);
    const double step = std::min(16.0, 48.0 / std::max(1, look.hits));
    painter.setPen(Qt::NoPen);
    painter.setBrush(style::gold);
    for (int hit = 0; hit < look.hits; ++hit)
        painter.drawEllipse(QPointF((hit - (look.hits - 1) / 2.0) * step, 13), 6.5, 6.5);
}

} // namespace bg
