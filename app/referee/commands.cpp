#include "referee/commands.h"

#include "forces/setup_builder.h"
#include "turn/battle_outcome.h"
#include "turn/order_intake.h"
#include "turn/turn.h"

namespace bg {

Command turnCommand(const World& world, const GmHand& hand)
{
    const int turn = world.campaign.turn;
    const auto rule = [turn](Draft& draft) {
        if (draft.turn() != turn)
            refuse(
                fill(Text::tr("Turn %1 has just been resolved or undone in another window. Look again first."), turn));
        resolveTurn(draft);
    };
    return {{"step.turn", {{"turn", turn}}}, rule, hand};
}

Command resultCommand(BattleId id, const TableResult& result, const GmHand& hand)
{
    return {{"step.result", {{"battle", id}}}, [=](Draft& draft) { enterResult(draft, id, result); }, hand};
}

Command withdrawalCommand(BattleId id, Role role, std::optional<Hex> retreatTo)
{
    return {{"step.withdrawal", {{"battle", id}}}, [=](Draft& draft) { withdraw(draft, id, role, retreatTo); }};
}

Command tableOptionsCommand(BattleId id, const TableOptions& options)
{
    return {{"step.setup", {{"battle", id}}}, [=](Draft& draft) { changeTableOptions(draft, id, options); }};
}

Command standInCommand(BattleId id, const PlayerId& player, const PlayerId& standIn)
{
    return {{"step.stand-in", {{"battle", id}}}, [=](Draft& draft) { nameStandIn(draft, id, player, standIn); }};
}

Command truceCommand(const World& world, const SideId& first, const SideId& second, bool isInForce,
                     const QString& reason)
{
    return {{"step.truce", {{"side", nameOf(world, first)}, {"other", nameOf(world, second)}}},
            [=](Draft& draft) { setTruce(draft, first, second, isInForce, reason); }};
}

Command editCommand(const ArmyEdit& edit, const QString& reason)
{
    return {{"step.edit", {{"name", edit.name}}}, [=](Draft& draft) { editArmy(draft, edit, reason); }};
}

Command editCommand(const Settlement& edited, const QString& reason)
{
    return {{"step.edit", {{"name", edited.name}}}, [=](Draft& draft) { editSettlement(draft, edited, reason); }};
}

Command editCommand(const Player& edited, std::optional<Hex> commander, std::optional<Hex> diplomat,
                    const QString& reason)
{
    const auto rule = [=](Draft& draft) {
        if (edited != draft.state.players.at(edited.id))
            editPlayer(draft, edited, reason);
        for (const auto& [piece, hex] :
             {std::pair(commanderPiece(edited.id), commander), std::pair(diplomatPiece(edited.side), diplomat)}) {
            if (hex && hex != hexOf(draft.state, piece))
                placePiece(draft, piece, *hex, reason);
        }
    };
    return {{"step.edit", {{"name", edited.name}}}, rule};
}

Command writeSightingCommand(const World& world, const Sighting& sighting, const QString& reason)
{
    return {{"step.sighting", {{"player", nameOf(world, sighting.player)}}},
            [=](Draft& draft) { writeSighting(draft, sighting, reason); }};
}

Command eraseSightingsCommand(const World& world, const std::vector<Sighting>& sightings, const QString& reason)
{
    if (sightings.empty())
        refuse(Text::tr("That player has no sighting there."), "K3");
    const auto rule = [=](Draft& draft) {
        for (const Sighting& sighting : sightings)
            eraseSighting(draft, sighting.id, reason);
    };
    return {{"step.sighting", {{"player", nameOf(world, sightings.front().player)}}}, rule};
}

} // namespace bg
