#include "window/panels/step_row.h"

#include "map_view/map_style.h"
#include "window/look/flat_style.h"
#include "window/look/icons.h"
#include "window/markup.h"

namespace bg {
namespace {

constexpr int badgeSide = 20;
constexpr int badgeMargin = 8;

} // namespace

StepRow::StepRow(int number) : m_number(number), m_button(new QPushButton)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(badgeSide + 2 * badgeMargin, 2, 8, 2);
    row->setSpacing(4);
    // Long words are cut short rather than let widen the panel.
    m_button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row->addWidget(m_button, 1);
    // A copy, since the work may change what is on offer.
    connect(m_button, &QPushButton::clicked, this, [this] {
        const std::function<void()> work = m_work;
        work();
    });
}

void StepRow::offer(const QString& name, const QString& text, std::function<void()> work, bool isDone)
{
    m_text = text;
    m_work = std::move(work);
    m_isDone = isDone;
    m_button->setObjectName(name);
    m_button->setEnabled(m_work != nullptr);
    m_button->setToolTip("<p>" + escaped(text) + "</p>");
    resizeEvent(nullptr);
}

void StepRow::addButton(QPushButton* button)
{
    qobject_cast<QHBoxLayout*>(layout())->insertWidget(0, button);
}

void StepRow::setNext(bool isNext)
{
    m_isNext = isNext;
    setLeading(*m_button, isNext);
    update();
}

void StepRow::resizeEvent(QResizeEvent*)
{
    layout()->activate();
    m_button->setText(
        withoutMnemonics(fontMetrics().elidedText(m_text, Qt::ElideRight, std::max(100, m_button->width() - 16))));
}

void StepRow::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QRect badge(badgeMargin, (height() - badgeSide) / 2, badgeSide, badgeSide);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_isDone ? QColor(0x3f, 0x7d, 0x4e)
                              : palette().color(m_isNext ? QPalette::Highlight : QPalette::Midlight));
    painter.drawEllipse(badge);
    painter.setPen(palette().color(m_isNext ? QPalette::HighlightedText : QPalette::WindowText));
    painter.setFont(style::bold(font()));
    if (m_isDone)
        painter.drawPixmap(badge - QMargins(2, 2, 2, 2), iconPixmap("tick", Qt::white, 2 * badgeSide));
    else
        painter.drawText(badge, Qt::AlignCenter, QString::number(m_number));
}

} // namespace bg
