#include "map_view/pdf.h"

#include <QHash>
#include <QUuid>

#include <mutex>
#include <utility>

namespace bg {
namespace {

// Qt writes a PDF's fonts in the order of a hash table, which it would shuffle anew in each process. Tables
// that exist already are unharmed: each keeps the seed that it was made with.
QIODevice* withFontsInFixedOrder(QIODevice* device)
{
    static std::once_flag once;
    std::call_once(once, QHashSeed::setDeterministicGlobalSeed);
    return device;
}

// In place, since the file's table of offsets must stay true.
void blankBetween(QByteArray& head, QByteArrayView opening, QByteArrayView closing)
{
    const qsizetype start = head.indexOf(opening);
    if (const qsizetype end = start < 0 ? -1 : head.indexOf(closing, start); end >= 0)
        std::fill(head.begin() + start, head.begin() + end + closing.size(), ' ');
}

// All but the first are written only by a newer Qt than Debian 12's.
void blankTimestamps(QByteArray& head)
{
    blankBetween(head, "/CreationDate (D:", ")");
    blankBetween(head, "/ModDate (D:", ")");
    blankBetween(head, R"(<rdf:Description rdf:about="" xmp:CreatorTool=)", "/>");
}

} // namespace

Pdf::Pdf(const QString& title, const QPageLayout& layout) : m_writer(withFontsInFixedOrder(&m_buffer))
{
    m_buffer.open(QIODevice::WriteOnly);
    m_writer.setTitle(title);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    // Else it would be random.
    m_writer.setDocumentId(QUuid::createUuidV5(QUuid(), title));
#endif
    m_writer.setResolution(300);
    m_writer.setPageLayout(layout);
}

QByteArray Pdf::take()
{
    QByteArray bytes = std::exchange(m_buffer.buffer(), {});
    m_buffer.seek(0);
    if (!bytes.isEmpty() && !std::exchange(m_isHeadTaken, true))
        blankTimestamps(bytes);
    return bytes;
}

QPageLayout portrait(QPageSize::PageSizeId paper)
{
    return {QPageSize(paper), QPageLayout::Portrait, {12, 12, 12, 10}, QPageLayout::Millimeter};
}

} // namespace bg
