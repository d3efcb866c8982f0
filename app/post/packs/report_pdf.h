#pragma once

#include "map_view/page_flow.h"
#include "map_view/pdf.h"
#include "post/packs/report.h"

namespace bg {

// Sets a report on paper, a section at a time.
class ReportPdf {
public:
    // Begins with the report's title; its sections are left to add().
    ReportPdf(const Report& report, QPageSize::PageSizeId paper);

    void add(const Section& section);
    void finish() { m_pages.finish(); }
    // The bytes made since the last call.
    QByteArray take() { return m_pdf.take(); }

private:
    void addPicture(const Section& section);
    void addTable(const Section& section);

    QColor m_accent;
    Pdf m_pdf;
    PageFlow m_pages;
};

} // namespace bg
