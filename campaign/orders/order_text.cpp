#include "orders/order_text.h"

#include "base/names.h"
#include "map/hex_number.h"
#include "orders/tokens.h"
#include "orders/verb_table.h"

#include <algorithm>

namespace bg {
namespace {

template <class Record>
bool ownsOneCalled(const Records<Record>& pieces, const std::optional<PlayerId>& owner, const QString& name)
{
    return std::ranges::any_of(pieces,
                               [&](const Record& piece) { return piece.owner == owner && sameName(piece.name, name); });
}

// One of the player's own pieces may have his usual name.
QString officerText(const World& world, Sense officer, const std::optional<PlayerId>& issuer)
{
    QString usual = officer == Sense::Commander ? clubWording().commander : clubWording().diplomat;
    const auto isFree = [&](const QString& word) {
        const auto hasIt = [&, key = nameKey(word)](const auto& piece) {
            return piece.owner == issuer && nameKey(piece.name) == key;
        };
        return std::ranges::none_of(world.armies, hasIt) && std::ranges::none_of(world.settlements, hasIt);
    };
    if (isFree(usual))
        return usual;
    const QStringList words = wordsFor(officer, 0);
    const auto free = std::ranges::find_if(words, isFree);
    return free == words.end() ? usual : *free;
}

} // namespace

QString hexInWords(const World& world, Hex hex)
{
    const Settlement* town = settlementAt(world, hex);
    const auto neutral = std::ranges::find(world.neutrals, hex, &Neutral::home);
    const QString number = hexNumber(world.map, hex);
    if (!town && neutral == world.neutrals.end())
        return number;
    return fill("%1 (%2)", number, town ? town->name : (*neutral).name);
}

QString routeText(const std::vector<Hex>& waypoints, const std::function<QString(Hex)>& nameOf)
{
    QStringList places;
    for (const Hex hex : waypoints)
        places << nameOf(hex);
    const QString destination = places.isEmpty() ? QString() : places.takeLast();
    return places.isEmpty() ? destination : fill("%1 %2 %3", destination, orderWording().via, listText(places));
}

QString amountInOrder(const RuleSet& rules, const QString& type, int men)
{
    const OrderWording words = clubWording();
    const int menPerStand = rules.scale.menPerStand;
    const qint64 worth = rules.troops.contains(type) ? qint64{rules.troop(type).cost} * men : 0;
    if (rules.scale.count == Count::Ap && worth > 0 && worth % menPerStand == 0 && worth / menPerStand <= mostMenInUnit)
        return fill("%1 %2", worth / menPerStand, words.points);
    if (rules.scale.count != Count::Men && men % menPerStand == 0)
        return fill("%1 %2", men / menPerStand, men == menPerStand ? words.stand : words.stands);
    return fill("%1 %2", men, words.men);
}

QString armyName(const World& world, const ArmyId& id)
{
    if (const Army* army = world.armies.find(id))
        return army->name;
    if (const Neutral* neutral = world.neutrals.find(id))
        return neutral->name;
    for (const Order& order : world.orders) {
        if (order.verb == Verb::Split && order.army == id)
            return order.newName;
    }
    return nameInKey(id.key);
}

QString pieceText(const World& world, const Piece& piece, const std::optional<PlayerId>& issuer)
{
    const OrderWording& words = orderWording();
    if (piece.kind == PieceKind::Army) {
        const Army* army = world.armies.find(ArmyId{piece.key});
        const QString name = armyName(world, ArmyId{piece.key});
        if (army && army->owner && army->owner != issuer)
            return nameOf(world, army->owner) + u'/' + name;
        return ownsOneCalled(world.settlements, issuer, name) ? words.army + u' ' + name : name;
    }
    if (piece.kind == PieceKind::Settlement) {
        const QString& name = world.settlements.at(SettlementId{piece.key}).name;
        return ownsOneCalled(world.armies, issuer, name) ? words.town + u' ' + name : name;
    }
    if (piece.kind == PieceKind::Faction)
        return words.faction;
    if (piece.kind == PieceKind::Battle)
        return words.battle + u' ' + piece.key;
    return officerText(world, piece.kind == PieceKind::Commander ? Sense::Commander : Sense::Diplomat, issuer);
}

QString verbText(const World& world, const Order& order)
{
    const auto arguments = ruleOf(order.verb).arguments;
    return orderWording().doing(order.verb, arguments ? arguments(world, order) : QString());
}

QString verbTextWithPlaces(const World& world, const Order& order)
{
    if (order.verb != Verb::Move && order.verb != Verb::Sail)
        return verbText(world, order);
    return orderWording().doing(order.verb,
                                routeText(order.waypoints, [&](Hex hex) { return hexInWords(world, hex); }));
}

QString orderText(const World& world, const Order& order)
{
    return pieceText(world, order.piece, order.issuer) + orderWording().colon + verbText(world, order);
}

} // namespace bg
