#include "reports/view_json.h"

#include "base/enum_names.h"
#include "base/language.h"
#include "map/hex_number.h"
#include "model/calendar.h"
#include "orders/order_text.h"
#include "rules/command/command.h"
#include "rules/levy/levy.h"

#include <QJsonArray>

namespace bg {
namespace {

QJsonValue orNull(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : text;
}

QJsonValue hexJson(const World& world, const std::optional<Hex>& hex)
{
    return hex ? hexNumber(world.map, *hex) : QJsonValue();
}

QJsonValue numberJson(const std::optional<int>& number)
{
    return number ? *number : QJsonValue();
}

template <class Range, class Convert>
QJsonArray each(const Range& range, const Convert& convert)
{
    QJsonArray array;
    for (const auto& item : range)
        array.append(convert(item));
    return array;
}

QJsonObject mapJson(const HexMap& map)
{
    std::vector<int> counts(map.terrainIds().size());
    for (int index = 0; index < map.size(); ++index)
        ++counts[map.cell(index).terrain];
    QJsonObject terrain;
    for (int kind = 1; kind < map.terrainIds().size(); ++kind) {
        if (counts[kind] > 0)
            terrain[map.terrainIds()[kind]] = counts[kind];
    }
    return {{"columns", map.columns()},
            {"rows", map.rows()},
            {"layout", enumName(map.layout())},
            {"hexes", map.size() - counts[0]},
            {"terrain", terrain}};
}

QJsonObject playerJson(const PlayerView& view, const Player& player)
{
    const Commander* commander = view.commanders.find(player.id);
    QJsonObject replacements;
    for (const Replacement& owed : player.replacements)
        replacements[owed.type] = owed.stands;
    QJsonObject json{{"name", player.name},
                     {"side", nameOf(view, player.side)},
                     {"commander", hexJson(view, hexOf(view, commanderPiece(player.id)))},
                     {"command", commander && view.rules().command.isEnabled ? player.command : QJsonValue()},
                     {"in_battle", !battlesOf(view, player.id).empty()},
                     {"out", commander ? commander->isOut : QJsonValue()},
                     {"replacements", commander ? replacements : QJsonValue()}};
    if (!view.rules().ledgers.empty()) {
        QJsonObject sums;
        for (const auto& [id, ledger] : view.rules().ledgers)
            sums[id] = numberJson(sumOf(player, id));
        json["ledgers"] = sums;
    }
    if (view.isGm())
        json["language"] = orNull(player.language);
    return json;
}

QJsonObject settlementJson(const PlayerView& view, const Settlement& town)
{
    const bool isKnown = view.isGm() || partyOf(view, town.owner) == partyOf(view, view.viewer);
    return {{"name", town.name},
            {"hex", hexJson(view, town.hex)},
            {"kind", enumName(town.kind)},
            {"value", town.value},
            {"owner", orNull(nameOf(view, town.owner))},
            {"neutral", town.neutral ? armyName(view, *town.neutral) : QJsonValue()},
            {"levy_due", isKnown ? isLevyDue(view, town) : QJsonValue()},
            {"besieged_by", orNull(nameOf(view, town.besieger))}};
}

QJsonObject armyJson(const PlayerView& view, const Army& army)
{
    const auto unitJson = [](const Unit& unit) {
        return QJsonObject{{"name", unit.name}, {"type", unit.type}, {"men", unit.men}};
    };
    return {{"name", army.name},
            {"owner", orNull(nameOf(view, army.owner))},
            {"neutral", army.isNeutral},
            {"hex", hexJson(view, army.hex)},
            {"ap", static_cast<double>(pointsOf(view.rules(), army)) / 100},
            {"move", mobilityOf(view.rules(), army).points},
            // Without fog, the armies of other sides are known but not their orders.
            {"march", !view.rules().scouting.isEnabled && army.owner && !view.commanders.contains(*army.owner)
                          ? QJsonValue()
                          : QJsonValue(each(army.march, [&](Hex hex) { return hexJson(view, hex); }))},
            {"battle", numberJson(army.battle)},
            {"at_sea", army.isAtSea},
            {"units", each(army.units, unitJson)}};
}

QJsonObject battleJson(const PlayerView& view, const Battle& battle)
{
    QStringList players;
    QJsonObject standIns;
    for (const Participant& participant : battle.participants) {
        players << nameOf(view, participant.player);
        if (participant.standIn)
            standIns[players.back()] = nameOf(view, participant.standIn);
    }
    const auto armies = [&](Role role) {
        return each(forceOf(view, battle, role), [](auto* army) { return army->name; });
    };
    return {{"id", battle.id},
            {"hex", hexJson(view, battle.hex)},
            {"opened", battle.openedTurn},
            {"players", QJsonArray::fromStringList(players)},
            {"stand_ins", standIns},
            {"attackers", armies(Role::Attacker)},
            {"defenders", armies(Role::Defender)}};
}

QJsonObject sightingJson(const PlayerView& view, const Sighting& seen)
{
    QJsonObject json{{"player", nameOf(view, seen.player)}, {"turn", seen.turn},
                     {"hex", hexJson(view, seen.hex)},      {"side", orNull(nameOf(view, seen.side))},
                     {"ap", numberJson(seen.ap)},           {"types", QJsonArray::fromStringList(seen.types)}};
    if (view.isGm())
        json["truth"] =
            QJsonObject{{"source", enumName(seen.source)},
                        {"army", orNull(seen.trueArmy)},
                        {"ap", seen.trueArmy.isEmpty() ? QJsonValue() : static_cast<double>(seen.truePoints) / 100}};
    return json;
}

} // namespace

QJsonObject viewJson(const PlayerView& view)
{
    const InLanguage forPrograms(english());
    const Campaign& campaign = view.campaign;
    const auto side = [&](const Side* own) {
        return QJsonObject{{"name", own->name},
                           {"independent", own->isIndependent},
                           {"score", scoreOf(view, own->id)},
                           {"won", own->hasWon}};
    };
    const auto diplomat = [&](const Side* own) {
        return QJsonObject{{"side", own->name}, {"hex", hexJson(view, hexOf(view, diplomatPiece(own->id)))}};
    };
    const auto neutral = [&](const Neutral& own) {
        return QJsonObject{{"name", own.name}, {"home", hexJson(view, own.home)}, {"hidden", own.isHidden}};
    };
    const auto truce = [&](const Truce& own) { return QJsonArray{nameOf(view, own.first), nameOf(view, own.second)}; };
    const auto pact = [&](const Truce& own) {
        return QJsonObject{{"sides", truce(own)}, {"alliance", own.isAlliance}, {"ends", numberJson(own.endsIn)}};
    };
    const auto offer = [&](const PactOffer& own) {
        return QJsonObject{{"from", nameOf(view, own.from)},
                           {"to", nameOf(view, own.to)},
                           {"alliance", own.isAlliance},
                           {"turn", own.turn}};
    };
    const auto dispatch = [&](const CarriedOrder& own) {
        return QJsonObject{
            {"player", nameOf(view, own.player)}, {"order", orderText(view, own.order())}, {"arrives", own.arrives}};
    };
    const auto captives = [&](const Captives& men) {
        return QJsonObject{{"held_by", orNull(nameOf(view, men.heldBy))},
                           {"owner", orNull(nameOf(view, men.owner))},
                           {"type", men.type},
                           {"men", men.men}};
    };
    const auto order = [&](const Order& own) {
        return QJsonObject{{"player", orNull(nameOf(view, own.issuer))}, {"order", orderText(view, own)}};
    };
    return {{"name", campaign.name},
            {"rules", view.rules().name},
            {"turn", campaign.turn},
            {"year", campaign.year},
            {"season", enumName(campaign.season)},
            {"date", turnName(view.rules().calendar, campaign)},
            {"decided", numberJson(campaign.decidedTurn)},
            {"seed_fingerprint", view.seedFingerprint},
            {"map", mapJson(view.map)},
            {"sides", each(sidesInOrder(view), side)},
            {"truces", each(view.truces, truce)},
            {"pacts", each(view.truces, pact)},
            {"offers", each(view.offers, offer)},
            {"couriers", each(view.dispatches, dispatch)},
            {"players", each(playersInOrder(view), [&](auto* player) { return playerJson(view, *player); })},
            {"diplomats", view.rules().diplomacy.isEnabled ? each(sidesInOrder(view), diplomat) : QJsonArray()},
            {"settlements", each(view.settlements, [&](auto& town) { return settlementJson(view, town); })},
            {"neutrals", each(view.neutrals, neutral)},
            {"armies", each(view.armies, [&](auto& army) { return armyJson(view, army); })},
            {"battles", each(view.battles, [&](auto& battle) { return battleJson(view, battle); })},
            {"prisoners", each(view.captives, captives)},
            {"sightings", each(view.sightings, [&](auto& seen) { return sightingJson(view, seen); })},
            {"orders", each(view.orders, order)}};
}

} // namespace bg
