#pragma once

#include "model/player_view.h"

#include <QJsonArray>
#include <QJsonObject>

// What the order pad's script is told. data/templates/order_pad/data.mjs describes each field. A hex is its index.
namespace bg::pad {

class Sprites;

QJsonObject padData(const PlayerView& view);

// The parts of it.
QJsonObject groundData(const World& world, Sprites& sprites);
QJsonObject sceneData(const PlayerView& view, const std::vector<Piece>& pieces, Sprites& sprites);
QJsonObject forcesData(const PlayerView& view, const std::vector<Piece>& pieces);
QJsonObject wordsData();

QString idOf(const Piece& piece);

QJsonArray indexesOf(const HexMap& map, const auto& hexes)
{
    QJsonArray indexes;
    for (const Hex hex : hexes)
        indexes.append(map.indexOf(hex));
    return indexes;
}

// X7: null without ships.
QJsonValue seaData(const PlayerView& view);
// X8 and X11: the pacts that could be offered or ended, and what could be paid.
QJsonObject dealingsData(const PlayerView& view);

} // namespace bg::pad
