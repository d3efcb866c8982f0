#pragma once

#include "draft/draft.h"

// W6: beasts in a battle of the campaign.
namespace bg::beasts {

// With the setting on, rolls for each battle that `before` lacks, and tells both sides if beasts join it.
void rollForBeasts(Draft& draft, const State& before);

} // namespace bg::beasts
