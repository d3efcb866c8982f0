#pragma once

#include "map/hex.h"
#include "model/ids.h"

#include <array>
#include <vector>

namespace bg {

enum class BattleEnding { Won, Drawn, Declined };
constexpr auto enumNames(BattleEnding)
{
    return std::array{"won", "drawn", "declined"};
}

struct Survivor {
    ArmyId army;             // it may have been destroyed since
    bool hasYielded = false; // it lost, withdrew, or attacked in a draw

    bool operator==(const Survivor&) const = default;
    static constexpr auto table = "ended_battle_army";
    static void fields(auto& self, auto& visit) { visit("army", self.army)("yielded", self.hasYielded); }
};

// A battle's outcome. It is kept until the next turn is resolved, for as long as it can be amended or pursued.
struct EndedBattle {
    BattleId id = 0;
    Hex hex;
    BattleEnding ending = BattleEnding::Won;
    bool isPursued = false; // U10
    std::vector<Survivor> survivors;

    bool operator==(const EndedBattle&) const = default;
    static constexpr auto table = "ended_battle";
    static void fields(auto& self, auto& visit)
    {
        visit("id", self.id)("hex", self.hex)("ending", self.ending)("pursued", self.isPursued);
        visit("survivors", self.survivors);
    }
};

} // namespace bg
