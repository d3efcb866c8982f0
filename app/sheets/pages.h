#pragma once

#include "map_view/map_style.h"
#include "map_view/page_flow.h"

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

    void title(const QString& text);
    void heading(const QString& text, const QColor& colour = style::ink);
    void paragraph(const QString& text, bool isBold = false);
    // The headings are repeated on each new page.
    void beginTable(const std::vector<Column>& columns);
    // Returns the cells, for what is drawn rather than written.
    std::vector<QRectF> row(const QStringList& cells);

private:
    Strip rowOf(const QStringList& cells, bool isBold) const;

    std::vector<Column> m_columns;
};

// An A4 PDF of whatever `paint` puts on the device.
void writePagedPdf(const QString& path, const QString& title, const std::function<void(QPagedPaintDevice&)>& paint);

} // namespace bg
