#include "result/table_result.h"

#include "base/arithmetic.h"
#include "base/enum_names.h"
#include "forces/both_sides.h"
#include "forces/bridge_rules.h"
#include "result/own_result.h"
#include "rules/battle/truth/battle_outcome.h"
#include "rules/losses/settings.h"
#include "systems/table_events.h"

#include <algorithm>

namespace bg {
namespace {

bool isLost(const TableResult& result, const Stand& stand)
{
    return result.lost.contains(stand.id) || result.surrounded.contains(stand.id) || result.routed.contains(stand.id);
}

Role roleOfStand(const Setup& setup, const QString& id)
{
    for (const Role role : bothRoles) {
        if (std::ranges::count(setup.force(role).stands, id, &Stand::id) > 0)
            return role;
    }
    refuse(fill(Text::tr("Battle %1 has no stand “%2”. Its stands are A1 to A%3 and D1 to D%4."), setup.battle, id,
                setup.attacker.stands.size(), setup.defender.stands.size()));
}

void checkResult(const RuleSet& rules, const Setup& setup, const TableResult& result)
{
    if (result.revision.value_or(setup.revision) != setup.revision)
        refuse(fill(Text::tr("That sheet is of revision %1, and battle %2 is now at revision %3. Check the result "
                             "against the present forces."),
                    result.revision.value_or(0), setup.battle, setup.revision));
    if (setup.options.isOwn()) {
        checkOwnResult(rules, setup, result);
        return;
    }
    if (result.margin || !result.entered.empty())
        refuse(fill(Text::tr("Battle %1 is not played by your own rules, so its result has no margin, and no numbers "
                             "killed or captured. Name the stands that were lost."),
                    setup.battle),
               "X5");
    for (const QString& id : result.lost)
        roleOfStand(setup, id);
    for (const auto& [id, fate] : result.surrounded) {
        if (other(roleOfStand(setup, id)) != result.winner)
            refuse(
                fill(Text::tr("Only a loser's stand counts as surrounded, and %1 is not one. Mark it as simply lost."),
                     id),
                "L2");
    }
    const auto isGone = [&](const Stand& stand) { return isLost(result, stand); };
    if (result.winner && std::ranges::all_of(setup.force(*result.winner).stands, isGone))
        refuse(Text::tr("The winner must have a stand left. Check who won, and which stands were lost."), "B5");
}

int menOfSurrounded(const BattleRules& rules, const Stand& stand)
{
    const LossBasis basis = rules.losses;
    return basis == LossBasis::Carried   ? stand.men
           : basis == LossBasis::Hundred ? rules.menPerStand
                                         : std::max(rules.menPerStand, stand.men);
}

class Casualties {
public:
    Casualties(Draft& draft, const Battle& battle, const Setup& setup)
        : m_draft(draft), m_battle(battle), m_rules(bridgeRulesOf(draft.state)->battle)
    {
        for (const Role role : bothRoles) {
            for (const Stand& stand : setup.force(role).stands)
                tallyOf(stand).left += stand.men;
        }
    }

    void settleSurrounded(const Stand& stand, Fate fate)
    {
        const int men = menOfSurrounded(m_rules, stand);
        const auto& lost = fate == Fate::Killed ? events::standSurroundedKilled : events::standSurroundedCaptured;
        log(lost(stand.id, stand.unit, take(stand, men, fate)), "L2");
    }

    void rollFor(const Stand& stand, bool isLosers, bool isRouted)
    {
        const QString battleKey = diceKeyOf(m_draft.state, m_battle);
        const Roll roll =
            m_draft.dice.roll(m_draft.rules().table(isLosers ? "casualty-loser" : "casualty-winner"),
                              {{m_battle.openedTurn, "casualty", keyOf(battleKey, stand.id)}, {stand.id}});
        const auto result = resultAs<Casualty>(roll.result);
        int percent = result == Casualty::None || (isRouted && result == Casualty::Captured) ? 0 : roll.percent;
        if (m_draft.rules().troop(stand.type).isSingle)
            percent = percent >= 50 ? 100 : 0;
        const Fate fate = result == Casualty::Captured ? Fate::Captured : Fate::Killed;
        const Amount men = take(stand, percentOf(menAtStake(stand), percent), fate);
        if (isRouted)
            log(events::standRouted(stand.id, stand.unit, men), "W6");
        else if (men.men == 0)
            log(events::standRallied(stand.id, stand.unit), "L1");
        else
            log((fate == Fate::Killed ? events::standKilled : events::standCaptured)(stand.id, stand.unit, men), "L1");
    }

    std::vector<UnitLoss> losses() const
    {
        std::vector<UnitLoss> all;
        all.reserve(m_tallies.size());
        for (const Tally& tally : m_tallies)
            all.push_back(tally.loss);
        return all;
    }

private:
    struct Tally {
        UnitLoss loss;
        int left = 0;
    };

    int menAtStake(const Stand& stand) const
    {
        return m_rules.losses == LossBasis::Hundred ? m_rules.menPerStand : stand.men;
    }

    Tally& tallyOf(const Stand& stand)
    {
        const auto found = std::ranges::find_if(m_tallies, [&](const Tally& tally) {
            return tally.loss.army == stand.army && tally.loss.unit == stand.unit;
        });
        return found != m_tallies.end() ? *found : m_tallies.emplace_back(Tally{{stand.army, stand.unit}});
    }

    // No unit loses more than it has left on the table.
    Amount take(const Stand& stand, int men, Fate fate)
    {
        Tally& tally = tallyOf(stand);
        men = std::min(men, tally.left);
        tally.left -= men;
        (fate == Fate::Killed ? tally.loss.killed : tally.loss.captured) += men;
        return amountOf(m_draft.rules(), stand.type, men);
    }

    void log(const Message& message, const QString& rule)
    {
        m_draft.log(message, rule, m_battle.hex, bothSides(m_draft, m_battle));
    }

    Draft& m_draft;
    const Battle& m_battle;
    BattleRules m_rules;
    std::vector<Tally> m_tallies;
};

} // namespace

bool isBroken(const RuleSet& rules, const Setup& setup, Role role, const TableResult& result)
{
    if (setup.options.isOwn())
        return false;
    const TableForce& force = setup.force(role);
    int left = 0;
    Points lost = 0;
    for (const Stand& stand : force.stands) {
        if (isLost(result, stand))
            lost += elementPoints(rules, force, stand);
        else
            ++left;
    }
    return setup.options.system == System::Hott ? lost >= force.breaksAtPoints : left <= force.breaksAt;
}

QStringList doubtsAbout(const State& state, const Setup& setup, const TableResult& result)
{
    QStringList doubts;
    if (result.winner && isBroken(state.rules(), setup, *result.winner, result))
        doubts << fill(result.winner == Role::Attacker
                           ? Text::tr("The attacker is marked as the winner, but its losses have broken it. %1 Check "
                                      "who won, and what was lost.")
                           : Text::tr("The defender is marked as the winner, but its losses have broken it. %1 Check "
                                      "who won, and what was lost."),
                       breakText(setup, *result.winner));
    std::map<std::pair<ArmyId, QString>, int> menLeft;
    QStringList dearer;
    for (const Role role : bothRoles) {
        for (const Stand& stand : setup.force(role).stands)
            menLeft[{stand.army, stand.unit}] += stand.men;
        for (const Stand& stand : setup.force(role).stands) {
            if (!result.surrounded.contains(stand.id))
                continue;
            int& left = menLeft[{stand.army, stand.unit}];
            const int men = std::min(left, menOfSurrounded(bridgeRulesOf(state)->battle, stand));
            left -= men;
            if (men > stand.men)
                dearer << fill(Text::tr("%1 carries %2 men, and costs %3."), stand.id, stand.men, men);
        }
    }
    if (!dearer.isEmpty())
        doubts << fill(Text::tr("Being surrounded costs a unit the men of a full stand (L3). %1 That is right only if "
                                "it was held in front and rear at once."),
                       dearer.join(u' '));
    return doubts;
}

void enterResult(Draft& draft, BattleId id, const TableResult& result)
{
    const Setup setup = setupOf(draft.state, id);
    checkResult(draft.rules(), setup, result);
    if (setup.options.isOwn()) {
        enterOwnResult(draft, setup, result);
        return;
    }
    Casualties casualties(draft, draft.state.battles.at(id), setup);
    for (const Role role : bothRoles) {
        for (const Stand& stand : setup.force(role).stands) {
            if (const auto found = result.surrounded.find(stand.id); found != result.surrounded.end())
                casualties.settleSurrounded(stand, found->second);
        }
    }
    for (const Role role : bothRoles) {
        for (const Stand& stand : setup.force(role).stands) {
            if (isLost(result, stand) && !result.surrounded.contains(stand.id))
                casualties.rollFor(stand, result.winner == other(role), result.routed.contains(stand.id));
        }
    }
    applyOutcome(draft, id,
                 {result.winner, casualties.losses(), result.fallen, result.retreatTo, result.overrideReason});
}

} // namespace bg
