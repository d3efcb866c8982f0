#include "result/own_result.h"

#include "base/arithmetic.h"
#include "forces/both_sides.h"
#include "forces/scaling.h"
#include "rules/battle/truth/battle_outcome.h"
#include "systems/table_events.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bg {
namespace {

constexpr Margin usualMargin = Margin::Clear;

const DiceTable& oddsTable(const RuleSet& rules)
{
    if (!rules.tables.contains("club-battle"))
        refuse(
            Text::tr("The house rules no longer have this battle's game. Enter its result, or give the battle another "
                     "game."),
            "X5");
    return rules.table("club-battle");
}

OwnEnding endingOf(const QString& result)
{
    const qsizetype lead = ownBattleResults().indexOf(result) - std::ssize(allMargins);
    if (lead == 0)
        return {};
    return {lead > 0 ? Role::Attacker : Role::Defender, allMargins.at(std::abs(lead) - 1)};
}

// By line; 0 for single beings.
std::vector<int> divisibleMen(const RuleSet& rules, const TableForce& force)
{
    std::vector<int> men;
    men.reserve(force.stands.size());
    for (const Stand& unit : force.stands)
        men.push_back(rules.troop(unit.type).isSingle ? 0 : unit.men);
    return men;
}

void checkEntered(const RuleSet& rules, const Stand& unit, const MenLost& lost, bool isLosers)
{
    const auto text = [&](int men) { return amountText(rules, amountOf(rules, unit.type, men)); };
    if (lost.killed + lost.captured > unit.men)
        refuse(fill(Text::tr("%1 cannot lose %2: it has %3."), unit.id + u' ' + unit.unit,
                    text(lost.killed + lost.captured), text(unit.men)),
               "X5");
    const int each = rules.scale.menPerStand;
    if (rules.troop(unit.type).isSingle && (lost.killed % each != 0 || lost.captured % each != 0))
        refuse(fill(Text::tr("%1 cannot be divided. It loses %2 at a time, or nothing."), unit.unit, text(each)), "P4");
    if (lost.captured > 0 && !isLosers)
        refuse(
            fill(Text::tr("Only a beaten side leaves prisoners, and %1 is not on one. Count them as killed, or check "
                          "who won."),
                 unit.unit),
            "L4");
}

bool isWipedOut(const TableForce& force, const std::map<QString, MenLost>& losses)
{
    return std::ranges::all_of(force.stands, [&](const Stand& unit) {
        return losses.contains(unit.id) && losses.at(unit.id).killed + losses.at(unit.id).captured == unit.men;
    });
}

} // namespace

void checkOwnResult(const RuleSet& rules, const Setup& setup, const TableResult& result)
{
    if (!result.lost.empty() || !result.surrounded.empty())
        refuse(fill(Text::tr(
                        "Battle %1 is played by your own rules. Give its margin, or the numbers killed and captured."),
                    setup.battle),
               "X5");
    if (result.margin && !result.winner)
        refuse(Text::tr("A draw has no margin. Leave that out, or say who won."), "X5");
    for (const Role role : bothRoles) {
        for (const Stand& unit : setup.force(role).stands) {
            if (const auto lost = result.entered.find(unit.id); lost != result.entered.end())
                checkEntered(rules, unit, lost->second, result.winner == other(role));
        }
    }
    if (result.winner && isWipedOut(setup.force(*result.winner), result.entered))
        refuse(Text::tr("The winner must have somebody left. Check who won, and what was lost."), "X5");
}

std::map<QString, int> sharedOut(const RuleSet& rules, const TableForce& force, double share)
{
    const std::vector<int> men = divisibleMen(rules, force);
    const std::vector<int> shares =
        largestRemainder(static_cast<int>(std::lround(share * std::accumulate(men.begin(), men.end(), 0.0))), men);
    const int each = rules.scale.menPerStand;
    std::map<QString, int> lost;
    for (size_t line = 0; line < men.size(); ++line) {
        const Stand& unit = force.stands[line];
        lost[unit.id] = men[line] > 0 ? shares[line] : static_cast<int>(std::lround(share * unit.men / each)) * each;
    }
    return lost;
}

std::map<QString, int> sharedOut(const RuleSet& rules, const TableForce& force, const TypedAmount& total)
{
    TableForce divisible = force;
    std::erase_if(divisible.stands, [&](const Stand& unit) { return rules.troop(unit.type).isSingle; });
    double whole = 0;
    Amount most;
    for (const Stand& unit : divisible.stands) {
        const double stands = static_cast<double>(unit.men) / rules.scale.menPerStand;
        whole += total.count == Count::Men ? unit.men
                                           : stands * (total.count == Count::Ap ? rules.troop(unit.type).cost : 1);
        most += amountOf(rules, unit.type, unit.men);
    }
    constexpr double roundingOfFigure = 0.01;
    if (total.number > whole + roundingOfFigure)
        refuse(fill(Text::tr("That side has only %1 to share a loss among. A single being, such as a hero, is named by "
                             "itself."),
                    amountText(rules, most)),
               "X5");
    return sharedOut(rules, divisible, whole > 0 ? std::min(1.0, total.number / whole) : 0);
}

std::map<QString, MenLost> ownLosses(const RuleSet& rules, const Setup& setup, const TableResult& result)
{
    if (!result.entered.empty())
        return result.entered;
    const OwnGame& game = setup.options.ownGame;
    const MarginLosses& percents = game.lossesAt(result.margin.value_or(usualMargin));
    std::map<QString, MenLost> losses;
    for (const Role role : bothRoles) {
        const TableForce& force = setup.force(role);
        const bool isBeaten = result.winner == other(role);
        const int percent = isBeaten ? percents.loser : result.winner ? percents.winner : game.drawPercent;
        const std::map<QString, int> lost = sharedOut(rules, force, percent / 100.0);
        for (const Stand& unit : force.stands) {
            const int men = lost.at(unit.id);
            const int each = rules.troop(unit.type).isSingle ? rules.scale.menPerStand : 1;
            const int captured = isBeaten ? percentOf(men / each, percents.captured) * each : 0;
            losses[unit.id] = {men - captured, captured};
        }
        // Rounding can take the last of a very small force.
        if (!isBeaten && isWipedOut(force, losses))
            losses.erase(force.stands.front().id);
    }
    return losses;
}

void enterOwnResult(Draft& draft, const Setup& setup, const TableResult& result)
{
    const BattleId id = setup.battle;
    const Margin margin = result.margin.value_or(usualMargin);
    const OwnGame& game = setup.options.ownGame;
    std::vector<Message> remarks;
    if (result.winner && (result.margin || result.entered.empty()))
        remarks.push_back(events::battleMargin(
            id, [&] { return marginText(margin); }, enumName(margin)));
    if (result.entered.empty())
        remarks.push_back(result.winner
                              ? events::lossesByMargin(id, game.lossesAt(margin).winner, game.lossesAt(margin).loser)
                              : events::lossesOfDraw(id, game.drawPercent));
    const std::map<QString, MenLost> lost = ownLosses(draft.rules(), setup, result);
    std::vector<UnitLoss> losses;
    for (const Role role : bothRoles) {
        for (const Stand& unit : setup.force(role).stands) {
            if (lost.contains(unit.id))
                losses.push_back({unit.army, unit.unit, lost.at(unit.id).killed, lost.at(unit.id).captured});
        }
    }
    applyOutcome(draft, id, {result.winner, losses, result.fallen, result.retreatTo, result.overrideReason, remarks});
}

std::vector<Modifier> oddsModifiers(const RuleSet& rules, const Setup& setup)
{
    constexpr std::array<std::pair<const char*, int>, 4> percentsOfRatios{
        {{"three-to-one", 300}, {"two-to-one", 200}, {"three-to-two", 150}, {"five-to-four", 125}}};
    const DiceTable& table = oddsTable(rules);
    const auto [weaker, stronger] = std::minmax(setup.attacker.points, setup.defender.points);
    std::vector<Modifier> modifiers;
    for (const auto& [name, percent] : percentsOfRatios) {
        if (modifiers.empty() && stronger * 100 >= weaker * percent)
            modifiers.push_back({name, table.modifier(name).value * (stronger == setup.attacker.points ? 1 : -1)});
    }
    if (std::ranges::any_of(setup.field.features, &Feature::isWalls))
        modifiers.push_back(table.modifier("walls"));
    return modifiers;
}

std::vector<OwnEnding> endingsByFace(const RuleSet& rules, const Setup& setup)
{
    const DiceTable& table = oddsTable(rules);
    int added = 0;
    for (const Modifier& modifier : oddsModifiers(rules, setup))
        added += modifier.value;
    std::vector<OwnEnding> endings;
    for (int face = 1; face <= table.die; ++face)
        endings.push_back(endingOf(table.rowFor(face, face + added).result));
    return endings;
}

void settleByDie(Draft& draft, BattleId id, TableResult given)
{
    const Setup setup = setupOf(draft.state, id);
    const Battle& battle = draft.state.battles.at(id);
    const RollFor subject{{battle.openedTurn, "battle", diceKeyOf(draft.state, battle)}, {QString::number(id)}};
    const OwnEnding ending =
        endingOf(draft.dice.roll(oddsTable(draft.rules()), subject, oddsModifiers(draft.rules(), setup)).result);
    draft.log(events::battleSettledByDice(id), "X5", battle.hex, bothSides(draft, battle));
    given.winner = ending.winner;
    given.margin = ending.margin;
    given.entered.clear();
    enterResult(draft, id, given);
}

} // namespace bg
