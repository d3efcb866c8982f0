#include "referee/session.h"

#include "forces/setup_builder.h"
#include "games/beasts/beasts_campaign.h"
#include "io/scenario/scenario.h"
#include "knowledge/view_builder.h"
#include "map_view/map_picture.h"
#include "model/common_events.h"
#include "referee/own_campaign.h"
#include "referee/sound_backups.h"
#include "reports/steps.h"
#include "rules/contact/truth/settle.h"
#include "rules/ledgers/truth/accounts.h"
#include "rules/victory/truth/victory.h"
#include "turn/order_intake.h"

namespace bg {
namespace {

[[noreturn]] void refuseAsOvertaken()
{
    refuse(Text::tr("Another program changed the campaign meanwhile. Nothing was done: look again, and repeat it."));
}

} // namespace

Result<ChangeSet> runProposal(const State& state, const Proposal& proposal)
{
    const auto rule = [&](Draft& draft) {
        proposal.rule(draft);
        openAccounts(draft.state);
        refreshSetups(draft, state);
        beasts::rollForBeasts(draft, state);
        readHeldTexts(draft);
    };
    return runRule(state, proposal.title, rule, proposal.hand);
}

Opening openingOf(Scenario scenario, const QString& seed)
{
    checkRuleSet(scenario.state, scenario.rulesSource);
    Opening opening{std::move(scenario.state)};
    opening.state.secrets.seed = seed;
    openAccounts(opening.state);
    const auto begin = [&](Draft& draft) {
        draft.log(events::campaignStarted(draft.state.campaign.name, seedFingerprint(seed)), {}, {},
                  Audience::everyone());
        settle(draft);
        recordStandings(draft, 0);
    };
    opening.changeSet = runProposal(opening.state, {events::newStep(), begin}).value();
    applyChanges(opening.state, opening.changeSet.changes);
    return opening;
}

void Session::create(const QString& path, const QString& scenario, const std::optional<QString>& seed)
{
    const Opening opening = openingOf(loadScenario(scenario, {}, loadPicture), seed ? seedFrom(*seed) : randomSeed());
    CampaignFile::create(path, opening.state, opening.changeSet);
}

Session::Session(const QString& path) : m_file(path), m_words(state().rules().words) {}

PlayerView Session::view(const std::optional<PlayerId>& viewer) const
{
    return buildView(state(), viewer);
}

PlayerView Session::view(const std::optional<PlayerId>& viewer, const EventFilter& log) const
{
    return buildView(state(), viewer, m_file.events(log));
}

Preview Session::preview(const Proposal& proposal) const
{
    return {runProposal(state(), proposal).value(), m_file.revision()};
}

Session::LongRun::LongRun(Session& session) : m_session(session)
{
    session.noteBackup(session.m_file.backUp());
    ++session.m_longRuns;
}

void Session::noteBackup(const std::optional<QString>& failure)
{
    m_backupWarning = failure
                          ? fill(Text::tr("Warning: the campaign is saved, but no backup could be made. %1"), *failure)
                          : vetNewestBackup(m_file.path(), state());
    if (!m_backupWarning.isEmpty())
        emit warned(m_backupWarning);
}

bool Session::write(const ChangeSet& changeSet)
{
    if (!events::turnStep.is(changeSet.title) || m_longRuns > 0)
        return m_file.commit(changeSet);
    const std::optional<QString> failure = m_file.backUp();
    if (!m_file.commit(changeSet))
        return false;
    noteBackup(failure);
    return true;
}

void Session::announceChange()
{
    m_words.change(state().rules().words);
    emit changed();
    if (m_file.takeLossOfSteps())
        emit warned(
            Text::tr("Another copy has taken this file's place, and it lacks the latest steps. If a sync program "
                     "did that, look for its conflict copy, or restore a backup."));
}

void Session::finishWrite(bool isWritten)
{
    announceChange();
    if (!isWritten)
        refuseAsOvertaken();
}

void Session::commit(const Preview& preview)
{
    finishWrite(preview.revision == m_file.revision() && write(preview.changeSet));
}

// For work that the GM has not previewed, and that can simply be done again on the reloaded state.
void Session::retryIfOvertaken(const std::function<bool()>& tryWrite)
{
    constexpr int mostTries = 100;
    refresh();
    bool isWritten = tryWrite();
    for (int tries = 1; !isWritten && tries < mostTries; ++tries) {
        announceChange();
        isWritten = tryWrite();
    }
    finishWrite(isWritten);
}

ChangeSet Session::perform(const Proposal& proposal)
{
    ChangeSet changeSet;
    retryIfOvertaken([&] {
        changeSet = preview(proposal).changeSet;
        return write(changeSet);
    });
    return changeSet;
}

Step Session::undo()
{
    Step step = m_file.undoStep().value_or(Step());
    finishWrite(m_file.undo());
    return step;
}

Step Session::redo()
{
    Step step = m_file.redoStep().value_or(Step());
    finishWrite(m_file.redo());
    return step;
}

void Session::refresh()
{
    if (m_file.refresh())
        announceChange();
}

} // namespace bg
