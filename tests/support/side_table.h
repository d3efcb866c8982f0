#pragma once

#include "base/toml_node.h"
#include "games/umpire/game_table.h"

namespace bg::test {

// A side game in memory, under the bundled rules or a changed text of them.
class SideTable {
public:
    using Maker = std::function<std::unique_ptr<SideGame>(const TomlNode&)>;

    explicit SideTable(const Maker& make, const QString& seed = "1", const QString& rules = ruleSetText("fantasy"));

    // Takes exactly these dice, and returns what the umpire said.
    QString act(const QString& action, const QVariantMap& answers = {}, const std::vector<int>& dice = {});
    // The text of its refusal, once it is seen to have changed nothing.
    QString refused(const QString& action, const QVariantMap& answers = {}, const std::vector<int>& dice = {});
    // The id of the first choice whose label starts like that.
    QString choice(const QString& action, const QString& question, const QString& labelStart);
    QString actions();
    QString prompt() { return table.game().prompt().join(u' '); }
    QString roster();

    QJsonObject shelf;
    GameTable table;
};

// One action, chosen and answered at random, with the app's dice. False if it was refused.
bool playAtRandom(GameTable& table, quint32 seed, const QStringList& avoided = {});

} // namespace bg::test
