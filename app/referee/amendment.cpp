#include "referee/amendment.h"

#include "referee/corrections.h"
#include "reports/event_text.h"

namespace bg {

Amendment::Amendment(Session& session, BattleId battle, QString reason)
    : m_session(session), m_battle(battle),
      m_reason(std::move(reason)), m_steps{reopenProposal(session, battle, m_reason)}
{
}

State Amendment::reopened() const
{
    State trial = m_session.state();
    applyChanges(trial, runProposal(trial, m_steps.front()).value().changes);
    return trial;
}

void Amendment::replaceWith(TableResult result, const GmHand& hand)
{
    result.overrideReason = m_reason;
    m_steps.resize(1);
    m_steps.push_back(resultProposal(m_battle, result, hand));
}

QString Amendment::preview() const
{
    State trial = m_session.state();
    std::vector<Event> happened;
    for (const Proposal& step : m_steps) {
        const ChangeSet changeSet = runProposal(trial, step).value();
        applyChanges(trial, changeSet.changes);
        happened.insert(happened.end(), changeSet.events.begin(), changeSet.events.end());
    }
    return logText(trial, happened);
}

QString Amendment::perform()
{
    // Both are tried before either is committed, so that a faulty result changes nothing.
    QString text = preview();
    for (const Proposal& step : m_steps)
        m_session.perform(step);
    return text;
}

} // namespace bg
