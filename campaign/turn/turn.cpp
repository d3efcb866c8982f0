#include "turn/turn.h"

#include "base/enum_names.h"
#include "base/language.h"
#include "orders/command.h"
#include "orders/march.h"
#include "orders/order_text.h"
#include "orders/reorganise.h"
#include "turn/caretakers.h"
#include "turn/flight.h"
#include "turn/losses.h"
#include "turn/phases.h"
#include "turn/retreat.h"
#include "turn/settle.h"

namespace bg {
namespace {

void dropOrder(Draft& draft, const World& named, const Order& order, const QString& rule)
{
    QJsonObject args;
    putInAllLanguages(args, "order", [&] { return orderText(named, order); });
    draft.log("order.failed", rule, {}, args, order.issuer ? Audience{false, {*order.issuer}} : Audience::gmOnly());
    draft.state.orders.erase(order.id);
}

// A result or an edit may have changed things since an order was accepted.
void dropOvertakenOrders(Draft& draft, const World& start)
{
    for (const Order& order : start.orders) {
        const Army* army = start.armies.find(ArmyId{order.piece.key});
        const Commander* commander = start.commanders.find(PlayerId{order.piece.key});
        const Army* engaged = commander ? start.armies.find(commander->army) : army;
        if (engaged && engaged->battle)
            dropOrder(draft, start, order, "M5");
        else if (army && order.issuer && !isInRange(start, *order.issuer, army->hex))
            dropOrder(draft, start, order, "C1");
    }
}

void reorganiseArmies(Draft& draft, const World& start)
{
    const ReorganisationReport report = reorganiseAll(draft.state);
    draft.reindexArmies();
    for (const Reorganised& done : report.done) {
        if (done.order.verb == Verb::Release) {
            draft.log("army.released", "L4", done.hex, {{"army", done.army}}, draft.friendsOf(done.owner));
            freePrisoners(draft, done.released, done.hex);
        } else {
            draft.log("army." + enumName(done.order.verb), "T4", done.hex,
                      {{"army", done.army}, {"other", done.otherArmy}, {"n", done.men}}, draft.friendsOf(done.owner));
        }
    }
    for (const Order& order : report.failed)
        dropOrder(draft, start, order, "T4");
    for (const Order& order : Table(draft.state.orders)) {
        const bool isCommanderJoin = order.piece.kind == PieceKind::Commander && order.verb == Verb::Join;
        const Army* joined = draft.state.armies.find(order.army);
        if (isCommanderJoin ? !joined || joined->owner != order.issuer
                            : order.verb == Verb::Move && !hexOf(draft.state, order.piece))
            dropOrder(draft, start, order, "T4");
    }
}

// C1: an army out of range keeps its march for when it is back in range.
std::set<ArmyId> marchingArmies(Draft& draft)
{
    const OrdersByPiece orders = ordersByPiece(draft.state);
    std::set<ArmyId> marching;
    for (const Army& army : draft.state.armies) {
        if (army.march.empty() || army.battle)
            continue;
        if (orders.contains(pieceOf(army.id)) || marchesOn(draft.state, army))
            marching.insert(army.id);
        else
            draft.log("army.out-of-range", "C1", army.hex, {{"army", army.name}}, draft.friendsOf(army.owner));
    }
    return marching;
}

void advanceCalendar(Campaign& campaign, const RuleSet& rules)
{
    ++campaign.turn;
    if (++campaign.turnOfSeason <= rules.turnsPerSeason)
        return;
    campaign.turnOfSeason = 1;
    if (campaign.season == Season::Winter) {
        ++campaign.wintersEnded;
        ++campaign.year;
    }
    campaign.season = static_cast<Season>((static_cast<int>(campaign.season) + 1) % 4);
}

} // namespace

bool isLastTurnOfWinter(const World& world)
{
    return world.campaign.season == Season::Winter && world.campaign.turnOfSeason >= world.rules().turnsPerSeason;
}

void resolveTurn(Draft& draft)
{
    orderByBots(draft, playersWithCaretakers(draft.state));
    const World start = static_cast<const World&>(draft.state);
    dropOvertakenOrders(draft, start);
    reorganiseArmies(draft, start);
    adoptMarches(draft.state);
    moveEverything(draft, marchingArmies(draft));
    returnDisplacedNeutrals(draft);
    takeSettlements(draft);
    hearEnvoys(draft);
    feedArmies(draft);
    raiseLevies(draft, start);
    draft.state.orders = {};
    settle(draft);
    scout(draft);
    judgeVictory(draft);
    advanceCalendar(draft.state.campaign, draft.rules());
}

QStringList rollKinds()
{
    return {"casualty", "contact", "diplomacy", "estimate", "phantom", "scouting", "siege", "subsistence"};
}

} // namespace bg
