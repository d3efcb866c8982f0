#include "orders/order_text.h"

#include "base/names.h"
#include "map/hex_number.h"

#include <algorithm>

namespace bg {
namespace {

QString routeText(const World& world, const std::vector<Hex>& waypoints)
{
    QStringList numbers;
    for (const Hex hex : waypoints)
        numbers << hexNumber(world.map, hex);
    const QString destination = numbers.isEmpty() ? QString() : numbers.takeLast();
    return numbers.isEmpty() ? destination : fill("%1 %2 %3", destination, orderWording().via, listText(numbers));
}

QString unitsText(const std::vector<OrderItem>& items)
{
    QStringList parts;
    for (const OrderItem& item : items)
        parts << (item.men ? item.unit + u' ' + QString::number(*item.men) : item.unit);
    return listText(parts);
}

QString recruitsText(const World& world, const std::vector<OrderItem>& items)
{
    const OrderWording& words = orderWording();
    QStringList parts;
    for (const OrderItem& item : items) {
        const int men = item.men.value_or(0);
        const QString what = item.unit.isEmpty() ? fill("%1 %2", men / menPerStand, troopWord(world.rules(), item.type))
                                                 : fill("%1 %2 %3 %4", men, words.men, words.forWhom, item.unit);
        parts << (item.into ? fill("%1 %2 %3", what, words.into, armyName(world, *item.into)) : what);
    }
    return listText(parts);
}

QString argumentText(const World& world, const Order& order)
{
    const QString army = order.army ? armyName(world, *order.army) : QString();
    const QString player = nameOf(world, order.player);
    switch (order.verb) {
    case Verb::Move:
        return routeText(world, order.waypoints);
    case Verb::Split:
        return order.newName + orderWording().colon + unitsText(order.items);
    case Verb::Give:
        return army + orderWording().colon + unitsText(order.items);
    case Verb::Envoy:
        return order.player ? fill("%1 %2 %3", army, orderWording().forWhom, player) : army;
    case Verb::Recruit:
        return recruitsText(world, order.items);
    default:
        return order.player ? player : army;
    }
}

// One of the player's own pieces may have the name that this language gives the commander.
bool isNameTaken(const World& world, const std::optional<PlayerId>& issuer, const QString& name)
{
    const auto hasIt = [&](const auto& piece) {
        return piece.owner == issuer && !matchNames(name, {piece.name}, Match::Whole).empty();
    };
    return std::ranges::any_of(world.armies, hasIt) || std::ranges::any_of(world.settlements, hasIt);
}

} // namespace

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
    if (piece.kind == PieceKind::Army) {
        const Army* army = world.armies.find(ArmyId{piece.key});
        const QString name = armyName(world, ArmyId{piece.key});
        return army && army->owner && army->owner != issuer ? nameOf(world, army->owner) + u'/' + name : name;
    }
    if (piece.kind == PieceKind::Settlement)
        return world.settlements.at(SettlementId{piece.key}).name;
    if (piece.kind == PieceKind::Battle)
        return orderWording().battle + u' ' + piece.key;
    const auto word = piece.kind == PieceKind::Commander ? &OrderWording::commander : &OrderWording::diplomat;
    const bool isPlain = currentLanguage() == english() || isNameTaken(world, issuer, orderWording().*word);
    return orderWording(isPlain ? english() : currentLanguage()).*word;
}

QString verbText(const World& world, const Order& order)
{
    return orderWording().doing(order.verb, argumentText(world, order));
}

QString orderText(const World& world, const Order& order)
{
    return pieceText(world, order.piece, order.issuer) + orderWording().colon + verbText(world, order);
}

} // namespace bg
