#include "edit/pieces.h"

#include "base/arithmetic.h"
#include "base/language.h"
#include "map/hex_number.h"
#include "model/lookup.h"

#include <QRegularExpression>

namespace bg {
namespace {

// A renamed record keeps its first name in its id.
template <class Record>
decltype(Record::id) freeId(const Records<Record>& table, const QString& name)
{
    decltype(Record::id) id{keyOf(Record::table, name)};
    while (table.contains(id))
        id.key += u'+';
    return id;
}

QString unusedColour(const State& state, const SideId& side)
{
    constexpr int colours = 18;
    const std::vector<const Player*> allies = playersOf(state, side);
    int family = state.sides.size() - 1;
    for (int i = 0; i < colours && !allies.empty(); ++i) {
        if (defaultColour(i / 3, i % 3) == allies.front()->colour)
            family = i / 3;
    }
    for (int i = 0; i < colours; ++i) {
        QString colour = defaultColour(family + i / 3, i % 3);
        if (std::ranges::count(state.players, colour, &Player::colour) == 0)
            return colour;
    }
    return defaultColour(family, countOf(allies));
}

} // namespace

void setMap(State& state, const HexMap& map)
{
    state.map = map;
    state.campaign.layout = map.layout();
    state.campaign.columns = map.columns();
    state.campaign.rows = map.rows();
    state.campaign.numbering = map.numbering();
}

HexMap blankMap(Layout layout, int columns, int rows, const QString& terrain)
{
    if (std::min(columns, rows) < 1 || std::max(columns, rows) > longestMapSide)
        refuse(fill(Text::tr("A map has from 1 to %1 columns, and from 1 to %1 rows."), longestMapSide));
    HexMap map(layout, columns, rows);
    for (int index = 0; index < map.size(); ++index)
        map.set({.id = map.hexAt(index), .terrain = terrain});
    return map;
}

Hex groundHex(const World& world, Hex hex)
{
    if (!world.map.contains(hex))
        refuse(fill(Text::tr("The map has no hex at %1."), hexNumber(world.map, hex)));
    if (canStand(world.map, world.rules(), hex))
        return hex;
    QString advice = Text::tr("Choose another hex.");
    for (const int radius : {3, 2, 1}) {
        for (const Hex near : world.map.within(hex, radius)) {
            if (canStand(world.map, world.rules(), near))
                advice = fill(Text::tr("Choose another hex: the nearest is %1."), hexNumber(world.map, near));
        }
    }
    refuse(fill(Text::tr("Hex %1 is %2, where nothing can stand. %3"), hexNumber(world.map, hex),
                world.map.terrainAt(hex), advice));
}

QString checkedColour(const QString& colour)
{
    static const QRegularExpression written("^(#[0-9a-fA-F]{6})?$");
    if (!written.match(colour.trimmed()).hasMatch())
        refuse(Text::tr("Write a colour as in \"#aabb99\"."));
    return colour.trimmed();
}

QString defaultColour(int sideIndex, int playerIndex)
{
    constexpr std::array<std::array<const char*, 3>, 6> families{{{"#a8322d", "#c2611c", "#7a2148"},
                                                                  {"#2660a4", "#1b8291", "#3f4a94"},
                                                                  {"#3c7a3a", "#6b7f1e", "#1f5f4a"},
                                                                  {"#7a4a9e", "#a0478c", "#54387a"},
                                                                  {"#9a7412", "#80562b", "#6e6420"},
                                                                  {"#3a4750", "#5c5470", "#20262b"}}};
    return families.at(sideIndex % families.size()).at((playerIndex + sideIndex / families.size()) % 3);
}

SideId addSide(State& state, const QString& name, std::optional<Hex> diplomat, bool isIndependent)
{
    const QString checked = checkedName(name);
    if (findNamed(state.sides, checked))
        refuse(fill(Text::tr("There is already a side called %1. Choose another name."), checked), "P1");
    if (state.sides.size() >= mostSides)
        refuse(fill(Text::tr("A campaign may have at most %1 sides."), mostSides));
    SideId id = freeId(state.sides, checked);
    state.diplomats.put(state.rules().diplomacy.isEnabled && diplomat ? Diplomat{id, groundHex(state, *diplomat)}
                                                                      : Diplomat{id});
    state.sides.put({id, checked, isIndependent});
    return id;
}

PlayerId addPlayer(State& state, const NewPlayer& player)
{
    const QString name = checkedName(player.name);
    if (findNamed(state.players, name))
        refuse(fill(Text::tr("There is already a player called %1. Choose another name."), name), "P1");
    if (state.players.size() >= mostPlayers)
        refuse(fill(Text::tr("A campaign may have at most %1 players."), mostPlayers));
    // The id of one who has left would bring his log and his link to the portal along.
    const bool isLate = player.isLatecomer || state.campaign.turn > 1;
    Player added{freeId(state.players, isLate ? fill("%1@%2", name, state.campaign.turn) : name),
                 name,
                 {},
                 player.command.value_or(state.rules().command.value),
                 checkedColour(player.colour),
                 player.person.trimmed().isEmpty() ? QString() : checkedName(player.person),
                 checkedEmail(player.email)};
    added.language = checkedLanguage(player.language);
    const Hex commander = groundHex(state, player.commander);
    const bool isIndependent = player.side.trimmed().isEmpty();
    const Side* side = isIndependent ? nullptr : findNamed(state.sides, player.side);
    if (side && side->isIndependent)
        refuse(fill(Text::tr("%1 is an independent, a side of one. Name another side."), side->name), "P1");
    added.side =
        side ? side->id
             : addSide(state, isIndependent ? name : player.side, player.diplomat.value_or(commander), isIndependent);
    if (added.colour.isEmpty())
        added.colour = unusedColour(state, added.side);
    state.commanders.put({added.id, commander});
    return state.players.put(added).id;
}

void setOwner(const World& world, Settlement& town, const QString& name)
{
    const QStringList players = namesIn(world.players);
    const QStringList owners = players + namesIn(world.neutrals);
    qsizetype index = owners.indexOf(name);
    if (index < 0)
        index = pickName(name, owners, Text::tr("There is no player or neutral “%1”."), Match::Whole);
    if (index < players.size())
        town.owner = (*std::next(world.players.begin(), index)).id;
    else
        town.neutral = (*std::next(world.neutrals.begin(), index - players.size())).id;
}

void addSettlement(State& state, Settlement town)
{
    town.name = checkedName(town.name);
    groundHex(state, town.hex);
    if (town.value < 0 || town.value > highestValue)
        refuse(fill(Text::tr("A recruitment value is from 0 to %1."), highestValue), "P5");
    if (state.settlements.size() >= mostSettlements)
        refuse(fill(Text::tr("A campaign may have at most %1 settlements."), mostSettlements));
    for (const Settlement& other : state.settlements) {
        if (other.name.size() == town.name.size() && sameName(other.name, town.name))
            refuse(fill(Text::tr("There is already a settlement called %1. Choose another name."), town.name), "P5");
        if (other.hex == town.hex)
            refuse(fill(Text::tr("%1 is in that hex already. A hex holds one settlement."), other.name), "P5");
    }
    town.id = freeId(state.settlements, town.name);
    state.settlements.put(town);
}

void mountCommanders(State& state)
{
    for (Commander& commander : state.commanders) {
        if (commander.hex && !commander.army && !commander.joining && commander.march.empty())
            commander = commanderAt(state, commander.id, *commander.hex);
    }
}

} // namespace bg
