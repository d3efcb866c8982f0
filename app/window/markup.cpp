#include "window/markup.h"

#include "base/text.h"
#include "map_view/map_style.h"
#include "map_view/mark_painter.h"
#include "window/look/icons.h"

#include <QBuffer>
#include <QCache>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>

namespace bg {
namespace {

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightness() < 128;
}

QPixmap pixmapOf(const Mark& mark)
{
    const QString looks = fill("mark %1 %2 %3 %4%5%6 %7 %8", static_cast<int>(mark.kind), mark.colour.rgba(),
                               mark.shape, int{mark.hasCommander}, int{mark.hasPrisoners}, int{mark.isOutOfRange},
                               qRound(100 * mark.opacity), mark.figure);
    QPixmap pixmap;
    if (QPixmapCache::find(looks, &pixmap))
        return pixmap;
    pixmap = QPixmap(48, 48);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    if (mark.opacity > 0)
        paintMark(painter, mark, {4, 4, 40, 40});
    painter.end();
    QPixmapCache::insert(looks, pixmap);
    return pixmap;
}

} // namespace

QString escaped(const QString& text)
{
    return text.toHtmlEscaped().replace(u'\n', "<br>");
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', "&&");
}

QString coloured(const QString& html, const QColor& colour)
{
    return fill("<span style=\"color:%1\">%2</span>", colour.name(), html);
}

QString link(const QString& target, const QString& text)
{
    return fill("<a href=\"%1\" style=\"text-decoration:none\">%2</a>", target, escaped(text));
}

QString closeLines(const QFontMetrics& metrics)
{
    return fill("p, td { line-height: %1px; -qt-line-height-type: fixed }", metrics.height());
}

QString imageHtml(const QPixmap& pixmap, int side, double pixelRatio)
{
    static QCache<QString, QString> known(500);
    const int pixels = qRound(side * pixelRatio);
    const QString key = fill("%1 %2 %3", pixmap.cacheKey(), side, pixels);
    if (const QString* html = known[key])
        return *html;
    QBuffer png;
    pixmap.scaled(pixels, pixels, Qt::KeepAspectRatio, Qt::SmoothTransformation).save(&png, "PNG");
    QString html = fill(R"(<img src="data:image/png;base64,%1" width="%2" height="%2" style="vertical-align:middle">)",
                        QString::fromLatin1(png.data().toBase64()), side);
    known.insert(key, new QString(html));
    return html;
}

QString markHtml(const World& world, const std::optional<PlayerId>& player, double pixelRatio)
{
    return imageHtml(pixmapOf(player ? markOf(world, player) : Mark{.opacity = 0}), 14, pixelRatio);
}

QColor mutedColour(const QPalette& palette)
{
    return isDark(palette) ? QColor(0xb0, 0xb0, 0xb0) : QColor(0x62, 0x62, 0x62);
}

QColor warningColour(const QPalette& palette)
{
    return isDark(palette) ? QColor(0xff, 0x9d, 0x8f) : QColor(0xb3, 0x26, 0x1e);
}

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* headingLabel(const QString& text, double scale)
{
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

QLabel* mutedLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLineEdit* searchField(const QString& name, const QString& prompt)
{
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(prompt);
    field->setAccessibleName(prompt);
    field->setClearButtonEnabled(true);
    field->addAction(themeIcon("search"), QLineEdit::LeadingPosition);
    return field;
}

Mark markOf(const World& world, const std::optional<PlayerId>& player)
{
    return {.colour = style::colourOf(world, player), .shape = shapeOf(world, partyOf(world, player))};
}

QIcon iconOf(const Mark& mark)
{
    return pixmapOf(mark);
}

} // namespace bg
