#pragma once

#include "referee/session.h"

// The app plays: bots give the orders, and the battles are fought by A7.
namespace bg {

constexpr int mostSimulatedTurns = 10000;

Proposal caretakersProposal(const std::set<PlayerId>& players);
std::set<PlayerId> everyPlayer(const World& world);

// Fights whatever is open, resolves a turn with bots for those of the players who have given no orders, and fights
// the battles that come of it. `perform` must bring `state` up to date. Returns the number of battles that it opened.
int playTurn(const State& state, const std::set<PlayerId>& bots, const std::function<void(const Proposal&)>& perform);

// In memory, with no history.
int playTurn(State& state, const std::set<PlayerId>& bots);

// In the file, for every player.
class Simulation {
public:
    explicit Simulation(Session& session);

    void playTurn();
    int turns() const { return m_turns; }
    // What has been played, and where the campaign now stands.
    QString text() const;

private:
    Session& m_session;
    Session::LongRun m_run;
    int m_turns = 0;
    int m_battles = 0;
};

} // namespace bg
