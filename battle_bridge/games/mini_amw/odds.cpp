#include "games/mini_amw/odds.h"

#include "base/work_pool.h"
#include "field/dice_stream.h"
#include "games/mini_amw/auto_battle.h"

#include <QtConcurrentMap>

namespace bg::amw {
namespace {

constexpr int runsInBatch = 50;
constexpr qint64 mostStandRuns = 40'000'000;

Odds fightBatch(const BattlePlan& plan, int from, int to)
{
    Odds odds{to - from};
    for (size_t side = 0; side < odds.sides.size(); ++side)
        odds.sides[side].runsByStandsLost.resize(plan.forces[side].lineUp.size() + 1);
    for (int run = from; run < to; ++run) {
        const Ending ending = fightBattle(plan, DiceStream(run).next());
        odds.turns += ending.turns;
        if (ending.winner)
            ++odds.sides[static_cast<size_t>(*ending.winner)].wins;
        std::array<int, 2> lost{};
        for (size_t i = 0; i < ending.stands.size(); ++i) {
            if (ending.stands[i] == StandEnd::Intact)
                continue;
            ++lost[plan.pieces[i].side];
            odds.sides[plan.pieces[i].side].menOnLostStands += plan.pieces[i].men;
        }
        for (size_t side = 0; side < lost.size(); ++side)
            ++odds.sides[side].runsByStandsLost[lost[side]];
    }
    return odds;
}

void addUp(Odds& sum, const Odds& part)
{
    sum.runs += part.runs;
    sum.turns += part.turns;
    for (size_t side = 0; side < sum.sides.size(); ++side) {
        Odds::Outlook& total = sum.sides[side];
        const Odds::Outlook& more = part.sides[side];
        total.wins += more.wins;
        total.menOnLostStands += more.menOnLostStands;
        total.runsByStandsLost.resize(more.runsByStandsLost.size());
        std::ranges::transform(total.runsByStandsLost, more.runsByStandsLost, total.runsByStandsLost.begin(),
                               std::plus{});
    }
}

} // namespace

double Odds::chance(std::optional<Role> winner) const
{
    return static_cast<double>(winner ? of(*winner).wins : runs - sides[0].wins - sides[1].wins) / runs;
}

double Odds::meanStandsLost(Role role) const
{
    double sum = 0;
    for (size_t lost = 0; lost < of(role).runsByStandsLost.size(); ++lost)
        sum += static_cast<double>(lost) * of(role).runsByStandsLost[lost];
    return sum / runs;
}

int Odds::standsLostAt(Role role, double share) const
{
    int lost = -1;
    for (int seen = 0; seen < std::max(1.0, share * runs);)
        seen += of(role).runsByStandsLost.at(++lost);
    return lost;
}

QFuture<Odds> startOdds(const TableBattle& battle, int runs, QThreadPool* pool)
{
    const auto plan = std::make_shared<const BattlePlan>(battle);
    const qint64 most = std::min<qint64>(mostRuns, mostStandRuns / std::ssize(plan->pieces));
    if (runs < 1 || runs > most)
        refuse(fill(Text::tr("For this battle, the number of runs must be from 1 to %1."), most));
    QList<int> starts;
    for (int from = 0; from < runs; from += runsInBatch)
        starts << from;
    return QtConcurrent::mappedReduced<Odds>(
        pool ? pool : workPool(), std::move(starts),
        [plan, runs](int from) { return fightBatch(*plan, from, std::min(runs, from + runsInBatch)); }, addUp);
}

} // namespace bg::amw
