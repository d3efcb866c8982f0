#pragma once

#include "model/event.h"

#include <set>

namespace bg {

// The die for a key, the same on every platform. docs/file-format.md gives the encoding and test vectors.
int keyedDie(const QString& seed, const DieKey& key, int rerolls, int sides);

QString randomSeed();
// 64 hexadecimal digits are taken as they are; anything else is hashed.
QString seedFrom(const QString& typed);
bool isGuessableSeed(const QString& typed);
// Safe to publish: it lets players check the seed once that is revealed.
QString seedFingerprint(const QString& seed);

// T3: a die that the GM rolled on the table, for one roll, for a subject's rolls, or for every roll of a kind.
struct RealDie {
    QString kind;
    QString subjectName;
    int value = 0;
    std::optional<DieKey> only;
};

struct Reroll {
    QString kind;
    QString subjectName;
    QString reason;
    std::optional<DieKey> only;
};

struct GmHand {
    std::vector<RealDie> realDice;
    std::vector<Reroll> rerolls; // one entry for each time
    QString reason;              // for the real dice
};

// Who a roll is for. The GM may call it by any of its names; the first is shown.
struct RollFor {
    DieKey key;
    QStringList names;
};

class Dice {
public:
    Dice(QString seed, GmHand hand);

    Roll roll(const DiceTable& table, const RollFor& subject, const std::vector<Modifier>& modifiers = {});
    // A plain die, for a choice that has no table.
    int draw(int sides, const QString& rule, const RollFor& subject);

    std::vector<Roll> takeRolls();
    // The GM's wishes that met no roll, as typed. Those for one roll of a preview lapse with that roll.
    QStringList unusedRealDice() const;
    QStringList unusedRerolls() const;

private:
    Roll cast(int sides, const QString& rule, const RollFor& subject);

    QString m_seed;
    GmHand m_hand;
    std::set<size_t> m_usedRealDice;
    std::set<size_t> m_usedRerolls;
    std::vector<Roll> m_rolls;
};

} // namespace bg
