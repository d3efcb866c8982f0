#pragma once

#include "model/truth/state.h"

#include "base/names.h"
#include <algorithm>

// Setting a campaign up: what the scenario reader, the generator, the spreadsheets and the editor's forms share.
namespace bg {

constexpr int mostSides = 2 * mostPlayers;
constexpr int mostArmies = 10000;
constexpr int mostSettlements = 10000;

// By its whole name. Null if there is none.
template <class Record>
const Record* findNamed(const Records<Record>& table, const QString& name)
{
    const QString folded = foldName(name);
    for (const Record& record : table) {
        if (folded.isEmpty() ? record.name == name : foldName(record.name) == folded)
            return &record;
    }
    return nullptr;
}

// Also records the map's shape and numbering in the campaign.
void setMap(State& state, const HexMap& map);
HexMap blankMap(Layout layout, int columns, int rows, const QString& terrain);

// Refuses a hex where nothing can stand.
Hex groundHex(const World& world, Hex hex);

struct NewPlayer {
    QString name;
    QString side; // empty: an independent; a new name founds a side
    Hex commander;
    std::optional<Hex> diplomat; // of a new side; by default with the commander
    std::optional<int> command;
    QString colour;
    QString person;
    QString email;
    QString language;
    bool isLatecomer = false; // as any is after the first turn
};
PlayerId addPlayer(State& state, const NewPlayer& player);
SideId addSide(State& state, const QString& name, std::optional<Hex> diplomat, bool isIndependent);
QString checkedColour(const QString& colour);
// A family of shades for each side, so that allies look alike.
QString defaultColour(int sideIndex, int playerIndex);

// Gives it to the player of that name, or else to the neutral.
void setOwner(const World& world, Settlement& town, const QString& name);
// Makes its id.
void addSettlement(State& state, Settlement town);

// Commanders who stand alone join their largest army in that hex (C5).
void mountCommanders(State& state);

} // namespace bg
