#pragma once

#include "field/field.h"
#include "forces/battle_rules.h"
#include "model/event.h"

namespace bg {

// In a club's own game (X5), a whole unit.
struct Stand {
    QString id;
    ArmyId army;
    QString armyName;
    QString unit;
    QString type;
    int men = 0;
    int hits = 0;     // that it starts with
    int mostHits = 0; // that destroy it

    bool operator==(const Stand&) const = default;
    static constexpr auto table = "stands";
    static void fields(auto& self, auto& visit)
    {
        visit("id", self.id)("army_key", self.army)("army", self.armyName)("unit", self.unit)("type", self.type);
        visit("men", self.men)("hits", self.hits)("most_hits", self.mostHits);
    }
};

// Men who stay off the table, unharmed.
struct Reserve {
    QString armyName;
    QString unit;
    QString type;
    int men = 0;

    bool operator==(const Reserve&) const = default;
    static constexpr auto table = "off_table";
    static void fields(auto& self, auto& visit)
    {
        visit("army", self.armyName)("unit", self.unit)("type", self.type)("men", self.men);
    }
};

// B3: why a force has not the stands that B2 gives it.
enum class Shortfall { None, OnlySingles, Singles, TooFewMen, KeepsPoints };
constexpr auto enumNames(Shortfall)
{
    return std::array{"none", "only-singles", "singles", "too-few-men", "keeps-points"};
}

struct TableForce {
    std::vector<Stand> stands;
    std::vector<Reserve> offTable;
    int campaignStands = 0;
    int targetStands = 0;
    Shortfall shortfall = Shortfall::None;
    Points points = 0;
    int breaksAt = 0;          // stands left (B5)
    Points breaksAtPoints = 0; // AP lost, under hott (B6)

    bool operator==(const TableForce&) const = default;
    static void fields(auto& self, auto& visit)
    {
        visit("stands", self.stands)("off_table", self.offTable)("campaign_stands", self.campaignStands);
        visit("target_stands", self.targetStands)("shortfall", self.shortfall)("points", self.points);
        visit("breaks_at", self.breaksAt)("breaks_at_points", self.breaksAtPoints);
    }
};

// A battle as it stands on the table. It is stored, and made anew only when its forces or options change.
struct Setup {
    BattleId battle = 0;
    int revision = 1;
    TableOptions options;
    int boardMm = 0;
    TableForce attacker;
    TableForce defender;
    Field field;

    const TableForce& force(Role role) const { return role == Role::Attacker ? attacker : defender; }
    // The length of the edges by which the sides enter.
    int frontMm() const
    {
        return options.isOwn() ? std::min(largestBoardMm, boardMm * options.ownGame.frontMm / options.ownGame.depthMm)
                               : boardMm;
    }
    // It must be one of these.
    const Stand& stand(const QString& id) const;

    bool operator==(const Setup&) const = default;
    static void fields(auto& self, auto& visit)
    {
        visit("battle", self.battle)("revision", self.revision)("system", self.options.system);
        visit("target_stands", self.options.targetStands)("stands_at_hand", self.options.standsAtHand);
        visit("true_size", self.options.isTrueSize)("chosen_board_mm", self.options.boardMm)("board_mm", self.boardMm);
    }
};

// B6: under hott a stand is a whole element, however many men it carries. In a force that an earlier release set up,
// it counts by its men, as that force's break point does.
Points elementPoints(const RuleSet& rules, const TableForce& force, const Stand& stand);

// "Breaks at 2 stands left." Empty in a club's own game.
QString breakText(const Setup& setup, Role role);

QJsonObject setupToJson(const Setup& setup);
Setup setupFromJson(const QJsonObject& json);

StoredSetup storedForm(const Setup& setup);
// Refuses a battle that is not open.
Setup setupOf(const State& state, BattleId id);

} // namespace bg
