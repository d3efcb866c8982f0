#include "base/enum_names.h"
#include "base/language.h"
#include "base/refusal.h"
#include "order_book/order_check.h"
#include "orders/common_checks.h"
#include "orders/order_text.h"
#include "orders/verb_table.h"
#include "post/packs/order_pad/pad_data.h"
#include "post/packs/report_parts.h"
#include "reports/words.h"
#include "rules/command/command.h"
#include "rules/gifts/gifts.h"
#include "rules/levy/levy.h"
#include "rules/movement/march.h"
#include "rules/pacts/pacts.h"
#include "rules/supply/supply.h"

#include <algorithm>
#include <bit>

namespace bg::pad {
namespace {

class PieceWriter {
public:
    explicit PieceWriter(const PlayerView& view) : m_view(view), m_router(view.map, view.rules()) {}

    QJsonObject write(const Piece& piece)
    {
        const PlayerId owner = ownerOf(m_view, piece).value_or(*m_view.viewer);
        const std::optional<Hex> hex = hexOf(m_view, piece);
        QJsonObject data{{"id", idOf(piece)},
                         {"kind", enumName(piece.kind)},
                         {"subject", pieceText(m_view, piece, m_view.viewer)},
                         {"owner", nameOf(m_view, std::optional(owner))},
                         {"hex", hex ? m_view.map.indexOf(*hex) : -1},
                         {"march", QJsonArray()},
                         {"units", QJsonArray()},
                         {"captives", QJsonArray()},
                         {"notes", QJsonArray()},
                         {"helpers", helpersOf(piece)},
                         {"heirs", heirsFor(piece)},
                         {"isSailing", isSailing(m_view, piece)},
                         {"isAtSea", isAtSea(m_view, piece)}};
        switch (piece.kind) {
        case PieceKind::Army:
            addArmy(data, m_view.armies.at(ArmyId{piece.key}));
            break;
        case PieceKind::Commander:
            addCommander(data, m_view.commanders.at(owner));
            break;
        case PieceKind::Diplomat:
            addDiplomat(data, m_view.diplomats.at(SideId{piece.key}));
            break;
        case PieceKind::Settlement:
            addSettlement(data, m_view.settlements.at(SettlementId{piece.key}));
            break;
        case PieceKind::Battle:
            addBattle(data, m_view.battles.at(piece.key.toInt()));
            break;
        case PieceKind::Faction:
            data["name"] = dealingsText(m_view.rules());
            data["notes"] = QJsonArray::fromStringList(pactLines(m_view));
            break;
        }
        // There is nobody to name, and nothing to take back.
        if (data["helpers"].toArray() == QJsonArray{nameOf(m_view, m_view.viewer)}
            && data["deputy"].toString().isEmpty())
            data["helpers"] = QJsonArray();
        return data;
    }

private:
    // Those whom the real check accepts as its deputy or stand-in. The viewer is among them to take it back.
    QJsonArray helpersOf(const Piece& piece)
    {
        const bool isBattle = piece.kind == PieceKind::Battle;
        const bool isDelegable = piece.kind == PieceKind::Army || piece.kind == PieceKind::Settlement;
        const std::vector<const Player*> side = playersOf(m_view, *partyOf(m_view, m_view.viewer));
        QJsonArray helpers;
        if (side.size() < 2 || !(isBattle || (isDelegable && m_view.rules().command.fightingBarsOrders)))
            return helpers;
        for (const Player* ally : side) {
            const Order order{.issuer = m_view.viewer,
                              .piece = piece,
                              .verb = isBattle ? Verb::StandIn : Verb::Delegate,
                              .player = ally->id};
            if (attempt([&] { checkOrder(m_view, m_router, order); }))
                helpers.append(ally->name);
        }
        return helpers;
    }

    QJsonArray heirsFor(const Piece& piece)
    {
        QJsonArray heirs;
        const Army* army = m_view.armies.find(ArmyId{piece.key});
        if (!takes(piece.kind, Verb::Cede)
            || (army && (army->battle || army->isAtSea || !isInRange(m_view, *m_view.viewer, army->hex))))
            return heirs;
        for (const Player* heir : heirsOf(m_view, *m_view.viewer)) {
            if (attempt([&] { checkGift(m_view, {.issuer = m_view.viewer, .piece = piece, .player = heir->id}); }))
                heirs.append(heir->name);
        }
        return heirs;
    }

    QString barOf(const Army& army) const
    {
        if (army.battle)
            return fill(Text::tr("%1 is in battle %2, and takes no orders until the result is in."), army.name,
                        *army.battle);
        if (hearsOrders(m_view, *m_view.viewer, army))
            return {};
        const std::optional<Hex> commander = hexOf(m_view, commanderPiece(*m_view.viewer));
        if (!commander)
            return Text::tr("You have no commander on the map.");
        return fill(Text::tr("%1 is out of command range: it is %2 hexes from your commander, who reaches %3. Move the "
                             "commander nearer first."),
                    army.name, distance(*commander, army.hex), m_view.players.at(*m_view.viewer).command);
    }

    void addArmy(QJsonObject& data, const Army& army) const
    {
        QJsonArray units;
        for (const Unit& unit : army.units)
            units.append(QJsonObject{{"name", unit.name}, {"type", unit.type}, {"men", unit.men}});
        QStringList captives;
        for (const Prisoners& held : army.prisoners) {
            if (held.owner || held.neutral)
                captives << (held.owner ? nameOf(m_view, held.owner) : armyName(m_view, *held.neutral));
        }
        captives.removeDuplicates();
        data["name"] = army.name;
        data["units"] = units;
        data["captives"] = QJsonArray::fromStringList(captives);
        data["march"] = indexesOf(m_view.map, army.march);
        data["marchesOn"] = marchesOn(m_view, army);
        data["isHalted"] = army.isHalted;
        data["courierTurns"] = courierTurns(m_view, m_view.viewer, army);
        data["isNeutral"] = army.isNeutral;
        data["isFighting"] = army.battle.has_value();
        data["bar"] = barOf(army);
        data["deputy"] = nameOf(m_view, army.deputy);
        const std::optional<PlayerId> controller = controllerOf(m_view, army);
        QJsonArray notes;
        if (controller && controller != m_view.viewer)
            notes.append(fill(Text::tr("%1 gives it orders while you are fighting."), nameOf(m_view, controller)));
        for (const CarriedOrder& dispatch : m_view.dispatches) {
            if (dispatch.army == army.id)
                notes.append(fill(Text::tr("A courier is carrying “%1”, for turn %2."),
                                  verbText(m_view, dispatch.order()), dispatch.arrives));
        }
        data["notes"] = notes;
    }

    void addCommander(QJsonObject& data, const Commander& commander) const
    {
        data["name"] = Text::tr("Commander");
        data["points"] = m_view.rules().command.commanderMove;
        data["march"] = indexesOf(m_view.map, commander.march);
        if (commander.joining)
            data["joining"] = idOf(pieceOf(*commander.joining));
        if (const Army* army = m_view.armies.find(commander.army)) {
            data["ridesWith"] = idOf(pieceOf(army->id));
            if (army->isAtSea)
                data["bar"] =
                    fill(Text::tr("Your commander is at sea with %1, and stays with it until it lands."), army->name);
            if (army->battle)
                data["bar"] = fill(Text::tr("Your commander is in battle with %1 until the result is in."), army->name);
        }
    }

    void addDiplomat(QJsonObject& data, const Diplomat& diplomat) const
    {
        data["name"] = Text::tr("Diplomat");
        data["points"] = m_view.rules().diplomacy.move;
        data["march"] = indexesOf(m_view.map, diplomat.march);
        if (diplomat.envoyTo)
            data["envoyTo"] = m_view.neutrals.at(*diplomat.envoyTo).name;
        if (const auto first = controllerOf(m_view, diplomatPiece(diplomat.id)); first && first != m_view.viewer)
            data["notes"] =
                QJsonArray{fill(Text::tr("If %1 orders the diplomat too, that order has priority this turn. (D1)"),
                                nameOf(m_view, first))};
    }

    void addSettlement(QJsonObject& data, const Settlement& town) const
    {
        data["name"] = town.name;
        data["value"] = town.value;
        data["deputy"] = nameOf(m_view, town.deputy);
        if (!isLevyDue(m_view, town))
            data["bar"] = Text::tr("No levy is due here this turn.");
        else if (!isLevyOpen(m_view, town))
            data["bar"] = whyNoLevyText(m_view, town);
        else if (mayBeBlockaded(m_view, town))
            data["notes"] = QJsonArray{Text::tr("Enemies seen nearby may stop this levy.")};
        Order repeated{.verb = Verb::Recruit};
        for (const Recruits& recruits : town.lastLevy)
            repeated.items.push_back({recruits.unit, recruits.type, recruits.men, recruits.into});
        data["lastLevy"] = ruleOf(Verb::Recruit).arguments(m_view, repeated);
    }

    void addBattle(QJsonObject& data, const Battle& battle) const
    {
        const auto own = std::ranges::find(battle.participants, *m_view.viewer, &Participant::player);
        data["name"] = fill(Text::tr("Battle %1"), battle.id);
        data["bar"] = battleText(m_view, battle);
        data["deputy"] = nameOf(m_view, own->standIn);
    }

    const PlayerView& m_view;
    Router m_router;
};

QJsonArray ownersData(const PlayerView& view, const std::vector<Piece>& pieces)
{
    std::set<PlayerId> owners{*view.viewer};
    for (const Piece& piece : pieces)
        owners.insert(ownerOf(view, piece).value_or(*view.viewer));
    QJsonArray data;
    for (const PlayerId& id : owners) {
        const Player& owner = view.players.at(id);
        QJsonArray owed;
        for (const Replacement& replacement : owner.replacements)
            owed.append(
                QJsonObject{{"type", replacement.type}, {"men", replacement.stands * view.rules().scale.menPerStand}});
        const std::optional<Points> room =
            sharesKnowledge(view, *view.viewer, id) ? roomUnderCap(view, id) : std::nullopt;
        const std::optional<Points> purse = purseForLevies(view, id);
        data.append(QJsonObject{{"name", owner.name},
                                {"avoided", indexesOf(view.map, avoidedHomes(view, id))},
                                {"loot", owner.loot},
                                {"purse", purse ? QJsonValue(*purse) : QJsonValue()},
                                {"room", room ? QJsonValue(*room) : QJsonValue()},
                                {"owed", owed}});
    }
    return data;
}

QJsonArray troopsData(const RuleSet& rules)
{
    QJsonArray data;
    for (const auto& [id, troop] : rules.troops) {
        QJsonObject costs;
        for (const auto& [terrain, unused] : rules.terrains) {
            if (const std::optional<int> cost = rules.classCost(troop, terrain))
                costs[terrain] = *cost;
        }
        data.append(QJsonObject{{"id", id},
                                {"costs", costs},
                                {"name", ruleWord(troop.name)},
                                {"word", troopWord(rules, id)},
                                {"cost", troop.cost},
                                {"move", troop.move},
                                {"flies", troop.flies},
                                {"isSingle", troop.isSingle},
                                {"isRestricted", troop.isRestricted}});
    }
    return data;
}

QJsonArray neutralsData(const PlayerView& view)
{
    QJsonArray data;
    for (const Neutral& neutral : view.neutrals) {
        const Attitude attitude = neutral.attitudeTo(*partyOf(view, view.viewer));
        const Army* army = view.armies.find(neutral.id);
        const bool isGone = isKnownGone(view, neutral, partyOf(view, view.viewer));
        QJsonObject entry{{"name", neutral.name},
                          {"hex", view.map.indexOf(neutral.home)},
                          {"mayJoin", !isGone && !(army && army->owner)}};
        if (attitude.deafUntil >= view.campaign.turn)
            entry["warning"] =
                fill(Text::tr("%1 will not hear your side before turn %2. (D2)"), neutral.name, attitude.deafUntil + 1);
        data.append(entry);
    }
    return data;
}

// Without the pad's own armies, which the script counts where the plan leaves them.
QJsonArray supplyData(const PlayerView& view, const std::vector<Piece>& pieces)
{
    Supply supply(view);
    supply.addSightings(view);
    QJsonArray data;
    for (const auto& [centre, pool] : supply.pools()) {
        Armies own = pool.armies;
        std::erase_if(own, [&](const Army* army) { return std::ranges::count(pieces, pieceOf(army->id)) == 0; });
        std::vector<Hex> hexes = view.map.within(centre, pool.settlement ? 1 : 0);
        std::erase_if(hexes, [&, town = pool.settlement](Hex hex) { return supply.supplierOf(hex) != town; });
        data.append(QJsonObject{{"hexes", indexesOf(view.map, hexes)},
                                {"capacity", pool.capacity},
                                {"load", pool.load - pointsOf(view, own)}});
    }
    return data;
}

QJsonArray quartersData(const PlayerView& view)
{
    QJsonArray turns;
    for (quint64 bits = turnsInQuarters(view); bits != 0; bits &= bits - 1)
        turns.append(std::countr_zero(bits));
    return turns;
}

// Those that a new army's name would be mistaken for.
QJsonArray takenNames(const PlayerView& view)
{
    QJsonArray names{"HQ", clubWording().commander, clubWording().diplomat};
    for (const QString& code : languages())
        names << orderWording(code).commander << orderWording(code).diplomat;
    for (const Army& army : view.armies) {
        if (partyOf(view, army) == partyOf(view, view.viewer))
            names << army.name;
    }
    return names;
}

} // namespace

QJsonObject forcesData(const PlayerView& view, const std::vector<Piece>& pieces)
{
    const Player& player = view.players.at(*view.viewer);
    const RuleSet& rules = view.rules();
    PieceWriter writer(view);
    QJsonArray piecesData;
    for (const Piece& piece : pieces)
        piecesData.append(writer.write(piece));
    QJsonArray allies;
    for (const Player* ally : playersOf(view, player.side)) {
        if (ally != &player)
            allies.append(ally->name);
    }
    QJsonArray towns;
    for (const Settlement& town : view.settlements)
        towns.append(QJsonObject{{"name", town.name}, {"hex", view.map.indexOf(town.hex)}});
    std::set<Hex> enemies;
    for (const Army& army : view.armies) {
        if (!army.battle && !army.isAtSea && areEnemies(view, player.side, partyOf(view, army)))
            enemies.insert(army.hex);
    }
    return {{"player", player.name},
            {"enemies", indexesOf(view.map, enemies)},
            {"allies", allies},
            {"isBarred", isBarred(view, player.id)},
            {"range", rules.command.isEnabled ? QJsonValue(player.command) : QJsonValue()},
            {"maySplit", rules.armies.maySplit},
            {"maySupport", rules.support.isEnabled},
            {"hasCouriers", rules.couriers.isEnabled()},
            {"sea", seaData(view)},
            {"dealings", dealingsData(view)},
            {"menPerStand", rules.scale.menPerStand},
            {"count", enumName(rules.scale.count)},
            {"quarters", quartersData(view)},
            {"pieces", piecesData},
            {"owners", ownersData(view, pieces)},
            {"troops", troopsData(rules)},
            {"towns", towns},
            {"neutrals", neutralsData(view)},
            {"supply", supplyData(view, pieces)},
            {"takenNames", takenNames(view)}};
}

} // namespace bg::pad
