#pragma once

#include "draft/draft.h"
#include "edit/pieces.h"

namespace bg {

// Players who come, change sides or go in mid-campaign. Everybody is told, since who plays on which side is public.

// What a newcomer starts with: any player's or nobody's. A neutral brings its settlements, and is the newcomer's for
// good.
struct Portion {
    std::vector<ArmyId> armies;
    std::vector<SettlementId> settlements;
};

// The commander starts with the largest army, or else in the best settlement.
void admitPlayer(Draft& draft, NewPlayer player, const Portion& portion);

// An empty name makes an independent, and a new one founds a side.
void changeSide(Draft& draft, const PlayerId& id, const QString& side);

// With no heir, everything goes to the neutrals.
void retirePlayer(Draft& draft, const PlayerId& id, const std::optional<PlayerId>& heir);

} // namespace bg
