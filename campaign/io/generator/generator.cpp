#include "io/generator/generator.h"

#include "base/arithmetic.h"
#include "base/sorting.h"
#include "edit/mainland.h"
#include "edit/pieces.h"
#include "io/generator/landscape.h"
#include "map/map_drawing.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <span>

namespace bg {
namespace {

constexpr int shortestSide = 6;
constexpr int hexesForPlayer = 24;
constexpr int hexesForFreeTown = 60;
constexpr int standsInUnit = 2;

class Namer {
public:
    explicit Namer(Chance& chance) : m_chance(chance) {}

    void reserve(const QString& name) { m_taken.insert(foldName(name)); }
    QString town()
    {
        return made("Ash Bram Cold Dun Elm Fair Glen Hart Iron Kings Lang Mill Nor Oak Pen Raven Stan Thorn "
                    "Ux Wolf Yar Black Red Whit Alder Brack Crow Hazel Marl Sedge",
                    "bury by combe dale den field ford gate ham holt hurst ley mere stead stow ton wick "
                    "worth well bridge");
    }
    QString realm()
    {
        return made("Ar Bel Cor Dra Esh Fal Gar Hel Ist Kar Lor Mer Nev Ost Ryn Sar Tal Ul Var Zan",
                    "dor ovia mark heim esse grad onia land ath");
    }

private:
    QString pick(const char* parts)
    {
        const QStringList list = QString::fromLatin1(parts).split(u' ');
        return list[m_chance.below(countOf(list))];
    }
    QString made(const char* starts, const char* ends)
    {
        constexpr int plainTries = 12;
        for (int tries = 0;; ++tries) {
            QString name = tries < plainTries ? QString() : pick("Old New Upper Lower East West North South") + u' ';
            name += pick(starts);
            name += pick(ends);
            if (tries > 4 * plainTries)
                name += u' ' + asText(tries);
            if (m_taken.insert(foldName(name)).second)
                return name;
        }
    }

    Chance& m_chance;
    std::set<QString> m_taken;
};

// Its names become dice keys, and so are the same in every language.
class Settler {
public:
    Settler(State& state, Chance& chance) : m_state(state), m_chance(chance), m_namer(chance), m_land(state)
    {
        for (const auto& [id, troop] : state.rules().troops) {
            if (!troop.isSingle && !troop.isRestricted && !troop.flies && troop.move > 2)
                m_troops.push_back(&troop);
        }
        // Where the cheapest troops cost 100, a town yields 50 times the usual.
        const ScaleRules& scale = state.rules().scale;
        if (!m_troops.empty() && scale.count == Count::Ap)
            m_valueScale = std::max(1, (std::ranges::min(m_troops, {}, &TroopType::cost)->cost + 1) / 2);
        const int dearest = scale.menPerStand == usualMenPerStand && m_valueScale == 1 ? 2 : 4 * m_valueScale;
        std::erase_if(m_troops, [&](const TroopType* troop) { return troop->cost > dearest; });
        if (m_troops.empty())
            m_troops.push_back(&state.rules().troops.begin()->second);
    }

    void settle(const Recipe& recipe)
    {
        const int count = countOf(recipe.seats);
        const int armies = std::max(count, recipe.armies.value_or(2 * count));
        m_starts = m_land.spread(count);
        for (const Seat& seat : recipe.seats)
            m_namer.reserve(seat.player);
        // In rounds, so that nobody's lesser towns take another's best site.
        std::vector<PlayerId> players;
        std::vector<std::vector<Hex>> camps(count);
        for (const auto& [away, value] : {std::pair(0, 8), std::pair(2, 4), std::pair(3, 2)}) {
            for (int i = 0; i < count; ++i) {
                camps[i].push_back(claimSite(i, away));
                const Seat& seat = recipe.seats[i];
                if (away == 0)
                    players.push_back(addPlayer(
                        m_state, {seat.player.isEmpty() ? m_namer.realm() : seat.player, seat.side, camps[i][0]}));
                addTown(camps[i].back(), value).owner = players[i];
            }
        }
        for (int i = 0; i < count; ++i)
            addNeutral(claimSite(i, 4));
        addFreeTowns();
        for (int i = 0; i < count; ++i)
            addArmies(i, players[i], camps[i], armies / count, i < armies % count);
        for (const std::vector<Hex>& way : m_land.network(m_towns))
            drawPath(m_state.map, way, Link::Road);
        mountCommanders(m_state);
    }

private:
    int nearestStart(Hex hex) const
    {
        const auto away = [&](Hex start) { return distance(start, hex); };
        return static_cast<int>(std::ranges::min_element(m_starts, {}, away) - m_starts.begin());
    }

    // Free, about that far from a start and in its own land, on easy ground, by a river, and not beside another.
    Hex claimSite(int start, int away)
    {
        std::map<int, Hex> byFault;
        for (int radius = away + 2; byFault.empty(); radius *= 2) {
            for (const Hex hex : m_state.map.within(m_starts[start], radius)) {
                if (!m_land.contains(hex) || m_taken.contains(hex))
                    continue;
                const int fault = 30 * std::abs(distance(hex, m_starts[start]) - away) + 20 * costOf(hex)
                                  + (nearestStart(hex) == start ? 0 : 120) + (isCrowded(hex, 1) ? 70 : 0)
                                  + (m_state.map.cell(hex).rivers != 0 ? 0 : 10);
                byFault.emplace(fault + m_chance.below(10), hex);
            }
        }
        return *m_taken.insert(byFault.begin()->second).first;
    }

    int costOf(Hex hex) const { return m_state.rules().terrain(m_state.map.terrainAt(hex)).cost.value_or(0); }
    bool isCrowded(Hex hex, int radius) const
    {
        return std::ranges::any_of(m_state.map.within(hex, radius), [&](Hex near) { return m_taken.contains(near); });
    }

    Settlement& addTown(Hex hex, int value)
    {
        const QString name = m_namer.town();
        m_taken.insert(hex);
        m_towns.push_back(hex);
        return m_state.settlements.put({{keyOf("settlement", name)},
                                        name,
                                        hex,
                                        value > 2 ? SettlementKind::Town : SettlementKind::Fortification,
                                        std::min(highestValue, value * m_valueScale)});
    }

    Unit unitOf(int index) const
    {
        const TroopType& type = *m_troops[index % m_troops.size()];
        return {type.name, type.id, standsInUnit * m_state.rules().scale.menPerStand};
    }

    void addNeutral(Hex home)
    {
        Settlement& town = addTown(home, 3);
        const QString name = fill("%1 Company", town.name);
        Army army{.id = armyIdOf({}, 0, name), .name = name, .isNeutral = true, .hex = home};
        for (int i = 0; i < 2; ++i)
            addMen(army, unitOf(2 * i + 1));
        town.neutral = army.id;
        m_state.neutrals.put({army.id, name, home});
        m_state.armies.put(army);
    }

    // The same number in each player's land.
    void addFreeTowns()
    {
        constexpr int mostFreeTowns = 400;
        const int land = countOf(m_land.hexes());
        const int each = std::min(mostFreeTowns, land / hexesForFreeTown) / countOf(m_starts);
        std::vector<std::vector<Hex>> sites(m_starts.size());
        for (int tries = 0; tries < 60 * each * countOf(m_starts); ++tries) {
            const Hex hex = m_land.hexes()[m_chance.below(land)];
            std::vector<Hex>& own = sites[nearestStart(hex)];
            if (countOf(own) < each && costOf(hex) < 3 && !isCrowded(hex, 2))
                own.push_back(*m_taken.insert(hex).first);
        }
        const size_t fewest = std::ranges::min(sites, {}, &std::vector<Hex>::size).size();
        for (const std::vector<Hex>& own : sites) {
            for (size_t i = 0; i < fewest; ++i)
                addTown(own[i], i % 3 == 2 ? 2 : 3);
        }
    }

    // An odd army is split from the first, so that every player has the same troops.
    void addArmies(int start, const PlayerId& player, std::vector<Hex> camps, int count, bool hasOddOne)
    {
        const int radius = m_state.players.at(player).command;
        for (const Hex hex : m_state.map.within(camps[0], radius)) {
            if (m_land.contains(hex) && !m_taken.contains(hex) && nearestStart(hex) == start)
                camps.push_back(hex);
        }
        sortStably(std::span(camps).subspan(3), {}, [&](Hex hex) { return distance(hex, camps[0]); });
        const auto armyOf = [&](int number) {
            const QString name = fill("%1 Host %2", nameOf(m_state, player).left(60), number + 1);
            return Army{
                .id = armyIdOf(player, 0, name), .name = name, .owner = player, .hex = camps[number % camps.size()]};
        };
        for (int number = 0; number < count; ++number) {
            Army army = armyOf(number);
            const int units = number == 0 ? 6 : 4;
            for (int i = 0; i < (number < 2 ? units : 2); ++i)
                addMen(army, unitOf(number + i));
            if (number == 0 && hasOddOne) {
                Army odd = armyOf(count);
                odd.units = {unitOf(0)};
                removeMen(army, odd.units[0].name, odd.units[0].men);
                m_state.armies.put(odd);
            }
            m_state.armies.put(army);
        }
    }

    State& m_state;
    Chance& m_chance;
    Namer m_namer;
    Mainland m_land;
    std::vector<const TroopType*> m_troops;
    int m_valueScale = 1;
    std::vector<Hex> m_starts;
    std::vector<Hex> m_towns;
    std::set<Hex> m_taken;
};

void checkRecipe(const Recipe& recipe)
{
    const int players = countOf(recipe.seats);
    if (std::min(recipe.columns, recipe.rows) < shortestSide || std::max(recipe.columns, recipe.rows) > longestMapSide)
        refuse(fill(Text::tr("A generated map has from %1 to %2 columns, and from %1 to %2 rows."), shortestSide,
                    longestMapSide));
    if (players < 1 || players > mostPlayers)
        refuse(fill(Text::tr("A generated campaign has from 1 to %1 players."), mostPlayers));
    if (recipe.columns * recipe.rows < players * hexesForPlayer)
        refuse(fill(Text::tr("%1 players need a map of at least %2 hexes."), players, players * hexesForPlayer));
    if (recipe.armies && (*recipe.armies < 1 || *recipe.armies > mostArmies - mostPlayers))
        refuse(fill(Text::tr("The players may have from 1 to %1 armies in all."), mostArmies - mostPlayers));
}

} // namespace

void generate(State& state, const Recipe& recipe)
{
    constexpr int mostTries = 8;
    checkRecipe(recipe);
    // Hashed, so that the map tells nothing of dice that have the same seed.
    const QByteArray hash = QCryptographicHash::hash("map " + recipe.seed.toUtf8(), QCryptographicHash::Sha256);
    Chance chance(qFromBigEndian<quint64>(hash.constData()));
    for (int tries = 0; tries < mostTries; ++tries) {
        setMap(state, makeLandscape(state.rules(), recipe.columns, recipe.rows, chance).map);
        if (2 * countOf(Mainland(state).hexes()) > state.map.size()) {
            Settler(state, chance).settle(recipe);
            return;
        }
    }
    refuse(Text::tr("With this rule set's terrain, too little of a generated map can be crossed."));
}

void seatPlayers(State& state, const std::vector<Seat>& seats)
{
    if (countOf(seats) > mostPlayers)
        refuse(fill(Text::tr("A campaign may have at most %1 players."), mostPlayers));
    const std::vector<Hex> starts = Mainland(state).spread(countOf(seats));
    for (size_t i = 0; i < seats.size(); ++i)
        addPlayer(state, {seats[i].player, seats[i].side, starts[i]});
}

} // namespace bg
