#include "window/side_games/card_row.h"

#include "base/arithmetic.h"
#include "base/text.h"

#include <QPainter>

namespace bg {
namespace {

constexpr QSizeF cardSize(76, 106);
constexpr double gap = 10;
constexpr double shrink = 0.65;

void write(QPainter& painter, const QRectF& area, int flags, int pixels, const QString& text)
{
    QFont font = painter.font();
    font.setPixelSize(pixels);
    font.setBold(true);
    painter.setFont(font);
    painter.drawText(area, flags, text);
}

void paintFace(QPainter& painter, const QRectF& area, const QString& card, bool isActive)
{
    const QString text = pursuit::cardText(card);
    painter.setPen(isActive ? QPen(QColor(0xf2, 0xc1, 0x4e), 4) : QPen(QColor(0x70, 0x70, 0x70), 1));
    painter.setBrush(isActive ? QColor(Qt::white) : QColor(0xec, 0xe9, 0xe0));
    painter.drawRoundedRect(area, 7, 7);
    painter.setPen(card.endsWith(u'H') || card.endsWith(u'D') ? QColor(0xc0, 0x20, 0x20) : QColor(Qt::black));
    write(painter, {area.left() + 1, area.top() + 4, 24, 44}, Qt::AlignHCenter, 15,
          text.chopped(1) + u'\n' + text.back());
    write(painter, area.adjusted(18, 30, 0, 0), Qt::AlignCenter, isActive ? 30 : 24, text);
}

} // namespace

CardRow::CardRow(const pursuit::PursuitState& state) : m_state(state)
{
    setObjectName("cards");
    setAccessibleName(Text::tr("The cards drawn this turn"));
    setFixedHeight(int((cardSize.height() + 2 * gap) * shrink));
}

void CardRow::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x3f, 0x6b, 0x4f));
    painter.drawRoundedRect(rect(), 6, 6);
    painter.scale(shrink, shrink);

    const QRectF deck({gap, gap}, cardSize);
    painter.setPen(QPen(Qt::white, 3));
    painter.setBrush(QColor(0x2f, 0x4a, 0x7a));
    painter.drawRoundedRect(deck, 7, 7);
    if (m_state.turn > 0)
        write(painter, deck, Qt::AlignCenter, 18, fill(Text::tr("%1\nleft"), m_state.deck.size()));

    const int count = countOf(m_state.drawn);
    const double first = deck.right() + 2 * gap;
    const double step = std::min(28.0, (width() / shrink - gap - cardSize.width() - first) / std::max(1, count - 1));
    for (int i = 0; i < count; ++i)
        paintFace(painter, {{first + i * step, gap}, cardSize}, m_state.drawn[i],
                  i == count - 1 && m_state.active && m_state.phase != pursuit::PursuitPhase::Enter);
}

} // namespace bg
