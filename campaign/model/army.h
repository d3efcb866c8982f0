#pragma once

#include "map/router.h"
#include "model/ids.h"

namespace bg {

constexpr int mostMenInUnit = 1000000;
constexpr int mostUnits = 200;

// Names are unique within an army.
struct Unit {
    QString name;
    QString type;
    int men = 0;

    bool operator==(const Unit&) const = default;
    static constexpr auto table = "army_unit";
    static void fields(auto& self, auto& visit) { visit("name", self.name)("type", self.type)("men", self.men); }
};

// L4: captured men, who belong to a player, to a neutral, or to a neutral that served a player.
struct Prisoners {
    std::optional<PlayerId> owner;
    std::optional<ArmyId> neutral;
    std::optional<PlayerId> captor; // all that their owner knows of where they are
    QString unit;
    QString type;
    int men = 0;

    bool operator==(const Prisoners&) const = default;
    static constexpr auto table = "army_prisoner";
    static void fields(auto& self, auto& visit)
    {
        visit("owner", self.owner)("neutral", self.neutral)("captor", self.captor)("unit", self.unit);
        visit("type", self.type)("men", self.men);
    }
};

struct Army {
    ArmyId id;
    QString name;
    std::optional<PlayerId> owner;
    bool isNeutral = false;
    bool isDisplaced = false; // a beaten neutral waiting for its home to be left (D4)
    Hex hex;
    std::optional<Hex> cameFrom;
    std::vector<Hex> march; // the waypoints still ahead, ending with the destination
    std::optional<PlayerId> deputy;
    std::optional<BattleId> battle;
    std::vector<Unit> units;
    std::vector<Prisoners> prisoners;
    bool isSailing = false; // X7: its march is a voyage
    bool isAtSea = false;
    bool hasLanded = false; // its ships still wait where it came from
    bool isLate = false;    // X10: to its battle
    bool isHalted = false;  // X12: for the coming turn

    bool operator==(const Army&) const = default;
    static constexpr auto table = "army";
    static void fields(auto& self, auto& visit)
    {
        visit("id", self.id)("name", self.name)("owner", self.owner)("neutral", self.isNeutral);
        visit("displaced", self.isDisplaced)("hex", self.hex)("came_from", self.cameFrom)("march", self.march);
        visit("deputy", self.deputy)("battle", self.battle)("units", self.units)("prisoners", self.prisoners);
        visit("sailing", self.isSailing)("at_sea", self.isAtSea)("landed", self.hasLanded)("late", self.isLate);
        visit("halted", self.isHalted);
    }
};

// How one side stands with a neutral.
struct Attitude {
    SideId side;
    int deafUntil = 0; // the last turn in which its envoys are not heard (D2)
    bool knowsDestroyed = false;

    bool operator==(const Attitude&) const = default;
    static constexpr auto table = "neutral_standing";
    static void fields(auto& self, auto& visit)
    {
        visit("side", self.side)("deaf_until", self.deafUntil)("knows_destroyed", self.knowsDestroyed);
    }
};

// A neutral's home, which is public and so outlives the army: only those who saw it destroyed know better (K4).
struct Neutral {
    ArmyId id;
    QString name;
    Hex home;
    std::vector<Attitude> attitudes;
    bool isHidden = false; // X12: its home is not public

    Attitude attitudeTo(const SideId& side) const;
    void setAttitude(const Attitude& attitude);

    bool operator==(const Neutral&) const = default;
    static constexpr auto table = "neutral";
    static void fields(auto& self, auto& visit)
    {
        visit("id", self.id)("name", self.name)("home", self.home)("standings", self.attitudes)("hidden",
                                                                                                self.isHidden);
    }
};

Points pointsOf(const RuleSet& rules, const Unit& unit);
Points pointsOf(const RuleSet& rules, const Army& army);
int menOf(const Army& army);
Mobility mobilityOf(const RuleSet& rules, const Army& army);

const Unit* findUnit(const Army& army, const QString& name);
QStringList unitNames(const Army& army);

// Merges into a unit of the same name and type; else adds one, renamed if the name is taken.
void addMen(Army& army, const Unit& unit);
// Whether addMen would keep it within mostUnits.
bool hasRoomFor(const Army& army, const Unit& unit);
// Takes no more than there are, drops a unit left empty, and returns the men taken.
int removeMen(Army& army, const QString& unitName, int men);
void addPrisoners(Army& army, const Prisoners& prisoners);

// Refuses a unit that breaks P3 or P4.
void checkUnit(const RuleSet& rules, const Unit& unit);

} // namespace bg
