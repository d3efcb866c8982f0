#include "games/umpire/side_umpire.h"

#include "base/language.h"
#include "base/refusal.h"
#include "draft/dice.h"

#include <algorithm>

namespace bg {
namespace {

void checkDie(int die, int sides, const QString& rule)
{
    if (die < 1 || die > sides)
        refuse(fill(Text::tr("A D%1 cannot show %2. Give a number from 1 to %1."), sides, die), rule);
}

} // namespace

QStringList Account::linesOf(bool areDetails) const
{
    QStringList found;
    for (int i = 0; i < lines.size(); ++i) {
        if (details.contains(i) == areDetails)
            found << lines[i];
    }
    return found;
}

SideUmpire::SideUmpire(const RuleSet& rules, QString seed, int drawn, ThrownDice thrown)
    : m_rules(rules), m_seed(std::move(seed)), m_drawn(drawn), m_thrown(std::move(thrown))
{
}

int SideUmpire::cast(int sides, const QString& purpose, const QString& rule, int count)
{
    if (m_used < m_thrown.shown.size()) {
        checkDie(m_thrown.shown[m_used], sides, rule);
        return m_thrown.shown[m_used++];
    }
    if (m_thrown.asksForMore)
        throw DieWanted(sides, count, purpose, m_account.lines);
    return pick(sides) + 1;
}

int SideUmpire::pick(int count)
{
    return keyedDie(m_seed, {0, "side-game", {}, m_drawn++}, 0, count) - 1;
}

int SideUmpire::die(int sides, const QString& purpose, const QString& rule)
{
    const int shown = cast(sides, purpose, rule);
    note(fill(Text::tr("%1: D%2 shows %3"), purpose, sides, shown));
    return shown;
}

Roll SideUmpire::roll(const QString& table, const QString& purpose, const QStringList& modifiers, bool namesResult)
{
    const DiceTable& found = m_rules.table(table);
    // A rule set may drop a modifier.
    QStringList known = modifiers;
    known.removeIf([&](const QString& name) { return !found.modifiers.contains(name); });
    Roll made = lookUp(found, cast(found.die, purpose, found.rule), known);
    note(fill("%1: %2", purpose, lookUpText(made, namesResult)));
    return made;
}

void SideUmpire::refuseSpareDice(const QString& rule) const
{
    if (m_used < m_thrown.shown.size())
        refuse(fill(Text::tr("That is too many dice: this takes %1, and %2 were given."), qint64(m_used),
                    qint64(m_thrown.shown.size())),
               rule);
}

Roll lookUp(const DiceTable& table, int die, const QStringList& modifiers)
{
    checkDie(die, table.die, table.rule);
    Roll roll{.rule = table.rule, .sides = table.die, .die = die, .total = die};
    for (const QString& name : modifiers) {
        if (!table.modifiers.contains(name)) {
            QStringList known;
            for (const auto& [id, value] : table.modifiers)
                known << id;
            refuse(fill(Text::tr("The table “%1” has no modifier “%2”. %3"), table.id, name,
                        known.isEmpty() ? Text::tr("It takes none.") : suggestion(name, known)),
                   table.rule);
        }
        const Modifier modifier = table.modifier(name);
        roll.total += modifier.value;
        if (const auto same = std::ranges::find(roll.modifiers, name, &Modifier::name); same != roll.modifiers.end())
            same->value += modifier.value;
        else
            roll.modifiers.push_back(modifier);
    }
    const DiceTable::Row& row = table.rowFor(die, roll.total);
    roll.result = row.result;
    roll.percent = row.percent;
    return roll;
}

QString lookUpText(const Roll& roll, bool namesResult)
{
    QString text = fill(Text::tr("D%1 shows %2"), roll.sides, roll.die);
    for (const Modifier& modifier : roll.modifiers)
        text += fill(", %1 %2", signedText(modifier.value), termText(modifier.name));
    if (!roll.modifiers.empty())
        text += fill(" = %1", roll.total);
    // These two tables give a number, which is shown already.
    if (namesResult && roll.result != "score" && roll.result != "figures")
        text += " → " + termText(roll.result);
    return roll.percent > 0 ? text + fill(" %1%", roll.percent) : text;
}

QString termText(const QString& id)
{
    return ruleWord(QString(id).replace(u'-', u' '));
}

} // namespace bg
