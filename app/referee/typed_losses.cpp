#include "referee/typed_losses.h"

#include "base/enum_names.h"
#include "base/names.h"
#include "result/own_result.h"

#include <QRegularExpression>

namespace bg {
namespace {

// A comma parts entries, unless it is within a number.
std::vector<std::pair<QString, QString>> lossEntries(const QStringList& lists)
{
    static const QRegularExpression entry(R"(\G\s*([^=]+?)\s*=\s*([0-9](?:[0-9]|,[0-9]{1,3}\b)*[^,;=]*)(?:[,;]|$))");
    std::vector<std::pair<QString, QString>> entries;
    for (const QString& list : lists) {
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : entry.globalMatch(list)) {
            entries.emplace_back(match.captured(1), match.captured(2));
            done = match.capturedEnd();
        }
        if (done == 0 || !list.mid(done).trimmed().isEmpty())
            refuse(fill(Text::tr("Write a loss as UNIT=NUMBER, as in “Guard=400”, not as “%1”."), list), "X5");
    }
    return entries;
}

const Stand& pickLine(const Setup& setup, const QString& typed)
{
    std::vector<const Stand*> lines;
    QStringList names;
    QStringList alike;
    for (const Role role : bothRoles) {
        for (const Stand& line : setup.force(role).stands) {
            if (sameName(typed, line.id) || sameName(typed, line.armyName + u'/' + line.unit))
                return line;
            lines.push_back(&line);
            names << line.unit;
        }
    }
    QStringList distinct = names;
    distinct.removeDuplicates();
    const QString name = distinct[pickName(typed, distinct, Text::tr("No unit in this battle is called “%1”."))];
    for (const Stand* line : lines) {
        if (sameName(line->unit, name))
            alike << fill("%1 (%2)", line->id, line->armyName);
    }
    if (alike.size() > 1)
        refuse(fill(Text::tr("Several units are called %1. Write the line of one in its place: %2."), name,
                    listText(alike)),
               "X5");
    return *lines.at(names.indexOf(name));
}

} // namespace

std::map<QString, MenLost> readLosses(const RuleSet& rules, const Setup& setup, const QStringList& killed,
                                      const QStringList& captured)
{
    std::map<QString, MenLost> losses;
    for (const auto& [lists, fate] : {std::pair(killed, &MenLost::killed), std::pair(captured, &MenLost::captured)}) {
        QStringList named;
        for (const auto& [name, typed] : lossEntries(lists)) {
            const TypedAmount amount = readAmount(typed, rules.scale.count);
            const std::optional<Role> side = enumNamed<Role>(name.toLower());
            const Stand* line = side ? nullptr : &pickLine(setup, name);
            named << (line ? line->id : name.toLower());
            if (named.removeDuplicates() > 0)
                refuse(fill(Text::tr("%1 is named twice. Give it one number."), name), "X5");
            if (line)
                losses[line->id].*fate += menCounted(rules, line->type, amount.number, amount.count);
            for (const auto& [id, men] : side ? sharedOut(rules, setup.force(*side), amount) : std::map<QString, int>())
                losses[id].*fate += men;
        }
    }
    return losses;
}

} // namespace bg
