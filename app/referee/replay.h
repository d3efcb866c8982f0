#pragma once

#include "model/player_view.h"
#include "store/campaign_file.h"

namespace bg {

// The campaign as it stood after any step, made from the stored changes. No rule is run, and the file is not changed.
class Replay {
public:
    explicit Replay(const CampaignFile& file);

    // From the start: an upgrade bars undo, but leaves the earlier changes readable.
    const std::vector<Step>& steps() const { return m_steps; }
    void seek(int index);

    const State& state() const { return m_state; }
    // Of that many turns before this step's, and of its own up to it.
    std::vector<Event> log(int turns) const;

private:
    const CampaignFile& m_file;
    std::vector<Step> m_steps;
    State m_state;
    int m_index = 0;
};

} // namespace bg
