#pragma once

#include <QImage>
#include <QLineF>

#include <array>
#include <span>
#include <vector>

namespace bg {

// A small picture, as those of its runs of four pixels that are not empty.
class Stamp {
public:
    // The image is premultiplied, and `corner` is where it lies from the point that will be stamped.
    Stamp(const QImage& image, QPoint corner);

private:
    friend class Raster;
    struct Run {
        int x;
        int y;
        std::array<QRgb, 4> pixels;
    };
    std::vector<Run> m_runs;
    QRect m_bounds;
};

// Shapes put straight into the pixels of a 32-bit image, and cut off at its edges. QPainter takes microseconds for the
// smallest smooth line, and a screenful of map has a hundred thousand of them.
class Raster {
public:
    explicit Raster(QImage& image);

    int width() const { return m_width; }
    int height() const { return m_height; }

    // The first pixel whose centre is past that coordinate. Shapes that share an edge leave no seam and do not overlap.
    static int pixelAfter(double at)
    {
        // Truncation rounds down only above 0, and is much quicker than floor().
        constexpr int offset = 1 << 26;
        return static_cast<int>(at + (offset + 0.5 - bias)) - offset;
    }
    static double centreOf(int pixel) { return pixel + 0.5 + bias; }

    // `count` spans, `pitch` apart, in opaque colours that lie `stride` apart. A colour of 0 is left out.
    void fillSpans(int y, double left, double length, double pitch, const QRgb* colours, int stride, int count);
    // Not smoothed.
    void fill(std::span<const QPointF> outline, QRgb colour);
    // Smoothed, and cut off `overhang` beyond each end. For widths of a few pixels.
    void hairline(QPointF from, QPointF to, double width, QRgb colour, double overhang = 0);
    // Smoothed, with round ends. Where the lines overlap they are no darker.
    void stroke(std::span<const QLineF> lines, double width, QRgb colour);
    void stamp(const Stamp& stamp, QPoint at);

private:
    using Cover = std::array<qint16, 8>; // four pixels' weights, each twice
    // Keeps sample points off the edges of shapes with round coordinates, where rounding would decide.
    static constexpr double bias = 1.0 / 1021;
    static constexpr int bandRows = 32;

    QRgb* row(int y) const { return m_pixels + y * m_stride; }
    void cover(const QLineF& line, float reach, float weight, int rows, int columns);
    void blendCover(QPoint corner, int rows, int columns, QRgb colour);

    QRgb* m_pixels;
    qsizetype m_stride;
    int m_width;
    int m_height;
    // How much of each pixel of a band a stroke covers, and where in each row that is. All 0 between strokes.
    std::vector<Cover> m_cover;
    std::array<std::pair<int, int>, bandRows> m_covered;
    std::vector<std::vector<int>> m_crossings;
};

// Lays a rim of that width and colour under whatever is in a premultiplied image.
void addRim(QImage& image, double width, QRgb colour);

} // namespace bg
