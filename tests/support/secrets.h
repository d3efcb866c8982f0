#pragma once

#include "support/random_play.h"

namespace bg::test {

// The same game to that player's eyes, with everything changed that K4 does not let the player know.
Game withOtherSecrets(const Game& game, const Player& player, RandomPlay& play);

} // namespace bg::test
