#include "io/name_guess.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace bg {
namespace {

QStringList wordsOf(const QString& name)
{
    static const QRegularExpression seam(R"((?<=\p{Ll})(?=\p{Lu})|[\d_/-]+)");
    return foldName(name.left(200).replace(seam, " ")).split(u' ', Qt::SkipEmptyParts);
}

bool hasAny(const QStringList& words, const char* wanted, bool allowsSlips = false)
{
    constexpr qsizetype shortestWithSlip = 7;
    const QStringList known = QString::fromLatin1(wanted).split(u' ');
    return std::ranges::any_of(words, [&](const QString& word) {
        if (known.contains(word) || (word.endsWith(u's') && known.contains(word.chopped(1))))
            return true;
        if (!allowsSlips || word.size() < shortestWithSlip)
            return false;
        const QStringList near = similarNames(word, known);
        return !near.isEmpty() && near[0].left(2) == word.left(2) && std::abs(near[0].size() - word.size()) < 2;
    });
}

// The first that fits wins, so that forested hills are hills. Words that mostly describe another come later, so that
// a rocky desert is a desert, and colours come last.
constexpr std::array<std::array<const char*, 3>, 16> families{{
    {"mountains", "peaks", "mountain mountainous volcano peak alpine glacier crag"},
    {"marsh", "reeds", "marsh marshes swamp bog fen wetland mire mangrove"},
    {"hills", "hills", "hill hilly highland foothill down upland mesa badland"},
    {"forest", "trees", "forest forested wood woodland jungle tree fir pine taiga grove rainforest evergreen"},
    {"water", "waves", "water sea ocean lake shoal reef kelp bay"},
    {"desert", "dunes", "desert sand dune waste wasteland"},
    {"clear", "grass", "clear plain grass grassland field farm farmland meadow steppe savanna prairie tundra beach"},
    {"desert", "dunes", "sandy dust dead"},
    {"clear", "grass", "flat"},
    {"mountains", "peaks", "volcanic cliff"},
    {"hills", "hills", "rock rocky moor"},
    {"water", "waves", "coast coastal"},
    {"clear", "grass", "snow ice island bush bushes shrubland grazing dirt"},
    {"water", "waves", "blue"},
    {"desert", "dunes", "yellow"},
    {"clear", "grass", "green"},
}};

QString terrainLike(const RuleSet& rules, const QString& id, const QString& symbol)
{
    if (rules.terrains.contains(id))
        return id;
    for (const auto& [other, terrain] : rules.terrains) {
        if (terrain.symbol == symbol)
            return other;
    }
    return {};
}

} // namespace

QString guessTerrain(const RuleSet& rules, const QString& name)
{
    const QStringList words = wordsOf(name.section(u'/', -1));
    const QString whole = words.join(u' ');
    for (const auto& [id, terrain] : rules.terrains) {
        if (whole == foldName(id) || whole == foldName(terrain.name))
            return id;
    }
    for (const bool allowsSlips : {false, true}) {
        for (const auto& [id, symbol, names] : families) {
            if (hasAny(words, names, allowsSlips))
                return terrainLike(rules, id, symbol);
        }
    }
    return {};
}

QString plainTerrain(const RuleSet& rules)
{
    return std::ranges::min(
               std::views::values(rules.terrains), {},
               [](const Terrain& terrain) { return std::pair(terrain.cost.value_or(INT_MAX), terrain.id != "clear"); })
        .id;
}

std::optional<SettlementKind> guessSettlement(const QString& name)
{
    const QStringList words = wordsOf(name);
    if (hasAny(words, "ruin ruined abandoned"))
        return std::nullopt;
    if (hasAny(words, "castle fort fortress fortification keep citadel stronghold tower"))
        return SettlementKind::Fortification;
    if (hasAny(words, "town city village capital hamlet thorp port settlement"))
        return SettlementKind::Town;
    return std::nullopt;
}

bool isColour(const QString& name)
{
    return hasAny(wordsOf(name), "blue green yellow grey gray white brown red black");
}

bool soundsLikeRoad(const QString& name)
{
    return hasAny(wordsOf(name), "road trail track highway");
}

bool soundsLikeRiver(const QString& name)
{
    return hasAny(wordsOf(name), "river stream creek canal blue");
}

} // namespace bg
