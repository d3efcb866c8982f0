#include "post/packs/document.h"

#include <utility>

namespace bg {

Document::Document(QString name, const Report& report, const QString& pad)
    : m_name(std::move(name)), m_pad(pad), m_frame(htmlFrame(report, !pad.isEmpty())),
      m_text(reportText({report.title, report.subtitle})), m_html(m_frame.opening), m_a4(report, QPageSize::A4),
      m_letter(report, QPageSize::Letter)
{
    for (const Section& section : report.sections)
        add(section);
}

void Document::add(const Section& section)
{
    m_text += sectionText(section);
    if (!section.overlay.isNull() && !std::exchange(m_hasGround, true))
        m_html += groundHtml(section.picture);
    m_html += sectionHtml(section, section.picture.isNull() ? QString() : std::exchange(m_pad, {}));
    m_a4.add(section);
    m_letter.add(section);
}

Files Document::take()
{
    return {{m_name + ".pdf", m_a4.take()},
            {m_name + "-letter.pdf", m_letter.take()},
            {m_name + ".html", std::exchange(m_html, {}).toUtf8()},
            {m_name + ".txt", std::exchange(m_text, {}).toUtf8()}};
}

Files Document::finish()
{
    m_html += m_frame.closing;
    m_a4.finish();
    m_letter.finish();
    return take();
}

} // namespace bg
