#include "map_view/map_picture.h"

#include "map/map_drawing.h"
#include "map_view/canvas.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QMutex>
#include <QPaintEngine>
#include <QPainter>

#include <cmath>

namespace bg {
namespace {

constexpr qint64 largestPictureFile = qint64{300} * 1024 * 1024;
constexpr int allocationMegabytes = 1100; // for the largest picture, at 16 bits a channel

QByteArray encoded(const QImage& image, const char* format, int quality)
{
    QBuffer buffer;
    image.save(&buffer, format, quality);
    return buffer.data();
}

// In hex sides, from the centre of the first hex.
QPointF offsetOf(const MapGeometry& unit, const HexMap& map, Hex hex)
{
    return unit.centre(hex) - unit.centre(map.hexAt(0));
}

QPointF pixelAt(const PictureFit& fit, QSize picture, QPointF offset)
{
    return {(offset.x() * PictureFit::perSide - fit.left) * picture.width() / fit.width,
            (offset.y() * PictureFit::perSide - fit.top) * picture.height() / fit.height};
}

// Mean red, green and blue, and how busy the hex is, which tells drawn trees from a plain of the same colour.
using Appearance = std::array<double, 4>;

Appearance lookOf(const QImage& image, const PictureFit& fit, QPointF centre)
{
    constexpr int reach = 3;
    constexpr double step = 0.17;
    constexpr double count = (2 * reach + 1) * (2 * reach + 1);
    Appearance look{};
    double grey = 0;
    for (int x = -reach; x <= reach; ++x) {
        for (int y = -reach; y <= reach; ++y) {
            const QPointF at = pixelAt(fit, image.size(), centre + QPointF(x, y) * step);
            const QRgb pixel = image.pixel(static_cast<int>(std::clamp(at.x(), 0.0, image.width() - 1.0)),
                                           static_cast<int>(std::clamp(at.y(), 0.0, image.height() - 1.0)));
            look = {look[0] + qRed(pixel) / count, look[1] + qGreen(pixel) / count, look[2] + qBlue(pixel) / count,
                    look[3] + qGray(pixel) * qGray(pixel) / count};
            grey += qGray(pixel) / count;
        }
    }
    look[3] = std::sqrt(std::max(0.0, look[3] - grey * grey));
    return look;
}

// Halved until it is no more than twice as wide as wanted. Decoding is too slow to repeat for each frame.
QImage reducedImage(const Picture& picture, double width)
{
    static QMutex mutex;
    static QString cached;
    static QList<QImage> halves;
    const QMutexLocker oneAtATime(&mutex);
    if (cached != picture.base64 || halves.isEmpty()) {
        cached = picture.base64;
        halves = {imageOf(picture)};
    }
    qsizetype level = 0;
    for (; halves[level].width() > 2 * width && std::min(halves[level].width(), halves[level].height()) > 32; ++level) {
        if (level + 1 == halves.size())
            halves << halves[level].scaled(halves[level].size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    return halves[level];
}

// Of an image that lies over `whole`, the part that is on the map and exposed.
void drawPart(QPainter& painter, const QImage& image, const QRectF& whole, const QRectF& map, const QRectF& exposed)
{
    const QTransform toPixels = QTransform::fromTranslate(-whole.x(), -whole.y())
                                * QTransform::fromScale(image.width() / whole.width(), image.height() / whole.height());
    const QRect onMap = toPixels.mapRect(whole & map).toAlignedRect() & image.rect();
    // With the pixels beyond, towards which those at the edge are smoothed.
    const QRect part = toPixels.mapRect(exposed).toAlignedRect().adjusted(-1, -1, 1, 1) & onMap;
    if (part.isEmpty())
        return;
    const QRectF target = toPixels.inverted().mapRect(QRectF(part));
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    // Cut out and not clipped for a PDF or SVG, which would keep the picture's margins.
    if (painter.paintEngine()->type() == QPaintEngine::Raster)
        painter.drawImage(target, image, part);
    else
        painter.drawImage(target, image.copy(part));
}

} // namespace

Picture loadPicture(const QString& path)
{
    if (QFileInfo(path).size() > largestPictureFile)
        refuse(fill(Text::tr("%1 is larger than the limit of %2 KiB."), path, largestPictureFile / 1024));
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    const QByteArray format = reader.format();
    const QSize size = format == "png" || format == "jpeg" ? reader.size() : QSize();
    if (size.isEmpty())
        refuse(fill(Text::tr("%1 cannot be read as a PNG or JPEG picture."), path));
    if (qint64{size.width()} * size.height() > mostPicturePixels)
        refuse(fill(Text::tr("%1 is %2 × %3 pixels, past the limit of %4 megapixels. Scale it down."), path,
                    size.width(), size.height(), mostPicturePixels / 1000000));
    if (std::max(size.width(), size.height()) > longestStoredPictureSide)
        reader.setScaledSize(
            size.scaled(longestStoredPictureSide, longestStoredPictureSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
    QImageReader::setAllocationLimit(allocationMegabytes);
    const QImage read = reader.read();
    if (read.isNull())
        refuse(fill(Text::tr("%1 cannot be read: %2."), path, reader.errorString()));
    // Drawn afresh, so that nothing but its visible pixels can reach a player.
    QImage image(read.size(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter(&image).drawImage(image.rect(), read);
    constexpr qint64 smallDrawing = qint64{2} * 1024 * 1024;
    const bool staysExact = format == "png" && QFileInfo(path).size() < smallDrawing;
    QByteArray bytes = staysExact ? encoded(image, "png", -1) : encoded(image, "jpeg", 88);
    if (bytes.size() > largestStoredPicture)
        bytes = encoded(image, "jpeg", 50);
    return {1, QString::fromLatin1(bytes.toBase64())};
}

QImage imageOf(const Picture& picture)
{
    QByteArray bytes = QByteArray::fromBase64(picture.base64.toLatin1());
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, bytes.startsWith("\x89PNG") ? "png" : "jpeg");
    reader.setAutoDetectImageFormat(false);
    if (std::max(reader.size().width(), reader.size().height()) > longestStoredPictureSide)
        return {};
    QImageReader::setAllocationLimit(allocationMegabytes);
    return reader.read().convertToFormat(QImage::Format_RGB32);
}

PictureFit fitPicture(const HexMap& map, QSize picture, QPointF first, QPointF last)
{
    const QPointF span = offsetOf(MapGeometry(map, 1), map, map.hexAt(map.size() - 1)) * PictureFit::perSide;
    const QPointF pixels = last - first;
    if (std::min(map.columns(), map.rows()) < 2 || pixels.x() < map.columns() || pixels.y() < map.rows())
        refuse(Text::tr("Mark the top left hex, and then the bottom right one, of a map of at least 2 × 2 hexes."));
    const QPointF scale(span.x() / pixels.x(), span.y() / pixels.y());
    return {1, qRound(-first.x() * scale.x()), qRound(-first.y() * scale.y()), qRound(picture.width() * scale.x()),
            qRound(picture.height() * scale.y())};
}

QPointF pixelOf(const HexMap& map, const PictureFit& fit, QSize picture, Hex hex)
{
    return pixelAt(fit, picture, offsetOf(MapGeometry(map, 1), map, hex));
}

Hex hexAtPixel(const HexMap& map, const PictureFit& fit, QSize picture, QPointF pixel)
{
    const MapGeometry geometry(map, PictureFit::perSide);
    return geometry.hexAt(geometry.centre(map.hexAt(0))
                          + QPointF(fit.left + pixel.x() * fit.width / picture.width(),
                                    fit.top + pixel.y() * fit.height / picture.height()));
}

HexMap terrainFromSamples(HexMap map, const QImage& image, const PictureFit& fit, const std::map<Hex, QString>& samples)
{
    const MapGeometry unit(map, 1);
    std::vector<std::pair<Appearance, QString>> known;
    known.reserve(samples.size());
    for (const auto& [hex, terrain] : samples)
        known.emplace_back(lookOf(image, fit, offsetOf(unit, map, hex)), terrain);
    for (int index = 0; index < map.size() && !known.empty(); ++index) {
        const Hex hex = map.hexAt(index);
        if (!map.contains(hex))
            continue;
        const Appearance look = lookOf(image, fit, offsetOf(unit, map, hex));
        const auto nearest = std::ranges::min_element(known, {}, [&](const auto& sample) {
            double sum = 0;
            for (size_t i = 0; i < look.size(); ++i)
                sum += (look.at(i) - sample.first.at(i)) * (look.at(i) - sample.first.at(i));
            return sum;
        });
        setTerrain(map, hex, samples.contains(hex) ? samples.at(hex) : nearest->second);
    }
    return map;
}

bool paintPicture(Canvas& canvas, const World& world, const MapGeometry& geometry, const QRectF& exposed)
{
    const Picture* picture = world.pictures.find(1);
    const PictureFit* fit = world.pictureFits.find(1);
    if (!picture || !fit || std::min(fit->width, fit->height) < 1)
        return false;
    const double scale = geometry.radius() / PictureFit::perSide;
    const QRectF whole(geometry.centre(world.map.hexAt(0)) + QPointF(fit->left, fit->top) * scale,
                       QSizeF(fit->width, fit->height) * scale);
    bool isPainted = false;
    canvas.draw([&](QPainter& painter) {
        const QImage image = reducedImage(*picture, painter.deviceTransform().mapRect(whole).width());
        isPainted = !image.isNull();
        if (isPainted)
            drawPart(painter, image, whole, geometry.bounds(), exposed);
    });
    return isPainted;
}

} // namespace bg
