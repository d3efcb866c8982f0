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
    bool isAlliance = false;   // X8
    std::optional<int> endsIn; // the turn at whose start it is over

    static QString idOf(const SideId& a, const SideId& b) { return a < b ? keyOf(a.key, b.key) : keyOf(b.key, a.key); }

    bool operator==(const Truce&) const = default;
    static constexpr auto table = "truce";
    static void fields(auto& self, auto& visit)
    {
        visit("id", self.id)("first_side", self.first)("second_side", self.second);
        visit("alliance", self.isAlliance)("ends_in", self.endsIn);
    }
};

// X8: half of a pact.
struct PactOffer {
    QString id;
    SideId from;
    SideId to;
    bool isAlliance = false;
    int turn = 0;

    static QString idOf(const SideId& from, const SideId& to) { return keyOf(from.key, to.key); }
    bool operator==(const PactOffer&) const = default;
    static constexpr auto table = "pact_offer";
    static void fields(auto& self, auto& visit)
    {
        visit("id", self.id)("from_side", self.from)("to_side", self.to)("alliance", self.isAlliance)("turn",
                                                                                                      self.turn);
    }
};

// X11. A view has only those that its viewer may know.
struct LedgerSum {
    QString ledger;
    int sum = 0;

    bool operator==(const LedgerSum&) const = default;
    static constexpr auto table = "player_account";
    static void fields(auto& self, auto& visit) { visit("ledger", self.ledger)("sum", self.sum); }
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
    std::vector<LedgerSum> accounts;

    bool operator==(const Player&) const = default;
    static constexpr auto table = "player";
    static void fields(auto& self, auto& visit)
    {
        visit("id", self.id)("name", self.name)("side", self.side)("command", self.command)("colour", self.colour);
        visit("person", self.person)("email", self.email)("replacements", self.replacements);
        visit("loot", self.loot)("language", self.language)("caretaker", self.hasCaretaker)("accounts", self.accounts);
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
    bool isSailing = false; // X7: his march is a voyage

    bool operator==(const Diplomat&) const = default;
    static constexpr auto table = "diplomat";
    static void fields(auto& self, auto& visit)
    {
        visit("id", self.id)("hex", self.hex)("march", self.march)("envoy_to", self.envoyTo);
        visit("envoy_for", self.envoyFor)("sailing", self.isSailing);
    }
};

} // namespace bg
