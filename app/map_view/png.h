#pragma once

#include <QImage>

namespace bg {

// An opaque image as a PNG file, several times as fast as Qt writes one (the benchmark mapAgainstQt). With Qt's writer,
// `map` would miss its target of being no slower than Tiled.
QByteArray encodePng(const QImage& image, bool isPhotograph);

// In zlib's format, which PNG and PDF share. Level 1 is the quickest.
QByteArray deflated(const QByteArray& bytes, int level);
// From deflated rows of one byte a pixel.
QByteArray palettePng(QSize size, const QByteArray& palette, bool isFirstClear, const QByteArray& packed);

} // namespace bg
