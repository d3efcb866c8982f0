#include "base/language.h"
#include "forces/bridge_rules.h"
#include "referee/game_night.h"
#include "reports/words.h"

// The answers of game night, in words and as data.
namespace bg {

amw::TableBattle describedBattle(const State& state, BattleId id)
{
    amw::TableBattle table = amw::tableBattleOf(state, id);
    const Battle& battle = state.battles.at(id);
    table.title = fill(Text::tr("Battle %1: %2"), id, battleText(state, battle));
    table.place = state.campaign.name + " · " + hexText(state, battle.hex);
    table.sides = {partyText(state, battle.attacker), partyText(state, battle.defender)};
    std::ranges::copy(commandersOf(state, table.setup, bridgeRulesOf(state)->battle),
                      std::back_inserter(table.leaders));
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

} // namespace bg
