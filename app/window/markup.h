#pragma once

#include "map_view/map_scene.h"

#include <QIcon>

class QFontMetrics;
class QLabel;
class QLineEdit;
class QPalette;

namespace bg {

// Users' text is escaped here before it goes into rich text or onto a button.
QString escaped(const QString& text);
QString withoutMnemonics(QString text);
QString coloured(const QString& html, const QColor& colour);
QString link(const QString& target, const QString& text);

// A style for paragraphs and cells, without the wide gap that the font would leave between their lines.
QString closeLines(const QFontMetrics& metrics);
// A square picture within a line of rich text.
QString imageHtml(const QPixmap& pixmap, int side, double pixelRatio);
// That player's counter, or a gap as wide.
QString markHtml(const World& world, const std::optional<PlayerId>& player, double pixelRatio);

QColor mutedColour(const QPalette& palette);
QColor warningColour(const QPalette& palette);

QLabel* plainLabel(const QString& text = {});
QLabel* headingLabel(const QString& text, double scale = 1.25);
// For help, and whatever else is to stand back.
QLabel* mutedLabel(const QString& text = {});
// With a magnifying glass, and a button that clears it.
QLineEdit* searchField(const QString& name, const QString& prompt);
QIcon iconOf(const Mark& mark);
// A counter in that player's colour and shape, or the neutrals'.
Mark markOf(const World& world, const std::optional<PlayerId>& player);

} // namespace bg
