#pragma once

#include "map/hex.h"
#include "model/ids.h"

#include <vector>

namespace bg {

constexpr int highestValue = 10000;

enum class SettlementKind { Town, Fortification };
constexpr auto enumNames(SettlementKind)
{
    return std::array{"town", "fortification"};
}

// One part of a levy: whole stands of a type, or men for the unit named.
struct Recruits {
    QString type;
    int men = 0;
    QString unit;
    std::optional<ArmyId> into;

    bool operator==(const Recruits&) const = default;
    static constexpr auto table = "settlement_levy";
    static void fields(auto& self, auto& visit)
    {
        visit("type", self.type)("men", self.men)("unit", self.unit)("into_army", self.into);
    }
};

struct Settlement {
    SettlementId id;
    QString name;
    Hex hex;
    SettlementKind kind = SettlementKind::Town;
    int value = 0;
    std::optional<PlayerId> owner;
    std::optional<ArmyId> neutral; // with which it comes and goes (D4)
    std::optional<PlayerId> deputy;
    std::optional<SideId> besieger;
    int siegeTurns = 0;
    std::optional<int> levyYear; // the last winter that is settled
    bool isLevyKept = false;     // for the owner's first free turn (C3)
    std::vector<Recruits> lastLevy;

    bool operator==(const Settlement&) const = default;
    static constexpr auto table = "settlement";
    static void fields(auto& self, auto& visit)
    {
        visit("id", self.id)("name", self.name)("hex", self.hex)("kind", self.kind)("value", self.value);
        visit("owner", self.owner)("neutral", self.neutral)("deputy", self.deputy)("besieger", self.besieger);
        visit("siege_turns", self.siegeTurns)("levy_year", self.levyYear)("levy_kept", self.isLevyKept);
        visit("last_levy", self.lastLevy);
    }
};

} // namespace bg
