#include "reports/words.h"

#include "base/language.h"
#include "map/hex_number.h"
#include "reports/rounding.h"
#include "rules/ledgers/purse.h"

#include <QDate>
#include <QLocale>

namespace bg {
namespace {

QString fightersText(const World& world, const Battle& battle, Role role)
{
    QStringList names;
    for (const Participant& each : battle.participants) {
        if (each.role == role)
            names << (each.standIn
                          ? fill(Text::tr("%1 (played by %2)"), nameOf(world, each.player), nameOf(world, each.standIn))
                          : nameOf(world, each.player));
    }
    return names.isEmpty() ? Text::tr("neutrals") : listText(names);
}

} // namespace

QString dateText(const World& world)
{
    return fill(Text::tr("Turn %1: %2"), world.campaign.turn, turnName(world.rules().calendar, world.campaign));
}

QString deadlineText(const Campaign& campaign)
{
    // Apart, since a date and time together would be refused in the hour that the GM's clocks skip.
    const QDate day = QDate::fromString(campaign.deadline.section(u' ', 0, 0), Qt::ISODate);
    const QLocale locale(currentLanguage() == english() ? "en_GB" : currentLanguage());
    return day.isValid() ? fill("%1, %2", locale.toString(day, QLocale::LongFormat), campaign.deadline.section(u' ', 1))
                         : QString();
}

QString kindText(SettlementKind kind)
{
    return kind == SettlementKind::Town ? Text::tr("town") : Text::tr("fortification");
}

QString roleText(Role role)
{
    return role == Role::Attacker ? Text::tr("Attacker") : Text::tr("Defender");
}

QString unitText(const RuleSet& rules, const QString& type, int men)
{
    const bool showsStands =
        rules.scale.count == Count::Men && rules.scale.menPerStand != usualMenPerStand && rules.scale.menPerStand > 1;
    const QString amount = amountText(rules, amountOf(rules, type, men));
    return showsStands ? fill("%1 (%2)", Text::tr("%n stands", nullptr, standsToShow(rules, men)), amount) : amount;
}

QString apText(Points points)
{
    return fill(Text::tr("%1 AP"), pointsText(points));
}

QString ownerText(const World& world, const std::optional<PlayerId>& player)
{
    return player ? nameOf(world, player) : Text::tr("neutral");
}

QString partyText(const World& world, const Party& party)
{
    return party ? nameOf(world, party) : Text::tr("neutral");
}

QString holderText(const World& world, const Settlement& settlement)
{
    if (settlement.owner)
        return nameOf(world, settlement.owner);
    const Neutral* neutral = world.neutrals.find(settlement.neutral);
    return neutral ? fill(Text::tr("%1 (neutral)"), neutral->name) : Text::tr("nobody");
}

QString placeText(const World& world, Hex hex)
{
    const Settlement* settlement = settlementAt(world, hex);
    return settlement ? fill("%1 (%2)", hexNumber(world.map, hex), settlement->name) : hexNumber(world.map, hex);
}

QString hexText(const World& world, Hex hex)
{
    const HexMap::Cell& cell = world.map.cell(hex);
    QStringList parts{ruleWord(world.rules().terrain(world.map.terrainAt(hex)).name)};
    if (cell.roads != 0)
        parts << Text::tr("road");
    if (cell.rivers != 0)
        parts << Text::tr("river");
    if (cell.riverSides != 0)
        parts << Text::tr("river bank");
    if (cell.region != 0)
        parts << world.map.regionAt(hex);
    return fill(Text::tr("%1: %2"), placeText(world, hex), listText(parts));
}

QString battleText(const World& world, const Battle& battle)
{
    return fill(Text::tr("%1 against %2"), fightersText(world, battle, Role::Attacker),
                fightersText(world, battle, Role::Defender));
}

QString sightingText(const World& world, const Sighting& sighting)
{
    QStringList parts{partyText(world, sighting.side),
                      sighting.ap ? fill(Text::tr("about %1 AP"), *sighting.ap) : Text::tr("strength unknown")};
    for (const QString& type : sighting.types)
        parts << ruleWord(world.rules().troop(type).name);
    return listText(parts);
}

QString truthText(const Sighting& sighting)
{
    if (sighting.source == SightingSource::Scouts)
        return fill(Text::tr("truly %1, %2"), sighting.trueArmy, strengthText(sighting.truePoints));
    return sighting.source == SightingSource::Phantom ? Text::tr("false: nothing was there")
                                                      : Text::tr("written by the GM");
}

QString scoreName(const RuleSet& rules)
{
    return rules.victory.ledger.isEmpty() ? Text::tr("RV")
                                          : capitalised(ruleWord(rules.ledgers.at(rules.victory.ledger).name));
}

QString victoryRuleText(const World& world)
{
    const VictoryRules& rules = world.rules().victory;
    const CalendarRules& calendar = world.rules().calendar;
    if (!rules.ledger.isEmpty()) {
        const QString name = ruleWord(world.rules().ledgers.at(rules.ledger).name);
        return rules.turns > 0
                   ? fill(Text::tr("The side with the most %1 wins after turn %2."), name, rules.turns)
                   : fill(Text::tr("The side with the most %1 wins after %n years.", nullptr, rules.years), name);
    }
    const int total = totalValue(world);
    const qint64 needed = (qint64{total} * rules.shareNumerator + rules.shareDenominator - 1) / rules.shareDenominator;
    if (hasSeasons(world) && rules.turns == 0)
        return fill(
            Text::tr("A side wins with %1 of the %2 RV at the end of any winter but the first, or with the best score "
                     "after %n winters.",
                     nullptr, rules.years),
            needed, total);
    const QString outright =
        calendar.firstDay
            ? fill(Text::tr("A side wins with %1 of the %2 RV at the end of turn %3, %4 and so on."), needed, total,
                   2 * calendar.recruitEvery, 3 * calendar.recruitEvery)
            : fill(Text::tr("A side wins with %1 of the %2 RV at the end of any year but the first."), needed, total);
    return outright + u' '
           + (rules.turns > 0 ? fill(Text::tr("Else the best score wins after turn %1."), rules.turns)
                              : Text::tr("Else the best score wins after %n years.", nullptr, rules.years));
}

QString verdictText(const World& world)
{
    QStringList winners;
    for (const Side* side : sidesInOrder(world)) {
        if (side->hasWon)
            winners << side->name;
    }
    if (!world.campaign.decidedTurn)
        return {};
    return fill(Text::tr("Victory for %1, on turn %2."), listText(winners), *world.campaign.decidedTurn);
}

QString dealingsText(const RuleSet& rules)
{
    const bool pays = !payableLedgers(rules).empty();
    if (rules.pacts.isEnabled)
        return pays ? Text::tr("Pacts and payments") : Text::tr("Pacts");
    return pays ? Text::tr("Payments") : QString();
}

} // namespace bg
