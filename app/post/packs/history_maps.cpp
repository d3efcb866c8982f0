#include "post/packs/history_maps.h"

#include "map_view/map_export.h"
#include "post/packs/workers.h"

#include <algorithm>
#include <cstdlib>
#include <new>

namespace bg {
namespace {

constexpr int mapWidth = 1300;

bool looksTheSame(QRgb a, QRgb b)
{
    constexpr int unnoticed = 5;
    return a == b
           || std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))})
                  <= unnoticed;
}

// In 32 shades of each colour, which pack better.
QImage differences(const QImage& map, const QImage& ground)
{
    // Not black, which viewers would smear round the edges.
    constexpr QRgb clear = qRgba(0xd8, 0xd8, 0xb8, 0);
    QImage overlay = map.convertToFormat(QImage::Format_ARGB32);
    if (overlay.isNull())
        throw std::bad_alloc();
    const int width = overlay.width();
    for (int y = 0; y < overlay.height(); ++y) {
        auto* above = reinterpret_cast<QRgb*>(overlay.scanLine(y));
        const auto* below = reinterpret_cast<const QRgb*>(ground.constScanLine(y));
        for (int x = 0; x < width; ++x)
            above[x] = looksTheSame(above[x], below[x]) ? clear : (above[x] & 0xf8f8f8) | 0xff040404;
    }
    return overlay;
}

} // namespace

void HistoryMaps::illustrate(Section& chapter, const PlayerView& view)
{
    withFreshFonts([&] {
        if (m_ground.isNull())
            m_ground = MapSheet({view}, {}, mapWidth).image();
        chapter.picture = MapSheet(sceneOf(view), subtitleOf(view), mapWidth).image();
    });
    if (chapter.picture.size() == m_ground.size()) {
        chapter.overlay = differences(chapter.picture, m_ground);
        chapter.picture = m_ground;
    }
}

} // namespace bg
