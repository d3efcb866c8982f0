#include "map_view/motif.h"

#include <QPainter>

#include <bit>

namespace bg {
namespace {

// The whole pixel, and the step within it, that are nearest.
Q_ALWAYS_INLINE std::pair<int, int> nearestStep(double at, int steps)
{
    const int step = Raster::pixelAfter(at * steps);
    const int shift = std::countr_zero(static_cast<unsigned>(steps));
    return {step >> shift, step & (steps - 1)};
}

} // namespace

Motif::Motif(const QRectF& bounds, Drawing drawing, QSize steps)
    : m_bounds(bounds), m_drawing(std::move(drawing)), m_steps(steps),
      m_slots(std::make_unique<Slot[]>(static_cast<size_t>(steps.width()) * steps.height()))
{
}

void Motif::drawAt(QPainter& painter, QPointF at) const
{
    painter.translate(at);
    m_drawing(painter);
}

Stamp Motif::drawStamp(QPointF shift, double scale) const
{
    const QRect pixels =
        QRectF(m_bounds.topLeft() * scale + shift, m_bounds.size() * scale).toAlignedRect().adjusted(-1, -1, 1, 1);
    QImage image(pixels.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    image.setDevicePixelRatio(scale);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate((shift - pixels.topLeft()) / scale);
    if (m_stampDrawing)
        m_stampDrawing(painter, image);
    else
        m_drawing(painter);
    return {image, pixels.topLeft()};
}

std::pair<const Stamp&, QPoint> Motif::stampAt(QPointF pixel, double scale) const
{
    const auto [x, stepX] = nearestStep(pixel.x(), m_steps.width());
    const auto [y, stepY] = nearestStep(pixel.y(), m_steps.height());
    Slot& slot = m_slots[stepY * m_steps.width() + stepX];
    // std::call_once would cost as much as a small stamp does.
    if (!slot.isMade.load(std::memory_order_acquire)) {
        const std::lock_guard lock(slot.making);
        if (!slot.stamp)
            slot.stamp = drawStamp({1.0 * stepX / m_steps.width(), 1.0 * stepY / m_steps.height()}, scale);
        slot.isMade.store(true, std::memory_order_release);
    }
    return {*slot.stamp, {x, y}};
}

} // namespace bg
