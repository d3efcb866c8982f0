#pragma once

#include "games/umpire/side_game.h"
#include "games/umpire/side_umpire.h"

#include <memory>

namespace bg {

// A side game in play, with its dice, its log and its undo. Every action is saved before it counts; one that is
// refused, or cannot be saved, has changed nothing.
class GameTable {
public:
    using Saver = std::function<void(const QJsonObject&)>;
    static constexpr int mostUndos = 200;

    struct Played {
        Account entry;
        QJsonObject state; // after it
    };
    // The steps of a saved game that can still be undone, the earliest first. Refuses as resume() does.
    static std::vector<Played> historyOf(const QJsonObject& document);

    // `game` is at its start. Without a seed, each game has a new one.
    GameTable(std::unique_ptr<SideGame> game, std::shared_ptr<const RuleSet> rules, Saver save,
              std::optional<QString> seed = {});

    // Refuses a document that is damaged or from a newer release. An empty one is a game not begun.
    void resume(const QJsonObject& document);
    // As if those steps had been played here.
    void resume(const std::vector<Played>& history);
    void restart();

    SideGame& game() { return *m_game; }
    const RuleSet& rules() const { return *m_rules; }
    // Throws DieWanted if `dice` asks for more and has too few.
    void perform(const QString& action, const QVariantMap& answers = {}, const ThrownDice& dice = {});
    bool canUndo() const { return !m_now.steps.isEmpty(); }
    void undo();
    // The latest first.
    std::vector<Account> log(int most = mostUndos) const;

private:
    struct Position {
        QString seed;
        int drawn = 0;
        QJsonObject state;
        QJsonArray steps;
    };

    void saveAndAdopt(Position next);

    std::unique_ptr<SideGame> m_game;
    std::shared_ptr<const RuleSet> m_rules;
    Saver m_save;
    std::optional<QString> m_seed;
    QJsonObject m_start;
    Position m_now;
};

} // namespace bg
