#include "post/edit_words.h"

#include "model/columns.h"
#include "post/packs/report_parts.h"
#include "reports/words.h"

#include <algorithm>

namespace bg {
namespace {

template <class Record>
std::optional<Record> ownRecord(const QJsonObject& json, const PlayerId& viewer)
{
    if (json.isEmpty())
        return std::nullopt;
    const auto record = recordFromJson<Record>(json);
    return record.owner == viewer ? std::optional(record) : std::nullopt;
}

QString menChanges(const RuleSet& rules, const Army& before, const Army& after)
{
    QStringList names = unitNames(before) + unitNames(after);
    names.removeDuplicates();
    QStringList changes;
    for (const QString& name : names) {
        const Unit* was = findUnit(before, name);
        const Unit* is = findUnit(after, name);
        if (!was || !is || was->men != is->men)
            changes << fill(Text::tr("%1 from %2 to %3"), name,
                            amountFigure(rules, was ? amountOf(rules, *was) : Amount()),
                            amountText(rules, is ? amountOf(rules, *is) : Amount()));
    }
    return listText(changes);
}

// Later house rules may have dropped a troop type.
bool hasKnownTroops(const World& world, const Army& army)
{
    return std::ranges::all_of(army.units, [&](const Unit& unit) { return world.rules().troops.contains(unit.type); });
}

QString editText(const World& world, const std::optional<Army>& before, const std::optional<Army>& after)
{
    if (!after)
        return fill(Text::tr("The GM takes %1 from you."), before->name);
    if (!before)
        return fill(Text::tr("The GM gives you %1, at %2."), after->name, placeText(world, after->hex));
    QStringList sentences;
    if (before->name != after->name)
        sentences << fill(Text::tr("The GM renames %1 to %2."), before->name, after->name);
    if (before->hex != after->hex)
        sentences << fill(Text::tr("The GM moves %1 from %2 to %3."), after->name, placeText(world, before->hex),
                          placeText(world, after->hex));
    if (before->units != after->units && hasKnownTroops(world, *after)) {
        const QString men = menChanges(world.rules(), *before, *after);
        sentences << fill(Text::tr("The GM changes %1: %2."), after->name,
                          men.isEmpty() ? unitsText(world, *after) : men);
    }
    return sentences.join(u' ');
}

QString editText(const World& world, const std::optional<Settlement>& before, const std::optional<Settlement>& after)
{
    if (!after)
        return fill(Text::tr("The GM takes %1 from you."), before->name);
    if (!before)
        return fill(Text::tr("The GM gives you %1."), placeText(world, after->hex));
    const auto summary = [](const Settlement& town) {
        return fill(Text::tr("%1 of RV %2"), kindText(town.kind), town.value);
    };
    QStringList sentences;
    if (before->name != after->name)
        sentences << fill(Text::tr("The GM renames %1 to %2."), before->name, after->name);
    if (summary(*before) != summary(*after))
        sentences << fill(Text::tr("The GM changes %1: %2."), after->name, summary(*before) + " → " + summary(*after));
    return sentences.join(u' ');
}

// True if there was anything to tell.
template <class Record>
bool addEditOf(PackView& view, const RecordChange& change)
{
    const auto before = ownRecord<Record>(change.before, *view.viewer);
    const auto after = ownRecord<Record>(change.after, *view.viewer);
    if ((!before && !after) || editText(view, before, after).isEmpty())
        return false;
    view.edits.emplace_back([=](const World& world) { return editText(world, before, after); });
    return true;
}

void addEditOfLeader(PackView& view, const RecordChange& change, bool hasEditedArmy)
{
    const Player& viewer = view.players.at(*view.viewer);
    if (change.before.isEmpty() || change.after.isEmpty())
        return;
    if (change.table == Player::table) {
        const auto after = recordFromJson<Player>(change.after);
        if (after.id == viewer.id && view.rules().command.isEnabled
            && recordFromJson<Player>(change.before).command != after.command)
            view.edits.emplace_back([range = after.command](const World&) {
                return Text::tr("The GM sets your commander's range to %n hexes.", nullptr, range);
            });
    } else if (change.table == Commander::table && !hasEditedArmy) {
        const auto after = recordFromJson<Commander>(change.after);
        if (after.id == viewer.id && after.hex && recordFromJson<Commander>(change.before).hex != after.hex)
            view.edits.emplace_back([hex = *after.hex](const World& world) {
                return fill(Text::tr("After the GM's change, your commander is at %1."), placeText(world, hex));
            });
    } else if (change.table == Diplomat::table) {
        const auto after = recordFromJson<Diplomat>(change.after);
        if (after.id == viewer.side && after.hex && recordFromJson<Diplomat>(change.before).hex != after.hex)
            view.edits.emplace_back([hex = *after.hex](const World& world) {
                return fill(Text::tr("After the GM's change, the diplomat is at %1."), placeText(world, hex));
            });
    }
}

} // namespace

void addEditWords(PackView& view, const Changes& changes)
{
    bool hasEditedArmy = false;
    for (const RecordChange& change : changes) {
        if (change.table == Army::table)
            hasEditedArmy |= addEditOf<Army>(view, change);
        else if (change.table == Settlement::table)
            addEditOf<Settlement>(view, change);
    }
    for (const RecordChange& change : changes)
        addEditOfLeader(view, change, hasEditedArmy);
}

} // namespace bg
