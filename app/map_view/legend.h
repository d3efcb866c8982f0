#pragma once

#include "model/world.h"

#include <QImage>
#include <QRectF>

class QPainter;

namespace bg {

// What the map's symbols mean, in as many columns as fit.
class Legend {
public:
    Legend(const World& world, double pen);

    double heightFor(double width) const;
    void paint(QPainter& painter, const QRectF& area) const;
    // In a box of its own, to lay over the map.
    QImage panel(int width, double pixelRatio) const;

private:
    struct Entry {
        QString text;
        std::function<void(QPainter&, const QRectF&)> paintIcon;
    };

    int columnsIn(double width) const;
    int rowsIn(double width) const;

    double m_pen;
    std::vector<Entry> m_entries;
};

} // namespace bg
