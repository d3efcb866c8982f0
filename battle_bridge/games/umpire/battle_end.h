#pragma once

#include "games/umpire/side_game.h"
#include "result/table_result.h"

// How a side game that is played within a battle of the campaign hands back that battle's result.
namespace bg {

struct HostBattle {
    Setup setup;
    std::vector<Choice> commanders; // who could fall, by their players' keys
    std::map<QString, TroopType> troops;
};
HostBattle hostBattle(const State& state, BattleId id);

struct BattleEnd {
    QString winner; // empty until the game is over; or "draw"
    QStringList lost;
    QStringList killed; // these two were surrounded
    QStringList captured;
    QStringList fallen; // places in HostBattle::commanders

    static void fields(auto& self, auto& visit)
    {
        visit("winner", self.winner)("lost", self.lost)("surrounded_killed", self.killed);
        visit("surrounded_captured", self.captured)("fallen", self.fallen);
    }
};

struct EndChoices {
    Choices losable; // the stands that may have been lost without this game's knowing
    Choices surroundable;
    QString likelyWinner;
};
// Without a battle, it only ends the game.
SideAction endAction(const std::optional<HostBattle>& host, const EndChoices& choices, BattleEnd& end);

TableResult resultOf(const HostBattle& host, const BattleEnd& end);
// "A1 Silver Spears"
QString standName(const Stand& stand);
QStringList endLines(const BattleEnd& end);

} // namespace bg
