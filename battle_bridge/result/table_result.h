#pragma once

#include "draft/draft.h"
#include "forces/setup.h"

namespace bg {

// L2: what the victors choose for a stand that they destroyed from front and rear at once.
enum class Fate { Killed, Captured };
constexpr auto enumNames(Fate)
{
    return std::array{"killed", "captured"};
}

struct MenLost {
    int killed = 0;
    int captured = 0;

    bool operator==(const MenLost&) const = default;
};

// A battle's end as the GM reads it off the table.
struct TableResult {
    std::optional<Role> winner; // none: a draw
    std::set<QString> lost;
    std::map<QString, Fate> surrounded; // lost too
    std::vector<PlayerId> fallen;
    std::optional<Hex> retreatTo;
    std::optional<int> revision; // of the sheet that was played
    QString overrideReason;
    std::set<QString> routed; // W6: lost to beasts, so that none of their men is captured
    // X5, in place of the stands. With no losses entered, they go by the margin.
    std::optional<Margin> margin;
    std::map<QString, MenLost> entered; // by the unit's line

    bool operator==(const TableResult&) const = default;
};

// B5 and B6: whether the stands lost have broken that side.
bool isBroken(const RuleSet& rules, const Setup& setup, Role role, const TableResult& result);

// What is allowed in that result, but is often a slip.
QStringList doubtsAbout(const State& state, const Setup& setup, const TableResult& result);

// L1 to L3: turns the stands into men, and hands that outcome to the campaign.
void enterResult(Draft& draft, BattleId id, const TableResult& result);

} // namespace bg
