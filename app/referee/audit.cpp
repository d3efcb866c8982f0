#include "referee/audit.h"

#include "base/arithmetic.h"
#include "draft/dice.h"
#include "forces/setup.h"
#include "model/common_events.h"
#include "model/truth/invariants.h"
#include "referee/failure.h"
#include "reports/event_text.h"
#include "store/inspection.h"
#include "store/rows.h"

#include <algorithm>
#include <stdexcept>

namespace bg {
namespace {

// Where a history parts from that of a sound copy, and the state in which the copy then was.
struct SoundPast {
    qint64 firstUnsharedStep = 0;
    State state;
};

SoundPast soundPastOf(Database& newer, const QString& soundPath, const State* like)
{
    ReadableCopy sound(soundPath);
    SoundPast past{firstUnsharedStep(newer, sound.path())};
    Database& database = sound.database();
    database.read([&] {
        past.state = readState(database, like);
        const std::vector<qint64> steps = doneStepIds(database, past.firstUnsharedStep);
        for (auto step = steps.rbegin(); step != steps.rend(); ++step)
            applyChanges(past.state, inverted(changesOf(database, *step)));
    });
    return past;
}

bool isWhatTheDiceGave(const Roll& roll, const QString& seed)
{
    qint64 total = roll.die;
    for (const Modifier& modifier : roll.modifiers)
        total += modifier.value;
    return total == roll.total && roll.sides > 0
           && (roll.isRealDie || roll.die == keyedDie(seed, roll.key, roll.rerolls, roll.sides));
}

void checkDice(Database& database, const QString& seed, qint64 fromStep, Audit& found)
{
    for (const qint64 step : doneStepIds(database, fromStep)) {
        for (const Event& event : eventsOfStep(database, step)) {
            if (const auto start = events::campaignStarted.read(event.message);
                start && std::get<1>(*start) != seedFingerprint(seed))
                found.problems << Text::tr("The dice seed is not the one with which the campaign began.");
            for (const Roll& roll : event.rolls) {
                ++found.rolls;
                if (!isWhatTheDiceGave(roll, seed))
                    found.problems << fill(Text::tr("Turn %1: this is not what the dice gave: %2"), event.turn,
                                           rollText(roll));
            }
        }
    }
}

// Undoing each step must find every record as that step left it.
void takeBack(Database& database, qint64 id, State& state)
{
    Changes changes = changesOf(database, id);
    // Compared as records, not as stored, since a change made in an older format lacks the newer fields.
    State repeated = state;
    applyChanges(repeated, changes);
    if (!changesBetween(state, repeated).empty()) {
        const std::vector<Step> steps = doneSteps(database);
        const auto found = std::ranges::find(steps, id, &Step::id);
        const Step step = found == steps.end() ? Step() : *found;
        refuse(fill(Text::tr("Turn %1: the campaign is not as the step “%2” left it. It was changed from outside."),
                    step.turn, messageText(state, step.title)));
    }
    applyChanges(state, inverted(std::move(changes)));
}

// Returns the first step that the sound past does not vouch for.
qint64 checkHistory(Database& database, State state, const std::optional<SoundPast>& past, Audit& found)
{
    std::vector<qint64> steps = doneStepIds(database);
    found.steps = countOf(steps);
    const auto takeBackFrom = [&](qint64 first) {
        for (; !steps.empty() && steps.back() >= first; steps.pop_back())
            takeBack(database, steps.back(), state);
    };
    if (past) {
        takeBackFrom(past->firstUnsharedStep);
        if (changesBetween(state, past->state).empty())
            return past->firstUnsharedStep;
    }
    takeBackFrom(0);
    return 0;
}

void checkSetups(const State& state)
{
    for (const Battle& battle : state.battles) {
        const Setup setup = setupOf(state, battle.id);
        for (const Role role : bothRoles) {
            qint64 men = 0;
            for (const Army* army : forceOf(state, battle, role))
                men += menOf(*army);
            for (const Stand& stand : setup.force(role).stands)
                men -= stand.men;
            for (const Reserve& reserve : setup.force(role).offTable)
                men -= reserve.men;
            if (men != 0)
                refuse(fill(Text::tr("The stands of battle %1 do not add up to its forces."), battle.id), "B4");
        }
    }
}

// A lack of memory, or a disk that does not answer, says nothing about the campaign, and is passed on.
void note(Audit& found, const std::function<void()>& check)
{
    try {
        check();
    } catch (const Damage& damage) {
        found.problems << damage.text();
    } catch (const FileFailure&) {
        throw;
    } catch (const Refusal& refusal) {
        found.problems << refusal.text();
    } catch (const MissingRecord& missing) {
        found.problems << missing.text();
    } catch (const std::logic_error& fault) {
        found.problems << fill(Text::tr("A record makes no sense (%1)."), QString::fromLocal8Bit(fault.what()));
    }
}

void checkGame(Database& database, const State& state, const std::optional<SoundPast>& past, Audit& found)
{
    qint64 firstUnvouched = 0;
    note(found, [&] { found.problems << brokenInvariants(state); });
    note(found, [&] { checkSetups(state); });
    note(found, [&] { firstUnvouched = checkHistory(database, state, past, found); });
    note(found, [&] { checkDice(database, state.secrets.seed, firstUnvouched, found); });
}

} // namespace

Audit audit(const CampaignFile& file)
{
    Audit found{file.damage()};
    file.access().read([&](Database& database) { checkGame(database, file.state(), {}, found); });
    return found;
}

Audit auditCopy(const QString& path, const std::optional<QString>& soundPath, const State* like)
{
    ReadableCopy copy(path);
    std::optional<SoundPast> past;
    // If the sound one cannot be read, all is checked.
    if (soundPath)
        failureOf([&] { past = soundPastOf(copy.database(), *soundPath, like); });
    Audit found;
    Database& database = copy.database();
    database.read([&] {
        found.problems = brokenKeysIn(database);
        checkGame(database, readState(database, like), past, found);
    });
    return found;
}

} // namespace bg
