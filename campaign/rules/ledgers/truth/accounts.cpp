#include "rules/ledgers/truth/accounts.h"

#include "base/language.h"
#include "rules/command/truth/dropped_orders.h"
#include "rules/ledgers/events.h"
#include "rules/ledgers/purse.h"
#include "rules/losses/truth/losses.h"
#include <cmath>

namespace bg {
namespace {

Worded nameOfLedger(const Ledger& ledger)
{
    return [&ledger] { return ruleWord(ledger.name); };
}

void reckon(Draft& draft, const Player& player)
{
    int deserting = 0;
    for (const auto& [id, ledger] : draft.rules().ledgers) {
        enterSum(draft, player.id, id, incomeOf(draft.state, player.id, ledger),
                 [] { return Text::tr("for the RV held"); });
        const int upkeep = upkeepOf(draft.state, player.id, ledger);
        const int lacking = -(sumOf(player, id).value_or(0) + upkeep);
        enterSum(draft, player.id, id, upkeep,
                 [&] { return upkeep < 0 ? Text::tr("upkeep") : Text::tr("for the armies"); });
        if (lacking <= 0)
            continue;
        draft.log(events::ledgerUnpaid(player, nameOfLedger(ledger)), "X11", {}, draft.friendsOf(player.id));
        deserting = std::max(deserting, desertionPercent);
        // Else it would be cheaper to raise the deserters again than to pay.
        if (const Points points = pointsOf(draft.state, armiesOf(draft.state, player.id));
            id == draft.rules().recruitment.paidFrom && points > 0)
            deserting = static_cast<int>(std::clamp<Points>(100 * wholePoints(lacking) / points, deserting, 100));
    }
    for (const Army* army : deserting > 0 ? armiesOf(draft.state, player.id) : Armies())
        loseShare(draft, *army, deserting, events::armyDeserted, "X11", draft.friendsOf(player.id));
}

// All pay before any receives, so that it does not matter whose order is read first.
void makePayments(Draft& draft, const World& start)
{
    std::vector<const Order*> paid;
    for (const Order& order : start.orders) {
        if (order.verb != Verb::Pay || !order.issuer || !order.player)
            continue;
        if (sumOf(draft.state.players.at(*order.issuer), order.term).value_or(0) < order.sum) {
            dropOrder(draft, start, order, "X11");
            continue;
        }
        enterSum(draft, *order.issuer, order.term, -order.sum,
                 [&] { return fill(Text::tr("paid to %1"), nameOf(start, order.player)); });
        paid.push_back(&order);
    }
    for (const Order* order : paid)
        enterSum(draft, order->player.value(), order->term, order->sum,
                 [&] { return fill(Text::tr("paid by %1"), nameOf(start, order->issuer)); });
}

} // namespace

void openAccounts(World& world)
{
    for (Player& player : world.players) {
        std::vector<LedgerSum> accounts;
        for (const auto& [id, ledger] : world.rules().ledgers)
            accounts.push_back({id, sumOf(player, id).value_or(ledger.start)});
        player.accounts = accounts;
    }
}

void enterSum(Draft& draft, const PlayerId& player, const QString& ledger, int change, const Worded& why,
              const std::optional<Audience>& told)
{
    Player& holder = draft.state.players.at(player);
    const auto account = std::ranges::find(holder.accounts, ledger, &LedgerSum::ledger);
    if (account == holder.accounts.end())
        return;
    const int before = account->sum;
    account->sum = static_cast<int>(std::clamp<qint64>(qint64{before} + change, 0, largestSum));
    if (account->sum != before)
        draft.log(events::ledgerMoved(holder, nameOfLedger(draft.rules().ledgers.at(ledger)),
                                      signedText(account->sum - before), why, account->sum),
                  "X11", {}, told.value_or(draft.friendsOf(player)));
}

void keepLedgers(Draft& draft, const World& start)
{
    if (!draft.rules().ledgers.empty() && isReckoning(draft.state)) {
        for (const Player& player : draft.state.players)
            reckon(draft, player);
    }
    makePayments(draft, start);
}

void payForConquest(Draft& draft, const std::optional<PlayerId>& taker, const std::optional<PlayerId>& loser,
                    const Settlement& town)
{
    for (const auto& [id, ledger] : draft.rules().ledgers) {
        const int sum = atRate(ledger.settlementTaken, 100);
        if (taker)
            enterSum(draft, *taker, id, sum, [&] { return fill(Text::tr("for taking %1"), town.name); });
        // Else two friends could pass a town to and fro.
        if (loser && sum > 0)
            enterSum(draft, *loser, id, -sum, [&] { return fill(Text::tr("for losing %1"), town.name); });
    }
}

Spoils::Spoils(const World& world, const Battle& battle) : m_battle(battle.id)
{
    for (const Role role : bothRoles) {
        for (const Army* army : world.rules().ledgers.empty() ? Armies() : forceOf(world, battle, role))
            m_contingents.push_back({army->id, army->owner, role, pointsOf(world.rules(), *army)});
    }
}

void Spoils::share(Draft& draft, std::optional<Role> winner) const
{
    std::map<Role, Points> brought;
    std::map<Role, Points> lost;
    std::map<std::pair<Role, PlayerId>, Points> byPlayer;
    for (const Contingent& each : m_contingents) {
        const Army* army = draft.state.armies.find(each.army);
        brought[each.role] += each.points;
        lost[each.role] += std::max<Points>(0, each.points - (army ? pointsOf(draft.rules(), *army) : 0));
        if (each.owner)
            byPlayer[{each.role, *each.owner}] += each.points;
    }
    for (const auto& [id, ledger] : draft.rules().ledgers) {
        // Each takes his share of what is left, so that the shares add up.
        std::map<Role, Points> unshared = brought;
        std::map<Role, int> left;
        for (const Role role : bothRoles) {
            const bool isVictory = winner == role && lost[other(role)] > 0
                                   && brought[other(role)] >= wholePoints(draft.rules().settlements.smallestArmy);
            left[role] =
                atRate(ledger.apDestroyed, lost[other(role)]) + (isVictory ? atRate(ledger.battleWon, 100) : 0);
        }
        for (const auto& [key, points] : byPlayer) {
            const auto& [role, player] = key;
            const auto sum = static_cast<int>(
                std::lround(left[role] * (static_cast<double>(points) / static_cast<double>(unshared[role]))));
            left[role] -= sum;
            unshared[role] -= points;
            enterSum(draft, player, id, sum, [&] { return fill(Text::tr("battle %1"), m_battle); });
        }
    }
}

} // namespace bg
