#include "referee/corrections.h"

#include "model/columns.h"
#include "model/common_events.h"
#include "reports/steps.h"
#include "rules/battle/events.h"
#include "rules/command/events.h"
#include "rules/contact/truth/settle.h"
#include "rules/losses/replacements.h"

#include <algorithm>

namespace bg {
namespace {

// The latest step of this turn that closed each battle which is still closed.
std::map<BattleId, Changes> closingChanges(const Session& session)
{
    std::map<BattleId, Changes> closings;
    for (const Step& step : session.file().steps()) {
        if (step.turn != session.state().campaign.turn || step.isBarrier || !battleOf(step.title))
            continue;
        const BattleId id = *battleOf(step.title);
        const Changes changes = session.file().changesOf(step);
        const auto closesIt = [&](const RecordChange& change) {
            return change.table == Battle::table && change.after.isEmpty() && change.before["id"] == id;
        };
        if (!session.state().battles.contains(id) && std::ranges::any_of(changes, closesIt))
            closings[id] = changes;
    }
    return closings;
}

QJsonObject presentRecord(const State& state, const RecordChange& change)
{
    QJsonObject found = change.table == Campaign::table ? recordToJson(state.campaign) : QJsonObject();
    State::tables([&]<class Record, class Owner>(Records<Record> Owner::*table) {
        if (change.table != QLatin1String(Record::table))
            return;
        const auto id = recordFromJson<Record>(change.before.isEmpty() ? change.after : change.before).id;
        if (const Record* record = (state.*table).find(id))
            found = recordToJson(*record);
    });
    return found;
}

[[noreturn]] void refuseBuiltUpon(const RecordChange& change)
{
    const QJsonObject& record = change.before.isEmpty() ? change.after : change.before;
    const QString name =
        record.contains("name") ? record["name"].toString() : nameInKey(record["id"].toVariant().toString());
    refuse(fill(Text::tr("A later step has changed %1 (%2) again, so this result cannot be taken back alone. Amend or "
                         "undo that step "
                         "first, or edit the armies."),
                name, change.table));
}

// What is owed adds up across battles, so this one's share is taken out.
QJsonObject revertedPlayer(const RecordChange& change, const QJsonObject& present)
{
    auto player = recordFromJson<Player>(present);
    const auto before = recordFromJson<Player>(change.before);
    const auto after = recordFromJson<Player>(change.after);
    for (const Replacement& owed : before.replacements)
        addReplacements(player, owed.type, owed.stands);
    for (const Replacement& owed : after.replacements)
        addReplacements(player, owed.type, -owed.stands);
    player.loot = std::max(0, player.loot + before.loot - after.loot);
    return recordToJson(player);
}

// Field by field, so that later steps keep what they did to other fields.
QJsonObject reverted(const RecordChange& change, QJsonObject present)
{
    if (present == change.after)
        return change.before;
    if (change.table == Player::table)
        return revertedPlayer(change, present);
    if (present.isEmpty() || change.before.isEmpty() || change.after.isEmpty())
        refuseBuiltUpon(change);
    // An army that goes back into the battle must be the one that came out of it.
    const bool rejoins = change.table == Army::table && change.before["battle"] != change.after["battle"];
    for (const QString& field : present.keys()) {
        const bool isUntouchedSince = present[field] == change.after[field];
        const bool wasChanged = change.before[field] != change.after[field];
        if (wasChanged && isUntouchedSince)
            present[field] = change.before[field];
        else if (!isUntouchedSince
                 && (wasChanged ? field != "next_battle" : rejoins && (field == "hex" || field == "owner")))
            refuseBuiltUpon(change);
    }
    return present;
}

// C2: what was kept for the first result is read again after the new one, unless its player has sent orders since.
std::vector<HeldText> textsToHoldAgain(const Session& session, BattleId id, const Changes& closing)
{
    QStringList sentSince;
    for (const Step& step : session.file().steps()) {
        if (battleOf(step.title) == id)
            sentSince.clear();
        else if (const auto sender = events::ordersStep.read(step.title))
            sentSince << std::get<PlayerRef>(*sender).name;
    }
    std::vector<HeldText> texts;
    for (const RecordChange& change : closing) {
        if (change.table != HeldText::table || change.before.isEmpty())
            continue;
        if (const auto text = recordFromJson<HeldText>(change.before);
            !sentSince.contains(nameOf(session.state(), text.player)))
            texts.push_back(text);
    }
    return texts;
}

void takeBack(Draft& draft, const Changes& closing)
{
    Changes changes;
    for (const RecordChange& change : closing) {
        // Orders read since then stand; the turn drops those of an army that is in a battle.
        if (change.table == Order::table || change.table == HeldText::table)
            continue;
        const QJsonObject present = presentRecord(draft.state, change);
        changes.push_back({change.table, present, reverted(change, present)});
    }
    applyChanges(draft.state, changes);
    for (const Army& army : draft.state.armies) {
        if (army.battle && !draft.state.battles.contains(*army.battle))
            refuseBuiltUpon({Army::table, recordToJson(army)});
    }
    for (Commander& commander : draft.state.commanders) {
        const Army* army = draft.state.armies.find(commander.army);
        if (army && army->owner == commander.id)
            commander.hex = army->hex;
        else
            commander.army.reset();
    }
    draft.reindexArmies();
}

} // namespace

std::vector<BattleId> amendableBattles(const Session& session)
{
    std::vector<BattleId> ids;
    for (const auto& [id, changes] : closingChanges(session))
        ids.push_back(id);
    return ids;
}

Proposal reopenProposal(const Session& session, BattleId id, const QString& reason)
{
    const std::map<BattleId, Changes> closings = closingChanges(session);
    if (!closings.contains(id))
        refuse(fill(
            Text::tr("Battle %1 has not ended since the last turn was resolved. For an earlier result, undo the turns "
                     "since, or edit the armies. Battles that the app fought in one step can only be undone together."),
            id));
    const auto rule = [id, reason = checkedReason(reason), closing = closings.at(id),
                       held = textsToHoldAgain(session, id, closings.at(id)),
                       turn = session.state().campaign.turn](Draft& draft) {
        if (draft.turn() != turn || draft.state.battles.contains(id))
            refuse(Text::tr(
                "Another program changed the campaign meanwhile. Nothing was done: look again, and repeat it."));
        takeBack(draft, closing);
        for (const HeldText& text : held)
            draft.state.heldTexts.put(text);
        draft.log(events::battleReopened(id), "T3", draft.state.battles.at(id).hex, Audience::everyone()).aside =
            events::reasonAside(reason);
        settle(draft);
    };
    return {events::amendStep(id), rule};
}

std::vector<ReceivedText> textsOfThisTurn(const Session& session)
{
    return session.file().receivedTexts(session.state().campaign.turn);
}

std::vector<ReceivedText> undoneTexts(const Session& session)
{
    std::vector<ReceivedText> texts = textsOfThisTurn(session);
    if (texts.empty())
        return texts;
    const std::vector<Event> events = session.file().events(
        {.fromTurn = session.state().campaign.turn, .kinds = {&events::orderGiven, &events::ordersHeld}});
    std::erase_if(texts, [&](const ReceivedText& text) {
        const auto isTheirs = [&](const Event& event) {
            return event.audience.players == (text.player ? std::vector{*text.player} : std::vector<PlayerId>());
        };
        return std::ranges::any_of(events, isTheirs) || !attempt([&] { nameOf(session.state(), text.player); })
               || readOrders(session.view(text.player), text.text).isEmpty();
    });
    return texts;
}

} // namespace bg
