#include "referee/corrections.h"

#include "model/columns.h"
#include "model/common_events.h"
#include "model/truth/take_back.h"
#include "reports/steps.h"
#include "rules/battle/events.h"
#include "rules/battle/truth/battle_outcome.h"
#include "rules/command/events.h"
#include "rules/contact/truth/settle.h"
#include "rules/losses/events.h"
#include "systems/table_events.h"

#include <QJsonDocument>
#include <algorithm>

namespace bg {
namespace {

// None if it was one of several battles that the app fought in one step.
std::optional<Step> stepThatEnded(BattleId id, const std::vector<Step>& steps)
{
    std::optional<Step> ending;
    for (const Step& step : steps) {
        if (battleOf(step.title) == id && endsItsBattle(step.title))
            ending = step;
        else if (battleOf(step.title) == id && events::amendStep.is(step.title))
            ending.reset();
    }
    return ending;
}

// C2: what was kept for the first result is read again after the new one, unless its player has sent orders since.
std::vector<HeldText> textsToHoldAgain(const Session& session, const Step& ending, const Changes& changes)
{
    std::vector<PlayerRef> senders;
    for (const Step& step : session.file().steps()) {
        if (const auto args = events::ordersStep.read(step.title); args && step.id > ending.id)
            senders.push_back(std::get<PlayerRef>(*args));
    }
    std::vector<HeldText> texts;
    for (const RecordChange& change : changes) {
        if (change.table != HeldText::table || change.before.isEmpty())
            continue;
        const auto text = recordFromJson<HeldText>(change.before);
        const Player* player = session.state().players.find(text.player);
        if (player && std::ranges::none_of(senders, [&](const PlayerRef& sender) { return sender.is(*player); }))
            texts.push_back(text);
    }
    return texts;
}

// C5: a commander may have joined an army that now goes back to its battle, or that was never formed.
void remountCommanders(State& state)
{
    for (Commander& commander : state.commanders) {
        const Army* army = state.armies.find(commander.army);
        if (army && army->owner == commander.id)
            commander.hex = army->hex;
        else
            commander.army.reset();
    }
}

bool hadSameForces(const Changes& ending, const Setup& setup)
{
    return std::ranges::any_of(ending, [&](const RecordChange& change) {
        if (change.table != StoredSetup::table || change.before.isEmpty())
            return false;
        const QString document = recordFromJson<StoredSetup>(change.before).document;
        const Setup before = setupFromJson(QJsonDocument::fromJson(document.toUtf8()).object());
        return before.battle == setup.battle && before.attacker == setup.attacker && before.defender == setup.defender;
    });
}

// By the armies, since the log has only names, which may have changed. A step of format 2 does not say.
std::optional<Role> sideThatStood(const Changes& ending, const State& reopened, BattleId id)
{
    for (const RecordChange& change : ending) {
        if (change.table != EndedBattle::table || change.after.isEmpty())
            continue;
        for (const Survivor& survivor : recordFromJson<EndedBattle>(change.after).survivors) {
            if (const Army* army = reopened.armies.find(survivor.army); army && army->battle == id)
                return (partyOf(reopened, *army) == reopened.battles.at(id).attacker) == survivor.hasYielded
                           ? Role::Defender
                           : Role::Attacker;
        }
    }
    return std::nullopt;
}

// The log says what became of each stand that was lost.
void markStand(TableResult& result, const Message& message)
{
    const QString stand = message.args["stand"].toString();
    if (events::standSurroundedKilled.is(message) || events::standSurroundedCaptured.is(message))
        result.surrounded[stand] = events::standSurroundedKilled.is(message) ? Fate::Killed : Fate::Captured;
    else if (events::standRouted.is(message))
        result.routed.insert(stand);
    else if (events::standKilled.is(message) || events::standCaptured.is(message) || events::standRallied.is(message))
        result.lost.insert(stand);
}

// X5: the margin, and the losses unless they followed from it.
void recallOwnResult(TableResult& result, const Setup& setup, const std::vector<Event>& log)
{
    // An entry with nothing lost tells losses that were entered from none.
    result.entered[setup.attacker.stands.front().id] = {};
    for (const Event& event : log) {
        if (const auto margin = events::battleMargin.read(event.message))
            result.margin = enumNamed<Margin>(std::get<QString>(*margin));
        if (events::lossesByMargin.is(event.message) || events::lossesOfDraw.is(event.message)) {
            result.entered.clear();
            return;
        }
        const auto losses = events::unitLosses.read(event.message);
        if (!losses)
            continue;
        const auto& [unit, army, killed, captured, left] = *losses;
        for (const Role role : bothRoles) {
            for (const Stand& line : setup.force(role).stands) {
                if (line.army == army.id && line.unit == unit)
                    result.entered[line.id] = {killed.men, captured.men};
            }
        }
    }
}

} // namespace

std::optional<TableResult> resultAsEntered(const CampaignFile& file, const State& state, BattleId id)
{
    std::optional<Step> ending;
    for (const Step& step : file.steps()) {
        if (battleOf(step.title) == id && endsItsBattle(step.title))
            ending = step;
    }
    const Changes changes = ending && events::resultStep.is(ending->title) ? file.changesOf(*ending) : Changes();
    const std::optional<Role> unbeaten = sideThatStood(changes, state, id);
    if (!unbeaten || !hadSameForces(changes, setupOf(state, id)))
        return std::nullopt;
    const Battle& battle = state.battles.at(id);
    std::vector<Event> log;
    file.access().read([&](Database& database) { log = eventsOfStep(database, ending->id); });
    TableResult result;
    if (const Setup setup = setupOf(state, id); setup.options.isOwn())
        recallOwnResult(result, setup, log);
    std::set<Hex> retreats;
    for (const Event& event : log) {
        markStand(result, event.message);
        if (events::battleWon.is(event.message))
            result.winner = unbeaten;
        if (events::armyRetreated.is(event.message))
            retreats.insert(event.hex.value());
        for (const Player& player : state.players) {
            const auto fell = events::commanderFell.read(event.message);
            if (fell && std::get<PlayerRef>(*fell).is(player))
                result.fallen.push_back(player.id);
        }
    }
    const std::vector<Hex> choices = retreatChoices(state, battle, other(result.winner.value_or(Role::Defender)));
    if (retreats.size() == 1 && std::ranges::count(choices, *retreats.begin()) > 0
        && choices.front() != *retreats.begin())
        result.retreatTo = *retreats.begin();
    return result;
}

std::vector<BattleId> amendableBattles(const Session& session)
{
    std::vector<BattleId> ids;
    const Records<EndedBattle>& ended = session.state().endedBattles;
    const std::vector<Step> steps = ended.empty() ? std::vector<Step>() : session.file().steps();
    for (const EndedBattle& battle : ended) {
        if (stepThatEnded(battle.id, steps))
            ids.push_back(battle.id);
    }
    return ids;
}

Proposal reopenProposal(const Session& session, BattleId id, const QString& reason)
{
    const std::optional<Step> ending = stepThatEnded(id, session.file().steps());
    if (!ending || !session.state().endedBattles.contains(id))
        refuse(fill(
            Text::tr("Battle %1 has not ended since the last turn was resolved. For an earlier result, undo the turns "
                     "since, or edit the armies. Battles that the app fought in one step can only be undone together."),
            id));
    const auto isItsPursuit = [&](const Step& step) {
        return step.id > ending->id && step.title == events::pursuitStep(id);
    };
    if (std::ranges::any_of(session.file().steps(), isItsPursuit))
        refuse(fill(Text::tr("Battle %1 has had its pursuit since. Undo the pursuit first."), id), "U10");
    const int menPerStand = session.state().rules().scale.menPerStand;
    for (const Step& step : session.file().steps()) {
        for (const RecordChange& change : step.id > ending->id ? session.file().changesOf(step) : Changes()) {
            if (change.table == QLatin1String(Secrets::table)
                && readRuleSet(recordFromJson<Secrets>(change.before).rulesText, {}).scale.menPerStand != menPerStand)
                refuse(fill(Text::tr("The men to a stand have changed since battle %1 ended. Undo that change first."),
                            id),
                       "X4");
        }
    }
    const Changes changes = session.file().changesOf(*ending);
    const auto rule = [id, changes, reason = checkedReason(reason),
                       held = textsToHoldAgain(session, *ending, changes)](Draft& draft) {
        if (!draft.state.endedBattles.contains(id))
            refuse(Text::tr(
                "Another program changed the campaign meanwhile. Nothing was done: look again, and repeat it."));
        takeBackAlone(draft.state, changes);
        // A step of format 2 did not make it.
        draft.state.endedBattles.erase(id);
        remountCommanders(draft.state);
        draft.reindexArmies();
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

std::vector<ReceivedText> undoneTexts(const Session& session, const std::vector<Event>& log)
{
    std::set<std::vector<PlayerId>> senders;
    for (const Event& event : log) {
        if (event.turn == session.state().campaign.turn
            && (events::orderGiven.is(event.message) || events::ordersHeld.is(event.message)))
            senders.insert(event.audience.players);
    }
    std::vector<ReceivedText> texts = textsOfThisTurn(session);
    std::erase_if(texts, [&](const ReceivedText& text) {
        return senders.contains(text.player ? std::vector{*text.player} : std::vector<PlayerId>())
               || (text.player && !session.state().players.contains(*text.player))
               || readOrders(session.view(text.player), text.text).isEmpty();
    });
    return texts;
}

} // namespace bg
