#include "model/truth/take_back.h"

#include "model/columns.h"

namespace bg {

namespace {

[[noreturn]] void refuseBuiltUpon(const QString& table, const QJsonObject& record)
{
    const QString name =
        record.contains("name") ? record["name"].toString() : nameInKey(record["id"].toVariant().toString());
    refuse(fill(Text::tr("A later step has changed %1 (%2) again, so this result cannot be taken back alone. Amend or "
                         "undo that step first, or edit the armies."),
                name, table));
}

// One record at three moments.
template <class Record>
struct Versions {
    Record before;
    Record after;
    Record now;
};

// Deals with the fields that a later step may also change. False if the record must not go back at all.
template <class Record>
bool reconcile(Versions<Record>&)
{
    return true;
}

// A battle's number is never given twice.
bool reconcile(Versions<Campaign>& campaign)
{
    if (campaign.now.nextBattle != campaign.after.nextBattle)
        campaign.before.nextBattle = campaign.after.nextBattle;
    return true;
}

// What is owed adds up across battles, so this step's share is taken out.
bool reconcile(Versions<Player>& player)
{
    for (const Replacement& owed : player.before.replacements)
        addReplacements(player.now, owed.type, owed.stands);
    for (const Replacement& owed : player.after.replacements)
        addReplacements(player.now, owed.type, -owed.stands);
    player.now.loot = std::max(0, player.now.loot + player.before.loot - player.after.loot);
    for (LedgerSum& account : player.now.accounts) {
        const int gain =
            sumOf(player.after, account.ledger).value_or(0) - sumOf(player.before, account.ledger).value_or(0);
        account.sum = std::max(0, account.sum - gain);
    }
    player.before = player.after;
    return true;
}

// An army that goes back into a battle must be the one that came out of it.
bool reconcile(Versions<Army>& army)
{
    return army.before.battle == army.after.battle
           || (army.now.hex == army.after.hex && army.now.owner == army.after.owner);
}

// Nothing if a field that the step changed has changed again.
std::optional<QJsonObject> withFieldsPutBack(const QJsonObject& before, const QJsonObject& after, QJsonObject now)
{
    for (const QString& field : now.keys()) {
        if (before[field] == after[field])
            continue;
        if (now[field] != after[field])
            return std::nullopt;
        now[field] = before[field];
    }
    return now;
}

// What a record is to become. It is empty if the step made it, and `now` is null if it is gone.
template <class Record>
QJsonObject takenBack(const RecordChange& change, const Record* now)
{
    const bool isUntouched =
        now ? !change.after.isEmpty() && *now == recordFromJson<Record>(change.after) : change.after.isEmpty();
    if (isUntouched)
        return change.before;
    if (now && !change.before.isEmpty() && !change.after.isEmpty()) {
        Versions<Record> record{recordFromJson<Record>(change.before), recordFromJson<Record>(change.after), *now};
        if (reconcile(record)) {
            if (const auto merged = withFieldsPutBack(recordToJson(record.before), recordToJson(record.after),
                                                      recordToJson(record.now)))
                return *merged;
        }
    }
    refuseBuiltUpon(change.table, change.before.isEmpty() ? change.after : change.before);
}

} // namespace

void takeBackAlone(State& state, const Changes& step)
{
    Changes back;
    for (const RecordChange& change : step) {
        const QJsonObject& named = change.before.isEmpty() ? change.after : change.before;
        const auto takeBack = [&]<class Record>(const Records<Record>& table) {
            if (change.table == QLatin1String(Record::table))
                back.push_back({change.table, named, takenBack(change, table.find(recordFromJson<Record>(named).id))});
        };
        if (change.table == QLatin1String(Campaign::table))
            back.push_back({change.table, named, takenBack(change, &state.campaign)});
        // Orders read since then stand; the turn drops those of an army that is in a battle.
        else if (change.table != QLatin1String(Order::table) && change.table != QLatin1String(HeldText::table))
            State::tables([&](auto table) { takeBack(state.*table); });
    }
    applyChanges(state, back);
    for (const Army& army : state.armies) {
        if (army.battle && !state.battles.contains(*army.battle))
            refuseBuiltUpon(Army::table, recordToJson(army));
    }
}

} // namespace bg
