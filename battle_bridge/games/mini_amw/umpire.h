#pragma once

#include "games/mini_amw/combat.h"
#include "games/mini_amw/table_battle.h"

namespace bg::amw {

enum class Deed { Shoot, Fight, Withdraw, Surround, Free, Correct };
constexpr auto enumNames(Deed)
{
    return std::array{"shoot", "fight", "withdraw", "surround", "free", "correct"};
}

enum class HigherGround { Neither, Fighter, Target };

// What the players say is happening. The umpire cannot see the table, so ranges and positions are theirs to judge.
struct Action {
    Deed deed = Deed::Shoot;
    QString stand;
    QString target;
    bool hasMoved = false;
    bool isIntoWood = false;
    bool isFirstRound = false; // in which `stand` is the one that charged
    bool isOnFlank = false;
    bool strikesBack = true;
    HigherGround higher = HigherGround::Neither;
    int hits = 0; // to add, in a correction
};

struct ThrownDie {
    QString stand; // that is attacked
    Throw purpose = Throw::Hit;
    int needed = 0;
    int face = 0;

    static constexpr auto table = "dice";
    static void fields(auto& self, auto& visit)
    {
        visit("against", self.stand)("purpose", self.purpose)("needed", self.needed)("face", self.face);
    }
};

// An action with its outcome. The game is the sum of these, so resuming runs no rule again.
struct Entry {
    Deed deed = Deed::Shoot;
    QString stand;
    QString target;
    int standHits = 0;
    int targetHits = 0;
    bool isRealDice = false;
    std::vector<ThrownDie> dice;

    static void fields(auto& self, auto& visit)
    {
        visit("deed", self.deed)("stand", self.stand)("target", self.target)("stand_hits", self.standHits);
        visit("target_hits", self.targetHits)("real_dice", self.isRealDice)("dice", self.dice);
    }
};

// The real dice that an action is still waiting for.
struct DiceWanted {
    QString against;
    Throw purpose = Throw::Hit;
    int count = 0;
    int needed = 0;
};

struct StandState {
    Stand stand;
    Role role = Role::Attacker;
    int hits = 0;
    bool isSurrounded = false;

    bool isDestroyed() const { return hits >= stand.mostHits; }
};

// A1 to A6, beside the table. What the rules forbid is refused.
class Umpire {
public:
    // Goes on from `saved`, if that is a game of this very setup.
    explicit Umpire(TableBattle battle, const QJsonObject& saved = {});
    QJsonObject document() const;

    const TableBattle& battle() const { return m_battle; }
    const std::vector<Entry>& entries() const { return m_entries; }
    const std::vector<StandState>& stands() const { return m_stands; }
    const StandState& stand(const QString& id) const { return m_stands[indexOf(id)]; }
    int roundsFought(const QString& a, const QString& b) const;

    // With the app's dice.
    void play(const Action& action);
    // With real dice, in the order asked for. If they are too few, nothing happens and the next throw is named.
    std::optional<DiceWanted> play(const Action& action, const std::vector<int>& faces);
    void undo();
    void restart();

    bool hasBroken(Role role) const;
    bool isOver() const { return hasBroken(Role::Attacker) || hasBroken(Role::Defender); }
    // As things stand. Surrounded stands are listed as captured, for the victors to decide.
    TableResult result() const;

private:
    size_t indexOf(const QString& id) const;
    void check(const Action& action) const;
    template <class Dice>
    Entry resolve(const Action& action, Dice& dice) const;
    void tally();

    TableBattle m_battle;
    std::vector<Entry> m_entries;
    std::vector<StandState> m_stands;
};

// "6 3 5", "635" or "6,3,5".
std::vector<int> readFaces(const QString& typed);

} // namespace bg::amw
