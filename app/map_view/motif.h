#pragma once

#include "map_view/raster.h"

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>

class QPainter;

namespace bg {

using Drawing = std::function<void(QPainter&)>;

// A drawing around (0, 0) that is wanted many times. On pixels it is drawn once and stamped, from any thread, but
// always at one scale.
class Motif {
public:
    // `steps` are the parts of a pixel to which it is placed: 1, 2 or 4 each way.
    Motif(const QRectF& bounds, Drawing drawing, QSize steps = {1, 1});

    // A quicker way to draw it on an empty image.
    void setStampDrawing(std::function<void(QPainter&, QImage&)> drawing) { m_stampDrawing = std::move(drawing); }

    const QRectF& bounds() const { return m_bounds; }
    void drawAt(QPainter& painter, QPointF at) const;
    // The stamp for that point in pixels, and where to put it.
    std::pair<const Stamp&, QPoint> stampAt(QPointF pixel, double scale) const;

private:
    struct Slot {
        std::atomic<bool> isMade = false;
        std::mutex making;
        std::optional<Stamp> stamp;
    };

    Stamp drawStamp(QPointF shift, double scale) const;

    QRectF m_bounds;
    Drawing m_drawing;
    std::function<void(QPainter&, QImage&)> m_stampDrawing;
    QSize m_steps;
    std::unique_ptr<Slot[]> m_slots;
};

inline QRectF squareAround(double reach)
{
    return {-reach, -reach, 2 * reach, 2 * reach};
}

} // namespace bg
