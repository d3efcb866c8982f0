#pragma once

#include "base/toml_node.h"
#include "games/table/table_game.h"
#include "games/umpire/game_table.h"

namespace bg::test {

// A game at the table, in memory, under the bundled rules or a changed text of them.
class SideTable {
public:
    using Maker = std::function<std::unique_ptr<SideGame>(const TomlNode&)>;

    explicit SideTable(const Maker& make, const QString& seed = "1", const QString& rules = ruleSetText("fantasy"));

    // Takes exactly these dice, and returns what the umpire said.
    QString act(const QString& action, const QVariantMap& answers = {}, const std::vector<int>& dice = {});
    // The same, and then undoes it.
    QString tryOut(const QString& action, const QVariantMap& answers = {}, const std::vector<int>& dice = {});
    // The text of its refusal, once it is seen to have changed nothing.
    QString refused(const QString& action, const QVariantMap& answers = {}, const std::vector<int>& dice = {});
    // The id of the first choice whose label starts like that.
    QString choice(const QString& action, const QString& question, const QString& labelStart);
    // The answer that is proposed, as text.
    QString proposal(const QString& action, const QString& question);
    // Those that have a button.
    QString actions();
    QString prompt() { return table.game().prompt().join(u' '); }

    QJsonObject shelf;
    GameTable table;
};

// One that is played on a Tabletop.
class AtTable : public SideTable {
public:
    explicit AtTable(const amw::TableBattle& battle, const QString& seed = "1");
    explicit AtTable(TableGame::Alone alone, const QString& rules = ruleSetText("fantasy"));

    TableGame& game() { return dynamic_cast<TableGame&>(table.game()); }
    const Marker& marker(const QString& id) { return game().top().marker(id); }
    QString card(const QString& id) { return game().cardOf(marker(id)).join(u'|'); }
    AtTable& pick(const QString& piece, const QString& target = {});
    // As a drag does. It keeps its facing unless one is given.
    QString put(const QString& id, int x, int y, std::optional<int> facing = {});
};

// One action, chosen and answered at random, with the app's dice. False if it was refused.
bool playAtRandom(GameTable& table, quint32 seed, const QStringList& avoided = {});

} // namespace bg::test
