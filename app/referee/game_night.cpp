#include "referee/game_night.h"

#include "base/enum_names.h"
#include "forces/bridge_rules.h"
#include "forces/setup_builder.h"
#include "games/mini_amw/auto_battle.h"
#include "model/lookup.h"
#include "referee/typed_input.h"
#include "reports/steps.h"
#include "rules/battle/truth/battle_order.h"
#include "turn/order_intake.h"

namespace bg {
namespace {

std::optional<Procedure> readProcedure(const QString& typed)
{
    if (typed.isEmpty())
        return std::nullopt;
    return static_cast<Procedure>(pickName(typed, allEnumNames<Procedure>(), Text::tr("There is no procedure “%1”.")));
}

TableOptions changed(const BattleRules& rules, const TableOptions& before, const biggame::TableChanges& changes)
{
    TableOptions options = readTableOptions(rules, before, changes);
    if (changes.boardMm)
        options.boardMm = changes.boardMm;
    return options;
}

} // namespace

Proposal fightProposal(BattleId id, const TableResult& given, const GmHand& hand)
{
    return {events::resultStep(id), [=](Draft& draft) { amw::enterFoughtResult(draft, id, given); }, hand};
}

Proposal rerollFieldProposal(BattleId id, std::optional<Procedure> procedure)
{
    return {events::fieldStep(id), [=](Draft& draft) { rerollField(draft, id, procedure); }};
}

Proposal arrangeFieldProposal(const Setup& setup, const std::vector<Feature>& features)
{
    return {events::fieldStep(setup.battle), [features, id = setup.battle, revision = setup.revision](Draft& draft) {
                arrangeField(draft, id, revision, features);
            }};
}

std::optional<Proposal> tableChangesProposal(const State& state, BattleId id, const biggame::TableChanges& changes)
{
    const Setup setup = setupOf(state, id);
    const TableOptions options = changed(bridgeRulesOf(state)->battle, setup.options, changes);
    const std::optional<Procedure> procedure = readProcedure(changes.procedure);
    const bool rerolls = changes.rerollField || procedure.value_or(setup.field.procedure) != setup.field.procedure;
    if (options == setup.options && !rerolls)
        return std::nullopt;
    return Proposal{events::setupStep(setup.battle), [=](Draft& draft) {
                        changeTableOptions(draft, id, options);
                        if (rerolls)
                            rerollField(draft, id, procedure);
                    }};
}

Proposal standInsProposal(const std::vector<ProposedStandIn>& standIns)
{
    return {events::standInsStep(), [=](Draft& draft) {
                for (const ProposedStandIn& each : standIns)
                    nameStandIn(draft, each.battle, each.player, each.standIn);
            }};
}

Proposal fightLeftoversProposal(const NightPlan& plan)
{
    const auto rule = [=](Draft& draft) {
        bool hasFought = false;
        for (const Sitting& sitting : plan.sittings) {
            if (sitting.table || !draft.state.battles.contains(sitting.battle)
                || !battlesBefore(draft.state, sitting.battle).empty())
                continue;
            const State before = draft.state;
            amw::enterFoughtResult(draft, sitting.battle);
            refreshSetups(draft, before);
            hasFought = true;
        }
        if (!hasFought)
            refuse(Text::tr("The battles that are left must wait for others. Name the stand-ins, and enter the earlier "
                            "results first."),
                   "C4");
    };
    return {events::leftoversStep(), rule};
}

amw::QuickSetup readQuickBattle(const biggame::QuickBattle& typed)
{
    amw::QuickSetup quick{
        typed.rules,
        {typed.attacker, typed.defender},
        {.terrain = typed.terrain, .hasSettlement = typed.settlement, .isFortified = typed.fortification},
        changed({}, {.isTrueSize = !typed.table.targetStands}, typed.table),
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

} // namespace bg
