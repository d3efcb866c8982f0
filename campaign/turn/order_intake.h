#pragma once

#include "draft/draft.h"
#include "order_book/order_reader.h"

// Stores what a player's orders were read as.
namespace bg {

// `view` is the one against which they were read.
void storeOrders(Draft& draft, const PlayerView& view, const OrderReading& reading);

// C2: reads again the texts of players who are no longer fighting.
void readHeldTexts(Draft& draft);

// C4. Naming the player takes a stand-in back.
void nameStandIn(Draft& draft, BattleId id, const PlayerId& player, const PlayerId& standIn);

} // namespace bg
