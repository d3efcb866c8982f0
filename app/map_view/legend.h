#pragma once

#include "model/world.h"

#include <QRectF>

class QPainter;

namespace bg {

// What the map's symbols mean, in as many columns as fit.
class Legend {
public:
    struct Entry {
        QString text;
        std::function<void(QPainter&, const QRectF&)> paintIcon;
    };

    Legend(const World& world, double pen);

    const std::vector<Entry>& entries() const { return m_entries; }
    double heightFor(double width) const;
    void paint(QPainter& painter, const QRectF& area) const;

private:
    int columnsIn(double width) const;
    int rowsIn(double width) const;

    double m_pen;
    std::vector<Entry> m_entries;
};

} // namespace bg
