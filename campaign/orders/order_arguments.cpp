#include "orders/order_arguments.h"

#include "base/names.h"
#include "model/lookup.h"
#include "orders/command.h"
#include "orders/order_phrases.h"
#include "orders/order_wording.h"

#include <QRegularExpression>

#include <algorithm>

namespace bg {
namespace {

const Army& pickOwnArmy(const World& world, const Vocabulary& words, const std::optional<PlayerId>& owner,
                        const QString& typed, Match match = Match::OrStart)
{
    Armies armies;
    QStringList names;
    for (const Army& army : world.armies) {
        if (army.owner == owner) {
            armies.push_back(&army);
            names << army.name;
        }
    }
    return *armies[pickName(bareName(words, typed, names), names, Text::tr("That player has no army “%1”."), match)];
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

std::vector<OrderItem> readUnits(const Vocabulary& words, const Army& army, const QString& text, Match loosest)
{
    const QStringList names = unitNames(army);
    return readList(words, withoutThousands(text), [&](const QString& one, Match match) {
        OrderItem item{tidied(one)};
        if (matchNames(item.unit, names, Match::Whole).empty()) {
            if (const auto after = words.menAfter.match(item.unit); after.hasMatch())
                item = {after.captured(1), {}, readCount(after.captured(2))};
            else if (const auto before = words.menBefore.match(item.unit); before.hasMatch())
                item = {before.captured(2), {}, readCount(before.captured(1))};
        }
        item.unit =
            names[pickName(item.unit, names, Text::tr("That army has no unit “%1”."), std::min(match, loosest))];
        return item;
    });
}

// "Vanguard: Outriders, Guard 100", also without the colon, or as "Outriders to Vanguard".
void readTransfer(const World& world, const Vocabulary& words, const QString& text, Order& order)
{
    static const QRegularExpression colon(":");
    const Army* army = world.armies.find(ArmyId{order.piece.key});
    if (!army)
        return;
    // "En Avant" is a likelier name for a new army than "Avant".
    const bool isLinked = order.verb == Verb::Give || words.language == english();
    const QString arguments = isLinked ? withoutLinkWord(words, text) : tidied(text);
    std::vector<std::pair<QString, QString>> readings = cuts(arguments, colon);
    const auto isOnlyUnits = [&] {
        return static_cast<bool>(attempt([&] { readUnits(words, *army, arguments, Match::Whole); }));
    };
    if (readings.empty() && !isOnlyUnits()) {
        for (const auto& [units, name] : cuts(arguments, words.unitsThenName))
            readings.emplace_back(name, units);
        std::ranges::copy(cuts(arguments, words.nameThenUnits), std::back_inserter(readings));
    }
    std::optional<Refusal> failure;
    for (const Match match : {Match::Whole, Match::OrStart}) {
        for (const auto& reading : readings) {
            const auto read = attempt([&] {
                order.items = readUnits(words, *army, reading.second, match);
                if (order.verb == Verb::Split)
                    order.newName = tidied(reading.first);
                else
                    order.army = pickOwnArmy(world, words, army->owner, reading.first).id;
            });
            if (read)
                return;
            failure = read.refusal();
        }
    }
    if (failure && arguments.contains(u':'))
        throw Refusal(*failure);
    refuse(fill(Text::tr("Name the other army and then the units, as in “%1 Vanguard: %2”."),
                orderWording().name(order.verb), army->units.front().name),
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

OrderItem readRecruits(const World& world, const Vocabulary& words, const Settlement& settlement, const QString& text,
                       Match match)
{
    OrderItem item;
    QString what = tidied(text);
    auto parts = cuts(what, words.into);
    if (parts.empty() && !what.contains(words.filling))
        parts = cuts(what, words.forArmy);
    if (!parts.empty()) {
        item.into = pickOwnArmy(world, words, settlement.owner, parts.front().second, match).id;
        what = parts.front().first;
    }
    if (const auto men = words.filling.match(what); men.hasMatch()) {
        item.men = readCount(men.captured(1));
        return readFilling(world, settlement, men.captured(2), item, match);
    }
    const auto count = words.stands.match(what);
    item.type = pickTroopType(world.rules(), count.captured(2)).id;
    item.men = (count.captured(1).isEmpty() ? 1 : std::min(readCount(count.captured(1)), mostMenInUnit)) * menPerStand;
    return item;
}

std::vector<OrderItem> readLevy(const World& world, const Vocabulary& words, const Settlement& settlement,
                                const QString& text)
{
    static const QRegularExpression missingComma(R"((?<=\p{L}) (?=[0-9]+ \p{L}))");
    const auto read = [&](const QString& list) {
        return readList(words, list, [&](const QString& one, Match match) {
            return readRecruits(world, words, settlement, one, match);
        });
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

PlayerId readPlayer(const World& world, const Vocabulary& words, const QString& text)
{
    return pickPlayer(world, bareName(words, text, namesIn(world.players))).id;
}

void readEnvoy(const World& world, const Vocabulary& words, const QString& text, Order& order)
{
    const QStringList names = namesIn(world.neutrals);
    QString neutral = text;
    if (const auto parts = cuts(tidied(text), words.onBehalf);
        !parts.empty() && matchNames(bareName(words, text, names), names, Match::Whole).empty()) {
        order.player = readPlayer(world, words, parts.back().second);
        neutral = parts.back().first;
    }
    order.army = pickNamed(world.neutrals, bareName(words, neutral, names), Text::tr("There is no neutral “%1”.")).id;
}

void readReleased(const World& world, const Vocabulary& words, const QString& text, Order& order)
{
    const QString name = bareName(words, text, namesIn(world.players) + namesIn(world.neutrals));
    if (matchNames(name, namesIn(world.players), Match::OrStart).empty()
        && !matchNames(name, namesIn(world.neutrals), Match::OrStart).empty())
        order.army = pickNamed(world.neutrals, name, {}).id;
    else
        order.player = pickPlayer(world, name).id;
}

void refuseExtraWords(const Vocabulary& words, const OrderHead& head)
{
    if (!foldName(head.arguments).contains(words.harmless))
        refuse(fill(Text::tr("“%1” takes nothing after it. Leave out “%2”, or put a # before it."),
                    orderWording().name(head.verb), head.arguments));
}

Order readWith(const World& world, const Vocabulary& words, const OrderHead& head)
{
    Order order{.piece = head.piece, .verb = head.verb};
    switch (head.verb) {
    case Verb::Move:
        order.waypoints = readRoute(world, words, head.arguments);
        break;
    case Verb::Split:
    case Verb::Give:
        readTransfer(world, words, head.arguments, order);
        break;
    case Verb::Join:
        if (hexOf(world, head.piece))
            order.army = pickOwnArmy(world, words, ownerOf(world, head.piece), head.arguments).id;
        break;
    case Verb::Release:
        readReleased(world, words, head.arguments, order);
        break;
    case Verb::Envoy:
        readEnvoy(world, words, head.arguments, order);
        break;
    case Verb::Recruit:
        order.items = readLevy(world, words, world.settlements.at(SettlementId{head.piece.key}), head.arguments);
        break;
    case Verb::Delegate:
    case Verb::StandIn:
        order.player = readPlayer(world, words, head.arguments);
        break;
    case Verb::Hold:
    case Verb::Cancel:
        refuseExtraWords(words, head);
        break;
    }
    return order;
}

} // namespace

Order readArguments(const World& world, const OrderHead& head)
{
    return readInAnyLanguage(head.language, [&](const Vocabulary& words) {
        const QString shorter = tidied(head.arguments).remove(words.courtesy);
        if (shorter == tidied(head.arguments))
            return readWith(world, words, head);
        // "Merci" may end a known name. A new name would swallow any word.
        const bool mayEndInNewName = head.verb == Verb::Split && !shorter.contains(u':');
        if (auto order = attempt([&] { return readWith(world, words, head); }); order && !mayEndInNewName)
            return std::move(order).value();
        return readWith(world, words, {head.piece, head.verb, shorter});
    });
}

} // namespace bg
