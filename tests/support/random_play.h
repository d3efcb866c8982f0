#pragma once

#include "support/game.h"

#include <random>

// Seeded nonsense for the property tests: crowded scenarios, and orders and results of every kind.
namespace bg::test {

class RandomPlay {
public:
    explicit RandomPlay(unsigned seed) : m_engine(seed) {}

    int below(qsizetype limit) { return static_cast<int>(m_engine() % static_cast<unsigned>(limit)); }
    bool chance(int percent) { return below(100) < percent; }
    template <class List>
    auto oneOf(const List& list)
    {
        return *std::next(list.begin(), below(list.size()));
    }

    Sketch sketch();
    // The same, with another calendar, counting, table game and movement classes (X3 to X6).
    Sketch clubSketch();
    // The same with X7 to X13: all of them, or each on the toss of a coin.
    Sketch warSketch(bool hasAll);
    // Legal and illegal, from that view alone.
    QString orders(const PlayerView& view);
    // A result or a withdrawal, which may be refused.
    Proposal ending(const State& state, const Battle& battle);

    // Orders from everyone, the turn, and most results. `watch` runs after each step, with the state before it.
    void playTurn(Game& game, const std::function<void(const State&)>& watch = {});

private:
    QString hexNear(const World& world, Hex hex);
    QStringList optionOrders(const PlayerView& view);
    QString armyOrder(const PlayerView& view, const Army& army);

    std::mt19937 m_engine;
};

} // namespace bg::test
