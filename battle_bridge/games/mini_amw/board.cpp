#include "games/mini_amw/board.h"

namespace bg::amw {
namespace {

constexpr float cos30 = 0.866F;
constexpr float strideMm = 15;

unsigned barsOf(const Profile& profile)
{
    return profile.flies ? 0 : Ground::Blocked | (profile.isHorse ? Ground::Wood : 0);
}

// Turning over 30° costs half a move.
float allowance(const Fighter& fighter, Vec way)
{
    const auto move = static_cast<float>(fighter.profile().moveMm);
    return fighter.profile().isAgile() || way.dot(fighter.facing) >= cos30 - 0.001F ? move : move / 2;
}

} // namespace

bool Board::isBarred(const Fighter& fighter, Vec point) const
{
    return !m_ground.contains(point, standReachMm / 2 - 1) || (m_ground.at(point) & barsOf(fighter.profile())) != 0;
}

bool Board::hasRoom(const Fighter& fighter, Vec point) const
{
    constexpr float nearest = (standReachMm - 1) * (standReachMm - 1);
    if (isBarred(fighter, point))
        return false;
    for (const std::vector<Fighter*>& side : sides) {
        for (const Fighter* each : side) {
            if ((each->at - point).squared() < nearest && each != &fighter)
                return false;
        }
    }
    return true;
}

Board::Walk Board::walk(const Fighter& fighter, Vec way, float wanted) const
{
    const Profile& profile = fighter.profile();
    const unsigned slows = profile.flies || profile.isWoodsman ? 0 : Ground::Bad | Ground::Wood;
    const unsigned obstacles = profile.flies ? 0 : (Ground::River | Ground::Walled) & ~m_ground.at(fighter.at);
    Walk done;
    for (float left = allowance(fighter, way); left > 0.01F && done.distance < wanted;) {
        const float cost = (m_ground.at(fighter.at + way * done.distance) & slows) != 0 ? 2 : 1;
        const float step = std::min({strideMm, left / cost, wanted - done.distance + 0.001F});
        const Vec next = fighter.at + way * (done.distance + step);
        if (isBarred(fighter, next))
            break;
        done.meetsObstacle = done.meetsObstacle || (m_ground.at(next) & obstacles) != 0;
        done.distance += step;
        left -= step * cost;
    }
    return done;
}

bool Board::crossesEnemy(const Fighter& fighter, Vec way, float distance, const Fighter* except) const
{
    constexpr float brush = standReachMm * 0.7F;
    return !fighter.profile().flies && std::ranges::any_of(sides[1 - fighter.piece->side], [&](const Fighter* enemy) {
        const Vec offset = enemy->at - fighter.at;
        const float along = offset.dot(way);
        return along > 0 && along < distance && std::abs(offset.dot(way.right())) < brush && enemy != except;
    });
}

std::optional<int> Board::openFace(const Fighter& fighter, const Fighter& enemy) const
{
    for (const int face : facesToward(enemy.facing, fighter.at - enemy.at)) {
        if (!enemy.foes[face] && hasRoom(fighter, enemy.at + outward(enemy.facing, face) * standReachMm))
            return face;
    }
    return std::nullopt;
}

bool Board::charge(Fighter& fighter, Fighter& enemy, int face)
{
    const Vec place = enemy.at + outward(enemy.facing, face) * standReachMm;
    const float distance = (place - fighter.at).length();
    if (distance > static_cast<float>(fighter.profile().moveMm))
        return false;
    if (distance > 1) {
        const Vec way = (place - fighter.at) * (1 / distance);
        const Walk done = walk(fighter, way, distance);
        if (done.distance < distance - 0.5F || done.meetsObstacle || crossesEnemy(fighter, way, distance, &enemy))
            return false;
    }
    fighter.at = place;
    fighter.facing = outward(enemy.facing, face) * -1;
    fighter.foes[Front] = &enemy;
    enemy.foes[face] = &fighter;
    ++fighter.foeCount;
    ++enemy.foeCount;
    fighter.hasMoved = fighter.hasCharged = true;
    fighter.roundsInFront = 0;
    if (face == Front) {
        enemy.hasCharged = false;
        enemy.roundsInFront = 0;
    }
    return true;
}

bool Board::advance(Fighter& fighter, Vec goal)
{
    // Cosine and sine: straight on, then ever wider by one hand, then by the other.
    constexpr std::array<Vec, 8> turns{
        {{1, 0}, {cos30, 0.5F}, {0.5F, cos30}, {0, 1}, {-0.5F, cos30}, {cos30, -0.5F}, {0.5F, -cos30}, {0, -1}}};
    const float distance = (goal - fighter.at).length();
    if (distance < 1)
        return false;
    const Vec straight = (goal - fighter.at) * (1 / distance);
    for (const Vec turn : turns) {
        const Vec way = straight * turn.x + straight.right() * (turn.y * fighter.detour);
        const Walk done = walk(fighter, way, distance);
        const Vec end = fighter.at + way * done.distance;
        if (done.distance < std::min(distance, static_cast<float>(fighter.profile().moveMm) / 4) - 0.5F
            || !hasRoom(fighter, end) || crossesEnemy(fighter, way, done.distance, nullptr))
            continue;
        fighter.at = end;
        fighter.facing = way;
        fighter.hasMoved = true;
        fighter.isWading = done.meetsObstacle;
        if (turn.y < 0)
            fighter.detour = -fighter.detour;
        return true;
    }
    return false;
}

void Board::disengage(Fighter& fighter)
{
    for (Fighter*& foe : fighter.foes) {
        if (!foe)
            continue;
        std::ranges::replace(foe->foes, &fighter, nullptr);
        --foe->foeCount;
        foe = nullptr;
    }
    fighter.foeCount = 0;
}

} // namespace bg::amw
