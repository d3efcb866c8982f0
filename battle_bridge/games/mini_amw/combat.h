#pragma once

#include "field/ground.h"
#include "systems/amw_rules.h"

#include <algorithm>

// A1 to A5: the one copy of the combat rules, for the umpire and for the battles that the app fights.
namespace bg::amw {

enum class Throw { Artillery, Hit, Cover, Save, Morale };
constexpr auto enumNames(Throw)
{
    return std::array{"artillery", "hit", "cover", "save", "morale"};
}

constexpr int coverHitsOn = 4;

struct Attack {
    int dice = 0;
    int hitsOn = 4;
    int savesOn = noSave;
    int moraleOn = 0; // 0: it forces no check
    bool isArtillery = false;
    bool isHalved = false;
    bool overruns = false;
};

struct MeleeEdge {
    bool isFirstRound = false;
    bool hasCharged = false;
    bool isUphill = false;
    bool isOnFlank = false; // or rear
    bool hasPoorFooting = false;
    bool isAgainstCover = false;
};

// What the ground does to the blows of a stand. `own` and `foes` are the Ground's flags under it and under its enemy.
inline MeleeEdge edgeOfGround(const AmwRules& rules, const Profile& fighter, unsigned own, unsigned foes,
                              bool isFirstRound)
{
    const unsigned ownAlone = own & ~foes;
    const unsigned foesAlone = foes & ~own;
    const bool stormsWalls = (foesAlone & Ground::Walled) != 0;
    const bool labours =
        (foesAlone & Ground::Hill) != 0 || (ownAlone & Ground::River) != 0
        || (fighter.isHorse && ((own | foes) & (Ground::Bad | Ground::Wood | (isFirstRound ? Ground::Heavy : 0))) != 0);
    return {.isFirstRound = isFirstRound,
            .isUphill = (ownAlone & (Ground::Hill | Ground::Walled)) != 0
                        || (rules.groundCounts && (foesAlone & Ground::River) != 0),
            .hasPoorFooting = stormsWalls || (rules.groundCounts && labours && !fighter.flies),
            .isAgainstCover = stormsWalls || (rules.groundCounts && (foesAlone & Ground::Town) != 0)};
}

struct Shelter {
    bool isCover = false; // a hit must be confirmed
    bool isCrest = false; // a hill or a river's bank: harder to hit
};

inline Shelter shelterOf(const AmwRules& rules, unsigned shooters, unsigned targets)
{
    const unsigned targetsAlone = targets & ~shooters;
    return {(targets & Ground::Wood) != 0 || (targetsAlone & Ground::Walled) != 0,
            rules.groundCounts && (targetsAlone & (Ground::Hill | Ground::Bank)) != 0};
}

// Light troops shoot all round, and others within 45° of straight ahead.
inline bool isInArc(const Profile& shooter, Vec facing, Vec offset)
{
    return shooter.isAgile() || offset.isAheadOf(facing);
}

inline bool hasLostMissiles(const Profile& profile, int casualties)
{
    return profile.shootsUntil && casualties >= *profile.shootsUntil;
}

inline bool mayShoot(const Profile& profile, int casualties, bool hasMoved)
{
    return profile.weapon && !hasLostMissiles(profile, casualties) && (!hasMoved || profile.isAgile());
}

// A3.
inline bool mayWithdraw(const Profile& profile, const Profile& enemy, int roundsFought)
{
    return profile.isNimble && (enemy.isHeavyHorse || enemy.isNimble) && roundsFought >= 1;
}

inline Attack shot(const Profile& shooter, const Profile& target, const Shelter& shelter)
{
    const Weapon& weapon = *shooter.weapon;
    return {.dice = shooter.shots,
            .hitsOn = std::min(6, weapon.hitsOn + shelter.isCrest),
            .savesOn = weapon.isArtillery ? noSave : std::min(noSave, target.savesOn + weapon.savePenalty),
            .isArtillery = weapon.isArtillery,
            .isHalved = shelter.isCover};
}

inline int listedDice(const Profile& fighter, const Profile& target)
{
    const int listed = fighter.meleeDice[target.column];
    return (fighter.takesOneHit ? std::max(1, listed / 4) : listed) + fighter.extraDice;
}

inline Attack blow(const AmwRules& rules, const Profile& fighter, const Profile& target, const MeleeEdge& edge)
{
    if (fighter.isArtillery() || target.isArtillery())
        return {.overruns = target.isArtillery()};
    const bool hasImpact = edge.hasCharged && fighter.hasImpact && !edge.hasPoorFooting;
    const int impetus = edge.isFirstRound ? hasImpact + edge.isUphill : 0;
    return {.dice = listedDice(fighter, target) + impetus + edge.isOnFlank,
            .hitsOn = std::min(6, rules.meleeHitsOn + edge.hasPoorFooting),
            .savesOn = target.savesOn,
            .moraleOn = target.moraleOn,
            .isHalved = edge.isAgainstCover};
}

// The casualties of one attack, no more than the target can take. `dice.roll(purpose, needed)` gives each D6, and is
// told by `dice.expect(count)` how many of a kind are coming.
template <class Dice>
int casualtiesOf(const AmwRules& rules, const Attack& attack, int hitsLeft, Dice& dice)
{
    const auto passes = [&](Throw purpose, int count, int needed) {
        dice.expect(count);
        int passed = 0;
        for (int i = 0; i < count; ++i)
            passed += dice.roll(purpose, needed) >= needed ? 1 : 0;
        return passed;
    };
    if (attack.overruns)
        return hitsLeft;
    int count = attack.dice;
    if (attack.isArtillery) {
        dice.expect(1);
        count *= rules.artilleryDice[dice.roll(Throw::Artillery, 0) - 1];
    }
    int hits = passes(Throw::Hit, count, attack.hitsOn);
    if (attack.isHalved)
        hits = passes(Throw::Cover, hits, coverHitsOn);
    if (attack.savesOn < noSave)
        hits -= passes(Throw::Save, hits, attack.savesOn);
    if (attack.moraleOn > 0 && hits < hitsLeft)
        hits += hits - passes(Throw::Morale, hits, attack.moraleOn);
    return std::min(hits, hitsLeft);
}

} // namespace bg::amw
