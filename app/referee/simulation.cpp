#include "referee/simulation.h"

#include "forces/setup_builder.h"
#include "games/mini_amw/auto_battle.h"
#include "reports/steps.h"
#include "reports/words.h"
#include "rules/battle/truth/battle_order.h"
#include "turn/caretakers.h"

namespace bg {
namespace {

Proposal botTurnProposal(const World& world, const std::set<PlayerId>& bots)
{
    Proposal proposal = turnProposal(world);
    proposal.rule = [bots, resolve = proposal.rule](Draft& draft) {
        orderByBots(draft, bots);
        resolve(draft);
    };
    return proposal;
}

// All that refreshSetups compares. A copy of the whole state for each battle would cost more than fighting it.
State engagedPartOf(const State& state)
{
    State part;
    part.map = state.map;
    part.ruleSet = state.ruleSet;
    part.players = state.players;
    part.battles = state.battles;
    for (const Army& army : state.armies) {
        if (army.battle)
            part.armies.put(army);
    }
    return part;
}

// In the order that C4 asks. A battle can give rise to another, where a third side has been waiting.
void fightAllBattles(Draft& draft)
{
    while (!draft.state.battles.empty()) {
        BattleId next = (*draft.state.battles.begin()).id;
        for (std::vector<BattleId> earlier; !(earlier = battlesBefore(draft.state, next)).empty();)
            next = earlier.front();
        const State before = engagedPartOf(draft.state);
        amw::enterFoughtResult(draft, next);
        refreshSetups(draft, before);
    }
}

} // namespace

Proposal caretakersProposal(const std::set<PlayerId>& players)
{
    return {events::caretakersStep(), [players](Draft& draft) { setCaretakers(draft, players); }};
}

std::set<PlayerId> everyPlayer(const World& world)
{
    std::set<PlayerId> players;
    for (const Player& player : world.players)
        players.insert(player.id);
    return players;
}

int playTurn(const State& state, const std::set<PlayerId>& bots, const std::function<void(const Proposal&)>& perform)
{
    const auto fight = [&] {
        if (!state.battles.empty())
            perform({events::battlesStep(), fightAllBattles});
    };
    fight();
    const int firstBattle = state.campaign.nextBattle;
    perform(botTurnProposal(state, bots));
    fight();
    return state.campaign.nextBattle - firstBattle;
}

int playTurn(State& state, const std::set<PlayerId>& bots)
{
    return playTurn(state, bots, [&](const Proposal& proposal) {
        applyChanges(state, runProposal(state, proposal).value().changes);
    });
}

Simulation::Simulation(Session& session) : m_session(session), m_run(session)
{
    if (session.state().players.empty())
        refuse(Text::tr("The campaign has no players yet. Add some first."));
}

void Simulation::playTurn()
{
    // Counted as each step is saved, since the next may fail.
    const State& state = m_session.state();
    bool isResolved = false;
    bg::playTurn(state, everyPlayer(state), [&](const Proposal& proposal) {
        const int firstBattle = state.campaign.nextBattle;
        m_session.perform(proposal);
        if (events::turnStep.is(proposal.title)) {
            isResolved = true;
            ++m_turns;
        }
        if (isResolved)
            m_battles += state.campaign.nextBattle - firstBattle;
    });
}

QString Simulation::text() const
{
    const State& state = m_session.state();
    QStringList sentences{Text::tr("The app played %n turns.", nullptr, m_turns),
                          Text::tr("They gave %n battles.", nullptr, m_battles)};
    if (!state.battles.empty())
        sentences << fill(Text::tr("Battles still to be fought: %1."), state.battles.size());
    sentences << dateText(state) + u'.' << verdictText(state);
    return sentences.join(u' ').trimmed();
}

} // namespace bg
