#include "base/arithmetic.h"
#include "base/language.h"
#include "forces/bridge_rules.h"
#include "referee/game_night.h"
#include "reports/words.h"
#include "result/own_result.h"
#include "ruleset/roll_words.h"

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

QString ownOddsText(const amw::TableBattle& battle)
{
    const std::vector<OwnEnding> endings = endingsByFace(*battle.ruleSet, battle.setup);
    QStringList die{fill(Text::tr("D%1"), endings.size())};
    for (const Modifier& modifier : oddsModifiers(*battle.ruleSet, battle.setup))
        die << signedText(modifier.value) + u' ' + rollWord(modifier.name);
    QStringList lines{fill(Text::tr("With %1 against %2, the app would roll: %3."),
                           apText(battle.setup.attacker.points), apText(battle.setup.defender.points), listText(die))};
    const QJsonObject chances = ownOddsJson(battle);
    for (const Role role : bothRoles) {
        QStringList margins;
        for (const Margin margin : allMargins) {
            const auto faces = std::ranges::count(endings, OwnEnding{role, margin});
            margins << marginText(margin) + u' ' + percentText(static_cast<double>(faces) / countOf(endings));
        }
        lines << fill(Text::tr("%1 wins %2. %3"), sideText(battle, role),
                      percentText(chances[enumName(role)].toDouble()), u'(' + listText(margins) + u')');
    }
    if (const double drawn = chances["draw"].toDouble(); drawn > 0)
        lines << fill(Text::tr("Drawn: %1."), percentText(drawn));
    return lines.join(u'\n');
}

QJsonObject ownOddsJson(const amw::TableBattle& battle)
{
    const std::vector<OwnEnding> endings = endingsByFace(*battle.ruleSet, battle.setup);
    const auto chance = [&](std::optional<Role> winner) {
        return static_cast<double>(std::ranges::count(endings, winner, &OwnEnding::winner)) / countOf(endings);
    };
    return {{"attacker", chance(Role::Attacker)}, {"defender", chance(Role::Defender)}, {"draw", chance({})}};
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
