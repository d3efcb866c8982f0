#pragma once

#include <QBuffer>
#include <QPdfWriter>

namespace bg {

// A PDF in the making, whose bytes depend on nothing but what is painted on it.
class Pdf {
public:
    Pdf(const QString& title, const QPageLayout& layout);

    QPagedPaintDevice& device() { return m_writer; }
    // The bytes made since the last call. The last of them come when the painter ends.
    QByteArray take();

private:
    QBuffer m_buffer;
    QPdfWriter m_writer;
    bool m_isHeadTaken = false;
};

// Upright, with margins that any printer can keep.
QPageLayout portrait(QPageSize::PageSizeId paper);

} // namespace bg
