#include "io/maps/place_names.h"

#include "io/name_guess.h"

#include <QLineF>

namespace bg {
namespace {

// Less than the way to a neighbour's centre, where a label is that hex's own.
constexpr double farthestLabel = 0.9;

using Sites = std::map<std::pair<int, int>, SourcePlace>;

std::pair<int, int> siteAt(QPoint hex)
{
    return {hex.x(), hex.y()};
}

Sites tiledSites(const SourceMap& source)
{
    std::vector<bool> isSettlement;
    isSettlement.reserve(source.kinds.size());
    for (const SourceKind& kind : source.kinds)
        isSettlement.push_back(guessSettlement(kind.name).has_value());
    Sites sites;
    for (const SourceTile& tile : source.tiles) {
        if (isSettlement[tile.kind])
            sites[siteAt(tile.at)] = {tile.at, {}, source.kinds[tile.kind].name};
    }
    return sites;
}

} // namespace

std::vector<SourcePlace> namedPlaces(const SourceMap& source)
{
    Sites sites = tiledSites(source);
    std::vector<SourcePlace> places;
    for (const SourcePlace& place : source.places) {
        if (!place.isSecret && place.name.trimmed().isEmpty() && guessSettlement(place.type))
            sites[siteAt(place.at)] = {place.at, {}, place.type};
        else
            places.push_back(place);
    }
    const auto names = [&](const SourcePlace& label, QPoint hex) {
        const auto site = sites.find(siteAt(hex));
        if (label.isSecret || label.name.trimmed().isEmpty() || site == sites.end() || !site->second.name.isEmpty())
            return false;
        site->second.name = label.name;
        return true;
    };
    std::erase_if(places, [&](const SourcePlace& label) { return names(label, label.at); });
    std::erase_if(places, [&](const SourcePlace& label) {
        return label.spot && label.type.isEmpty()
               && std::ranges::any_of(source.grid.neighboursOf(label.at), [&](QPoint hex) {
                      return QLineF(label.spot.value(), source.grid.centreOf(hex)).length() < farthestLabel
                             && names(label, hex);
                  });
    });
    for (const auto& [hex, site] : sites)
        places.push_back(site);
    return places;
}

} // namespace bg
