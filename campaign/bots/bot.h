#pragma once

#include "model/player_view.h"

// A bot plays one turn for the viewer. It remembers nothing, so the same view always gives the same orders.
namespace bg {

enum class Errands { WithDiplomat, WithoutDiplomat };

// For the viewer's own pieces; none while that player is fighting (C2).
std::vector<Order> botOrders(const PlayerView& view, Errands errands = Errands::WithDiplomat);

} // namespace bg
