#pragma once

#include "map/hex.h"
#include "model/ids.h"

#include <vector>

namespace bg {

enum class Role { Attacker, Defender };
constexpr auto enumNames(Role)
{
    return std::array{"attacker", "defender"};
}
inline constexpr std::array bothRoles{Role::Attacker, Role::Defender};
constexpr Role other(Role role)
{
    return role == Role::Attacker ? Role::Defender : Role::Attacker;
}

struct Participant {
    PlayerId player;
    Role role = Role::Attacker;
    std::optional<PlayerId> standIn;

    const PlayerId& fighter() const { return standIn ? *standIn : player; }

    bool operator==(const Participant&) const = default;
    static constexpr auto table = "battle_player";
    static void fields(auto& self, auto& visit)
    {
        visit("player", self.player)("role", self.role)("stand_in", self.standIn);
    }
};

// An open battle, all of it public. Its armies point to it. A closed one is an EndedBattle for a turn.
struct Battle {
    BattleId id = 0;
    Hex hex;
    int openedTurn = 0;
    Party attacker;
    Party defender;
    std::vector<Participant> participants;

    const Party& party(Role role) const { return role == Role::Attacker ? attacker : defender; }

    bool operator==(const Battle&) const = default;
    static constexpr auto table = "battle";
    static void fields(auto& self, auto& visit)
    {
        visit("id", self.id)("hex", self.hex)("opened_turn", self.openedTurn)("attacker", self.attacker);
        visit("defender", self.defender)("participants", self.participants);
    }
};

} // namespace bg
