#include "games/mini_amw/matchups.h"

#include "base/arithmetic.h"
#include "base/language.h"
#include "base/sorting.h"
#include "base/work_pool.h"
#include "field/dice_stream.h"
#include "forces/battlefield.h"
#include "forces/bridge_rules.h"
#include "forces/setup_builder.h"
#include "games/mini_amw/auto_battle.h"

#include <QtConcurrentMap>

#include <numeric>

namespace bg::amw {
namespace {

constexpr int fieldsTried = 20;
constexpr int mostContenders = 60;
constexpr int mostMatchupRuns = 10'000;

// Single types stay whole beings, and the other units make up the rest.
void bringTo(Army& army, const RuleSet& rules, int ap)
{
    const int menPerStand = rules.scale.menPerStand;
    const Points wanted = wholePoints(ap);
    const double factor = static_cast<double>(wanted) / static_cast<double>(pointsOf(rules, army));
    Points ordinary = 0;
    Points left = wanted;
    for (Unit& unit : army.units) {
        if (rules.troop(unit.type).isSingle) {
            unit.men = std::max(1, qRound(unit.men * factor / menPerStand)) * menPerStand;
            left -= pointsOf(rules, unit);
        } else {
            ordinary += pointsOf(rules, unit);
        }
    }
    for (Unit& unit : army.units) {
        if (!rules.troop(unit.type).isSingle)
            unit.men = static_cast<int>(std::max<Points>(1, unit.men * left / ordinary));
    }
}

struct Tournament {
    TableBattle blank;
    BattleRules rules;
    std::vector<Army> armies;
    std::vector<Field> fields;
    int runs = 0;

    Matchups fightRow(int row) const
    {
        Matchups found{{}, runs, std::vector(armies.size(), std::vector<int>(armies.size()))};
        for (int column = 0; column < row; ++column) {
            for (const int turned : {0, 1})
                fight(turned == 0 ? std::array{row, column} : std::array{column, row}, turned, found);
        }
        return found;
    }

    // The runs are dealt out in turn to each field, one way round and then the other.
    void fight(std::array<int, 2> sides, int turned, Matchups& found) const
    {
        TableBattle battle = blank;
        battle.setup = buildSetup(*blank.ruleSet, rules, {&armies[sides[0]]}, {&armies[sides[1]]}, blank.setup.options);
        for (int first = turned; first < std::min(runs, 2 * fieldsTried); first += 2) {
            battle.setup.field = fields[first / 2];
            const BattlePlan plan(battle);
            for (int run = first; run < runs; run += 2 * fieldsTried) {
                if (const auto winner = fightBattle(plan, DiceStream(run).next()).winner)
                    ++found.wins[sides.at(static_cast<size_t>(*winner))][sides.at(static_cast<size_t>(other(*winner)))];
            }
        }
    }
};

std::vector<size_t> enemiesByWins(const Matchups& all, size_t own)
{
    std::vector<size_t> enemies(all.wins.size());
    std::iota(enemies.begin(), enemies.end(), 0);
    std::erase(enemies, own);
    sortStably(enemies, {}, [&](size_t enemy) { return all.wins[own][enemy]; });
    return enemies;
}

} // namespace

double Matchups::againstTheField(size_t own) const
{
    return std::accumulate(wins.at(own).begin(), wins.at(own).end(), 0.0) / runs / (countOf(wins) - 1);
}

size_t Matchups::prey(size_t own) const
{
    return enemiesByWins(*this, own).back();
}

size_t Matchups::bane(size_t own) const
{
    return enemiesByWins(*this, own).front();
}

std::vector<Army> armiesOfEachType(const RuleSet& rules)
{
    std::vector<Army> armies;
    for (const auto& [id, troop] : rules.troops)
        armies.push_back(
            {.id = {id}, .name = ruleWord(troop.name), .units = {{troop.name, id, rules.scale.menPerStand}}});
    sortStably(armies, std::greater{}, [&](const Army& army) { return pointsOf(rules, army); });
    return armies;
}

QFuture<Matchups> startMatchups(const QString& rulesText, std::vector<Army> armies, int ap, int runs)
{
    if (countOf(armies) < 2 || countOf(armies) > mostContenders)
        refuse(fill(Text::tr("Match-ups take from 2 to %1 troop types or armies."), mostContenders));
    if (ap < 1 || ap > mostTableStands || runs < 1 || runs > mostMatchupRuns)
        refuse(fill(Text::tr("Match-ups take from 1 to %1 AP a side, and from 1 to %2 battles for each pairing."),
                    mostTableStands, mostMatchupRuns));
    const auto ruleSet = std::make_shared<RuleSet>(readRuleSet(rulesText, Text::tr("rule set")));
    const BridgeRules rules = readBridgeRules(*parsedRules(rulesText), *ruleSet);
    QStringList names;
    for (Army& army : armies) {
        bringTo(army, *ruleSet, ap);
        names << army.name;
    }
    Setup setup{.options = {.isTrueSize = true}, .boardMm = rules.battle.boardMm};
    const auto all = std::make_shared<Tournament>(
        Tournament{{setup, ruleSet, rules.amw, rules.field}, rules.battle, std::move(armies), {}, runs});
    for (int seed = 1; seed <= fieldsTried; ++seed)
        all->fields.push_back(
            layField(rules.field, {.terrain = "clear"}, blankField(rules.field, setup), DiceStream(seed).next()).field);
    QList<int> rows(names.size());
    std::iota(rows.rbegin(), rows.rend(), 0);
    return QtConcurrent::mappedReduced<Matchups>(
        workPool(), std::move(rows), [all](int row) { return all->fightRow(row); },
        [names](Matchups& sum, const Matchups& part) {
            if (sum.names.isEmpty()) {
                sum = {names, part.runs, part.wins};
                return;
            }
            for (size_t row = 0; row < sum.wins.size(); ++row)
                std::ranges::transform(sum.wins[row], part.wins[row], sum.wins[row].begin(), std::plus{});
        });
}

} // namespace bg::amw
