#include "map_view/map_style.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>
#include <QPainter>
#include <QPainterPath>

namespace bg::style {
namespace {

QFont fontOf(const QStringList& families, QFont::StyleHint hint, double pixels)
{
    QFont font(families);
    font.setStyleHint(hint);
    // A ligature such as “tt” is lost to anyone who searches a PDF or has it read aloud. Any stated spacing forbids
    // them, and unlike PreferNoShaping it leaves kerning and joined scripts alone.
    font.setLetterSpacing(QFont::PercentageSpacing, 100);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(std::max(1, qRound(pixels)));
    return font;
}

} // namespace

void addBundledFonts()
{
    for (const QFileInfo& font : QDir(QCoreApplication::applicationDirPath() + "/fonts").entryInfoList({"*.ttf"})) {
        // Not by its name, since FreeType on Windows cannot open a path with letters outside the code page.
        if (QFile file(font.filePath()); file.open(QIODevice::ReadOnly))
            QFontDatabase::addApplicationFontFromData(file.readAll());
    }
}

QColor legible(QColor colour)
{
    constexpr int palest = 115;
    while (qGray(colour.rgb()) > palest)
        colour = colour.darker(110);
    return colour;
}

QColor translucent(QColor colour, double opacity)
{
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

QPen roundPen(const QColor& colour, double width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QFont serif(double pixels)
{
    return fontOf({"Caladea", "Cambria", "Georgia", "DejaVu Serif"}, QFont::Serif, pixels);
}

QFont sans(double pixels)
{
    return fontOf({"Carlito", "Calibri", "Helvetica Neue", "DejaVu Sans"}, QFont::SansSerif, pixels);
}

QFont mono(double pixels)
{
    return fontOf({"DejaVu Sans Mono", "Consolas", "Menlo"}, QFont::Monospace, pixels);
}

QFont bold(QFont font)
{
    font.setBold(true);
    return font;
}

QColor colourOf(const World& world, const std::optional<PlayerId>& player)
{
    return player ? QColor(world.players.at(*player).colour) : neutral;
}

QColor colourOf(const World& world, const Party& party)
{
    const std::vector<const Player*> players = party ? playersOf(world, *party) : std::vector<const Player*>();
    return players.empty() ? neutral : QColor(players.front()->colour);
}

void drawFitted(QPainter& painter, const QRectF& rect, Qt::Alignment alignment, const QString& text, QFont font)
{
    const int least = std::max(1, font.pixelSize() * 2 / 3);
    while (font.pixelSize() > least && QFontMetricsF(font).horizontalAdvance(text) > rect.width())
        font.setPixelSize(font.pixelSize() - 1);
    painter.setFont(font);
    painter.drawText(rect, static_cast<int>(alignment | Qt::AlignVCenter),
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, rect.width()));
}

void drawLabel(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font, const QColor& colour)
{
    const QFontMetricsF metrics(font);
    const QPointF start(rect.center().x() - metrics.horizontalAdvance(text) / 2,
                        rect.center().y() + metrics.capHeight() / 2);
    QPainterPath rim;
    rim.addText(start, font, text);
    painter.strokePath(rim, roundPen(translucent(paper, 0.85 * colour.alphaF()), font.pixelSize() * 0.26));
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(start, text);
}

double noise(int a, int b, int c)
{
    quint32 hash = static_cast<quint32>(a) * 0x9e3779b1U ^ static_cast<quint32>(b) * 0x85ebca77U
                   ^ static_cast<quint32>(c) * 0xc2b2ae3dU;
    hash = (hash ^ hash >> 15) * 0x2c1b3c6dU;
    hash = (hash ^ hash >> 12) * 0x297a2d39U;
    return (hash >> 16) / 32767.5 - 1;
}

} // namespace bg::style
