#include "referee/simulation.h"

#include "forces/setup_builder.h"
#include "mini_amw/auto_battle.h"
#include "reports/words.h"
#include "turn/battle_order.h"
#include "turn/caretakers.h"

namespace bg {
namespace {

Command botTurnCommand(const World& world, const std::set<PlayerId>& bots)
{
    Command command = turnCommand(world);
    command.rule = [bots, resolve = command.rule](Draft& draft) {
        orderByBots(draft, bots);
        resolve(draft);
    };
    return command;
}

// All that refreshSetups compares. A copy of the whole state for each battle would cost more than fighting it.
State engagedPartOf(const State& state)
{
    State part;
    part.map = state.map;
    part.ruleSet = state.ruleSet;
    part.players = state.players;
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
        enterFoughtResult(draft, next);
        refreshSetups(draft, before);
    }
}

} // namespace

Command caretakersCommand(const std::set<PlayerId>& players)
{
    return {{"step.caretakers", {}}, [players](Draft& draft) { setCaretakers(draft, players); }};
}

std::set<PlayerId> everyPlayer(const World& world)
{
    std::set<PlayerId> players;
    for (const Player& player : world.players)
        players.insert(player.id);
    return players;
}

int playTurn(const State& state, const std::set<PlayerId>& bots, const std::function<void(const Command&)>& perform)
{
    const auto fight = [&] {
        if (!state.battles.empty())
            perform({{"step.battles", {}}, fightAllBattles});
    };
    fight();
    const int firstBattle = state.campaign.nextBattle;
    perform(botTurnCommand(state, bots));
    fight();
    return state.campaign.nextBattle - firstBattle;
}

int playTurn(State& state, const std::set<PlayerId>& bots)
{
    return playTurn(state, bots,
                    [&](const Command& command) { applyChanges(state, runCommand(state, command).value().changes); });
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
    bg::playTurn(state, everyPlayer(state), [&](const Command& command) {
        const int firstBattle = state.campaign.nextBattle;
        m_session.perform(command);
        if (command.title.kind == "step.turn") {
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
    sentences << dateText(state.campaign) + u'.' << verdictText(state);
    return sentences.join(u' ').trimmed();
}

} // namespace bg
