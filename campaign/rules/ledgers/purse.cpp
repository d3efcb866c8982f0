#include "rules/ledgers/purse.h"

#include "base/language.h"
#include "model/calendar.h"

#include <cmath>

namespace bg {

QString sumText(const RuleSet& rules, const QString& ledger, int sum)
{
    return fill("%1 %2", sum, rules.ledgers.contains(ledger) ? ruleWord(rules.ledgers.at(ledger).name) : ledger);
}

int atRate(int rate, qint64 hundredths)
{
    const double sum = static_cast<double>(rate) * static_cast<double>(hundredths) / (100 * 100);
    return static_cast<int>(std::lround(std::clamp<double>(sum, -largestSum, largestSum)));
}

bool isReckoning(const World& world)
{
    return turnKind(world).recruits && !(hasSeasons(world) && world.campaign.turnOfSeason > 1);
}

int incomeOf(const World& world, const PlayerId& player, const Ledger& ledger)
{
    qint64 value = 0;
    for (const Settlement& town : world.settlements)
        value += town.owner == player ? town.value : 0;
    return atRate(ledger.perRv, 100 * value);
}

int upkeepOf(const World& world, const PlayerId& player, const Ledger& ledger)
{
    return atRate(ledger.perAp, pointsOf(world, armiesOf(world, player)));
}

std::optional<int> spareOf(const World& world, const PlayerId& player, const QString& ledger)
{
    const std::optional<int> sum = sumOf(world.players.at(player), ledger);
    if (!sum || !world.rules().ledgers.contains(ledger))
        return std::nullopt;
    qint64 spare = *sum;
    if (const Ledger& rates = world.rules().ledgers.at(ledger); isReckoning(world))
        spare += incomeOf(world, player, rates) + upkeepOf(world, player, rates);
    for (const Order& order : world.orders)
        spare -= order.verb == Verb::Pay && order.issuer == player && order.term == ledger ? order.sum : 0;
    return static_cast<int>(std::clamp<qint64>(spare, 0, largestSum));
}

std::vector<const Ledger*> payableLedgers(const RuleSet& rules)
{
    std::vector<const Ledger*> payable;
    for (const auto& [id, ledger] : rules.ledgers) {
        if (id != rules.victory.ledger)
            payable.push_back(&ledger);
    }
    return payable;
}

QString accountsText(const RuleSet& rules, const Player& player)
{
    QStringList sums;
    for (const LedgerSum& account : player.accounts)
        sums << sumText(rules, account.ledger, account.sum);
    return listText(sums);
}

} // namespace bg
