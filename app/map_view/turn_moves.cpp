#include "map_view/turn_moves.h"

#include "rules/losses/events.h"
#include "rules/movement/events.h"
#include "rules/movement/march.h"
#include "rules/support/events.h"

namespace bg {
namespace {

std::optional<Piece> moverIn(const Message& message)
{
    const auto key = [&](const char* name) { return argument::keyOfPiece(message.args, name); };
    if (events::commanderMoved.is(message))
        return commanderPiece({key("player")});
    if (events::diplomatMoved.is(message))
        return diplomatPiece({key("side")});
    const auto armyMoves = listOf(events::armyMarched, events::armyMarching, events::armyLanded, events::armySailing,
                                  events::armyRetreated, events::armySupported);
    if (std::ranges::any_of(armyMoves, [&](const MessageKind* kind) { return kind->is(message); }))
        return pieceOf(ArmyId{key("army")});
    return std::nullopt;
}

// The log has only where a move began and ended, so this is the cheapest way between them.
std::optional<Route> wayOf(const World& world, Router& router, const Piece& piece, const Event& event, Hex from, Hex to)
{
    const bool isBySea = events::armyLanded.is(event.message) || events::armySailing.is(event.message);
    return router.route(from, {to}, isBySea ? Mobility{.gait = Gait::Flying} : mobilityOf(world, piece), {});
}

} // namespace

TurnMoves movesOf(const PlayerView& after)
{
    TurnMoves turn{.end = sceneOf(after)};
    turn.end.routes.clear();
    turn.end.retreats.clear();
    Router router(after.map, after.rules());
    std::map<Piece, std::vector<Hex>> ways;
    for (const Event& event : after.events) {
        const std::optional<Piece> piece = moverIn(event.message);
        if (!piece || !event.hex || !hexOf(after, *piece))
            continue;
        Hex from;
        argument::get(event.message.args, "from", from);
        std::vector<Hex>& way = ways.try_emplace(*piece, std::vector{from}).first->second;
        for (const RouteStep& step :
             wayOf(after, router, *piece, event, from, *event.hex).value_or(Route{{*event.hex}}))
            way.push_back(step.hex);
    }
    // Those that stood still stand back.
    for (Mark& mark : turn.end.marks) {
        const Army* army = mark.piece ? after.armies.find(ArmyId{mark.piece->key}) : nullptr;
        if (army && !army->battle && !ways.contains(*mark.piece)) {
            mark.opacity = 0.4;
            mark.label.clear();
        }
    }
    turn.still = turn.end;
    std::erase_if(turn.still.marks, [&](const Mark& mark) {
        const auto way = mark.piece ? ways.find(*mark.piece) : ways.end();
        if (way == ways.end() || way->second.size() < 2)
            return mark.kind == MarkKind::Battle;
        turn.moves.push_back({mark, way->second});
        return true;
    });
    for (const auto& [mark, way] : turn.moves) {
        RouteLine& line = turn.end.routes.emplace_back(RouteLine{mark.piece.value(), way.front(), {}, mark.colour});
        for (const Hex hex : std::span(way).subspan(1))
            line.route.push_back({hex});
    }
    return turn;
}

} // namespace bg
