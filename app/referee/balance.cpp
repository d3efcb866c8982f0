#include "referee/balance.h"

#include "base/arithmetic.h"
#include "base/sorting.h"
#include "base/work_pool.h"
#include "io/scenario/scenario.h"
#include "map_view/map_picture.h"
#include "model/calendar.h"
#include "referee/game_night.h"
#include "referee/simulation.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QtConcurrentMap>

#include <numeric>

namespace bg {
namespace {

constexpr int fewestBattles = 1;
constexpr int mostBattles = 4;
constexpr int mostTurnsInRun = 1000;

void recordShares(const State& state, Balance& run)
{
    std::vector<double> shares{0, 0};
    for (Balance::SideRecord& side : run.sides) {
        side.valueShare.push_back(static_cast<double>(scoreOf(state, side.id)) / std::max(1, totalScore(state)));
        shares.push_back(side.valueShare.back());
    }
    sortStably(shares, std::greater{});
    run.lead.push_back(shares[0] - shares[1]);
}

int turnsLeft(const State& state)
{
    Campaign campaign = state.campaign;
    int turns = 1;
    for (; turns <= mostTurnsInRun && !isLastTurn(state.rules(), campaign); ++turns)
        advanceCalendar(state.rules().calendar, campaign);
    return turns;
}

Balance playRun(State state, int number)
{
    state.secrets.seed = seedFrom(fill("balance %1", number));
    Balance run{.runs = 1, .firstTurn = state.campaign.turn};
    for (const Side* side : sidesInOrder(state))
        run.sides.push_back({side->id});
    recordShares(state, run);
    for (int turns = turnsLeft(state); turns > 0; --turns) {
        const bool goesOn = !state.campaign.decidedTurn;
        run.runsGoingOn.push_back(goesOn ? 1 : 0);
        run.battles.push_back(goesOn ? playTurn(state, everyPlayer(state)) : 0);
        if (goesOn)
            ++run.turnsByBattles[run.battles.back()];
        recordShares(state, run);
    }
    const auto winners = std::ranges::count(state.sides, true, &Side::hasWon);
    for (Balance::SideRecord& side : run.sides)
        side.wins = state.sides.at(side.id).hasWon ? 1.0 / static_cast<double>(winners) : 0;
    return run;
}

template <class Number>
void addEach(std::vector<Number>& sums, const std::vector<Number>& more)
{
    std::ranges::transform(sums, more, sums.begin(), std::plus{});
}

void addRun(Balance& sum, const Balance& run)
{
    if (sum.runs == 0) {
        sum = run;
        return;
    }
    sum.runs += run.runs;
    for (size_t side = 0; side < sum.sides.size(); ++side) {
        sum.sides[side].wins += run.sides[side].wins;
        addEach(sum.sides[side].valueShare, run.sides[side].valueShare);
    }
    addEach(sum.lead, run.lead);
    addEach(sum.battles, run.battles);
    addEach(sum.runsGoingOn, run.runsGoingOn);
    for (const auto& [battles, turns] : run.turnsByBattles)
        sum.turnsByBattles[battles] += turns;
}

QJsonArray meansOf(const std::vector<double>& sums, int runs)
{
    QJsonArray means;
    for (const double sum : sums)
        means.append(sum / runs);
    return means;
}

} // namespace

int Balance::battlesAt(double share) const
{
    int all = 0;
    for (const auto& [count, turns] : turnsByBattles)
        all += turns;
    int seen = 0;
    for (const auto& [count, turns] : turnsByBattles) {
        seen += turns;
        if (seen >= share * all)
            return count;
    }
    return 0;
}

State balanceStart(const QString& source)
{
    if (QFileInfo(source).isFile() && !source.endsWith(".toml", Qt::CaseInsensitive))
        return Session(source).state();
    return openingOf(loadScenario(source, {}, loadPicture), seedFrom("balance")).state;
}

QFuture<Balance> startBalance(const State& start, int runs)
{
    if (runs < 1 || runs > mostBalanceRuns)
        refuse(fill(Text::tr("The number of runs must be from 1 to %1."), mostBalanceRuns));
    if (start.sides.size() < 2)
        refuse(Text::tr("A balance report needs at least two sides. Add players first."));
    if (start.campaign.decidedTurn)
        refuse(Text::tr("This campaign is decided already. Test the scenario from which it began."));
    if (turnsLeft(start) > mostTurnsInRun)
        refuse(fill(Text::tr("A balance report plays at most %1 turns. Give the campaign fewer years, or a last turn."),
                    mostTurnsInRun));
    QList<int> numbers(runs);
    std::iota(numbers.begin(), numbers.end(), 1);
    return QtConcurrent::mappedReduced<Balance>(
        workPool(), std::move(numbers), [start](int number) { return playRun(start, number); }, addRun,
        QtConcurrent::OrderedReduce | QtConcurrent::SequentialReduce);
}

Balance finishedBalance(const QFuture<Balance>& running)
{
    try {
        return running.result();
    } catch (const QUnhandledException& wrapped) {
        std::rethrow_exception(wrapped.exception());
    }
}

QStringList balanceFindings(const World& world, const Balance& balance)
{
    QStringList lines{Text::tr("Bots played it to the end %n times.", nullptr, balance.runs)};
    for (const Balance::SideRecord& side : balance.sides) {
        if (balance.winShare(side) > 2 * balance.fairShare())
            lines << fill(Text::tr("More than twice the fair share of wins goes to %1. Give that side less, or its "
                                   "neighbours more."),
                          nameOf(world, side.id));
    }
    if (lines.size() == 1)
        lines << fill(Text::tr("No side wins more than twice its fair share, which is %1."),
                      percentText(balance.fairShare()));
    for (const Balance::SideRecord& side : balance.sides) {
        if (balance.winShare(side) < balance.fairShare() / 4)
            lines << fill(Text::tr("Hardly any win goes to %1."), nameOf(world, side.id));
    }
    const int usual = balance.battlesAt(0.5);
    lines << fill(Text::tr("Battles in a turn: typically %1, and from %2 to %3 in four turns of five."), usual,
                  balance.battlesAt(0.1), balance.battlesAt(0.9));
    if (usual < fewestBattles)
        lines << Text::tr("Most game nights would have no battle. Start the sides nearer to each other.");
    if (usual > mostBattles)
        lines << Text::tr("That is more than one game night can fight. Use fewer armies, or more room.");
    lines << fill(Text::tr("The leader is ahead by %1 of the whole score at the start, and by %2 at the end."),
                  percentText(balance.lead.front() / balance.runs), percentText(balance.lead.back() / balance.runs));
    return lines;
}

QString balanceText(const World& world, const Balance& balance)
{
    QStringList lines;
    for (const Balance::SideRecord& side : balance.sides)
        lines << fill(Text::tr("%1: %2 of the wins; %3 of the whole score at the start, and %4 at the end"),
                      nameOf(world, side.id), percentText(balance.winShare(side)),
                      percentText(side.valueShare.front() / balance.runs),
                      percentText(side.valueShare.back() / balance.runs));
    return (balanceFindings(world, balance) + lines).join(u'\n');
}

QJsonObject balanceJson(const World& world, const Balance& balance)
{
    QJsonArray sides;
    for (const Balance::SideRecord& side : balance.sides)
        sides.append(QJsonObject{{"name", nameOf(world, side.id)},
                                 {"wins", balance.winShare(side)},
                                 {"value_share", meansOf(side.valueShare, balance.runs)}});
    QJsonArray battles;
    for (int turn = 0; turn < countOf(balance.battles) && balance.runsGoingOn[turn] > 0; ++turn)
        battles.append(static_cast<double>(balance.battles[turn]) / balance.runsGoingOn[turn]);
    return {{"runs", balance.runs}, {"fair_share", balance.fairShare()},
            {"sides", sides},       {"lead", meansOf(balance.lead, balance.runs)},
            {"battles", battles},   {"typical_battles", balance.battlesAt(0.5)}};
}

} // namespace bg
