#pragma once

#include "games/table/table_game.h"
#include "games/umpire/game_table.h"

// Until format 5, the umpire, the solo opponent and the beasts each saved a game of their own.
namespace bg {

struct EarlierGames {
    QJsonObject umpire;
    QJsonObject solo;
    QJsonObject beasts;
};

// Their steps, one game after the other, as steps of `game`, which is at its start and is left so.
std::vector<GameTable::Played> historyOf(TableGame& game, const EarlierGames& earlier);

} // namespace bg
