#include "rules/losses/truth/losses.h"

#include "base/arithmetic.h"
#include "base/names.h"
#include "rules/losses/events.h"
#include "rules/losses/truth/flight.h"

#include <algorithm>

namespace bg {
namespace {

void countReplacements(Draft& draft, const std::optional<PlayerId>& owner, const QString& type, int men)
{
    if (owner && draft.rules().troop(type).isRestricted)
        addReplacements(draft.state.players.at(*owner), type, men / draft.rules().scale.menPerStand);
}

// R2: the captives for whom a replacement has been raised, since no loss is left to set against them.
int replacedAmong(const Draft& draft, const Prisoners& men)
{
    if (!men.owner || !draft.rules().troop(men.type).isRestricted)
        return 0;
    const int owed = replacementsOwed(draft.state.players.at(*men.owner), men.type);
    const int menPerStand = draft.rules().scale.menPerStand;
    return std::max(0, men.men / menPerStand - owed) * menPerStand;
}

Unit unitOf(const Prisoners& men)
{
    return {men.unit, men.type, men.men};
}

const Army* nearestArmy(const Draft& draft, const PlayerId& owner, const Unit& unit, Hex from)
{
    Armies armies = armiesOf(draft.state, owner);
    std::erase_if(armies, [&](const Army* army) { return army->isNeutral || !hasRoomFor(*army, unit); });
    return nearestOf(draft.state, armies, from);
}

// The army that takes freed men in: their own neutral, a new one in their nearest settlement, or their nearest.
const Army* homecoming(Draft& draft, const Prisoners& men, Hex from, std::map<PlayerId, ArmyId>& formed)
{
    const Unit unit = unitOf(men);
    if (const Army* neutral = draft.state.armies.find(men.neutral); neutral || !men.owner)
        return neutral && hasRoomFor(*neutral, unit) ? neutral : nullptr;
    const PlayerId owner = *men.owner;
    if (const auto found = formed.find(owner);
        found != formed.end() && hasRoomFor(draft.state.armies.at(found->second), unit))
        return &draft.state.armies.at(found->second);
    const Settlement* town = nearestRefuge(draft, from, [&](const Settlement& own) { return own.owner == owner; });
    if (!town)
        return nearestArmy(draft, owner, unit, from);
    const QString name =
        freeName("Freed Men", [&](const QString& each) { return isArmyNameTaken(draft.state, owner, each); });
    const Army& army = draft.addArmy({.id = armyIdOf(owner, draft.turn(), "freed at " + town->id.key),
                                      .name = name,
                                      .owner = owner,
                                      .hex = town->hex});
    formed[owner] = army.id;
    return &army;
}

} // namespace

int killMen(Draft& draft, const Army& army, const QString& unit, int men)
{
    const Unit* found = findUnit(army, unit);
    if (!found)
        return 0;
    const QString type = found->type;
    const int taken = removeMen(draft.edit(army), unit, men);
    countReplacements(draft, army.owner, type, taken);
    return taken;
}

int captureMen(Draft& draft, const Army& army, const QString& unit, int men, const ArmyId& captor)
{
    const Unit* found = findUnit(army, unit);
    if (!found || men == 0)
        return 0;
    Army& holder = draft.state.armies.at(captor);
    Prisoners prisoners{army.owner, army.isNeutral ? std::optional(army.id) : std::nullopt, holder.owner, found->name,
                        found->type};
    prisoners.men = killMen(draft, army, prisoners.unit, men);
    addPrisoners(holder, prisoners);
    return prisoners.men;
}

void takeLosses(Draft& draft, const std::vector<UnitLoss>& losses, const Fight& fight)
{
    std::vector<Unit> killed;
    killed.reserve(losses.size());
    for (const UnitLoss& loss : losses) {
        const Army& army = draft.state.armies.at(loss.army);
        const Unit* unit = findUnit(army, loss.unit);
        killed.push_back({loss.unit, unit ? unit->type : QString()});
        killed.back().men = killMen(draft, army, loss.unit, loss.killed);
    }
    // L4: with the army that is largest once the dead are counted.
    const Army* captor = largest(draft.state, fight.captors);
    for (size_t i = 0; i < losses.size(); ++i) {
        const UnitLoss& loss = losses[i];
        const Army& army = draft.state.armies.at(loss.army);
        const int captured = captor ? captureMen(draft, army, loss.unit, loss.captured, captor->id) : 0;
        const Unit* left = findUnit(army, loss.unit);
        const auto amount = [&](int men) { return amountOf(draft.rules(), killed[i].type, men); };
        if (killed[i].men + captured > 0)
            draft.log(events::unitLosses(loss.unit, army, amount(killed[i].men), amount(captured),
                                         amount(left ? left->men : 0)),
                      fight.rule, fight.hex, fight.witnesses);
    }
}

void loseShare(Draft& draft, const Army& army, int percent, const Kind<ArmyRef, Amount>& kind, const QString& rule,
               const Audience& told)
{
    Amount lost;
    for (const Unit& unit : std::vector(army.units)) {
        if (percent == 100 || !draft.rules().troop(unit.type).isSingle)
            lost += amountOf(draft.rules(), unit.type,
                             removeMen(draft.edit(army), unit.name, percentOf(unit.men, percent)));
    }
    if (lost.men > 0)
        draft.log(kind(army, lost), rule, army.hex, told);
    if (army.units.empty())
        destroyArmy(draft, army, {});
}

void freePrisoners(Draft& draft, const std::vector<Prisoners>& prisoners, Hex from)
{
    std::map<PlayerId, ArmyId> formed;
    for (Prisoners men : prisoners) {
        if (const int replaced = replacedAmong(draft, men); replaced > 0) {
            draft.log(events::prisonersReplaced(men.unit, replaced), "R2", {}, draft.friendsOf(men.owner));
            men.men -= replaced;
        }
        if (men.men == 0)
            continue;
        const Army* army = homecoming(draft, men, from, formed);
        if (!army) {
            draft.log(events::prisonersDispersed(amountOf(draft.rules(), unitOf(men)), men.unit), "L4", {},
                      draft.friendsOf(men.owner));
            continue;
        }
        addMen(draft.edit(*army), unitOf(men));
        // One who comes home need not be replaced.
        countReplacements(draft, men.owner, men.type, -men.men);
        draft.log(events::prisonersFreed(amountOf(draft.rules(), unitOf(men)), men.unit, *army), "L4", army->hex,
                  draft.friendsOf(army->owner));
    }
}

void destroyArmy(Draft& draft, const Army& army, const std::vector<Party>& witnesses)
{
    const Army gone = army;
    Audience audience = draft.friendsOf(gone.owner);
    for (const Party& party : witnesses)
        audience = audience + draft.membersOf(party);
    draft.log(events::armyDestroyed(gone), "P7", gone.hex, audience);
    if (Commander* commander = draft.state.commanders.find(gone.owner); commander && commander->army == gone.id)
        fellCommander(draft, commander->id);
    if (gone.isNeutral) {
        Neutral& neutral = draft.state.neutrals.at(gone.id);
        for (const PlayerId& player : audience.players)
            neutral.setAttitude({draft.state.players.at(player).side, 0, true});
    }
    changeOwner(draft, army, std::nullopt);
    draft.eraseArmy(gone.id);
    freePrisoners(draft, gone.prisoners, gone.hex);
}

void changeOwner(Draft& draft, const Army& army, const std::optional<PlayerId>& owner)
{
    if (army.owner == owner)
        return;
    if (Commander* commander = draft.state.commanders.find(army.owner)) {
        if (commander->army == army.id)
            commander->army.reset();
        if (commander->joining == army.id)
            commander->joining.reset();
    }
    for (Settlement& settlement : draft.state.settlements) {
        if (settlement.neutral == army.id)
            changeOwner(settlement, owner);
    }
    draft.state.orders.eraseIf([&](const Order& order) { return order.piece == pieceOf(army.id); });
    Army& changed = draft.edit(army);
    changed.owner = owner;
    changed.deputy.reset();
    changed.march.clear();
    changed.isDisplaced = false;
}

void changeOwner(Settlement& settlement, const std::optional<PlayerId>& owner)
{
    if (settlement.owner == owner)
        return;
    settlement.owner = owner;
    settlement.deputy.reset();
    settlement.besieger.reset();
    settlement.siegeTurns = 0;
    settlement.isLevyKept = false;
    settlement.lastLevy.clear();
}

} // namespace bg
