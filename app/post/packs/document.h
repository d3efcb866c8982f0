#pragma once

#include "post/packs/mail.h"
#include "post/packs/report_formats.h"
#include "post/packs/report_pdf.h"

namespace bg {

// NAME.pdf, NAME-letter.pdf, NAME.html and NAME.txt, made a section at a time so that a long one need not be held.
class Document {
public:
    // Begins with all of `report`. `pad` takes the place of the first picture in the HTML.
    Document(QString name, const Report& report, const QString& pad = {});

    void add(const Section& section);
    // What has been added to each file since the last call.
    Files take();
    // The same, with the files' ends.
    Files finish();

private:
    QString m_name;
    QString m_pad;
    HtmlFrame m_frame;
    bool m_hasGround = false;
    QString m_text;
    QString m_html;
    ReportPdf m_a4;
    ReportPdf m_letter;
};

} // namespace bg
