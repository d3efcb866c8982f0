#include "map_view/raster.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>

// The loops of fixed length are written so that compilers make vector instructions of them.
namespace bg {
namespace {

using Four = std::array<QRgb, 4>;
using Halves = std::array<quint16, 8>;

constexpr QRgb opaque = 0xff000000;
constexpr std::pair nothingCovered(std::numeric_limits<int>::max(), 0);

Halves halvesOf(const void* four)
{
    Halves halves;
    std::memcpy(&halves, four, sizeof halves);
    return halves;
}

// Weights run from 0 to 256.
Q_ALWAYS_INLINE Halves spread(Four weights)
{
    for (QRgb& weight : weights)
        weight |= weight << 16;
    return halvesOf(&weights);
}

Q_ALWAYS_INLINE void mixFour(QRgb* pixels, const Halves& colour, const Halves& weight)
{
    Halves mixed = halvesOf(pixels);
    for (size_t i = 0; i < mixed.size(); ++i) {
        const quint16 rest = 256 - weight[i];
        const quint16 low = (mixed[i] & 0xff) * rest + (colour[i] & 0xff) * weight[i] + 128;
        const quint16 high = (mixed[i] >> 8) * rest + (colour[i] >> 8) * weight[i] + 128;
        mixed[i] = low >> 8 | (high & 0xff00);
    }
    std::memcpy(pixels, &mixed, sizeof mixed);
}

Q_ALWAYS_INLINE void layFour(QRgb* pixels, const Four& premultiplied)
{
    Four rests;
    for (size_t i = 0; i < rests.size(); ++i)
        rests[i] = 256 - (premultiplied[i] >> 24);
    const Halves rest = spread(rests);
    const Halves over = halvesOf(&premultiplied);
    Halves mixed = halvesOf(pixels);
    for (size_t i = 0; i < mixed.size(); ++i) {
        const quint16 low = (mixed[i] & 0xff) * rest[i];
        const quint16 high = (mixed[i] >> 8) * rest[i];
        mixed[i] = (low >> 8 | (high & 0xff00)) + over[i];
    }
    std::memcpy(pixels, &mixed, sizeof mixed);
}

Q_ALWAYS_INLINE void mix(QRgb& pixel, QRgb colour, quint32 weight)
{
    const quint32 low = (pixel & 0xff00ff) * (256 - weight) + (colour & 0xff00ff) * weight + 0x800080;
    const quint32 high = (pixel >> 8 & 0xff00ff) * (256 - weight) + (colour >> 8 & 0xff00ff) * weight + 0x800080;
    pixel = (low >> 8 & 0xff00ff) | (high & 0xff00ff00);
}

// Hands `work` the four pixels from x on, of which some may be outside the row.
template <class Work>
Q_ALWAYS_INLINE void withFour(QRgb* row, int x, int width, const Work& work)
{
    if (x >= 0 && x + 4 <= width) {
        work(row + x);
    } else if (const int first = std::max(0, x), end = std::min(width, x + 4); first < end) {
        Four copy{};
        std::copy(row + first, row + end, copy.begin() + (first - x));
        work(copy.data());
        std::copy_n(copy.begin() + (first - x), end - first, row + first);
    }
}

Q_ALWAYS_INLINE void fillRun(QRgb* pixels, int count, QRgb colour)
{
    if (count >= 4) {
        const Four four{colour, colour, colour, colour};
        for (int x = 0; x < count - 4; x += 4)
            std::memcpy(pixels + x, &four, sizeof four);
        std::memcpy(pixels + count - 4, &four, sizeof four);
    } else if (count > 0) {
        pixels[0] = pixels[count / 2] = pixels[count - 1] = colour;
    }
}

// Without a comparison, of which GCC would make a branch.
Q_ALWAYS_INLINE float unitClamped(float value)
{
    return (std::abs(value) - std::abs(value - 1) + 1) / 2;
}

quint32 weightOf(QRgb colour)
{
    return qAlpha(colour) + qAlpha(colour) / 128;
}

} // namespace

Stamp::Stamp(const QImage& image, QPoint corner) : m_bounds(corner, image.size() + QSize(3, 0))
{
    const int width = image.width();
    for (int y = 0; y < image.height(); ++y) {
        const auto* pixels = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int x = 0; x < width; ++x) {
            if (pixels[x] == 0)
                continue;
            Run run{corner.x() + x, corner.y() + y, {}};
            for (int i = 0; i < 4; ++i)
                run.pixels[i] = x + i < width ? pixels[x + i] : 0;
            m_runs.push_back(run);
            x += 3;
        }
    }
}

Raster::Raster(QImage& image)
    : m_pixels(reinterpret_cast<QRgb*>(image.bits())), m_stride(image.bytesPerLine() / 4), m_width(image.width()),
      m_height(image.height()), m_cover(static_cast<size_t>(m_width / 4 + 1) * bandRows), m_crossings(m_height)
{
    m_covered.fill(nothingCovered);
}

void Raster::fillSpans(int y, double left, double length, double pitch, const QRgb* colours, int stride, int count)
{
    QRgb* pixels = row(y);
    const int width = m_width;
    for (int i = 0; i < count; ++i, left += pitch, colours += stride) {
        const int first = std::max(0, pixelAfter(left));
        if (*colours != 0)
            fillRun(pixels + first, std::min(width, pixelAfter(left + length)) - first, *colours);
    }
}

void Raster::fill(std::span<const QPointF> outline, QRgb colour)
{
    int top = m_height;
    int bottom = 0;
    QPointF last = outline.back();
    for (const QPointF& point : outline) {
        // From the top down, so that an edge is the same for the shapes on both sides of it.
        const auto [from, to] = last.y() < point.y() ? std::pair(last, point) : std::pair(point, last);
        last = point;
        const int first = std::max(0, pixelAfter(from.y()));
        const int end = std::min(m_height, pixelAfter(to.y()));
        if (first >= end)
            continue;
        const double slope = (to.x() - from.x()) / (to.y() - from.y());
        for (int y = first; y < end; ++y)
            m_crossings[y].push_back(std::clamp(pixelAfter(from.x() + (centreOf(y) - from.y()) * slope), 0, m_width));
        top = std::min(top, first);
        bottom = std::max(bottom, end);
    }
    const quint32 weight = weightOf(colour);
    const Four solid{colour | opaque, colour | opaque, colour | opaque, colour | opaque};
    for (int y = top; y < bottom; ++y) {
        std::vector<int>& crossings = m_crossings[y];
        if (crossings.size() > 2)
            std::sort(crossings.begin(), crossings.end());
        for (size_t i = 0; i + 1 < crossings.size(); i += 2) {
            int x = std::min(crossings[i], crossings[i + 1]);
            const int end = std::max(crossings[i], crossings[i + 1]);
            if (weight == 256) {
                fillRun(row(y) + x, end - x, colour);
                continue;
            }
            for (; x + 4 <= end; x += 4)
                mixFour(row(y) + x, halvesOf(&solid), spread({weight, weight, weight, weight}));
            for (; x < end; ++x)
                mix(row(y)[x], solid[0], weight);
        }
        crossings.clear();
    }
}

void Raster::hairline(QPointF from, QPointF to, double width, QRgb colour, double overhang)
{
    // It steps along x, or along y with the two swapped.
    const bool isSteep = std::abs(to.y() - from.y()) > std::abs(to.x() - from.x());
    if (isSteep) {
        from = from.transposed();
        to = to.transposed();
    }
    if (to.x() < from.x())
        std::swap(from, to);
    const int first = std::max(0, pixelAfter(from.x() - overhang));
    const int end = std::min(isSteep ? m_height : m_width, pixelAfter(to.x() + overhang));
    if (first >= end)
        return;
    const double slope = (to.y() - from.y()) / (to.x() - from.x() + 1e-9);
    const double thickness = width * std::sqrt(1 + slope * slope);
    // In 65536ths of a pixel.
    const auto fixed = [](double pixels) { return static_cast<qint64>(pixels * 65536); };
    const qint64 rise = fixed(slope);
    const qint64 span = fixed(thickness);
    const qint64 limit = fixed(isSteep ? m_width : m_height);
    const qsizetype along = isSteep ? m_stride : 1;
    const qsizetype across = isSteep ? 1 : m_stride;
    const qint64 weight = weightOf(colour);
    qint64 edge = fixed(from.y() + (centreOf(first) - from.x()) * slope - thickness / 2);
    QRgb* pixels = m_pixels + first * along;
    colour |= opaque;
    const qint64 lastEdge = edge + rise * (end - first - 1);
    // The usual line is inside and at most three pixels across, and can do without the tests below.
    if (span <= fixed(2) && std::min(edge, lastEdge) >= 0 && std::max(edge, lastEdge) + fixed(3) <= limit) {
        const auto share = [&](qint64 covered) { return static_cast<quint32>((covered * weight + 32768) >> 16); };
        for (int x = first; x < end; ++x, edge += rise, pixels += along) {
            QRgb* pixel = pixels + (edge >> 16) * across;
            const qint64 nearest = std::min(span, 0x10000 - (edge & 0xffff));
            const qint64 middle = std::min<qint64>(span - nearest, 0x10000);
            mix(pixel[0], colour, share(nearest));
            mix(pixel[across], colour, share(middle));
            if (span > 0x10000)
                mix(pixel[2 * across], colour, share(span - nearest - middle));
        }
        return;
    }
    for (int x = first; x < end; ++x, edge += rise, pixels += along) {
        const qint64 stop = std::min(limit, edge + span);
        for (qint64 at = std::max<qint64>(0, edge); at < stop;) {
            const qint64 next = std::min(stop, (at | 0xffff) + 1);
            mix(pixels[(at >> 16) * across], colour, static_cast<quint32>(((next - at) * weight + 32768) >> 16));
            at = next;
        }
    }
}

// A pixel is covered by how far its centre is within `reach` of the line. Columns are counted in fours.
void Raster::cover(const QLineF& line, float reach, float weight, int rows, int columns)
{
    const int top = std::max(0, pixelAfter(std::min(line.y1(), line.y2()) - reach));
    const int bottom = std::min(rows, pixelAfter(std::max(line.y1(), line.y2()) + reach));
    const int leftmost = std::max(0, pixelAfter(std::min(line.x1(), line.x2()) - reach) >> 2);
    const int rightmost = std::min(columns, (pixelAfter(std::max(line.x1(), line.x2()) + reach) + 3) >> 2);
    if (top >= bottom || leftmost >= rightmost)
        return;
    const auto dx = static_cast<float>(line.dx());
    const auto dy = static_cast<float>(line.dy());
    const float square = dx * dx + dy * dy + 1e-4F;
    const float shareX = dx / square;
    const float shareY = dy / square;
    // A slanted line crosses only a part of each row of its box.
    const bool isSlanted = std::abs(dx) > 6 && std::abs(dy) > 1;
    const float slope = isSlanted ? dx / dy : 0;
    const float breadth = isSlanted ? reach * std::sqrt(square) / std::abs(dy) : 0;
    const auto startX = static_cast<float>(line.x1());
    constexpr std::array lanes{0.5F, 1.5F, 2.5F, 3.5F};
    Cover* covers = &m_cover[static_cast<size_t>(top) * columns];
    auto down = static_cast<float>(top + 0.5 - line.y1());
    for (int y = top; y < bottom; ++y, ++down, covers += columns) {
        int first = leftmost;
        int end = rightmost;
        if (isSlanted) {
            first = std::max(first, static_cast<int>(startX + down * slope - breadth + 0.49F) >> 2);
            end = std::min(end, static_cast<int>(startX + down * slope + breadth + 3.5F) >> 2);
        }
        m_covered[y] = {std::min(m_covered[y].first, first), std::max(m_covered[y].second, end)};
        float left = static_cast<float>(4 * first) - startX;
        for (int column = first; column < end; ++column, left += 4) {
            Four weights;
            for (size_t i = 0; i < lanes.size(); ++i) {
                const float right = left + lanes[i];
                const float share = unitClamped(right * shareX + down * shareY);
                const float offX = right - share * dx;
                const float offY = down - share * dy;
                weights[i] = static_cast<int>(unitClamped(reach - std::sqrt(offX * offX + offY * offY)) * weight);
            }
            const Halves twice = spread(weights);
            Cover most = covers[column];
            for (size_t i = 0; i < most.size(); ++i)
                most[i] = std::max<qint16>(most[i], static_cast<qint16>(twice[i]));
            covers[column] = most;
        }
    }
}

void Raster::blendCover(QPoint corner, int rows, int columns, QRgb colour)
{
    const Four four{colour | opaque, colour | opaque, colour | opaque, colour | opaque};
    const Halves solid = halvesOf(&four);
    const int width = m_width;
    for (int y = 0; y < rows; ++y) {
        const auto [first, end] = std::exchange(m_covered[y], nothingCovered);
        QRgb* pixels = row(corner.y() + y);
        Cover* covers = &m_cover[static_cast<size_t>(y) * columns];
        for (int column = first; column < end; ++column) {
            const Halves weights = halvesOf(&covers[column]);
            covers[column] = {};
            withFour(pixels, corner.x() + 4 * column, width, [&](QRgb* at) { mixFour(at, solid, weights); });
        }
    }
}

void Raster::stroke(std::span<const QLineF> lines, double width, QRgb colour)
{
    if (lines.empty())
        return;
    // What is finer than a pixel is drawn fainter. The half lets full cover survive being rounded down.
    const auto weight = static_cast<float>(weightOf(colour) * std::min(1.0, width)) + 0.5F;
    const auto reach = static_cast<float>(std::max(1.0, width) / 2 + 0.5);
    QPointF least = lines.front().p1();
    QPointF most = least;
    for (const QLineF& line : lines) {
        least = {std::min({least.x(), line.x1(), line.x2()}), std::min({least.y(), line.y1(), line.y2()})};
        most = {std::max({most.x(), line.x1(), line.x2()}), std::max({most.y(), line.y1(), line.y2()})};
    }
    const int left = std::max(0, pixelAfter(least.x() - reach));
    const int columns = (std::min(m_width, pixelAfter(most.x() + reach)) - left + 3) / 4;
    const int bottom = std::min(m_height, pixelAfter(most.y() + reach));
    for (int top = std::max(0, pixelAfter(least.y() - reach)); top < bottom && columns > 0; top += bandRows) {
        const int rows = std::min(bandRows, bottom - top);
        for (const QLineF& line : lines)
            cover(line.translated(-left, -top), reach, weight, rows, columns);
        blendCover({left, top}, rows, columns, colour);
    }
}

void Raster::stamp(const Stamp& stamp, QPoint at)
{
    // Copies, since the compiler must suppose that writing a pixel changes the members.
    QRgb* const pixels = m_pixels;
    const qsizetype stride = m_stride;
    const int width = m_width;
    const int height = m_height;
    if (const QRect box = stamp.m_bounds.translated(at);
        box.left() >= 0 && box.top() >= 0 && box.right() < width && box.bottom() < height) {
        for (const Stamp::Run& run : stamp.m_runs)
            layFour(pixels + (at.y() + run.y) * stride + at.x() + run.x, run.pixels);
        return;
    }
    for (const Stamp::Run& run : stamp.m_runs) {
        if (const int y = at.y() + run.y; y >= 0 && y < height)
            withFour(pixels + y * stride, at.x() + run.x, width, [&](QRgb* four) { layFour(four, run.pixels); });
    }
}

void addRim(QImage& image, double width, QRgb colour)
{
    const int reach = static_cast<int>(std::ceil(width));
    const int stride = image.width() + 2 * reach;
    const int height = image.height();
    const auto pixelsOf = [&](int y) { return reinterpret_cast<QRgb*>(image.scanLine(y)); };
    constexpr int batch = 8;
    // With a margin all round, so that the loop below needs no tests.
    std::vector<qint16> ink(static_cast<size_t>(stride) * (height + 2 * reach + 1) + batch);
    std::vector<qint16> rim(static_cast<size_t>(stride) * height + batch);
    for (int y = 0; y < height; ++y)
        std::transform(pixelsOf(y), pixelsOf(y) + image.width(), &ink[(y + reach) * stride + reach],
                       [](QRgb pixel) { return static_cast<qint16>(qAlpha(pixel)); });
    // Ink that fills a part of its pixel reaches less far by the rest of that pixel.
    const int solid = std::max<int>(1, *std::max_element(ink.begin(), ink.end()));
    for (int down = -reach; down <= reach; ++down) {
        for (int right = -reach; right <= reach; ++right) {
            const double depth = std::min(2.0, width - std::hypot(down, right));
            if (depth <= -1)
                continue;
            const auto shortfall = static_cast<qint16>(std::max(0.0, -depth) * solid);
            const auto gain = static_cast<qint16>(depth > 0.4 ? 2 : 1);
            const qint16* from = &ink[(down + reach) * stride + right + reach];
            for (size_t at = 0; at + batch <= rim.size(); at += batch) {
                std::array<qint16, batch> nearest;
                std::memcpy(&nearest, from + at, sizeof nearest);
                for (size_t i = 0; i < nearest.size(); ++i)
                    rim[at + i] = std::max(rim[at + i], static_cast<qint16>(nearest[i] * gain - shortfall));
            }
        }
    }
    for (int y = 0; y < height; ++y) {
        QRgb* pixels = pixelsOf(y);
        for (int x = 0; x < image.width(); ++x) {
            const quint32 weight = weightOf(colour) * std::min<int>(solid, rim[y * stride + x]) / solid;
            QRgb under = 0;
            mix(under, colour | opaque, weight * (255 - qAlpha(pixels[x])) / 256);
            pixels[x] += under;
        }
    }
}

} // namespace bg
