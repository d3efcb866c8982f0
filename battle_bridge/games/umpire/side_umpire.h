#pragma once

#include "model/event.h"
#include "ruleset/rule_set.h"

#include <exception>
#include <set>

namespace bg {

// The dice that were thrown on the table for one action, in the order in which it needs them.
struct ThrownDice {
    std::vector<int> shown;
    bool asksForMore = false; // else the app rolls the rest
};

// What one action did. The lines that only give dice are shown below those that sum it up.
struct Account {
    QString title;
    QStringList lines;
    std::set<int> details; // places among the lines

    void note(const QString& line)
    {
        details.insert(static_cast<int>(lines.size()));
        lines << line;
    }
    QStringList linesOf(bool areDetails) const;
};

// Stops an action that needs one more real die. It is run again from its start once that is known.
struct DieWanted : std::exception {
    DieWanted(int dieSides, int dice, QString what, QStringList said)
        : sides(dieSides), count(dice), purpose(std::move(what)), soFar(std::move(said))
    {
    }

    int sides;
    int count; // of this throw, still to come
    QString purpose;
    QStringList soFar;
};

// The dice and the voice of one action.
class SideUmpire {
public:
    SideUmpire(const RuleSet& rules, QString seed, int drawn, ThrownDice thrown);

    // A modifier counts as often as it is named.
    Roll roll(const QString& table, const QString& purpose, const QStringList& modifiers = {}, bool namesResult = true);
    int die(int sides, const QString& purpose, const QString& rule);
    // One of `count`, from 0. Never a real die.
    int pick(int count);
    // A die that the caller writes down itself. `count` is how many of its throw are left, this one among them.
    int cast(int sides, const QString& purpose, const QString& rule, int count = 1);
    void say(const QString& line) { m_account.lines << line; }
    void note(const QString& line) { m_account.note(line); }

    const RuleSet& rules() const { return m_rules; }
    const Account& account() const { return m_account; }
    int drawn() const { return m_drawn; }
    void refuseSpareDice(const QString& rule) const;

private:
    const RuleSet& m_rules;
    QString m_seed;
    int m_drawn;
    ThrownDice m_thrown;
    size_t m_used = 0;
    Account m_account;
};

// Refuses a number that the die cannot show, and a modifier that the table lacks.
Roll lookUp(const DiceTable& table, int die, const QStringList& modifiers = {});
// "D6 shows 5, +1 elite = 6 → fervour"
QString lookUpText(const Roll& roll, bool namesResult = true);
// A result's or modifier's id, as words.
QString termText(const QString& id);

} // namespace bg
