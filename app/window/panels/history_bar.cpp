#include "window/panels/history_bar.h"

#include "base/arithmetic.h"
#include "reports/event_text.h"
#include "reports/words.h"
#include "window/markup.h"
#include "window/workspace.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>

namespace bg {

HistoryBar::HistoryBar(Workspace& workspace)
    : m_workspace(workspace), m_slider(new QSlider(Qt::Horizontal)), m_label(plainLabel())
{
    m_slider->setObjectName("history-slider");
    m_slider->setAccessibleName(Text::tr("History"));
    m_slider->setTickPosition(QSlider::TicksBelow);
    m_slider->setTickInterval(1);
    // Of one size whatever it says, or the slider would move under the mouse.
    m_label->setFixedSize(280, 2 * fontMetrics().lineSpacing());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 8, 4);
    row->addWidget(m_slider, 1);
    row->addWidget(m_label);
    connect(m_slider, &QSlider::valueChanged, this, [this](int index) { m_workspace.showStep(index); });
    connect(&workspace, &Workspace::viewChanged, this, &HistoryBar::follow);
    hide();
}

void HistoryBar::setActive(bool isActive)
{
    setVisible(isActive);
    m_workspace.showStep({});
    if (isActive)
        m_slider->setFocus();
}

void HistoryBar::follow()
{
    if (isHidden())
        return;
    m_workspace.guarded([&] {
        const std::vector<Step>& steps = m_workspace.steps();
        const PlayerView& view = m_workspace.view();
        const int index = m_workspace.stepShown().value_or(countOf(steps) - 1);
        const QSignalBlocker blocker(m_slider);
        m_slider->setRange(0, countOf(steps) - 1);
        m_slider->setValue(index);
        if (m_workspace.isPresent())
            m_label->setText(Text::tr("The present. Slide back to replay."));
        else
            m_label->setText(view.isGm() ? fill(Text::tr("After: %1"), messageText(view, steps[index].title))
                                         : dateText(view));
    });
}

} // namespace bg
