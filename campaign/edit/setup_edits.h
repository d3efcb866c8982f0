#pragma once

#include "draft/draft.h"
#include "edit/pieces.h"

// T3: sides, players and settlements come and go at the GM's word, also in mid-campaign.
namespace bg {

void joinPlayer(Draft& draft, const NewPlayer& player);
// With the side, if nobody else is on it. Refuses while the player has anything.
void removePlayer(Draft& draft, const PlayerId& leaving);
// One that has no player left.
void removeSide(State& state, const SideId& id);
// An independent's side is renamed too.
void restylePlayer(Draft& draft, const PlayerId& id, const QString& name, const QString& colour);
// Takes the name and the diplomacy bonus.
void editSide(Draft& draft, const Side& edited, std::optional<Hex> diplomat);

void foundSettlement(Draft& draft, const Settlement& town);
void moveSettlement(Draft& draft, const SettlementId& id, Hex hex);
void removeSettlement(Draft& draft, const SettlementId& id);

// Any piece but a battle. Before the first turn is resolved, a free neutral takes its home along.
void movePiece(Draft& draft, const Piece& piece, Hex hex);

} // namespace bg
