#include "orders/order_arguments.h"

#include "base/enum_names.h"
#include "base/names.h"
#include "map/hex_number.h"
#include "model/lookup.h"
#include "orders/command.h"

#include <QRegularExpression>

#include <algorithm>

namespace bg {
namespace {

QRegularExpression words(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

QString tidied(QString text)
{
    static const QRegularExpression edges =
        words(R"(^[\s:,;'‘’–—-]+|(?:[\s:,;'‘’.!–—\p{So}\x{FE0F}]|\b(?:please|pls|thanks|thx)\b)+$)");
    const QString whole = text.trimmed();
    text.remove(edges);
    return text.isEmpty() ? whole : text;
}

QString withoutLinkWord(const QString& text)
{
    static const QRegularExpression link = words(R"(^(?:(?:up |on )?to|towards?|with|into|on)\s+)");
    return tidied(text).remove(link);
}

// Every way to cut the text in two at the separator, leftmost first.
std::vector<std::pair<QString, QString>> cuts(const QString& text, const QRegularExpression& separator)
{
    std::vector<std::pair<QString, QString>> found;
    for (const QRegularExpressionMatch& match : separator.globalMatch(text))
        found.emplace_back(text.left(match.capturedStart()), text.mid(match.capturedEnd()));
    return found;
}

// Names may hold commas or "and", so the longest run that is one whole item is taken as one.
template <class Read>
auto readList(const QString& text, const Read& readOne)
{
    static const QRegularExpression separator = words(R"(\s*(?:[,;&+]\s*(?:and |then )?| and | then )\s*)");
    constexpr size_t mostSeparatorsInName = 3;
    std::vector<decltype(readOne(text, Match::Whole))> items;
    for (QString rest = tidied(text); !rest.isEmpty();) {
        auto options = cuts(rest, separator);
        options.emplace_back(rest, QString());
        options.resize(std::min(options.size(), mostSeparatorsInName + 1));
        const auto whole = std::find_if(options.rbegin(), options.rend(), [&](const auto& option) {
            return static_cast<bool>(attempt([&] { return readOne(option.first, Match::Whole); }));
        });
        const auto& [item, after] = whole == options.rend() ? options.front() : *whole;
        items.push_back(readOne(item, Match::OrStart));
        rest = after;
    }
    return items;
}

Hex readOnePlace(const World& world, const QString& typed, Match match)
{
    static const QRegularExpression number = words(R"(^(?:hex\s*)?\(?(\p{Nd}[\p{Nd}., ]*)\)?$)");
    static const QRegularExpression numberBeside(R"(^[^(),]*\(([0-9.]{3,7})\)$|^([0-9.]{3,7}) ?\([^()]*\)$)");
    static const QRegularExpression article = words("^the ");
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
    static const QRegularExpression lettered = words(
        R"(^(?:hex\s*)?\(?([a-z]{1,2}[ .-]?[0-9]{1,3})\)?$|\(([a-z]{1,2}[0-9]{1,3})\)$|^([a-z]{1,2}[0-9]{1,3}) ?\([^()]*\)$)");
    if (world.map.numbering().style == NumberStyle::Lettered && !names.contains(text, Qt::CaseInsensitive)) {
        if (const auto found = lettered.match(text); found.hasMatch())
            return hexOnMap(world.map, found.captured(found.lastCapturedIndex()));
    }
    if (const auto digits = number.match(text); digits.hasMatch() && !names.contains(text))
        return hexOnMap(world.map, digits.captured(1));
    if (matchNames(text, names, match).empty()) {
        if (const auto digits = numberBeside.match(text); digits.hasMatch())
            return hexOnMap(world.map, digits.captured(1) + digits.captured(2));
        text.remove(article);
    }
    return hexes[pickName(text, names, Text::tr("There is no hex or settlement “%1”."), match)];
}

std::vector<Hex> readPlaces(const World& world, QString text)
{
    static const QRegularExpression gap(R"((?<=[0-9]{3})(?:\s+|\s*(?:-|->|>|→)\s*)(?=[0-9]{3}))");
    static const std::array pairs{QRegularExpression(R"((?<![0-9.])([0-9]{1,2})\s*,\s*([0-9]{1,2})(?![0-9.]))"),
                                  QRegularExpression(R"((?<![0-9.])([0-9]{1,3})\s*,\s*([0-9]{1,3})(?![0-9.]))")};
    static const QRegularExpression letteredGap = words(R"((?<=[0-9])(?:\s+|\s*(?:-|->|>|→)\s*)(?=[a-z]{1,2}[0-9]))");
    static const QRegularExpression dottedGap(R"((\.[0-9]{1,3})(?:\s+|\s*(?:-|->|>|→)\s*)(?=[0-9]{1,3}\.[0-9]))");
    text = tidied(text).replace(pairs.at(hexDigits(world.map) - 2), "\\1.\\2").replace(gap, ", ");
    text.replace(dottedGap, "\\1; ");
    if (world.map.numbering().style == NumberStyle::Lettered)
        text.replace(letteredGap, ", ");
    return readList(text, [&](const QString& one, Match match) { return readOnePlace(world, one, match); });
}

std::vector<Hex> readRoute(const World& world, const QString& text)
{
    static const QRegularExpression via = words(R"([\s,]+(?:via|through|by way of)\b)");
    constexpr size_t mostWaypoints = 50;
    const QString route = withoutLinkWord(text);
    auto waypoints = attempt([&] { return readPlaces(world, route); });
    for (const auto& cut : cuts(route, via)) {
        if (waypoints)
            break;
        waypoints = attempt([&] { return readPlaces(world, tidied(cut.second) + "; " + cut.first); });
    }
    if (waypoints.value().size() > mostWaypoints)
        refuse(fill(Text::tr("A march may have at most %1 waypoints."), mostWaypoints), "M3");
    return std::move(waypoints).value();
}

const Army& pickOwnArmy(const World& world, const std::optional<PlayerId>& owner, const QString& typed,
                        Match match = Match::OrStart)
{
    Armies armies;
    QStringList names;
    for (const Army& army : world.armies) {
        if (army.owner == owner) {
            armies.push_back(&army);
            names << army.name;
        }
    }
    return *armies[pickName(tidied(typed), names, Text::tr("That player has no army “%1”."), match)];
}

int readCount(const QString& digits)
{
    return digits.size() > 7 ? mostMenInUnit + 1 : digits.toInt();
}

QString withoutThousands(QString text)
{
    static const QRegularExpression separator(R"((?<=\b[0-9]|\b[0-9]{2})[,.'’](?=[0-9]{3}\b))");
    return text.remove(separator);
}

std::vector<OrderItem> readUnits(const Army& army, const QString& text, Match loosest)
{
    static const QRegularExpression menAfter = words(R"(^(.*?)[\s:(x]*\b([0-9]+)(?: men)?\)?$)");
    static const QRegularExpression menBefore = words(R"(^([0-9]+)(?: men)?(?: of| from)? (.*)$)");
    const QStringList names = unitNames(army);
    return readList(withoutThousands(text), [&](const QString& one, Match match) {
        OrderItem item{tidied(one)};
        if (matchNames(item.unit, names, Match::Whole).empty()) {
            if (const auto after = menAfter.match(item.unit); after.hasMatch())
                item = {after.captured(1), {}, readCount(after.captured(2))};
            else if (const auto before = menBefore.match(item.unit); before.hasMatch())
                item = {before.captured(2), {}, readCount(before.captured(1))};
        }
        item.unit =
            names[pickName(item.unit, names, Text::tr("That army has no unit “%1”."), std::min(match, loosest))];
        return item;
    });
}

// "Vanguard: Outriders, Guard 100", also without the colon, or as "Outriders to Vanguard".
void readTransfer(const World& world, const QString& text, Order& order)
{
    static const QRegularExpression colon(":");
    static const QRegularExpression space = words(R"( (?:with )?)");
    static const QRegularExpression to = words(" (?:to|as|into) ");
    const Army* army = world.armies.find(ArmyId{order.piece.key});
    if (!army)
        return;
    const QString arguments = withoutLinkWord(text);
    std::vector<std::pair<QString, QString>> readings = cuts(arguments, colon);
    if (readings.empty()) {
        for (const auto& [units, name] : cuts(arguments, to))
            readings.emplace_back(name, units);
        std::ranges::copy(cuts(arguments, space), std::back_inserter(readings));
    }
    std::optional<Refusal> failure;
    for (const Match match : {Match::Whole, Match::OrStart}) {
        for (const auto& reading : readings) {
            const auto read = attempt([&] {
                order.items = readUnits(*army, reading.second, match);
                if (order.verb == Verb::Split)
                    order.newName = tidied(reading.first);
                else
                    order.army = pickOwnArmy(world, army->owner, reading.first).id;
            });
            if (read)
                return;
            failure = read.refusal();
        }
    }
    if (failure && arguments.contains(u':'))
        throw Refusal(*failure);
    refuse(fill(Text::tr("Name the other army and then the units, as in “%1 Vanguard: %2”."), enumName(order.verb),
                army->units.front().name),
           "T4");
}

OrderItem readFilling(const World& world, const Settlement& settlement, const QString& unitName, OrderItem item,
                      Match match)
{
    // An army that is in the settlement already is the likelier one.
    for (const bool mustBeThere : {true, false}) {
        QStringList names;
        std::vector<std::pair<const Army*, const Unit*>> units;
        for (const Army& army : world.armies) {
            if (army.owner != settlement.owner || (item.into && army.id != item.into)
                || (mustBeThere && army.hex != settlement.hex))
                continue;
            for (const Unit& unit : army.units) {
                names << unit.name;
                units.emplace_back(&army, &unit);
            }
        }
        const std::vector<int> found = matchNames(unitName, names, match);
        if (found.empty() && mustBeThere)
            continue;
        if (found.size() > 1 && sameName(names[found[0]], names[found[1]]))
            refuse(fill(Text::tr("Several armies have a unit %1. Add “into” and the army's name."), names[found[0]]),
                   "R1");
        const auto& [army, unit] =
            units[pickName(unitName, names, Text::tr("There is no unit “%1” to fill up."), match)];
        item = {unit->name, unit->type, item.men, army->id};
        break;
    }
    return item;
}

OrderItem readRecruits(const World& world, const Settlement& settlement, const QString& text, Match match)
{
    static const QRegularExpression into = words(" (?:into|in) ");
    static const QRegularExpression filling = words(R"(^([0-9]+) ?(?:men (?:for|to)|for|men) (.+)$)");
    static const QRegularExpression stands =
        words(R"(^(?:([0-9]+) ?(?:x |× ?)?|an? |one )?(?:stands? (?:of )?)?(.+)$)");
    OrderItem item;
    QString what = tidied(text);
    if (const auto parts = cuts(what, into); !parts.empty()) {
        item.into = pickOwnArmy(world, settlement.owner, parts.front().second, match).id;
        what = parts.front().first;
    }
    if (const auto men = filling.match(what); men.hasMatch()) {
        item.men = readCount(men.captured(1));
        return readFilling(world, settlement, men.captured(2), item, match);
    }
    const auto count = stands.match(what);
    item.type = pickTroopType(world.rules(), count.captured(2)).id;
    item.men = (count.captured(1).isEmpty() ? 1 : std::min(readCount(count.captured(1)), mostMenInUnit)) * menPerStand;
    return item;
}

std::vector<OrderItem> readLevy(const World& world, const Settlement& settlement, const QString& text)
{
    static const QRegularExpression missingComma(R"((?<=\p{L}) (?=[0-9]+ \p{L}))");
    const auto read = [&](const QString& list) {
        return readList(list,
                        [&](const QString& one, Match match) { return readRecruits(world, settlement, one, match); });
    };
    const auto asWritten = attempt([&] { return read(withoutThousands(text)); });
    std::vector<OrderItem> items =
        asWritten ? asWritten.value() : read(withoutThousands(text).replace(missingComma, ", "));
    if (items.empty())
        refuse(Text::tr("Say what to raise, as in “recruit 2 spears”."), "R1");
    // One "into" at the end is for the whole line.
    if (items.back().unit.isEmpty()) {
        for (OrderItem& item : items)
            item.into = item.into ? item.into : items.back().into;
    }
    return items;
}

void readEnvoy(const World& world, const QString& text, Order& order)
{
    static const QRegularExpression onBehalf = words(" for ");
    static const QRegularExpression article = words("^the ");
    const QStringList names = namesIn(world.neutrals);
    QString neutral = withoutLinkWord(text);
    if (const auto parts = cuts(neutral, onBehalf);
        !parts.empty() && matchNames(neutral, names, Match::Whole).empty()) {
        order.player = pickPlayer(world, tidied(parts.back().second)).id;
        neutral = parts.back().first;
    }
    if (matchNames(neutral, names, Match::OrStart).empty())
        neutral.remove(article);
    order.army = pickNamed(world.neutrals, neutral, Text::tr("There is no neutral “%1”.")).id;
}

void readReleased(const World& world, const QString& text, Order& order)
{
    const QString name = tidied(text);
    if (matchNames(name, namesIn(world.players), Match::OrStart).empty()
        && !matchNames(name, namesIn(world.neutrals), Match::OrStart).empty())
        order.army = pickNamed(world.neutrals, name, {}).id;
    else
        order.player = pickPlayer(world, name).id;
}

void refuseExtraWords(const OrderHead& head)
{
    static const QRegularExpression harmless = words("^(?:position|ground|here|put|fast|orders?|all|please|thanks)?$");
    if (!foldName(head.arguments).contains(harmless))
        refuse(fill(Text::tr("“%1” takes nothing after it. Leave out “%2”, or put a # before it."), enumName(head.verb),
                    head.arguments));
}

} // namespace

Hex readPlace(const World& world, const QString& typed)
{
    return readOnePlace(world, typed, Match::OrStart);
}

Order readArguments(const World& world, const OrderHead& head)
{
    Order order{.piece = head.piece, .verb = head.verb};
    switch (head.verb) {
    case Verb::Move:
        order.waypoints = readRoute(world, head.arguments);
        break;
    case Verb::Split:
    case Verb::Give:
        readTransfer(world, head.arguments, order);
        break;
    case Verb::Join:
        if (hexOf(world, head.piece))
            order.army = pickOwnArmy(world, ownerOf(world, head.piece), withoutLinkWord(head.arguments)).id;
        break;
    case Verb::Release:
        readReleased(world, head.arguments, order);
        break;
    case Verb::Envoy:
        readEnvoy(world, head.arguments, order);
        break;
    case Verb::Recruit:
        order.items = readLevy(world, world.settlements.at(SettlementId{head.piece.key}), head.arguments);
        break;
    case Verb::Delegate:
    case Verb::StandIn:
        order.player = pickPlayer(world, withoutLinkWord(head.arguments)).id;
        break;
    case Verb::Hold:
    case Verb::Cancel:
        refuseExtraWords(head);
        break;
    }
    return order;
}

} // namespace bg
