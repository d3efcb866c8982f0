#include "games/pursuit/pursuit_campaign.h"

#include "base/arithmetic.h"
#include "base/sorting.h"
#include "forces/bridge_rules.h"
#include "model/lookup.h"
#include "rules/battle/truth/battle_outcome.h"
#include "rules/contact/truth/settle.h"
#include "rules/losses/truth/flight.h"
#include "rules/losses/truth/losses.h"
#include "systems/table_events.h"

#include <algorithm>

namespace bg::pursuit {
namespace {

constexpr int mostFiguresOfSide = 200;
// The leader's party and the camp followers take a card each.
constexpr int mostMarchingUnits = mostPursuitUnits - 2;

Armies armiesIn(const State& state, const std::vector<ArmyId>& ids)
{
    Armies armies;
    for (const ArmyId& id : ids) {
        if (const Army* army = state.armies.find(id))
            armies.push_back(army);
    }
    return armies;
}

int menIn(const Armies& armies)
{
    int men = 0;
    for (const Army* army : armies)
        men += menOf(*army);
    return men;
}

int divideUp(int numerator, int denominator)
{
    return (numerator + denominator - 1) / denominator;
}

// A unit's men are shared evenly among its figures. A single being is one figure.
std::vector<Figure> figuresOf(const State& state, const Armies& armies, int menPerFigure, const PursuitRules& rules,
                              PursuitState& game)
{
    std::vector<Figure> figures;
    for (const Army* army : armies) {
        for (const Unit& unit : army->units) {
            const TroopType& type = state.rules().troop(unit.type);
            const int count = std::max(1, type.isSingle ? unit.men / state.rules().scale.menPerStand
                                                        : divideRounded(unit.men, menPerFigure));
            if (countOf(figures) + count > mostFiguresOfSide)
                refuse(
                    fill(Text::tr("These armies have too many units for a pursuit, which has up to %1 figures a side."),
                         mostFiguresOfSide),
                    "U10");
            for (int i = 0; i < count; ++i)
                figures.push_back({.kind = rules.kindFor(type),
                                   .fate = FigureFate::Waiting,
                                   .source = countOf(game.sources),
                                   .men = unit.men / count + (i < unit.men % count ? 1 : 0)});
            game.sources.push_back({army->id, unit.name});
        }
    }
    return figures;
}

void marchOn(PursuitState& game, Figure figure, int unit)
{
    figure.unit = unit;
    figure.fate = FigureFate::OnTable;
    game.figures.push_back(figure);
}

void checkArmies(const PursuitState& game, const PursuitState& fresh)
{
    const auto shares = [](const PursuitState& of) {
        std::map<std::pair<ArmyId, QString>, int> men;
        for (const Figure& figure : of.figures) {
            if (figure.source)
                men[{of.sources.at(*figure.source).army, of.sources.at(*figure.source).unit}] += figure.men;
        }
        return men;
    };
    if (game.phase != PursuitPhase::Over)
        refuse(Text::tr("The pursuit goes on until the column's leader leaves by the road or is slain."), "U9");
    if (shares(game) != shares(fresh))
        refuse(Text::tr("The armies have changed since this pursuit began. Undo that change, or start again."), "U10");
}

std::vector<UnitLoss> lossesOf(const State& state, const PursuitState& game, bool isPursuer, int stragglerPercent)
{
    std::map<int, std::map<FigureFate, int>> men;
    for (const Figure& figure : game.figures) {
        if (figure.source && isSoldier(figure) && figure.unit && game.units.at(*figure.unit).isPursuer == isPursuer)
            men[*figure.source][figure.fate] += figure.men;
    }
    std::vector<UnitLoss> losses;
    for (auto& [index, byFate] : men) {
        const FigureSource& source = game.sources.at(index);
        int stragglers = isPursuer ? 0 : percentOf(byFate[FigureFate::OnTable], stragglerPercent);
        if (state.rules().troop(findUnit(state.armies.at(source.army), source.unit)->type).isSingle)
            stragglers -= stragglers % state.rules().scale.menPerStand;
        losses.push_back(
            {source.army, source.unit, byFate[FigureFate::Killed] + stragglers, byFate[FigureFate::Captive]});
    }
    return losses;
}

std::vector<Prisoners> takeFreedPrisoners(Draft& draft, const PursuitState& game)
{
    std::vector<Prisoners> freed;
    // From the back, so that the places of the others hold.
    for (auto figure = game.figures.rbegin(); figure != game.figures.rend(); ++figure) {
        if (figure->fate != FigureFate::Freed)
            continue;
        const FigureSource& source = game.sources.at(figure->source.value());
        std::vector<Prisoners>& held = draft.state.armies.at(source.army).prisoners;
        freed.push_back(held.at(source.prisoners.value()));
        held.erase(held.begin() + source.prisoners.value());
    }
    return freed;
}

} // namespace

Chase chaseOfWithdrawal(const State& state, BattleId id, Role role)
{
    const Battle& battle = pickBattle(state, id);
    if (retreatChoices(state, battle, role).empty())
        refuse(Text::tr("That side has nowhere to withdraw to, and must fight."), "L5");
    Chase chase{.battle = id, .hex = battle.hex, .withdrawing = role};
    for (const Role each : bothRoles) {
        for (const Army* army : forceOf(state, battle, each))
            (each == role ? chase.column : chase.pursuers).push_back(army->id);
    }
    return chase;
}

std::optional<Chase> chaseAfter(const State& state, BattleId id)
{
    const EndedBattle* ended = state.endedBattles.find(id);
    if (!ended || ended->ending == BattleEnding::Drawn || ended->isPursued)
        return std::nullopt;
    Chase chase{id, ended->hex};
    for (const Survivor& survivor : ended->survivors) {
        if (const Army* army = state.armies.find(survivor.army); army && !army->isAtSea)
            (survivor.hasYielded ? chase.column : chase.pursuers).push_back(survivor.army);
    }
    return chase.column.empty() || chase.pursuers.empty() ? std::nullopt : std::optional(chase);
}

PursuitState columnOf(const State& state, const Chase& chase, const PursuitRules& rules)
{
    const Armies column = armiesIn(state, chase.column);
    const Armies pursuers = armiesIn(state, chase.pursuers);
    const int menPerFigure =
        std::max({1, divideUp(menIn(column), rules.columnFigures), divideUp(menIn(pursuers), 2 * rules.columnFigures)});
    PursuitState game{.isFromCampaign = true};
    std::vector<Figure> soldiers = figuresOf(state, column, menPerFigure, rules, game);
    sortStably(soldiers, {}, &Figure::kind);

    addUnit(game, Text::tr("Leader's party"), FigureCounts{{FigureKind::Leader, 1}});
    const int size = std::max(rules.unitFigures, divideUp(countOf(soldiers), mostMarchingUnits));
    for (int i = 0; i < countOf(soldiers); ++i) {
        if (i % size == 0) {
            const QString name = freeName(game.sources.at(soldiers[i].source.value()).unit, [&](const QString& each) {
                return std::ranges::count(game.units, each, &PursuitUnit::name) > 0;
            });
            game.units.at(addUnit(game, name, false)).captain = countOf(game.figures);
        }
        marchOn(game, soldiers[i], countOf(game.units) - 1);
    }
    for (const Army* army : column) {
        for (int i = 0; i < countOf(army->prisoners); ++i) {
            marchOn(game,
                    {.kind = FigureKind::Prisoner, .source = countOf(game.sources), .men = army->prisoners[i].men},
                    countOf(game.units) - 1);
            game.sources.push_back({army->id, fill("%1/%2", i, army->prisoners[i].unit), i});
        }
    }
    if (!rules.baggage.empty())
        addUnit(game, Text::tr("Camp followers"), rules.baggage);
    std::ranges::copy(figuresOf(state, pursuers, menPerFigure, rules, game), std::back_inserter(game.figures));
    return game;
}

void enterPursuit(Draft& draft, const Chase& chase, const PursuitState& game)
{
    State& state = draft.state;
    const PursuitRules rules = readPursuitRules(*parsedRules(state.secrets.rulesText));
    if (!chase.withdrawing && !chaseAfter(state, chase.battle))
        refuse(Text::tr("The armies have changed since this pursuit began. Undo that change, or start again."), "U10");
    checkArmies(game, columnOf(state, chase, rules));
    const Armies column = armiesIn(state, chase.column);
    const Armies pursuers = armiesIn(state, chase.pursuers);
    const Army fleeing = *largest(state, column);
    const Army chasing = *largest(state, pursuers);
    const std::vector parties{partyOf(state, fleeing), partyOf(state, chasing)};
    const Audience bothSides = draft.membersOf(parties[0]) + draft.membersOf(parties[1]);
    draft.log(events::pursuitEnded(chasing, fleeing, chase.battle), "U10", chase.hex, bothSides);

    const std::vector<Prisoners> freed = takeFreedPrisoners(draft, game);
    const auto leader = std::ranges::find(game.figures, FigureKind::Leader, &Figure::kind);
    if (const Commander* commander = state.commanders.find(fleeing.owner);
        leader->fate == FigureFate::Killed && commander && commander->army
        && std::ranges::count(chase.column, *commander->army) > 0)
        fellCommander(draft, commander->id);
    const auto carts = std::ranges::count(game.figures, FigureFate::Looted, &Figure::fate);
    if (const int ap = int(carts) * rules.apPerCart; ap > 0 && chasing.owner) {
        Player& player = state.players.at(*chasing.owner);
        player.loot += ap;
        draft.log(events::pursuitLoot(player, ap), "U10", chase.hex, bothSides);
    }
    takeLosses(draft, lossesOf(state, game, false, rules.stragglerPercent), {pursuers, "U10", chase.hex, bothSides});
    takeLosses(draft, lossesOf(state, game, true, 0), {column, "U10", chase.hex, bothSides});
    for (const Armies& side : {column, pursuers}) {
        for (const Army* army : side) {
            if (army->units.empty())
                destroyArmy(draft, *army, parties);
        }
    }
    freePrisoners(draft, freed, chase.hex);
    if (chase.withdrawing)
        withdraw(draft, chase.battle, *chase.withdrawing, {}, Rearguard::FoughtOut);
    else
        settle(draft);
    state.endedBattles.at(chase.battle).isPursued = true;
}

} // namespace bg::pursuit
