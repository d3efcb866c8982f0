#include "model/truth/change_set.h"

#include "model/columns.h"

namespace bg {
namespace {

template <class Record>
void compare(const Record* before, const Record* after, Changes& changes)
{
    if (before && after && *before == *after)
        return;
    changes.push_back(
        {Record::table, before ? recordToJson(*before) : QJsonObject(), after ? recordToJson(*after) : QJsonObject()});
}

template <class Record>
void compareTables(const Records<Record>& before, const Records<Record>& after, Changes& changes)
{
    auto old = before.begin();
    auto now = after.begin();
    while (old != before.end() || now != after.end()) {
        const bool takeOld = now == after.end() || (old != before.end() && !((*now).id < (*old).id));
        const bool takeNew = old == before.end() || (now != after.end() && !((*old).id < (*now).id));
        compare<Record>(takeOld ? &*old++ : nullptr, takeNew ? &*now++ : nullptr, changes);
    }
}

template <class Record>
void applyTo(Records<Record>& table, const RecordChange& change)
{
    if (change.table != QLatin1String(Record::table))
        return;
    if (change.after.isEmpty())
        table.erase(recordFromJson<Record>(change.before).id);
    else
        table.put(recordFromJson<Record>(change.after));
}

void applyToMap(HexMap& map, const RecordChange& change)
{
    const HexRecord record = change.after.isEmpty() ? HexRecord{recordFromJson<HexRecord>(change.before).id}
                                                    : recordFromJson<HexRecord>(change.after);
    // A hex that goes may have gone already, with the edge of a map that has shrunk.
    if (map.isInGrid(record.id))
        map.set(record);
    else if (!change.after.isEmpty())
        refuse(Text::tr("The history names a hex that is off the map."));
}

void fitMapTo(HexMap& map, const Campaign& campaign)
{
    if (std::min(campaign.columns, campaign.rows) < 1 || std::max(campaign.columns, campaign.rows) > longestMapSide)
        refuse(Text::tr("The map has an impossible size."));
    map = map.resized(campaign.columns, campaign.rows);
    map.setNumbering(campaign.numbering);
}

} // namespace

Changes changesBetween(const State& before, const State& after)
{
    Changes changes;
    compare(&before.campaign, &after.campaign, changes);
    compare(&before.secrets, &after.secrets, changes);
    const int columns = std::max(before.map.columns(), after.map.columns());
    const int rows = std::max(before.map.rows(), after.map.rows());
    const HexMap oldMap = before.map.resized(columns, rows);
    const HexMap newMap = after.map.resized(columns, rows);
    for (const Hex hex : newMap.differences(oldMap)) {
        const HexRecord old = oldMap.record(hex);
        const HexRecord now = newMap.record(hex);
        compare(oldMap.contains(hex) ? &old : nullptr, newMap.contains(hex) ? &now : nullptr, changes);
    }
    State::tables([&](auto table) { compareTables(before.*table, after.*table, changes); });
    return changes;
}

Changes inverted(Changes changes)
{
    for (RecordChange& change : changes)
        change.before.swap(change.after);
    return changes;
}

void applyChanges(State& state, const Changes& changes)
{
    for (const RecordChange& change : changes) {
        if (change.table == QLatin1String(Campaign::table)) {
            state.campaign = recordFromJson<Campaign>(change.after);
            fitMapTo(state.map, state.campaign);
        } else if (change.table == QLatin1String(Secrets::table)) {
            state.secrets = recordFromJson<Secrets>(change.after);
            state.ruleSet = std::make_shared<RuleSet>(readRuleSet(state.secrets.rulesText, Text::tr("rule set")));
            state.map.dropUnusedNames();
        } else if (change.table == QLatin1String(HexRecord::table)) {
            applyToMap(state.map, change);
        } else {
            State::tables([&](auto table) { applyTo(state.*table, change); });
        }
    }
}

} // namespace bg
