#include "map_view/pdf.h"

#include <QHash>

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
void blankTimestamp(QByteArray& head)
{
    const qsizetype start = head.indexOf("\n/CreationDate (");
    if (start >= 0) {
        const qsizetype length = head.indexOf(')', start) - start;
        head.replace(start + 1, length, QByteArray(length, ' '));
    }
}

} // namespace

Pdf::Pdf(const QString& title, const QPageLayout& layout) : m_writer(withFontsInFixedOrder(&m_buffer))
{
    m_buffer.open(QIODevice::WriteOnly);
    m_writer.setTitle(title);
    m_writer.setResolution(300);
    m_writer.setPageLayout(layout);
}

QByteArray Pdf::take()
{
    QByteArray bytes = std::exchange(m_buffer.buffer(), {});
    m_buffer.seek(0);
    if (!bytes.isEmpty() && !std::exchange(m_isHeadTaken, true))
        blankTimestamp(bytes);
    return bytes;
}

QPageLayout portrait(QPageSize::PageSizeId paper)
{
    return {QPageSize(paper), QPageLayout::Portrait, {12, 12, 12, 10}, QPageLayout::Millimeter};
}

} // namespace bg
