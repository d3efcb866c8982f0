#include "games/mini_amw/battle_plan.h"

#include "base/arithmetic.h"
#include "base/sorting.h"
#include "field/outline.h"

namespace bg::amw {
namespace {

std::vector<Vec> placesInZone(const Field& field, Vec forward)
{
    const float half = static_cast<float>(field.sizeMm) / 2;
    const int wing = std::min(12, static_cast<int>((half - standFrontMm / 2) / fileMm));
    std::vector<Vec> places;
    float depth = static_cast<float>(field.deploymentMm) - standReachMm / 2;
    for (int rank = 0; rank < 10 && depth >= standReachMm / 2; ++rank, depth -= standFrontMm) {
        for (int file = 0; file <= 2 * wing; ++file) {
            const int out = file % 2 == 0 ? file / 2 : -(file + 1) / 2;
            places.push_back(Vec{half, half} + forward * (depth - half)
                             + forward.right() * (static_cast<float>(out) * fileMm));
        }
    }
    return places;
}

int placeInLine(const Profile& profile)
{
    return profile.moveMm == 0 ? 0 : profile.isHorse || profile.flies ? 3 : profile.weapon ? 2 : 1;
}

BattlePlan::Arrival arrivalOf(const TableBattle& battle, const Latecomer& late, int firstPiece)
{
    const Vec forward = vecOf(inwardFrom(late.edge));
    BattlePlan::Arrival arrival{forward, placesInZone(battle.setup.field, forward)};
    sortStably(arrival.places, {}, [&](Vec place) { return qRound(place.dot(forward)); });
    const std::vector<Stand>& stands = battle.setup.force(late.role).stands;
    for (int i = 0; i < countOf(stands); ++i) {
        if (stands[i].army == late.id)
            arrival.pieces.push_back(firstPiece + i);
    }
    return arrival;
}

} // namespace

BattlePlan::BattlePlan(const TableBattle& battle)
    : rules(battle.amw), ground(battle.setup.field, battle.fieldRules.settlementPiece),
      arrivalTurn(battle.ruleSet->support.lateTurn)
{
    const bool isHott = battle.setup.options.system == System::Hott;
    for (const Role role : bothRoles) {
        const TableForce& table = battle.setup.force(role);
        const int side = static_cast<int>(role);
        Force& force = forces.at(side);
        force.forward = vecOf(inwardFrom(battle.setup.field.edgeOf(role)));
        force.places = placesInZone(battle.setup.field, force.forward);
        for (const Latecomer& late : battle.latecomers) {
            if (late.role == role)
                force.arrivals.push_back(arrivalOf(battle, late, countOf(pieces)));
        }
        Points whole = 0;
        for (const Stand& stand : table.stands) {
            Piece piece{stand.id, battle.profileOf(stand), side, stand.hits, stand.mostHits, stand.men, 1};
            // A hott stand has no hits of its own, so it is given those that Mini-AMW would.
            if (isHott) {
                piece.mostHits = piece.profile.takesOneHit ? 1 : rules.standHits;
                const int menPerStand = battle.ruleSet->scale.menPerStand;
                piece.hits = std::max(0, menPerStand - stand.men) * piece.mostHits / menPerStand;
                piece.weight = elementPoints(*battle.ruleSet, table, stand);
            }
            whole += piece.weight;
            if (!battle.latecomerOf(stand))
                force.lineUp.push_back(countOf(pieces));
            pieces.push_back(piece);
        }
        force.breaksOnLosing =
            std::clamp<Points>(isHott ? table.breaksAtPoints : whole - table.breaksAt, 1, std::max<Points>(1, whole));
        sortStably(force.lineUp, {}, [&](int index) { return placeInLine(pieces[index].profile); });
    }
    std::array<std::vector<Profile>, 2> troops;
    for (const int side : {0, 1}) {
        for (const int index : forces.at(side).lineUp)
            troops.at(side).push_back(pieces[index].profile);
    }
    const auto posts = choosePosts(rules, battle.setup.field, ground, troops[1], troops[0]);
    for (size_t i = 0; i < posts.size(); ++i)
        pieces[forces[1].lineUp[i]].post = posts[i];
}

} // namespace bg::amw
