#include "referee/night_papers.h"

#include "base/enum_names.h"
#include "base/language.h"
#include "referee/game_night.h"
#include "reports/words.h"

#include <QJsonArray>

namespace bg {
namespace {

QStringList namesOf(const State& state, const std::vector<PlayerId>& players)
{
    QStringList names;
    for (const PlayerId& player : players)
        names << nameOf(state, player);
    return names;
}

QString sittingText(const State& state, const Sitting& sitting)
{
    const Battle& battle = state.battles.at(sitting.battle);
    const auto side = [&](Role role) {
        const QStringList names = namesOf(state, sitting.fighters.at(static_cast<size_t>(role)));
        if (!names.isEmpty())
            return listText(names);
        const QString who = battle.party(role) ? fill(Text::tr("%1 (absent)"), partyText(state, battle.party(role)))
                                               : Text::tr("neutrals");
        if (sitting.soloPlays == role)
            return fill(Text::tr("%1, played by the solo opponent"), who);
        return sitting.runsNeutrals && !battle.party(role)
                   ? fill(Text::tr("%1, run by %2"), who, nameOf(state, *sitting.runsNeutrals))
                   : who;
    };
    const QString what = fill(Text::tr("battle %1 at %2, %3 against %4"), battle.id, placeText(state, battle.hex),
                              side(Role::Attacker), side(Role::Defender));
    return sitting.table ? fill(Text::tr("Table %1: %2"), *sitting.table, what)
                         : fill(Text::tr("Left to the app: %1"), what);
}

// By owner and kind: the most that are on the tables in any one round.
class PeakNeeds {
public:
    using Counts = std::map<QString, std::map<QString, int>>;

    void add(int round, const QString& owner, const QString& kind, int count = 1)
    {
        int& most = m_most[owner][kind];
        most = std::max(most, m_inRound[round][owner][kind] += count);
    }
    const Counts& most() const { return m_most; }

private:
    std::map<int, Counts> m_inRound;
    Counts m_most;
};

// The neutrals' stands have an empty owner.
PeakNeeds::Counts standsNeeded(const State& state, const NightPlan& plan)
{
    PeakNeeds needs;
    for (const Sitting& sitting : plan.sittings) {
        if (!sitting.table)
            continue;
        const Setup setup = setupOf(state, sitting.battle);
        for (const Role role : bothRoles) {
            for (const Stand& stand : setup.force(role).stands) {
                const std::optional<PlayerId>& owner = state.armies.at(stand.army).owner;
                // X5: with a fresh list, what to bring is the player's own choice.
                if (!setup.options.isOwn() || setup.options.ownGame.lists == Lists::OfUnits)
                    needs.add(sitting.round, owner ? nameOf(state, *owner) : QString(), stand.type,
                              setup.options.isOwn() ? standsToShow(state.rules(), stand.men) : 1);
            }
        }
    }
    return needs.most();
}

PlanSection thingsToBring(const State& state, const NightPlan& plan)
{
    PlanSection section{Text::tr("Stands and scenery to bring")};
    const auto add = [&](const QString& who, const std::map<QString, int>& counts, const auto& nameOfKind) {
        QStringList parts;
        for (const auto& [kind, count] : counts)
            parts << fill("%1 × %2", count, ruleWord(nameOfKind(kind)));
        section.lines << fill(Text::tr("%1: %2"), who, parts.join(", "));
    };
    for (const auto& [owner, counts] : standsNeeded(state, plan))
        add(owner.isEmpty() ? Text::tr("For the neutrals") : owner, counts,
            [&](const QString& type) { return state.rules().troop(type).name; });
    PeakNeeds scenery;
    for (const Sitting& sitting : plan.sittings) {
        if (!sitting.table)
            continue;
        const Setup setup = setupOf(state, sitting.battle);
        for (const Feature& piece : setup.field.features)
            scenery.add(sitting.round, Text::tr("Scenery"), piece.name);
    }
    for (const auto& [heading, counts] : scenery.most())
        add(heading, counts, std::identity());
    return section;
}

} // namespace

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
    if (!plan.withoutGame.empty())
        sections.push_back({Text::tr("Without a battle"),
                            {fill(Text::tr("%1. The Table menu has games that need none."),
                                  listText(namesOf(state, plan.withoutGame)))}});
    if (PlanSection things = thingsToBring(state, plan); !things.lines.isEmpty())
        sections.push_back(std::move(things));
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
                         {"table", sitting.table ? *sitting.table : QJsonValue()},
                         {"solo", sitting.soloPlays ? enumName(*sitting.soloPlays) : QJsonValue()},
                         {"runs_neutrals", sitting.runsNeutrals ? nameOf(state, *sitting.runsNeutrals) : QJsonValue()}};
        for (const Role role : bothRoles)
            json[enumName(role)] =
                QJsonArray::fromStringList(namesOf(state, sitting.fighters.at(static_cast<size_t>(role))));
        order.append(json);
    }
    QJsonArray figures;
    for (const auto& [owner, counts] : standsNeeded(state, plan)) {
        for (const auto& [type, count] : counts)
            figures.append(
                QJsonObject{{"player", owner.isEmpty() ? QJsonValue() : owner}, {"type", type}, {"stands", count}});
    }
    return {{"stand_ins", standIns},
            {"order", order},
            {"without_game", QJsonArray::fromStringList(namesOf(state, plan.withoutGame))},
            {"figures", figures}};
}

NightsPapers nightsPapers(const State& state, const NightPlan& plan)
{
    NightsPapers papers{state.campaign.name, planSections(state, plan)};
    State planned = state;
    for (const ProposedStandIn& each : plan.standIns) {
        for (Participant& participant : planned.battles.at(each.battle).participants) {
            if (participant.player == each.player)
                participant.standIn = each.standIn;
        }
    }
    for (const Sitting& sitting : plan.sittings) {
        if (sitting.table)
            papers.battles.push_back(describedBattle(planned, sitting.battle));
    }
    return papers;
}

} // namespace bg
