#pragma once

#include "referee/biggame.h"
#include "referee/session.h"

namespace bg::test {

// A scenario in a few words. It starts with Elves, Dwarves and Men (Good), Orcs and Trolls (Evil) and the Aztecs, whose
// commanders and diplomats wait in the last column with a range that covers the map.
struct Sketch {
    QString terrain = QStringLiteral("............\n").repeated(12);
    QString mapKeys;
    QString season = "spring";
    std::map<QString, QString> commanders; // player: hex, with a range of 6
    std::map<QString, QString> diplomats;  // side: hex
    std::vector<std::pair<QString, QString>> ruleChanges;
    QString ownRules; // of a rule set that extends fantasy
    QStringList pieces;

    // Units are "spears 300, riders 100", and named Spears and Riders. No owner makes a neutral.
    Sketch& army(const QString& name, const QString& owner, const QString& hex, const QString& units);
    Sketch& town(const QString& name, const QString& hex, int value, const QString& owner = {});
    Sketch& fort(const QString& name, const QString& hex, int value, const QString& owner = {});
    Sketch& paint(const QString& hexes, QChar letter);
    Sketch& rule(const QString& from, const QString& to);
    Sketch& with(const QString& rules);

    QString toml() const;
};

// A campaign in memory, played through the same commands as a file. Every step must leave the invariants whole.
class Game {
public:
    Game(const Sketch& sketch, const QString& seed = "1");
    explicit Game(State start) : state(std::move(start)) {}

    State state;
    std::vector<Event> log;
    ChangeSet last;

    void run(const Proposal& proposal);
    // The reply, whatever it is.
    QString tell(const QString& player, const QString& text);
    // Throws if a line is refused.
    Game& order(const QString& player, const QString& text);
    Game& turn(const QStringList& dice = {});
    void result(int battle, const biggame::BattleResult& typed);
    void edit(const QString& army, const biggame::ArmyChanges& changes);
    void truce(const QString& a, const QString& b, bool isInForce = true);

    PlayerId player(const QString& name) const;
    Hex hex(const QString& number) const;
    const Army& army(const QString& name) const;
    bool has(const QString& army) const;
    QString at(const QString& army) const;
    int men(const QString& army, const QString& unit = {}) const;
    QString commanderAt(const QString& player) const;
    QString diplomatAt(const QString& side) const;
    QString owner(const QString& settlement) const;
    // "0104: Riders v Spears", attackers first.
    QString battle(int id) const;
    PlayerView view(const QString& player = {}) const;
    QString lastLog() const;
    std::vector<Roll> lastRolls(const QString& kind) const;
};

} // namespace bg::test
