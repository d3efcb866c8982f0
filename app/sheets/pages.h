#pragma once

#include "map_view/map_style.h"

#include <QPainter>

class QPagedPaintDevice;

namespace bg {

// Plain text flowing down numbered pages. Nothing is parsed as mark-up, so names need no escaping.
class Pages {
public:
    static constexpr double width = 720;

    struct Column {
        QString heading;
        double width = 0;
    };

    Pages(QPagedPaintDevice& device, QString footer);

    QPainter& painter() { return m_painter; }
    // The next strip of that height, on a new page if this one has no room.
    QRectF take(double height);
    void keepTogether(double height);
    void newPage();

    void title(const QString& text);
    void heading(const QString& text, const QColor& colour = style::ink);
    void paragraph(const QString& text, bool isBold = false);
    // The headings are repeated on each new page.
    void beginTable(const std::vector<Column>& columns);
    // Returns the cells, for what is drawn rather than written.
    std::vector<QRectF> row(const QStringList& cells, bool isBold = false);

private:
    double heightOf(const QString& text, double across) const;
    void write(const QString& text, const QFont& font, const QColor& colour);
    void beginPage();
    void headTable();

    QPagedPaintDevice& m_device;
    QPainter m_painter;
    QString m_footer;
    double m_height = 0;
    double m_top = 0;
    int m_page = 0;
    std::vector<Column> m_columns;
};

// An A4 PDF of whatever `paint` puts on the device.
void writePagedPdf(const QString& path, const QString& title, const std::function<void(QPagedPaintDevice&)>& paint);

} // namespace bg
