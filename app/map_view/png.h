#pragma once

#include <QImage>

namespace bg {

// An opaque image as a PNG file, several times as fast as Qt writes one.
QByteArray encodePng(const QImage& image, bool isPhotograph);

} // namespace bg
