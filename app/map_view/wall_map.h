#pragma once

#include <QPageLayout>
#include <QSizeF>

// A map on paper: one sheet, or several that are glued together.
namespace bg {

class MapSheet;

constexpr int mostSheetsAcross = 8;

struct MapPaper {
    QPageSize::PageSizeId size = QPageSize::A3;
    int sheetsAcross = 1;
};

// "A4", "Letter" and so on.
QStringList paperNames();
// Refuses any other.
QPageSize::PageSizeId paperNamed(const QString& name);

// In millimetres.
struct Tiling {
    QPageLayout page;
    int columns = 1;
    int rows = 1;
    QSizeF map;

    // From one sheet to the next, which overlaps it.
    QSizeF step() const;
};

// The sheets of a wall map lie on their long side. Refuses too many.
Tiling tilingOf(QSize picture, const MapPaper& paper);

QByteArray mapPdf(const MapSheet& sheet, const QString& title, const MapPaper& paper);

} // namespace bg
