#pragma once

#include "model/player_view.h"
#include "model/truth/state.h"

namespace bg {

// The only way from the true state to a view. `events` is the part of the log that the view should tell of.
PlayerView buildView(const State& state, const std::optional<PlayerId>& viewer, const std::vector<Event>& events = {});

// For the news.
PlayerView buildPublicView(const State& state, const std::vector<Event>& events = {});

} // namespace bg
