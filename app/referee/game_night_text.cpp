#include "base/enum_names.h"
#include "base/language.h"
#include "referee/game_night.h"
#include "reports/words.h"

#include <QJsonArray>

// The answers of game night, in words and as data.
namespace bg {
namespace {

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

amw::TableBattle describedBattle(const State& state, BattleId id)
{
    amw::TableBattle table = amw::tableBattleOf(state, id);
    const Battle& battle = state.battles.at(id);
    table.title = fill(Text::tr("Battle %1: %2"), id, battleText(state, battle));
    table.place = state.campaign.name + " · " + hexText(state, battle.hex);
    table.sides = {partyText(state, battle.attacker), partyText(state, battle.defender)};
    return table;
}

QString sideText(const amw::TableBattle& battle, Role role)
{
    return battle.sideOf(role).isEmpty() ? roleText(role) : fill("%1: %2", roleText(role), battle.sideOf(role));
}

QString percentText(double share)
{
    return QString::number(qRound(share * 100)) + u'%';
}

QString lossesText(const amw::Odds& odds, Role role)
{
    return fill(Text::tr("Loses %1 of %2 stands on average (carrying %3 men); %4 to %5 in four battles of five."),
                withDecimalMark(QString::number(odds.meanStandsLost(role), 'f', 1)),
                odds.of(role).runsByStandsLost.size() - 1, odds.of(role).menOnLostStands / odds.runs,
                odds.standsLostAt(role, 0.1), odds.standsLostAt(role, 0.9));
}

QString oddsText(const amw::TableBattle& battle, const amw::Odds& odds)
{
    QStringList lines{Text::tr("The app fought it %n times.", nullptr, odds.runs)};
    for (const Role role : bothRoles)
        lines << fill(Text::tr("%1 wins %2. %3"), sideText(battle, role), percentText(odds.chance(role)),
                      lossesText(odds, role));
    lines << fill(Text::tr("Drawn: %1."), percentText(odds.chance({})));
    return lines.join(u'\n');
}

QJsonObject oddsJson(const amw::Odds& odds)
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
