#pragma once

#include "field/site.h"
#include "games/mini_amw/table_battle.h"

namespace bg::amw {

// A battle without a campaign.
struct QuickSetup {
    QString rules;                 // a bundled rule set, or a path
    std::array<QString, 2> forces; // "4 spears, riders 250 men"
    Site site;                     // its terrain may be typed loosely, or name a region
    TableOptions options;
    std::optional<Procedure> procedure;
    int seed = 1;
};

TableBattle quickBattleOf(const QuickSetup& quick);

// What may be typed under those rules.
struct QuickChoices {
    QStringList troops;
    QStringList terrains;
};
QuickChoices quickChoices(const QString& rules);

// The bundled rule sets whose troops were made for Mini-AMW.
inline QStringList ruleSetsWithProfiles()
{
    return {"fantasy", "medieval"};
}

} // namespace bg::amw
