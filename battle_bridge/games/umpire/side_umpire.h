#pragma once

#include "model/event.h"
#include "ruleset/rule_set.h"

#include <exception>

namespace bg {

// The dice that were thrown on the table for one action, in the order in which it needs them.
struct ThrownDice {
    std::vector<int> shown;
    bool asksForMore = false; // else the app rolls the rest
};

// Stops an action that needs one more real die. It is run again from its start once that is known.
struct DieWanted : std::exception {
    DieWanted(int dieSides, QString what, QStringList said)
        : sides(dieSides), purpose(std::move(what)), soFar(std::move(said))
    {
    }

    int sides;
    QString purpose;
    QStringList soFar;
};

// The dice and the voice of one action.
class SideUmpire {
public:
    SideUmpire(const RuleSet& rules, QString seed, int drawn, ThrownDice thrown);

    // A modifier counts as often as it is named.
    Roll roll(const QString& table, const QString& purpose, const QStringList& modifiers = {});
    int die(int sides, const QString& purpose, const QString& rule);
    // One of `count`, from 0. Never a real die.
    int pick(int count);
    void say(const QString& line) { m_lines << line; }

    const RuleSet& rules() const { return m_rules; }
    const QStringList& lines() const { return m_lines; }
    int drawn() const { return m_drawn; }
    void refuseSpareDice(const QString& rule) const;

private:
    int cast(int sides, const QString& purpose, const QString& rule);

    const RuleSet& m_rules;
    QString m_seed;
    int m_drawn;
    ThrownDice m_thrown;
    size_t m_used = 0;
    QStringList m_lines;
};

// Refuses a number that the die cannot show, and a modifier that the table lacks.
Roll lookUp(const DiceTable& table, int die, const QStringList& modifiers = {});
// "D6 shows 5, +1 elite = 6 → fervour"
QString lookUpText(const Roll& roll);
// A result's or modifier's id, as words.
QString termText(const QString& id);

} // namespace bg
