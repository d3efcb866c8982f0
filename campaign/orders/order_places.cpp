#include "orders/order_places.h"

#include "base/language.h"
#include "map/hex_number.h"
#include "orders/order_phrases.h"

namespace bg {
namespace {

Hex readOnePlace(const World& world, const Vocabulary& words, const QString& typed, Match match)
{
    static const QRegularExpression saidTwice(R"(^([^()]+)\(([^()]+)\)$)");
    QStringList names;
    std::vector<Hex> hexes;
    for (const Settlement& settlement : world.settlements) {
        names << settlement.name;
        hexes.push_back(settlement.hex);
    }
    for (const Neutral& neutral : world.neutrals) {
        if (!names.contains(neutral.name, Qt::CaseInsensitive)) {
            names << neutral.name;
            hexes.push_back(neutral.home);
        }
    }
    QString text = tidied(typed);
    if (world.map.numbering().style == NumberStyle::Lettered && !names.contains(text, Qt::CaseInsensitive)) {
        if (const auto found = words.letteredHex.match(text); found.hasMatch())
            return hexOnMap(world.map, found.captured(found.lastCapturedIndex()));
    }
    if (const auto digits = words.numberedHex.match(text); digits.hasMatch() && !names.contains(text))
        return hexOnMap(world.map, digits.captured(1));
    if (matchNames(text, names, match).empty()) {
        // "0203 (Ashford)", as the reports write it.
        if (const auto both = saidTwice.match(text); both.hasMatch()) {
            const Hex hex = readOnePlace(world, words, both.captured(1), match);
            if (hex != readOnePlace(world, words, both.captured(2), match))
                refuse(fill(Text::tr("“%1” names two different hexes. Keep one of them."), text));
            return hex;
        }
        text.remove(words.article);
    }
    return hexes[pickName(text, names, Text::tr("There is no hex or settlement “%1”."), match)];
}

std::vector<Hex> readPlaces(const World& world, const Vocabulary& words, QString text)
{
    static const QRegularExpression gap(R"((?<=[0-9]{3})(?:\s+|\s*(?:-|->|>|→)\s*)(?=[0-9]{3}))");
    static const std::array pairs{QRegularExpression(R"((?<![0-9.])([0-9]{1,2})\s*,\s*([0-9]{1,2})(?![0-9.]))"),
                                  QRegularExpression(R"((?<![0-9.])([0-9]{1,3})\s*,\s*([0-9]{1,3})(?![0-9.]))")};
    static const QRegularExpression letteredGap(R"((?<=[0-9])(?:\s+|\s*(?:-|->|>|→)\s*)(?=[a-zA-Z]{1,2}[0-9]))");
    static const QRegularExpression dottedGap(R"((\.[0-9]{1,3})(?:\s+|\s*(?:-|->|>|→)\s*)(?=[0-9]{1,3}\.[0-9]))");
    text = tidied(text).replace(pairs.at(hexDigits(world.map) - 2), "\\1.\\2").replace(gap, ", ");
    text.replace(dottedGap, "\\1; ");
    if (world.map.numbering().style == NumberStyle::Lettered)
        text.replace(letteredGap, ", ");
    return readList(words, text,
                    [&](const QString& one, Match match) { return readOnePlace(world, words, one, match); });
}

} // namespace

Hex readPlace(const World& world, const QString& typed)
{
    return readInAnyLanguage(
        english(), [&](const Vocabulary& words) { return readOnePlace(world, words, typed, Match::OrStart); });
}

std::vector<Hex> readRoute(const World& world, const Vocabulary& words, const QString& text)
{
    constexpr size_t mostWaypoints = 50;
    const QString route =
        withoutLinkWord(words, text).replace(words.viaInBrackets, " \\1").replace(words.viaFirst, "\\2 via \\1");
    auto waypoints = attempt([&] { return readPlaces(world, words, route); });
    // A name may hold "via" too, but not without end.
    constexpr size_t mostCuts = 4;
    auto options = cuts(route, words.via);
    options.resize(std::min(options.size(), mostCuts));
    for (const auto& cut : options) {
        if (waypoints)
            break;
        waypoints = attempt([&] { return readPlaces(world, words, tidied(cut.second) + "; " + cut.first); });
    }
    if (waypoints.value().size() > mostWaypoints)
        refuse(fill(Text::tr("A march may have at most %1 waypoints."), mostWaypoints), "M3");
    return std::move(waypoints).value();
}

} // namespace bg
