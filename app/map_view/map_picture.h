#pragma once

#include "map_view/map_geometry.h"
#include "model/world.h"

#include <QImage>

// The GM's own picture as the map.
namespace bg {

class Canvas;

constexpr qint64 mostPicturePixels = 128000000;

// A PNG or JPEG, scaled down to the size that is stored. Refuses one past the limits by its header alone.
Picture loadPicture(const QString& path);
// Null if it is damaged.
QImage imageOf(const Picture& picture);

// From where the centres of the map's first and last hexes lie in the picture.
PictureFit fitPicture(const HexMap& map, QSize picture, QPointF first, QPointF last);
// Where a hex's centre lies in the picture.
QPointF pixelOf(const HexMap& map, const PictureFit& fit, QSize picture, Hex hex);
Hex hexAtPixel(const HexMap& map, const PictureFit& fit, QSize picture, QPointF pixel);

// Gives every hex the terrain of the sample that looks most like it.
HexMap terrainFromSamples(HexMap map, const QImage& image, const PictureFit& fit,
                          const std::map<Hex, QString>& samples);

// False if the world has no picture to show.
bool paintPicture(Canvas& canvas, const World& world, const MapGeometry& geometry, const QRectF& exposed);

} // namespace bg
