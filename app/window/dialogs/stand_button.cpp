#include "window/dialogs/stand_button.h"

#include "base/language.h"
#include "map_view/map_style.h"
#include "reports/words.h"
#include "window/markup.h"

#include <QPainter>
#include <QPainterPath>

namespace bg {

StandButton::StandButton(Stand stand, const RuleSet& rules, QColor colour, bool isLate)
    : m_stand(std::move(stand)), m_typeName(ruleWord(rules.troop(m_stand.type).name)),
      m_size(amountText(rules, amountOf(rules, m_stand.type, m_stand.men))), m_colour(colour), m_isLate(isLate)
{
    setObjectName(m_stand.id);
    setMinimumWidth(112);
    setFixedHeight(62);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setMark(StandMark::Intact);
}

QString StandButton::markText() const
{
    const std::array texts{QString(), Text::tr("Destroyed"), Text::tr("Surrounded: killed"),
                           Text::tr("Surrounded: taken")};
    return texts.at(static_cast<size_t>(m_mark));
}

void StandButton::setMark(StandMark mark)
{
    m_mark = mark;
    QStringList facts{m_stand.id, m_stand.unit, m_stand.armyName, m_typeName, m_size};
    if (m_stand.hits > 0)
        facts << Text::tr("starts with %n hits", nullptr, m_stand.hits);
    if (m_isLate)
        facts << Text::tr("In support");
    if (mark != StandMark::Intact)
        facts << markText();
    setAccessibleName(listText(facts));
    setToolTip("<p>" + escaped(listText(facts)) + "</p>");
    update();
}

void StandButton::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isLost = m_mark != StandMark::Intact;
    const QRectF card = QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5);
    QPainterPath shape;
    shape.addRoundedRect(card, 4, 4);
    painter.fillPath(shape, isLost ? QColor(0xd6, 0xd0, 0xc4) : style::paper.lighter(104));
    const QRectF band(card.topLeft(), QSizeF(card.width(), 20));
    painter.setClipPath(shape);
    painter.fillRect(band, isLost ? style::neutral : m_colour);
    if (m_isLate)
        painter.fillRect(band, QBrush(style::translucent(Qt::white, 0.4), Qt::BDiagPattern));
    const QRectF foot(card.left(), card.bottom() - 19, card.width(), 19);
    if (isLost)
        painter.fillRect(foot, m_mark == StandMark::Destroyed ? style::alarm : style::ink);
    painter.setClipping(false);

    const auto write = [&](const QRectF& line, const QString& text, const QColor& colour, bool isBold) {
        QFont font = style::sans(13);
        font.setBold(isBold);
        font.setStrikeOut(isLost && !isBold);
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(line.adjusted(5, 0, -3, 0), Qt::AlignVCenter,
                         QFontMetricsF(font).elidedText(text, Qt::ElideRight, line.width() - 8));
    };
    write(band, m_stand.id + u' ' + m_typeName, Qt::white, true);
    write(band.translated(0, 20), m_isLate ? Text::tr("In support") : m_stand.unit, style::ink, false);
    write(foot, isLost ? markText() : m_size, isLost ? QColor(Qt::white) : style::ink, isLost);

    painter.setPen(QPen(style::faintInk, 1));
    for (int hit = 0; !isLost && m_stand.mostHits > 1 && hit < m_stand.mostHits; ++hit) {
        const double step = std::min(11.0, 48.0 / m_stand.mostHits);
        painter.setBrush(hit < m_stand.hits ? style::alarm : QColor(Qt::white));
        painter.drawRect(QRectF(foot.right() - 3 - (m_stand.mostHits - hit) * step, foot.top() + 5, step - 3, 8));
    }
    painter.strokePath(shape, hasFocus() || underMouse() ? QPen(palette().highlight(), 2.5) : QPen(style::faintInk, 1));
}

} // namespace bg
