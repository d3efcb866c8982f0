#pragma once

#include "field/field_rules.h"
#include "field/site.h"
#include "forces/leaders.h"
#include "result/table_result.h"
#include "systems/amw_rules.h"

namespace bg::amw {

// All that a sheet, the umpire or the odds need, whether or not there is a campaign.
struct TableBattle {
    Setup setup;
    std::shared_ptr<const RuleSet> ruleSet;
    AmwRules amw;
    FieldRules fieldRules;
    quint64 seed = 0; // for the one battle that counts

    // In words, for the heading of a sheet.
    QString title;
    QString place;
    std::array<QString, 2> sides;
    Leaders leaders;
    std::vector<Latecomer> latecomers;

    const Profile& profileOf(const Stand& stand) const { return amw.profiles.at(stand.type); }
    // X10: null for a stand that is deployed.
    const Latecomer* latecomerOf(const Stand& stand) const;
    const QString& sideOf(Role role) const { return sides.at(static_cast<size_t>(role)); }
};

// Under hott.
std::optional<QPoint> strongholdOf(const TableBattle& battle);

// Without the words, and without the commanders, whom not every player may know of.
TableBattle tableBattleOf(const State& state, BattleId id);

} // namespace bg::amw
