#pragma once

#include "model/player_view.h"
#include "rules/supply/supply.h"

namespace bg {

// What a bot makes of its view: where the enemy probably is, and how strong.
class Staff {
public:
    Staff(const PlayerView& known, const Player& self);

    const PlayerView& view;
    const Player& player;
    Router router;
    Supply supply;
    const std::set<Hex> avoided;

    bool isEnemy(const Party& party) const { return areEnemies(view, player.side, party); }
    // Other players' forces, as last reported.
    const std::map<Hex, Points>& enemies() const { return m_enemies; }
    // What an army that enters the hex should expect to fight, seen or not.
    Points defenceAt(Hex hex) const;
    // The strongest enemy that could fall on the hex within a turn.
    Points threatTo(Hex hex) const;
    // The size of the army in which the side's average man marches.
    Points usualArmy() const { return m_usualArmy; }
    // The most that the best settlement feeds: a larger army starves wherever it conquers.
    Points largestArmy() const { return m_largestArmy; }

    std::optional<Route> route(const Army& army, Hex to);
    // From 80 to 120. It varies with the campaign, so that no two open alike, but not from turn to turn.
    int liking(Hex hex, int mood = 0) const;

private:
    void readSightings();
    void readArmies();
    void reckonThreats();

    std::map<Hex, Points> m_enemies;
    std::map<Hex, Points> m_garrisons;
    std::map<Hex, Points> m_threats;
    Points m_usualArmy = 0;
    Points m_largestArmy = 0;
    quint64 m_temper = 0;
};

// An army under the bot's command, and what it is to do this turn.
struct Detachment {
    const Army* army = nullptr;
    Points points = 0;
    Hex halt;
    Route steps; // of this turn, towards its goal
    bool hasTask = false;
    bool strikes = false; // it reaches its objective now, with enough men, whatever that costs in supply or range
    Armies joiners;
    std::optional<Hex> landing; // X7: if it goes by sea
    bool takesCommander = false;
};
using Detachments = std::vector<Detachment>;

} // namespace bg
