#include "map_view/map_scene.h"

#include "base/arithmetic.h"
#include "base/names.h"
#include "map/sea_route.h"
#include "map_view/map_style.h"
#include "rules/battle/events.h"
#include "rules/command/command.h"
#include "rules/losses/events.h"
#include "rules/movement/march.h"
#include "rules/supply/supply.h"

#include <algorithm>
#include <ranges>

namespace bg {
namespace {

QString roundedAp(Points points)
{
    return points < wholePoints(1) ? QStringLiteral("<1") : QString::number(divideRounded(points, 100));
}

void addPlaces(MapScene& scene, const PlayerView& view)
{
    for (const Settlement& town : view.settlements) {
        scene.marks.push_back({town.kind == SettlementKind::Town ? MarkKind::Town : MarkKind::Fortification,
                               town.hex,
                               pieceOf(town.id),
                               town.owner ? style::colourOf(view, town.owner) : style::paper,
                               shapeOf(view, partyOf(view, town.owner)),
                               {},
                               fill("%1 %2", town.name, town.value)});
        scene.marks.back().doing = town.besieger ? Doing::IsBesieged : Doing::Nothing;
    }
    for (const Neutral& neutral : view.neutrals) {
        const Army* army = view.armies.find(neutral.id);
        const bool isGone = view.isGm() ? !army : isKnownGone(view, neutral, partyOf(view, view.viewer));
        if (!isGone && (!army || army->hex != neutral.home))
            scene.marks.push_back({.kind = MarkKind::Home,
                                   .hex = neutral.home,
                                   .colour = style::neutral,
                                   .label = army ? QString() : neutral.name});
    }
}

void addPieces(MapScene& scene)
{
    const World& world = scene.world;
    std::set<Piece> supporters;
    for (const Order& order : world.orders) {
        if (order.verb == Verb::Support && courierTurns(world, order) == 0)
            supporters.insert(order.piece);
    }
    for (const Army& army : world.armies) {
        const Commander* commander = world.commanders.find(army.owner);
        scene.marks.push_back(
            {MarkKind::Army, army.hex, pieceOf(army.id), style::colourOf(world, army.owner),
             shapeOf(world, partyOf(world, army)), roundedAp(pointsOf(world.rules(), army)), army.name,
             commander && commander->army == army.id, !army.prisoners.empty(),
             commander && !army.battle && (!marchesOn(world, army) || courierTurns(world, army.owner, army) > 0)});
        scene.marks.back().doing = army.isAtSea                                           ? Doing::Sails
                                   : army.isLate || supporters.contains(pieceOf(army.id)) ? Doing::Supports
                                                                                          : Doing::Nothing;
        if (const Neutral* neutral = world.neutrals.find(army.id); neutral && neutral->isHidden && !army.owner)
            scene.marks.back().label = fill("%1 (%2)", army.name, Text::tr("hidden"));
    }
    for (const Commander& commander : world.commanders) {
        if (commander.hex && !commander.army)
            scene.marks.push_back({MarkKind::Commander, *commander.hex, commanderPiece(commander.id),
                                   style::colourOf(world, commander.id)});
    }
    for (const Diplomat& diplomat : world.diplomats) {
        if (diplomat.hex)
            scene.marks.push_back(
                {.kind = MarkKind::Diplomat,
                 .hex = *diplomat.hex,
                 .piece = diplomatPiece(diplomat.id),
                 .colour = style::colourOf(world, diplomat.id),
                 .doing = isAtSea(world, diplomatPiece(diplomat.id)) ? Doing::Sails : Doing::Nothing});
    }
    for (const Battle& battle : world.battles)
        scene.marks.push_back({.kind = MarkKind::Battle,
                               .hex = battle.hex,
                               .piece = battlePiece(battle.id),
                               .colour = style::alarm,
                               .label = fill(Text::tr("Battle %1"), battle.id)});
}

void addRoutes(MapScene& scene)
{
    Router router(scene.world.map, scene.world.rules());
    for (const Mark& mark : scene.marks) {
        if (!mark.piece || mark.kind == MarkKind::Battle || mark.piece->kind == PieceKind::Settlement)
            continue;
        if (const auto route = plannedRoute(scene.world, router, *mark.piece); route && !route->empty())
            scene.routes.push_back({*mark.piece, mark.hex, *route, mark.colour});
    }
}

// Since the last turn was begun.
void addRetreats(MapScene& scene, const PlayerView& view)
{
    for (const Event& event : view.events) {
        const auto retreat = events::armyRetreated.read(event.message);
        if (!retreat || event.turn < view.campaign.turn - 1 || !event.hex)
            continue;
        const auto& [beaten, from] = *retreat;
        for (const Army& army : view.armies) {
            if (army.hex == event.hex && beaten.is(army))
                scene.retreats.push_back({from, army.hex, style::colourOf(view, army.owner)});
        }
    }
}

// Beside each army's name, the men that it has lost in the battles since the last turn.
void addLosses(MapScene& scene, const PlayerView& view)
{
    std::vector<Event> latest;
    std::ranges::copy_if(view.events, std::back_inserter(latest), [&](const Event& event) {
        return event.turn == view.campaign.turn
               && (events::unitLosses.is(event.message) || events::battleReopened.is(event.message));
    });
    for (Mark& mark : scene.marks) {
        const Army* marked =
            mark.kind == MarkKind::Army && mark.piece ? view.armies.find(ArmyId{mark.piece->key}) : nullptr;
        Amount lost;
        for (const Event& event : latest) {
            if (!marked || distance(event.hex.value_or(mark.hex), mark.hex) > 1)
                continue;
            if (events::battleReopened.is(event.message))
                lost = {};
            if (const auto losses = events::unitLosses.read(event.message)) {
                const auto& [unit, army, killed, captured, left] = *losses;
                if (army.is(*marked))
                    (lost += killed) += captured;
            }
        }
        if (lost.men > 0)
            mark.label = fill("%1 (−%2)", mark.label, amountText(view.rules(), lost));
    }
}

void addRegions(MapScene& scene)
{
    const HexMap& map = scene.world.map;
    if (map.regionNames().size() < 2)
        return;
    std::map<int, std::vector<Hex>> regions;
    for (int index = 0; index < map.size(); ++index) {
        if (map.cell(index).region != 0)
            regions[map.cell(index).region].push_back(map.hexAt(index));
    }
    for (const auto& [region, hexes] : regions) {
        qint64 q = 0;
        qint64 r = 0;
        for (const Hex hex : hexes) {
            q += hex.q;
            r += hex.r;
        }
        const Hex middle{static_cast<int>(q / countOf(hexes)), static_cast<int>(r / countOf(hexes))};
        const Hex nearest = std::ranges::min(hexes, {}, [&](Hex hex) { return distance(hex, middle); });
        const bool isSea = scene.world.rules().terrain(map.terrainAt(nearest)).symbol == "waves";
        scene.regions.push_back(
            {nearest, map.regionNames()[region], isSea ? style::coast.darker(115) : style::faintInk});
    }
}

} // namespace

int shapeOf(const World& world, const Party& party)
{
    // By the names that the sides began with, which their ids keep, so that a new name changes no shape.
    const Side* own = world.sides.find(party);
    if (!own)
        return 0;
    return 1 + static_cast<int>(std::ranges::count_if(world.sides, [&](const Side& side) {
               return side.isIndependent != own->isIndependent ? own->isIndependent
                                                               : nameBefore(side.id.key, own->id.key);
           }));
}

MapScene sceneOf(const PlayerView& view)
{
    MapScene scene{withOrdersAdopted(view)};
    addPlaces(scene, view);
    addPieces(scene);
    addRoutes(scene);
    addRetreats(scene, view);
    addLosses(scene, view);
    addRegions(scene);
    for (const Label& label : view.labels)
        scene.labels.push_back({label.hex, label.text, label.isSecret ? style::alarm : style::ink});
    if (!view.isGm())
        addSightings(scene, view);
    return scene;
}

void removePlaceNames(MapScene& scene)
{
    scene.regions.clear();
    scene.labels.clear();
    for (Mark& mark : scene.marks) {
        if (mark.kind <= MarkKind::Home)
            mark.label.clear();
    }
}

void addSightings(MapScene& scene, const PlayerView& believer)
{
    // Allies' reports of one side in one hex are of the same armies: draw those of whoever saw most.
    std::map<std::pair<Hex, Party>, std::map<PlayerId, std::vector<const Sighting*>>> reports;
    for (const Sighting& seen : believer.sightings)
        reports[{seen.hex, seen.side}][seen.player].push_back(&seen);
    for (const Army& army : believer.armies)
        reports.erase({army.hex, partyOf(believer, army)});
    const double turnsRemembered =
        1.0 * believer.rules().calendar.turnsInCycle() * believer.rules().scouting.memoryYears;
    for (const auto& [place, byPlayer] : reports) {
        const auto best = std::ranges::max(std::views::values(byPlayer), {}, [](const auto& list) {
            return std::pair(list.size(), list.back()->ap.has_value());
        });
        for (const Sighting* seen : best) {
            const int age = std::max(0, believer.campaign.turn - 1 - seen->turn);
            scene.marks.push_back({.kind = MarkKind::Sighting,
                                   .hex = seen->hex,
                                   .colour = style::colourOf(believer, seen->side),
                                   .shape = shapeOf(believer, seen->side),
                                   .figure = seen->ap ? QString::number(*seen->ap) : QStringLiteral("?"),
                                   .label = fill(Text::tr("seen turn %1"), seen->turn),
                                   .opacity = std::max(0.4, 1 - 0.75 * age / turnsRemembered)});
        }
    }
}

void addSupply(MapScene& scene, const PlayerView& view)
{
    Supply supply(view);
    supply.addSightings(view);
    for (const auto& [centre, pool] : supply.pools()) {
        const QColor colour = pool.load > pool.capacity ? style::alarm : QColor(0x2e, 0x6b, 0x3a);
        Shade shade{{}, colour, pool.load > pool.capacity ? 0.3 : 0.13, pool.load <= pool.capacity};
        for (const Hex hex : view.map.within(centre, pool.settlement ? 1 : 0)) {
            if (!pool.settlement || supply.supplierOf(hex) == pool.settlement)
                shade.hexes.insert(hex);
        }
        scene.shades.push_back(shade);
        scene.captions.push_back(
            {centre, fill(Text::tr("%1/%2 AP"), pointsText(pool.load), pointsText(pool.capacity)), colour});
    }
}

void addCommandRange(MapScene& scene, const PlayerId& player)
{
    const World& world = scene.world;
    if (const std::optional<Hex> hex = hexOf(world, commanderPiece(player)); hex && world.rules().command.isEnabled) {
        const std::vector<Hex> hexes = world.map.within(*hex, world.players.at(player).command);
        scene.shades.push_back({{hexes.begin(), hexes.end()}, style::colourOf(world, player), 0.1, true});
    }
}

void addReach(MapScene& scene, const Piece& piece)
{
    const World& world = scene.world;
    const std::optional<Hex> from = hexOf(world, piece);
    if (!from)
        return;
    const auto planner = piece.kind == PieceKind::Army ? ownerOf(world, piece) : std::nullopt;
    const std::vector<Hex> hexes =
        isAtSea(world, piece)
            ? Voyages(world.map, world.rules(), *from).reach()
            : Router(world.map, world.rules()).reach(*from, mobilityOf(world, piece), avoidedHomes(world, planner));
    Shade shade{{hexes.begin(), hexes.end()}, style::gold.darker(112), 0.3};
    shade.hexes.insert(*from);
    scene.shades.push_back(shade);
}

} // namespace bg
