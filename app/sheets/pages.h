#pragma once

#include "map_view/map_style.h"
#include "map_view/page_flow.h"

#include <QPageSize>
#include <functional>

namespace bg {

// The type and tables of a sheet for the table.
class Pages : public PageFlow {
public:
    struct Column {
        QString heading;
        double width = 0;
    };

    using PageFlow::PageFlow;

    // Of all the type.
    double typeScale = 1;

    void title(const QString& text);
    void heading(const QString& text, const QColor& colour = style::ink);
    void paragraph(const QString& text, bool isBold = false);
    // A paragraph whose subject, before the first colon, is bold.
    void rule(const QString& text);
    // The headings are repeated on each new page.
    void beginTable(const std::vector<Column>& columns);
    // Returns the cells, for what is drawn rather than written.
    std::vector<QRectF> row(const QStringList& cells);

private:
    QFont fontOf(bool isBold, double pixels) const;
    Strip rowOf(const QStringList& cells, bool isBold) const;

    std::vector<Column> m_columns;
};

// A PDF of whatever `paint` puts on the device.
void writePagedPdf(const QString& path, const QString& title, const std::function<void(QPagedPaintDevice&)>& paint,
                   QPageSize::PageSizeId paper = QPageSize::A4);

} // namespace bg
