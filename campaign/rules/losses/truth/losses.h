#pragma once

#include "draft/draft.h"

// Men who leave an army, and what follows when none is left.
namespace bg {

// These two are for losses in battle, which R2 counts. They take no more than the unit has, and return what they took.
int killMen(Draft& draft, const Army& army, const QString& unit, int men);
int captureMen(Draft& draft, const Army& army, const QString& unit, int men, const ArmyId& captor);

struct UnitLoss {
    ArmyId army;
    QString unit;
    int killed = 0;
    int captured = 0;
};

struct Fight {
    Armies captors; // with none, nobody is captured
    QString rule;
    Hex hex;
    Audience witnesses;
};

// Kills, captures and logs. An army that is left empty is still to be destroyed.
void takeLosses(Draft& draft, const std::vector<UnitLoss>& losses, const Fight& fight);

// Away from any battle: that share of each unit, sparing single beings unless it is all. It is logged with `kind`, and
// an army that is left empty is destroyed.
void loseShare(Draft& draft, const Army& army, int percent, const Kind<ArmyRef, Amount>& kind, const QString& rule,
               const Audience& told);

// L4: to their owner's settlement nearest to `from`.
void freePrisoners(Draft& draft, const std::vector<Prisoners>& prisoners, Hex from);

// P7. Its prisoners go free, its commander falls, and the `witnesses` know a neutral to be gone.
void destroyArmy(Draft& draft, const Army& army, const std::vector<Party>& witnesses);

// Moves an army, and a neutral's settlements with it, to another player or to none (T4, D2, D4).
void changeOwner(Draft& draft, const Army& army, const std::optional<PlayerId>& owner);
void changeOwner(Settlement& settlement, const std::optional<PlayerId>& owner);

} // namespace bg
