#include "bots/staff.h"

#include "rules/movement/march.h"

#include <algorithm>

namespace bg {
namespace {

constexpr int strikingDistance = 3;

Points pointsAt(const std::map<Hex, Points>& points, Hex hex)
{
    const auto found = points.find(hex);
    return found == points.end() ? 0 : found->second;
}

// Not qHash, which differs between platforms.
quint64 mixed(quint64 hash, quint64 value)
{
    hash = (hash ^ value) * 0x9e3779b97f4a7c15ULL;
    return hash ^ (hash >> 29);
}

Points usualArmyOf(const World& world)
{
    double sum = 0;
    double squares = 0;
    for (const Army& army : world.armies) {
        const auto points = static_cast<double>(pointsOf(world.rules(), army));
        sum += points;
        squares += points * points;
    }
    return sum > 0 ? static_cast<Points>(squares / sum) : 0;
}

} // namespace

Staff::Staff(const PlayerView& known, const Player& self)
    : view(known), player(self), router(known.map, known.rules()), supply(known), avoided(avoidedHomes(known, self.id))
{
    supply.addSightings(view);
    for (const QChar letter : view.seedFingerprint + player.id.key)
        m_temper = mixed(m_temper, letter.unicode());
    m_usualArmy = usualArmyOf(view);
    for (const Hex home : avoided)
        m_garrisons[home] = m_usualArmy / 2;
    for (const Settlement& town : view.settlements) {
        m_largestArmy = std::max(m_largestArmy, wholePoints(town.value) * view.rules().settlements.supportFactor);
        if (!town.owner)
            continue;
        // A neutral that serves a player is unlikely to be at home; one levy probably is.
        if (isEnemy(partyOf(view, town.owner)))
            m_garrisons[town.hex] = wholePoints(town.value);
        else
            m_garrisons.erase(town.hex);
    }
    if (view.rules().scouting.isEnabled)
        readSightings();
    else
        readArmies();
}

// X2: without fog there is nothing to guess.
void Staff::readArmies()
{
    m_garrisons.clear();
    for (const Army& army : view.armies) {
        if (!army.battle && !army.isAtSea && isEnemy(partyOf(view, army)))
            (army.owner ? m_enemies : m_garrisons)[army.hex] += pointsOf(view.rules(), army);
    }
    reckonThreats();
}

void Staff::reckonThreats()
{
    for (const auto& [hex, points] : m_enemies) {
        m_garrisons.erase(hex);
        for (const Hex near : view.map.within(hex, strikingDistance))
            m_threats[near] = std::max(m_threats[near], points);
    }
}

void Staff::readSightings()
{
    // Allies' reports of one hex are of the same armies: believe the largest.
    std::map<std::tuple<Hex, bool, PlayerId>, Points> reports;
    for (const Sighting& seen : view.sightings) {
        const int age = std::max(1, view.campaign.turn - seen.turn);
        const Points guess = seen.side ? m_usualArmy : m_usualArmy / 2;
        const Points points = seen.ap ? wholePoints(*seen.ap) : guess;
        if (isEnemy(seen.side) && (!seen.side || age <= 2))
            reports[{seen.hex, seen.side.has_value(), seen.player}] += seen.side ? points / age : points;
    }
    std::map<Hex, Points> neutrals;
    for (const auto& [report, points] : reports) {
        Points& believed = (std::get<bool>(report) ? m_enemies : neutrals)[std::get<Hex>(report)];
        believed = std::max(believed, points);
    }
    reckonThreats();
    for (const auto& [hex, points] : neutrals)
        m_garrisons[hex] = points;
}

Points Staff::defenceAt(Hex hex) const
{
    return std::max(pointsAt(m_enemies, hex), pointsAt(m_garrisons, hex));
}

Points Staff::threatTo(Hex hex) const
{
    return pointsAt(m_threats, hex);
}

std::optional<Route> Staff::route(const Army& army, Hex to)
{
    return router.route(army.hex, {to}, mobilityOf(view, pieceOf(army.id)), avoided);
}

int Staff::liking(Hex hex, int mood) const
{
    return 80 + static_cast<int>(mixed(mixed(m_temper, hexCode(hex)), mood) % 41);
}

} // namespace bg
