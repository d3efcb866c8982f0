#pragma once

#include <QString>

class QPalette;
class QTextDocument;

// The manual's Markdown as rich text.
namespace bg {

// Only formats depend on the palette, so a position in a page is the same in any theme. Headings get GitHub's anchors.
void typeset(QTextDocument& document, const QString& markdown, const QPalette& palette);
// Qt would neither shrink a picture to the page, nor do it smoothly.
void fitPictures(QTextDocument& document, const QString& folder, int width, double pixelRatio);

} // namespace bg
