#pragma once

#include "draft/draft.h"

// M4 to M6: what happens when enemies share a hex.
namespace bg {

// When each army entered its hex: a higher number is later, and an army not listed counts 0.
using Arrivals = std::map<ArmyId, int>;

// The armies of one party in one place.
struct Force {
    Party party;
    Armies armies;
    Points points = 0;
};
std::vector<Force> forcesAmong(const State& state, const Armies& armies);

// M4: whether `a` counts as the smaller. Between equals a die decides.
bool isSmaller(Draft& draft, const Force& a, const Force& b, Hex hex);

// X10: whether it is next to that hex, and free to enter it.
bool canMarchInSupport(Draft& draft, const Army& army, Hex hex);

// An army of that role's own side, or of an ally (X8).
void joinBattle(Draft& draft, BattleId id, const Army& army, Role role);

// X10: only during the marches can supporters still come.
enum class Support { None, MayCome };

// Opens or reinforces a battle, or brushes the weaker aside. `now` is the arrival of those who have just come.
void resolveContact(Draft& draft, Hex hex, const Arrivals& arrivals, int now, Support support = Support::None);

} // namespace bg
