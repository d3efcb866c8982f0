#include "referee/proposals.h"

#include "forces/setup_builder.h"
#include "reports/steps.h"
#include "rules/battle/truth/battle_outcome.h"
#include "turn/order_intake.h"
#include "turn/turn.h"

namespace bg {

Proposal turnProposal(const World& world, const GmHand& hand)
{
    const int turn = world.campaign.turn;
    const auto rule = [turn](Draft& draft) {
        if (draft.turn() != turn)
            refuse(
                fill(Text::tr("Turn %1 has just been resolved or undone in another window. Look again first."), turn));
        resolveTurn(draft);
    };
    return {events::turnStep(turn), rule, hand};
}

Proposal resultProposal(BattleId id, const TableResult& result, const GmHand& hand)
{
    return {events::resultStep(id), [=](Draft& draft) { enterResult(draft, id, result); }, hand};
}

Proposal withdrawalProposal(BattleId id, Role role, std::optional<Hex> retreatTo)
{
    return {events::withdrawalStep(id), [=](Draft& draft) { withdraw(draft, id, role, retreatTo); }};
}

Proposal tableOptionsProposal(BattleId id, const TableOptions& options)
{
    return {events::setupStep(id), [=](Draft& draft) { changeTableOptions(draft, id, options); }};
}

Proposal standInProposal(BattleId id, const PlayerId& player, const PlayerId& standIn)
{
    return {events::standInStep(id), [=](Draft& draft) { nameStandIn(draft, id, player, standIn); }};
}

Proposal truceProposal(const World& world, const SideId& first, const SideId& second, bool isInForce,
                       const QString& reason)
{
    return {events::truceStep(refTo(world, first), refTo(world, second)),
            [=](Draft& draft) { setTruce(draft, first, second, isInForce, reason); }};
}

Proposal editProposal(const ArmyEdit& edit, const QString& reason)
{
    return {events::editStep(edit.name), [=](Draft& draft) { editArmy(draft, edit, reason); }};
}

Proposal editProposal(const Settlement& edited, const QString& reason)
{
    return {events::editStep(edited.name), [=](Draft& draft) { editSettlement(draft, edited, reason); }};
}

Proposal editProposal(const Player& edited, std::optional<Hex> commander, std::optional<Hex> diplomat,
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
    return {events::editStep(edited.name), rule};
}

Proposal writeSightingProposal(const World& world, const Sighting& sighting, const QString& reason)
{
    return {events::sightingStep(refTo(world, sighting.player)),
            [=](Draft& draft) { writeSighting(draft, sighting, reason); }};
}

Proposal eraseSightingsProposal(const World& world, const std::vector<Sighting>& sightings, const QString& reason)
{
    if (sightings.empty())
        refuse(Text::tr("That player has no sighting there."), "K3");
    const auto rule = [=](Draft& draft) {
        for (const Sighting& sighting : sightings)
            eraseSighting(draft, sighting.id, reason);
    };
    return {events::sightingStep(refTo(world, sightings.front().player)), rule};
}

} // namespace bg
