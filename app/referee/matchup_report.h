#pragma once

#include "games/mini_amw/matchups.h"
#include "model/world.h"

#include <QJsonObject>

// The table of every pairing, in words and as data.
namespace bg {

// Those of the players, in the order of the list of forces.
std::vector<Army> playersArmies(const World& world);

QString matchupsText(const amw::Matchups& matchups, int ap);
QJsonArray matchupsJson(const amw::Matchups& matchups);
// How to read the table.
QString matchupsCaption(int ap, int runs);

} // namespace bg
