#include "io/maps/map_import.h"

#include "base/language.h"
#include "edit/pieces.h"
#include "io/maps/place_names.h"
#include "io/name_guess.h"
#include "map/hex_number.h"
#include "map/map_drawing.h"

#include <ranges>

namespace bg {
namespace {

constexpr int townValue = 4;
constexpr int fortificationValue = 2;

bool isNamed(const SourceKind& kind, const QString& typed)
{
    return kind.id == typed
           || (!kind.name.isEmpty() && (sameName(kind.name, typed) || sameName(kind.name.section(u'/', -1), typed)));
}

QString tidyName(const QString& name)
{
    // Half of a surrogate pair, which the cut can leave, would not survive being stored.
    QList<uint> characters = name.simplified().left(longestName).toUcs4();
    characters.removeIf(
        [](uint c) { return c == QChar::ReplacementCharacter || QChar::category(c) == QChar::Other_Control; });
    const auto checked = attempt([&] {
        return checkedName(QString::fromStdU32String({characters.begin(), characters.end()}));
    });
    return checked ? checked.value() : QString();
}

std::optional<Link> wayNamed(const QString& name)
{
    return soundsLikeRoad(name) ? Link::Road : soundsLikeRiver(name) ? std::optional(Link::River) : std::nullopt;
}

std::optional<Link> wayOf(const SourceKind& kind, const TerrainChoice& choice)
{
    return choice.isTheGms || (!choice.terrain.isEmpty() && isColour(kind.name)) ? std::nullopt : wayNamed(kind.name);
}

class MapImporter {
public:
    MapImporter(State& state, const SourceMap& source) : m_state(state), m_source(source), m_skipped(source.skipped) {}

    QStringList run(const TerrainChoices& choices)
    {
        layGrid();
        layTerrain(choices);
        for (const SourcePath& path : m_source.paths)
            layPath(path);
        layTiledWays(choices);
        layPlaces();
        for (const auto& [what, count] : m_skipped)
            m_notes << (count == 1 ? fill(Text::tr("Skipped: %1."), what)
                                   : fill(Text::tr("Skipped: %1 (×%2)."), what, count));
        return m_notes;
    }

private:
    void layGrid()
    {
        constexpr int widestMargin = 10;
        QRect bounds = m_source.bounds;
        if (numberingOf(bounds)) {
            // A small margin keeps the usual numbering, from 0101.
            if (std::min(bounds.left(), bounds.top()) >= 1 && std::max(bounds.left(), bounds.top()) <= widestMargin
                && std::max(bounds.right(), bounds.bottom()) <= longestMapSide)
                bounds.setTopLeft({1, 1});
        } else if (!bounds.topLeft().isNull()) {
            m_notes << fill(Text::tr("The file's (%1, %2) is the first hex here."), bounds.left(), bounds.top());
        }
        m_origin = bounds.topLeft();
        const bool shiftsSecond =
            ((m_source.grid.isFlatTopped ? m_origin.x() : m_origin.y()) % 2 == 0) == m_source.grid.shiftsOdd;
        const Layout flat = shiftsSecond ? Layout::FlatEven : Layout::FlatOdd;
        const Layout pointy = shiftsSecond ? Layout::PointyEven : Layout::PointyOdd;
        HexMap map(m_source.grid.isFlatTopped ? flat : pointy, bounds.width(), bounds.height());
        map.setNumbering(numberingOf(bounds).value_or(Numbering()));
        if (map.numbering() != Numbering())
            m_notes << fill(Text::tr("The hexes keep the file's numbers, from %1."), hexNumber(map, map.hexAt(0)));
        setMap(m_state, map);
    }

    // The file's own, if it can be written here.
    std::optional<Numbering> numberingOf(const QRect& bounds) const
    {
        if (!m_source.numbering)
            return std::nullopt;
        Numbering own = m_source.numbering.value();
        own.firstLeading += own.isRowFirst ? bounds.top() : bounds.left();
        own.firstTrailing += own.isRowFirst ? bounds.left() : bounds.top();
        const auto [least, most] = std::minmax({own.firstLeading, own.firstTrailing});
        if (least < 0 || most > longestMapSide)
            return std::nullopt;
        own.digits = most < 100 ? own.digits : 3;
        return own;
    }

    QString nameOf(const QString& terrain) const { return ruleWord(m_state.rules().terrain(terrain).name); }
    Hex hexOf(QPoint at) const { return m_state.map.hexAt({at.x() - m_origin.x(), at.y() - m_origin.y()}); }

    void layTerrain(const TerrainChoices& choices)
    {
        const QString plain = plainTerrain(m_state.rules());
        std::vector<bool> isTheGms(m_state.map.size());
        for (const SourceTile& tile : m_source.tiles) {
            const Hex hex = hexOf(tile.at);
            const TerrainChoice& choice = choices[tile.kind];
            const int index = m_state.map.indexOf(hex);
            if (m_state.map.contains(hex) && (choice.terrain.isEmpty() || (choice.isDoubted && isTheGms[index])))
                continue;
            m_state.map.set({.id = hex, .terrain = choice.terrain.isEmpty() ? plain : choice.terrain});
            isTheGms[index] = choice.isTheGms;
        }
        m_state.map.dropUnusedNames();
        for (qsizetype i = 0; i < choices.size(); ++i) {
            const SourceKind& kind = m_source.kinds[i];
            if (const auto way = wayOf(kind, choices[i]); way && kind.hexes > 0)
                m_notes << fill(way == Link::Road ? Text::tr("%1 (×%2) is taken as a road.")
                                                  : Text::tr("%1 (×%2) is taken as a river."),
                                kindTitle(kind), kind.hexes);
            else if (kind.hexes > 0 && !(choices[i].terrain.isEmpty() && guessSettlement(kind.name)))
                m_notes << (choices[i].terrain.isEmpty()
                                ? fill(Text::tr("%1 (×%2) is no known terrain: left as what lies under it, or %3."),
                                       kindTitle(kind), kind.hexes, nameOf(plain))
                                : fill(Text::tr("%1 (×%2) is taken as %3."), kindTitle(kind), kind.hexes,
                                       nameOf(choices[i].terrain)));
        }
    }

    void layPath(const SourcePath& path)
    {
        const std::optional<Link> way = wayNamed(path.type);
        if (!way) {
            ++m_skipped[fill(Text::tr("a path that is neither road nor river, “%1”"), path.type.left(40))];
            return;
        }
        std::vector<Hex> hexes;
        std::ranges::transform(path.waypoints, std::back_inserter(hexes), [this](QPoint at) { return hexOf(at); });
        bool isWhole = drawPath(m_state.map, hexes, way.value());
        for (const auto& [from, to] : path.sides)
            isWhole = setLink(m_state.map, hexOf(from), hexOf(to), Link::RiverSide) && isWhole;
        if (!isWhole)
            ++m_skipped[Text::tr("the part of a road or river that is off the map")];
    }

    // Tiles do not say which sides their road leaves by, so neighbours are joined, but never three in a ring.
    void layTiledWays(const TerrainChoices& choices)
    {
        std::vector<std::optional<Link>> ways;
        for (qsizetype i = 0; i < choices.size(); ++i)
            ways.push_back(wayOf(m_source.kinds[i], choices[i]));
        std::set<std::pair<Link, Hex>> laid;
        for (const SourceTile& tile : m_source.tiles) {
            if (const std::optional<Link> way = ways[tile.kind])
                laid.emplace(way.value(), hexOf(tile.at));
        }
        HexMap& map = m_state.map;
        for (const auto& [way, hex] : laid) {
            const auto leads = [&map, link = way](Hex from, int side) {
                return (linksOf(map.cell(from), link) >> (side % hexSides) & 1) != 0;
            };
            for (int side = 0; side < hexSides; ++side) {
                const Hex next = neighbour(hex, side);
                if (laid.contains({way, next}) && !(leads(hex, side + 1) && leads(next, side + 2))
                    && !(leads(hex, side + 5) && leads(next, side + 4)))
                    setLink(map, hex, next, way);
            }
        }
    }

    void layPlaces()
    {
        for (const SourcePlace& place : namedPlaces(m_source))
            layPlace(place);
        if (!m_state.settlements.empty())
            m_notes << fill(Text::tr("Settlements: %1, with a guessed value of %2 for a town and %3 for a "
                                     "fortification."),
                            m_state.settlements.size(), townValue, fortificationValue);
        if (const auto secret = std::ranges::count_if(m_state.labels, &Label::isSecret); secret > 0)
            m_notes << fill(Text::tr("Labels that only the GM sees, for what the file hides: %1."), secret);
    }

    void layPlace(const SourcePlace& place)
    {
        const Hex hex = hexOf(place.at);
        const QString name = tidyName(place.name);
        QString type = tidyName(place.type);
        if (name.isEmpty() && type.isEmpty())
            return;
        if (!m_state.map.contains(hex)) {
            ++m_skipped[Text::tr("a label or feature off the map")];
            return;
        }
        const auto kind = place.isSecret ? std::nullopt : guessSettlement(type);
        if (kind && canStand(m_state.map, m_state.rules(), hex) && m_state.settlements.size() < mostSettlements
            && m_settled.insert(hex).second) {
            type[0] = type[0].toUpper();
            const QString numbered =
                tidyName((name.isEmpty() ? type : name).left(60)) + u' ' + hexNumber(m_state.map, hex);
            const QString wanted = name.isEmpty() || m_names.contains(foldName(name)) ? numbered : name;
            const QString free = freeName(wanted, [&](const QString& any) { return m_names.contains(foldName(any)); });
            m_names.insert(foldName(free));
            m_state.settlements.put({{keyOf("settlement", free)},
                                     free,
                                     hex,
                                     *kind,
                                     kind == SettlementKind::Town ? townValue : fortificationValue});
            return;
        }
        if (kind)
            ++m_skipped[Text::tr("a settlement on impassable ground or in another's hex, which is now a label")];
        // An icon's name is its program's, and means nothing to a player. A hidden town is worth a note to the GM.
        if (name.isEmpty() && !guessSettlement(type)) {
            ++m_skipped[Text::tr("icons without a name")];
            return;
        }
        Label label = labelAt(hex, name.isEmpty() ? type : name, place.isSecret);
        if (const Label* other = m_state.labels.find(label.id))
            label.text = tidyName(other->text + " / " + label.text);
        m_state.labels.put(label);
    }

    State& m_state;
    const SourceMap& m_source;
    std::map<QString, int> m_skipped;
    QPoint m_origin;
    QStringList m_notes;
    std::set<Hex> m_settled;
    std::set<QString> m_names;
};

} // namespace

QString kindTitle(const SourceKind& kind)
{
    if (kind.name.isEmpty())
        return fill(Text::tr("Tile %1"), kind.id);
    return kind.id.isEmpty() ? fill("“%1”", kind.name) : fill(Text::tr("Tile %1, “%2”"), kind.id, kind.name);
}

TerrainChoices chooseTerrain(const SourceMap& source, const RuleSet& rules, const QStringList& corrections)
{
    TerrainChoices choices;
    QStringList names;
    for (const SourceKind& kind : source.kinds) {
        const QString guess = guessTerrain(rules, kind.name);
        choices << TerrainChoice{guess.isEmpty() ? guessTerrain(rules, kind.hint) : guess, false, guess.isEmpty()};
        names << (kind.name.isEmpty() ? kind.id : kind.name);
    }
    QStringList terrains{"none"};
    for (const QString& id : std::views::keys(rules.terrains))
        terrains << id;
    for (const QString& correction : corrections) {
        const QString typed = correction.section(u'=', 0, -2).trimmed();
        if (!correction.contains(u'=') || typed.isEmpty())
            refuse(fill(Text::tr("Write “%1” as SOURCE=TERRAIN, as in jungle=forest or 7=hills."), correction));
        const int terrain = pickName(correction.section(u'=', -1), terrains, Text::tr("There is no terrain “%1”."));
        bool isFound = false;
        for (qsizetype i = 0; i < choices.size(); ++i) {
            if (isNamed(source.kinds[i], typed)) {
                choices[i] = {terrain == 0 ? QString() : terrains[terrain], true};
                isFound = true;
            }
        }
        if (!isFound)
            refuse(fill(Text::tr("The map has no tile “%1”. %2"), typed, suggestion(typed, names)));
    }
    return choices;
}

QStringList importMap(State& state, const SourceMap& source, const TerrainChoices& choices)
{
    return MapImporter(state, source).run(choices);
}

} // namespace bg
