#include "referee/game_night.h"

#include "base/enum_names.h"
#include "forces/setup_builder.h"
#include "mini_amw/auto_battle.h"
#include "model/lookup.h"
#include "referee/typed_input.h"
#include "reports/words.h"
#include "turn/battle_order.h"
#include "turn/order_intake.h"

#include <QJsonArray>

namespace bg {
namespace {

std::optional<Procedure> readProcedure(const QString& typed)
{
    if (typed.isEmpty())
        return std::nullopt;
    return static_cast<Procedure>(pickName(typed, allEnumNames<Procedure>(), Text::tr("There is no procedure “%1”.")));
}

TableOptions changed(const TableOptions& before, const biggame::TableChanges& changes)
{
    TableOptions options = readTableOptions(before, changes);
    if (changes.boardMm)
        options.boardMm = changes.boardMm;
    return options;
}

QStringList fighterNames(const State& state, const Sitting& sitting, Role role)
{
    QStringList names;
    for (const PlayerId& player : sitting.fighters.at(static_cast<size_t>(role)))
        names << nameOf(state, player);
    return names;
}

QString sittingText(const State& state, const Sitting& sitting)
{
    const Battle& battle = state.battles.at(sitting.battle);
    const auto side = [&](Role role) {
        const QStringList names = fighterNames(state, sitting, role);
        if (!battle.party(role))
            return Text::tr("neutrals");
        return names.isEmpty() ? fill(Text::tr("%1 (absent)"), partyText(state, battle.party(role))) : listText(names);
    };
    const QString what = fill(Text::tr("battle %1 at %2, %3 against %4"), battle.id, placeText(state, battle.hex),
                              side(Role::Attacker), side(Role::Defender));
    return sitting.table ? fill(Text::tr("Table %1: %2"), *sitting.table, what)
                         : fill(Text::tr("Left to the app: %1"), what);
}

} // namespace

Command fightCommand(BattleId id, const TableResult& given, const GmHand& hand)
{
    return {{"step.result", {{"battle", id}}}, [=](Draft& draft) { enterFoughtResult(draft, id, given); }, hand};
}

Command rerollFieldCommand(BattleId id, std::optional<Procedure> procedure)
{
    return {{"step.field", {{"battle", id}}}, [=](Draft& draft) { rerollField(draft, id, procedure); }};
}

Command arrangeFieldCommand(const Setup& setup, const std::vector<Feature>& features)
{
    return {{"step.field", {{"battle", setup.battle}}},
            [features, id = setup.battle, revision = setup.revision](Draft& draft) {
                arrangeField(draft, id, revision, features);
            }};
}

std::optional<Command> tableChangesCommand(const Setup& setup, const biggame::TableChanges& changes)
{
    const TableOptions options = changed(setup.options, changes);
    const std::optional<Procedure> procedure = readProcedure(changes.procedure);
    const bool rerolls = changes.rerollField || procedure.value_or(setup.field.procedure) != setup.field.procedure;
    if (options == setup.options && !rerolls)
        return std::nullopt;
    return Command{{"step.setup", {{"battle", setup.battle}}}, [=, id = setup.battle](Draft& draft) {
                       changeTableOptions(draft, id, options);
                       if (rerolls)
                           rerollField(draft, id, procedure);
                   }};
}

Command standInsCommand(const std::vector<ProposedStandIn>& standIns)
{
    return {{"step.stand-ins", {}}, [=](Draft& draft) {
                for (const ProposedStandIn& each : standIns)
                    nameStandIn(draft, each.battle, each.player, each.standIn);
            }};
}

Command fightLeftoversCommand(const NightPlan& plan)
{
    const auto rule = [=](Draft& draft) {
        bool hasFought = false;
        for (const Sitting& sitting : plan.sittings) {
            if (sitting.table || !draft.state.battles.contains(sitting.battle)
                || !battlesBefore(draft.state, sitting.battle).empty())
                continue;
            const State before = draft.state;
            enterFoughtResult(draft, sitting.battle);
            refreshSetups(draft, before);
            hasFought = true;
        }
        if (!hasFought)
            refuse(Text::tr("The battles that are left must wait for others. Name the stand-ins, and enter the earlier "
                            "results first."),
                   "C4");
    };
    return {{"step.leftovers", {}}, rule};
}

TableBattle describedBattle(const State& state, BattleId id)
{
    TableBattle table = tableBattleOf(state, id);
    const Battle& battle = state.battles.at(id);
    table.title = fill(Text::tr("Battle %1: %2"), id, battleText(state, battle));
    table.place = state.campaign.name + " · " + hexText(state, battle.hex);
    table.sides = {partyText(state, battle.attacker), partyText(state, battle.defender)};
    return table;
}

QuickSetup readQuickBattle(const biggame::QuickBattle& typed)
{
    QuickSetup quick{typed.rules,
                     {typed.attacker, typed.defender},
                     {.terrain = typed.terrain, .hasSettlement = typed.settlement},
                     changed({.isTrueSize = !typed.table.targetStands}, typed.table),
                     readProcedure(typed.table.procedure),
                     typed.seed};
    if (typed.road)
        quick.site.roads = {Edge::North, Edge::South};
    if (typed.river)
        quick.site.river = {Edge::West, Edge::East};
    return quick;
}

std::set<PlayerId> readComing(const World& world, const QStringList& typed)
{
    std::set<PlayerId> coming;
    for (const QString& entry : typed.isEmpty() ? namesIn(world.players) : typed) {
        const bool isOne = !matchNames(entry, namesIn(world.players), Match::Whole).empty();
        for (const QString& name : isOne ? QStringList{entry} : entry.split(u',', Qt::SkipEmptyParts))
            coming.insert(pickPlayer(world, name).id);
    }
    return coming;
}

QString sideText(const TableBattle& battle, Role role)
{
    return battle.sideOf(role).isEmpty() ? roleText(role) : fill("%1: %2", roleText(role), battle.sideOf(role));
}

QString percentText(double share)
{
    return QString::number(qRound(share * 100)) + u'%';
}

QString lossesText(const Odds& odds, Role role)
{
    return fill(Text::tr("Loses %1 of %2 stands on average (carrying %3 men); %4 to %5 in four battles of five."),
                QString::number(odds.meanStandsLost(role), 'f', 1), odds.of(role).runsByStandsLost.size() - 1,
                odds.of(role).menOnLostStands / odds.runs, odds.standsLostAt(role, 0.1), odds.standsLostAt(role, 0.9));
}

QString oddsText(const TableBattle& battle, const Odds& odds)
{
    QStringList lines{Text::tr("The app fought it %n times.", nullptr, odds.runs)};
    for (const Role role : bothRoles)
        lines << fill(Text::tr("%1 wins %2. %3"), sideText(battle, role), percentText(odds.chance(role)),
                      lossesText(odds, role));
    lines << fill(Text::tr("Drawn: %1."), percentText(odds.chance({})));
    return lines.join(u'\n');
}

QJsonObject oddsJson(const Odds& odds)
{
    return {{"attacker", odds.chance(Role::Attacker)},
            {"defender", odds.chance(Role::Defender)},
            {"draw", odds.chance({})}};
}

std::vector<PlanSection> planSections(const State& state, const NightPlan& plan)
{
    if (plan.sittings.empty())
        return {{Text::tr("No battle is open.")}};
    std::vector<PlanSection> sections;
    if (!plan.standIns.empty())
        sections.push_back({Text::tr("Stand-ins to name first (C4)")});
    for (const ProposedStandIn& each : plan.standIns)
        sections.back().lines << fill(each.isForAbsence ? Text::tr("Battle %1: %2 for %3, who is absent")
                                                        : Text::tr("Battle %1: %2 for %3, who has another battle"),
                                      each.battle, nameOf(state, each.standIn), nameOf(state, each.player));
    int round = 0;
    for (const Sitting& sitting : plan.sittings) {
        if (std::exchange(round, sitting.round) != sitting.round)
            sections.push_back({fill(Text::tr("Round %1"), round)});
        sections.back().lines << sittingText(state, sitting);
    }
    return sections;
}

QString planText(const State& state, const NightPlan& plan)
{
    QStringList parts;
    for (const PlanSection& section : planSections(state, plan))
        parts << (QStringList{section.heading} + section.lines).join("\n  ");
    return parts.join(u'\n');
}

QJsonObject planJson(const State& state, const NightPlan& plan)
{
    QJsonArray standIns;
    for (const ProposedStandIn& each : plan.standIns)
        standIns.append(QJsonObject{{"battle", each.battle},
                                    {"player", nameOf(state, each.player)},
                                    {"stand_in", nameOf(state, each.standIn)}});
    QJsonArray order;
    for (const Sitting& sitting : plan.sittings) {
        QJsonObject json{{"battle", sitting.battle},
                         {"round", sitting.round},
                         {"table", sitting.table ? *sitting.table : QJsonValue()}};
        for (const Role role : bothRoles)
            json[enumName(role)] = QJsonArray::fromStringList(fighterNames(state, sitting, role));
        order.append(json);
    }
    return {{"stand_ins", standIns}, {"order", order}};
}

} // namespace bg
