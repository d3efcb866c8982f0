#pragma once

#include "model/world.h"

#include <QColor>
#include <QFont>
#include <QPen>

class QPainter;

// The map's inks and type. It is paper, and so looks the same in a dark theme.
namespace bg::style {

constexpr QColor paper(0xf4, 0xef, 0xe0);
constexpr QColor ink(0x33, 0x2b, 0x22);
constexpr QColor faintInk(0x6e, 0x62, 0x50);
constexpr QColor river(0x6f, 0xa0, 0xb8);
constexpr QColor coast(0x55, 0x7f, 0x93);
constexpr QColor road(0x8f, 0x65, 0x3c);
constexpr QColor neutral(0x77, 0x72, 0x68);
constexpr QColor alarm(0xb3, 0x26, 0x1e);
constexpr QColor gold(0xf2, 0xc1, 0x3d);

QColor translucent(QColor colour, double opacity);
// Darkened, if need be, until it can be read on the paper.
QColor legible(QColor colour);
QPen roundPen(const QColor& colour, double width);

// Those in the folder `fonts` beside the program, which the packages for Windows bring.
void addBundledFonts();
QFont serif(double pixels);
QFont sans(double pixels);
QFont mono(double pixels);
QFont bold(QFont font);

QColor colourOf(const World& world, const std::optional<PlayerId>& player);
// That of the side's first player.
QColor colourOf(const World& world, const Party& party);

// One line, in smaller type if it would be too wide, and cut short only if it still is.
void drawFitted(QPainter& painter, const QRectF& rect, Qt::Alignment alignment, const QString& text, QFont font);

// Centred in the rectangle, on a rim of paper that keeps it legible on any ground.
void drawLabel(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font, const QColor& colour);

// From −1 to 1, and always the same for the same arguments.
double noise(int a, int b, int c);

} // namespace bg::style
