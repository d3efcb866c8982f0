#include "io/maps/map_import.h"

#include "base/language.h"
#include "edit/pieces.h"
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

class MapImporter {
public:
    MapImporter(State& state, const SourceMap& source) : m_state(state), m_source(source), m_skipped(source.skipped) {}

    QStringList run(const TerrainChoices& choices)
    {
        layGrid();
        layTerrain(choices);
        for (const SourcePath& path : m_source.paths)
            layPath(path);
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
        QString firstHex;
        if (m_source.keepsNumbers && std::min(bounds.left(), bounds.top()) >= 0
            && std::max(bounds.left(), bounds.top()) <= longestMapSide) {
            // A small margin keeps the usual numbering, from 0101.
            if (std::min(bounds.left(), bounds.top()) >= 1 && std::max(bounds.left(), bounds.top()) <= widestMargin
                && std::max(bounds.right(), bounds.bottom()) <= longestMapSide)
                bounds.setTopLeft({1, 1});
            const int digits = std::max(bounds.left(), bounds.top()) < 100 ? 2 : 3;
            if (bounds.topLeft() != QPoint(1, 1))
                firstHex = QString::number(bounds.left()).rightJustified(digits, u'0')
                           + QString::number(bounds.top()).rightJustified(digits, u'0');
        } else if (!bounds.topLeft().isNull()) {
            m_notes << fill(Text::tr("The file's (%1, %2) is the first hex here."), bounds.left(), bounds.top());
        }
        m_origin = bounds.topLeft();
        const bool shiftsSecond =
            ((m_source.isFlatTopped ? m_origin.x() : m_origin.y()) % 2 == 0) == m_source.shiftsOdd;
        const Layout flat = shiftsSecond ? Layout::FlatEven : Layout::FlatOdd;
        const Layout pointy = shiftsSecond ? Layout::PointyEven : Layout::PointyOdd;
        HexMap map(m_source.isFlatTopped ? flat : pointy, bounds.width(), bounds.height());
        map.setNumbering(readNumbering(firstHex, false));
        setMap(m_state, map);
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
            if (kind.hexes > 0)
                m_notes << (choices[i].terrain.isEmpty()
                                ? fill(Text::tr("%1 (×%2) is no known terrain: left as what lies under it, or %3."),
                                       kindTitle(kind), kind.hexes, nameOf(plain))
                                : fill(Text::tr("%1 (×%2) is taken as %3."), kindTitle(kind), kind.hexes,
                                       nameOf(choices[i].terrain)));
        }
    }

    void layPath(const SourcePath& path)
    {
        const bool isRoad = soundsLikeRoad(path.type);
        if (!isRoad && !soundsLikeRiver(path.type)) {
            ++m_skipped[fill(Text::tr("a path that is neither road nor river, “%1”"), path.type.left(40))];
            return;
        }
        bool leavesMap = false;
        for (size_t i = 1; i < path.waypoints.size(); ++i) {
            const Hex from = hexOf(path.waypoints[i - 1]);
            const Hex to = hexOf(path.waypoints[i]);
            m_pathSteps += distance(from, to) <= 2 * longestMapSide ? distance(from, to) : 0;
            if (m_pathSteps > mostPathSteps)
                refuse(fill(Text::tr("A map's roads and rivers may be at most %1 hexes long in all."), mostPathSteps));
            leavesMap |=
                distance(from, to) > 2 * longestMapSide
                || !drawPath(m_state.map, lineBetween(from, to, m_state.map), isRoad ? Link::Road : Link::River);
        }
        if (leavesMap)
            ++m_skipped[Text::tr("the part of a road or river that is off the map")];
    }

    void layPlaces()
    {
        // A tile such as a castle is a settlement, named by the label in its hex.
        std::vector<std::optional<SettlementKind>> kinds;
        kinds.reserve(m_source.kinds.size());
        for (const SourceKind& kind : m_source.kinds)
            kinds.push_back(guessSettlement(kind.name));
        std::map<Hex, SourcePlace> tiled;
        for (const SourceTile& tile : m_source.tiles) {
            if (kinds[tile.kind])
                tiled[hexOf(tile.at)] = {tile.at, {}, m_source.kinds[tile.kind].name};
        }
        for (const SourcePlace& place : m_source.places) {
            const auto tile = tiled.find(hexOf(place.at));
            if (tile != tiled.end() && tile->second.name.isEmpty() && !place.isSecret)
                tile->second.name = place.name;
            else
                layPlace(place);
        }
        for (const SourcePlace& place : std::views::values(tiled))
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
        Label label = labelAt(hex, name.isEmpty() ? type : name, place.isSecret);
        if (const Label* other = m_state.labels.find(label.id))
            label.text = tidyName(other->text + " / " + label.text);
        m_state.labels.put(label);
    }

    static constexpr int mostPathSteps = 500000;

    State& m_state;
    const SourceMap& m_source;
    std::map<QString, int> m_skipped;
    QPoint m_origin;
    QStringList m_notes;
    std::set<Hex> m_settled;
    std::set<QString> m_names;
    int m_pathSteps = 0;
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
