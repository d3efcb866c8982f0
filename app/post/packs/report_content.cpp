#include "post/packs/report_content.h"

#include "base/language.h"
#include "map/hex_number.h"
#include "map_view/map_style.h"
#include "post/packs/order_form.h"
#include "reports/event_text.h"
#include "reports/view_text.h"
#include "reports/words.h"
#include "rules/command/command.h"
#include "rules/levy/levy.h"

#include <algorithm>

namespace bg {
namespace {

QString subtitle(const PlayerView& view, int revision)
{
    const QString plain = fill("%1 · %2", view.campaign.name, dateText(view.campaign));
    return revision > 1 ? fill(Text::tr("%1 · revision %2, which replaces the earlier ones"), plain, revision) : plain;
}

QStringList toldEvents(const World& world, const std::vector<Event>& events, std::optional<int> turn = {})
{
    QStringList lines;
    for (const Event& event : events) {
        // Each unit's losses say enough of its stands.
        if (isNews(event) && toneOf(event) != Tone::TableDetail && event.turn == turn.value_or(event.turn))
            lines << (event.rule.isEmpty() ? eventText(world, event)
                                           : fill("%1 (%2)", eventText(world, event), event.rule));
    }
    return lines;
}

QString unitsText(const World& world, const Army& army)
{
    QStringList lines;
    for (const Unit& unit : army.units)
        lines << fill("%1: %2 %3", unit.name, unit.men, ruleWord(world.rules().troop(unit.type).name));
    return lines.join("; ");
}

Section commandSection(const PlayerView& view, const Player& player)
{
    Section section{Text::tr("Your command")};
    if (view.campaign.decidedTurn)
        section.paragraphs << verdictText(view);
    if (isBarred(view, player.id))
        section.paragraphs << Text::tr(
            "You are fighting a battle, and may neither direct nor advise on the map until its "
            "result is in. You may delegate armies; other orders are kept until then. (C2)");
    QStringList facts;
    if (const auto hex = hexOf(view, commanderPiece(player.id)))
        facts << (view.rules().command.isEnabled ? fill(
                      Text::tr("Your commander is at %1, and commands the armies within %n hexes (shaded on the map).",
                               nullptr, player.command),
                      placeText(view, *hex))
                                                 : fill(Text::tr("Your commander is at %1."), placeText(view, *hex)));
    if (const auto hex = hexOf(view, diplomatPiece(player.side)))
        facts << fill(Text::tr("The diplomat is at %1."), placeText(view, *hex));
    if (const auto players = diplomatPriority(view, player.side);
        players.size() > 1 && view.rules().diplomacy.isEnabled)
        facts << fill(Text::tr("This turn he prefers the orders of %1."), players.front()->name);
    for (const Truce& truce : view.truces)
        facts << fill(Text::tr("There is a truce between %1 and %2."), nameOf(view, truce.first),
                      nameOf(view, truce.second));
    section.paragraphs << facts.join(u' ');
    return section;
}

Section forcesSection(const PlayerView& view, const QString& heading, const std::function<bool(const Army&)>& isListed)
{
    Section section{
        .heading = heading,
        .columns = {Text::tr("Army"), Text::tr("Where"), Text::tr("AP"), Text::tr("Move"), Text::tr("Men")}};
    for (const Army& army : view.armies) {
        if (!isListed(army))
            continue;
        QString status = armyStatusText(view, army);
        if (army.owner != view.viewer && army.owner && view.viewer && controllerOf(view, army) == view.viewer)
            status += u'\n' + Text::tr("yours to order this turn (C3)");
        section.rows.push_back({view.viewer && army.owner == view.viewer
                                    ? army.name
                                    : fill("%1\n(%2)", army.name, ownerText(view, army.owner)),
                                placeText(view, army.hex) + u'\n' + status, pointsText(pointsOf(view.rules(), army)),
                                QString::number(mobilityOf(view.rules(), army).points), unitsText(view, army)});
    }
    return section;
}

Section battlesSection(const PlayerView& view)
{
    Section section = forcesSection(view, Text::tr("Battles to be fought"), [&](const Army& army) {
        return army.battle && (!view.viewer || partyOf(view, army) != partyOf(view, view.viewer));
    });
    if (view.rules().scouting.isEnabled)
        section.columns.front() = Text::tr("Enemy army");
    for (const Battle& battle : view.battles)
        section.paragraphs << fill(Text::tr("Battle %1 at %2: %3."), battle.id, placeText(view, battle.hex),
                                   battleText(view, battle));
    return section;
}

// X2: only without fog does a view hold any.
Section otherArmiesSection(const PlayerView& view)
{
    return forcesSection(view, view.viewer ? Text::tr("Other armies") : Text::tr("Armies"), [&](const Army& army) {
        return !army.battle && (!view.viewer || partyOf(view, army) != partyOf(view, view.viewer));
    });
}

Section sightingsSection(const PlayerView& view)
{
    Section section{.heading = Text::tr("Sightings"),
                    .columns = {Text::tr("Where"), Text::tr("Turn"), Text::tr("What"), Text::tr("Scouts of")}};
    std::vector<Sighting> sightings(view.sightings.begin(), view.sightings.end());
    std::ranges::stable_sort(sightings, {},
                             [&](const Sighting& seen) { return std::pair(-seen.turn, view.map.indexOf(seen.hex)); });
    for (const Sighting& seen : sightings)
        section.rows.push_back({placeText(view, seen.hex), QString::number(seen.turn), sightingText(view, seen),
                                nameOf(view, seen.player)});
    return section;
}

Section settlementsSection(const PlayerView& view, const Player& player)
{
    const RuleSet& rules = view.rules();
    const bool feeds = rules.subsistence.isEnabled;
    const bool recruits = rules.recruitment.isEnabled;
    Section section{.heading = recruits ? Text::tr("Settlements and recruitment") : Text::tr("Settlements"),
                    .columns = {Text::tr("Settlement"), Text::tr("RV")}};
    if (feeds)
        section.columns << Text::tr("Feeds");
    if (recruits)
        section.columns << Text::tr("Recruitment");
    for (const Settlement& town : view.settlements) {
        if (town.owner != player.id && !(town.owner && controllerOf(view, town) == player.id))
            continue;
        QStringList row{fill("%1, %2 (%3)", town.name, hexNumber(view.map, town.hex), kindText(town.kind)),
                        QString::number(town.value)};
        if (feeds)
            row << apText(wholePoints(town.value) * rules.settlements.supportFactor);
        if (recruits)
            row << (isLevyDue(view, town)       ? fill(Text::tr("due now: up to %1"), apText(largestLevy(view, town)))
                    : isLevyWaiting(view, town) ? Text::tr("at once if the battle there is declined, else next winter")
                                                : Text::tr("next winter"));
        section.rows.push_back(row);
    }
    if (!recruits)
        return section;
    if (rules.armies.capAp > 0)
        section.bullets << fill(Text::tr("Your armies have %1 of the %2 AP that a player may have. (X2)"),
                                pointsText(pointsOf(view, armiesOf(view, player.id))), rules.armies.capAp);
    for (const Replacement& owed : player.replacements)
        section.bullets << fill(Text::tr("You may replace %1 × %2. (R2)"), owed.stands,
                                ruleWord(view.rules().troop(owed.type).name));
    if (player.loot > 0)
        section.bullets << fill(Text::tr("Loot adds %1 to your next levies. (U10)"), apText(wholePoints(player.loot)));
    return section;
}

void addEvents(Report& report, const PlayerView& view)
{
    const int turn = view.campaign.turn;
    report.add({.heading = fill(Text::tr("What happened in turn %1"), turn - 1),
                .bullets = toldEvents(view, view.events, turn - 1)});
    report.add({.heading = turn > 1 ? Text::tr("Since then") : Text::tr("So far"),
                .bullets = toldEvents(view, view.events, turn)});
}

} // namespace

Section standingsSection(const World& world)
{
    Section section{Text::tr("Standings"),
                    {world.campaign.decidedTurn ? verdictText(world) : victoryRuleText(world)},
                    {Text::tr("Side"), Text::tr("RV"), Text::tr("Players"), Text::tr("Holds")}};
    std::vector<const Side*> sides = sidesInOrder(world);
    std::ranges::stable_sort(sides, std::greater{}, [&](const Side* side) { return scoreOf(world, side->id); });
    for (const Side* side : sides) {
        QStringList players;
        for (const Player* player : playersOf(world, side->id))
            players << player->name;
        QStringList towns;
        for (const Settlement& town : world.settlements) {
            if (partyOf(world, town.owner) == side->id)
                towns << town.name;
        }
        section.rows.push_back(
            {side->name, QString::number(scoreOf(world, side->id)), listText(players), listText(towns)});
    }
    return section;
}

Report playerReport(const PlayerView& view, const QImage& map, int revision)
{
    const Player& player = view.players.at(view.viewer.value_or(PlayerId()));
    Report report{fill(Text::tr("Report for %1"), player.name), subtitle(view, revision),
                  QColor(player.colour).darker(115)};
    report.add({.picture = map});
    report.add(commandSection(view, player));
    report.add(forcesSection(view, Text::tr("Your forces"), [&](const Army& army) { return army.owner == player.id; }));
    addEvents(report, view);
    report.add(battlesSection(view));
    report.add(sightingsSection(view));
    report.add(otherArmiesSection(view));
    report.add(settlementsSection(view, player));
    Section prisoners{Text::tr("Prisoners")};
    for (const Captives& captives : view.captives)
        prisoners.bullets << captivesText(view, captives);
    report.add(prisoners);
    report.add(forcesSection(view, Text::tr("Your allies' forces"), [&](const Army& army) {
        return army.owner != player.id && partyOf(view, army) == player.side;
    }));
    report.add(
        {.heading = Text::tr("Order form"),
         .paragraphs = {Text::tr(
             "Fill in what you like, and send it to the GM. For a march, write “move” and a hex or a settlement.")},
         .form = orderForm(view)});
    return report;
}

Report newsReport(const PlayerView& view, const QImage& map, int revision)
{
    Report report{Text::tr("The News"), subtitle(view, revision), style::ink};
    report.add({.picture = map});
    report.add(battlesSection(view));
    addEvents(report, view);
    report.add(otherArmiesSection(view));
    report.add(standingsSection(view));
    report.add({.heading = Text::tr("The dice"),
                .paragraphs = {Text::tr("All the app's dice follow from one secret seed, which the chronicle reveals "
                                        "at the end. Its SHA-256 is:")},
                .form = view.seedFingerprint});
    return report;
}

Section chapterOf(const PlayerView& atStart)
{
    return {.heading = dateText(atStart.campaign),
            .bullets = toldEvents(atStart, atStart.events, atStart.campaign.turn)};
}

} // namespace bg
