#include "referee/replay.h"

#include "base/arithmetic.h"

#include <algorithm>

namespace bg {

Replay::Replay(const CampaignFile& file) : m_file(file), m_steps(file.steps()), m_state(file.state())
{
    if (m_steps.empty() || !m_steps.front().isBarrier)
        refuse(fill(Text::tr("%1 is damaged: its history has no beginning."), file.path()));
    m_index = countOf(m_steps) - 1;
}

void Replay::seek(int index)
{
    index = std::clamp(index, 0, countOf(m_steps) - 1);
    for (; m_index > index; --m_index)
        applyChanges(m_state, inverted(m_file.changesOf(m_steps[m_index])));
    for (; m_index < index; ++m_index)
        applyChanges(m_state, m_file.changesOf(m_steps[m_index + 1]));
}

std::vector<Event> Replay::log(int turns) const
{
    return m_file.events({m_state.campaign.turn - turns, m_steps[m_index].id});
}

} // namespace bg
