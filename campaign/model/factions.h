#pragma once

#include "map/hex.h"
#include "model/ids.h"

#include <vector>

namespace bg {

constexpr int mostPlayers = 64;

struct Side {
    SideId id;
    QString name;
    bool isIndependent = false;
    int diplomacyBonus = 0;
    bool hasWon = false;

    bool operator==(const Side&) const = default;
    static constexpr auto table = "side";
    static void fields(auto& self, auto& visit)
    {
        visit("id", self.id)("name", self.name)("independent", self.isIndependent);
        visit("diplomacy_bonus", self.diplomacyBonus)("won", self.hasWon);
    }
};

struct Truce {
    QString id;
    SideId first;
    SideId second;

    static QString idOf(const SideId& a, const SideId& b) { return a < b ? keyOf(a.key, b.key) : keyOf(b.key, a.key); }

    bool operator==(const Truce&) const = default;
    static constexpr auto table = "truce";
    static void fields(auto& self, auto& visit)
    {
        visit("id", self.id)("first_side", self.first)("second_side", self.second);
    }
};

// R2: stands of a restricted type that were lost in battle and may be raised again.
struct Replacement {
    QString type;
    int stands = 0;

    bool operator==(const Replacement&) const = default;
    static constexpr auto table = "player_replacement";
    static void fields(auto& self, auto& visit) { visit("type", self.type)("stands", self.stands); }
};

struct Player {
    PlayerId id;
    QString name;
    SideId side;
    int command = 0;
    QString colour;
    QString person;
    QString email;
    std::vector<Replacement> replacements;
    int loot = 0;              // U10: AP to recruit on top of the RV next winter
    QString language;          // of the packs and replies: an ISO 639 code, or empty for the GM's
    bool hasCaretaker = false; // a bot gives the orders that the player does not

    bool operator==(const Player&) const = default;
    static constexpr auto table = "player";
    static void fields(auto& self, auto& visit)
    {
        visit("id", self.id)("name", self.name)("side", self.side)("command", self.command)("colour", self.colour);
        visit("person", self.person)("email", self.email)("replacements", self.replacements);
        visit("loot", self.loot)("language", self.language)("caretaker", self.hasCaretaker);
    }
};

struct Commander {
    PlayerId id;
    std::optional<Hex> hex;        // none: fallen, with no successor yet
    std::optional<ArmyId> army;    // that he travels with
    std::optional<ArmyId> joining; // that he is riding to
    std::vector<Hex> march;
    bool isOut = false; // C5: the player has nothing left

    bool operator==(const Commander&) const = default;
    static constexpr auto table = "commander";
    static void fields(auto& self, auto& visit)
    {
        visit("id", self.id)("hex", self.hex)("army", self.army)("joining", self.joining)("march", self.march);
        visit("is_out", self.isOut);
    }
};

struct Diplomat {
    SideId id;
    std::optional<Hex> hex; // none: off the map (D3)
    std::vector<Hex> march;
    std::optional<ArmyId> envoyTo;
    std::optional<PlayerId> envoyFor;

    bool operator==(const Diplomat&) const = default;
    static constexpr auto table = "diplomat";
    static void fields(auto& self, auto& visit)
    {
        visit("id", self.id)("hex", self.hex)("march", self.march)("envoy_to", self.envoyTo);
        visit("envoy_for", self.envoyFor);
    }
};

} // namespace bg
