#include "map_view/map_style.h"
#include "orders/order_text.h"
#include "orders/verbs/verb_table.h"
#include "packs/report_content.h"
#include "reports/event_text.h"
#include "reports/words.h"

// The players' guide. It says nothing of K1's secret minimum, nor of how a report can be told to be false.
namespace bg {
namespace {

Section tableSection(const RuleSet& rules, const QString& id, const QString& heading, const QStringList& paragraphs)
{
    const DiceTable& table = rules.table(id);
    Section section{heading, paragraphs, {fill(Text::tr("D%1 with modifiers"), table.die), Text::tr("Result")}};
    for (const DiceTable::Row& row : table.rows) {
        QString range = row.from == row.to ? QString::number(row.to.value_or(0))
                                           : fill("%1–%2", row.from.value_or(0), row.to.value_or(0));
        if (&row == &table.rows.front())
            range = row.to ? fill(Text::tr("%1 or less"), *row.to) : Text::tr("any");
        else if (&row == &table.rows.back())
            range = fill(Text::tr("%1 or more"), row.from.value_or(0));
        section.rows.push_back({range, resultText(row.result, row.percent)});
    }
    return section;
}

Section ordersSection()
{
    Section section{
        Text::tr("Writing orders"),
        {Text::tr("Write one order a line, or tap them out on the map in report.html. Your own words will mostly do, "
                  "and these forms always. Letter case does not matter, a name may be cut short, and a settlement's "
                  "name stands for its hex. A question or a condition is never obeyed."),
         Text::tr("A later message replaces your earlier orders for the pieces that it names. A piece with no order "
                  "goes on with its march, and a settlement repeats last winter's levy.")},
        {Text::tr("Order"), Text::tr("Meaning")}};
    for (const VerbRule& rule : verbTable()) {
        for (const VerbHelp& help : rule.help())
            section.rows.push_back({help.form, help.meaning});
    }
    return section;
}

Section commandSection(const RuleSet& rules)
{
    Section section{Text::tr("Command")};
    section.bullets << fill(
        Text::tr("You may order the armies within your commander's range at the start of the turn: %n hexes, unless "
                 "your report says otherwise. Alone, he has a move of %1, and flees if attacked. (C1, C5)",
                 nullptr, rules.command.value),
        rules.command.commanderMove)
                    << (rules.command.marchesOutOfRange
                            ? Text::tr("An army out of range goes on with its march.")
                            : Text::tr("An army out of range holds, and resumes its march once back in range."));
    if (rules.command.fightingBarsOrders)
        section.bullets << Text::tr(
            "While you have a battle to fight, you give no orders and no advice on the map. An ally whose commander "
            "has your armies in range may order them. (C2, C3)");
    section.bullets << Text::tr("With several battles, fight with your largest force first, or name a stand-in. (C4)");
    if (rules.command.fightingBarsOrders)
        section.bullets << Text::tr(
            "You cannot hand over your last battle. You can take one back from a stand-in only before the next "
            "turn, while you are still fighting another and have no orders in. (C2, C4)");
    return section;
}

Section movementSection(const PlayerView& view)
{
    const RuleSet& rules = view.rules();
    Section section{
        Text::tr("Movement"),
        {fill(Text::tr("An army has the move points of its slowest unit, and may always enter one hex. A "
                       "step along a road costs %1 "
                       "in all, and a river %2 more. An army that all flies pays %3 a hex, and cannot stop "
                       "on water. (M1, M2)"),
              rules.movement.roadCost, rules.movement.riverCost, rules.movement.flyingCost),
         fill(Text::tr("Everything moves at once. Enemies who meet stop and fight, and whoever was there "
                       "first defends. A force "
                       "outnumbered %1 to 1 is brushed aside. You may withdraw instead of fighting, which "
                       "costs %2% of your men unless you are the defender and the faster. (M4, M6, L5)"),
              rules.movement.brushAsideRatio, rules.movement.withdrawalLossPercent),
         Text::tr("After a withdrawal the other side finishes that turn's march, or has its turn of siege, "
                  "and nobody is spared that turn's hunger. (L5)"),
         Text::tr("You do not choose where you withdraw to: an army goes back the way that it came, if it can. (L5)")},
        {Text::tr("Terrain"), Text::tr("Cost"), Text::tr("Notes")}};
    for (const auto& [id, terrain] : rules.terrains) {
        QStringList notes;
        if (terrain.conceals)
            notes << Text::tr("hides armies from scouts");
        if (terrain.forageLimit)
            notes << fill(Text::tr("forage for %1 AP"), *terrain.forageLimit);
        section.rows.push_back({ruleWord(terrain.name),
                                terrain.cost ? QString::number(*terrain.cost) : Text::tr("impassable"),
                                listText(notes)});
    }
    return section;
}

Section troopsSection(const RuleSet& rules)
{
    Section section{.heading = Text::tr("Troops"),
                    .columns = {Text::tr("Type"), Text::tr("AP for 100 men"), Text::tr("Move"), Text::tr("Notes")}};
    for (const auto& [id, troop] : rules.troops) {
        QStringList notes;
        if (troop.isSingle)
            notes << Text::tr("one being a stand");
        if (troop.isRestricted)
            notes << Text::tr("raised only to replace a loss");
        if (troop.flies)
            notes << Text::tr("flies");
        section.rows.push_back(
            {troopWord(rules, id), QString::number(troop.cost), QString::number(troop.move), listText(notes)});
    }
    return section;
}

} // namespace

Report guideReport(const PlayerView& view)
{
    const RuleSet& rules = view.rules();
    Report report{Text::tr("Players' guide"), view.campaign.name, style::ink};
    report.add(
        {Text::tr("The game"),
         {Text::tr(
              "A season has %n turns. Orders are secret, and carried out together: reorganise, move, take settlements, "
              "diplomacy, subsistence, recruitment, scouting, victory. (T1)",
              nullptr, rules.turnsPerSeason),
          victoryRuleText(view)}});
    report.add(ordersSection());
    report.add(commandSection(rules));
    report.add(movementSection(view));
    report.add(tableSection(
        rules, "diplomacy", Text::tr("Diplomats and neutrals"),
        {Text::tr("A diplomat travels %n hexes, and tries a neutral from its hex or the next, adding his side's bonus.",
                  nullptr, rules.diplomacy.move)
         + u' '
         + Text::tr("A refusal lasts %n turns. A neutral serves until it loses a battle, and then goes home. (D1–D4)",
                    nullptr, rules.diplomacy.deafTurns)}));
    report.add(tableSection(
        rules, "siege", Text::tr("Settlements"),
        {fill(Text::tr(
                  "Each winter a settlement raises up to its RV in AP, unless an enemy is in it or enemies of %1 × its "
                  "RV are next to it. (R1, R3)"),
              rules.settlements.blockadeFactor),
         Text::tr("A free neutral in it is such an enemy. A levy that only a battle in the settlement has stopped is "
                  "raised after all if that battle is declined. (R3, L5)"),
         fill(Text::tr(
                  "An army that stops in a town takes it. A fortification needs a siege by %1 × its RV in AP, which "
                  "rolls each turn, with %2 for each earlier turn. (R4)"),
              rules.settlements.siegeFactor, signedText(rules.table("siege").modifier("earlier-turn").value)),
         fill(Text::tr("The owner is told of a siege. An army under %1 AP takes nothing, and stops no levy. (R4)"),
              rules.settlements.smallestArmy)}));
    report.add(tableSection(
        rules, "subsistence", Text::tr("Subsistence"),
        {fill(Text::tr(
                  "A settlement feeds %1 × its RV in AP in and next to its hex, whoever owns the armies. When there "
                  "are more, all share a loss. The roll has %2 in winter. (S2, S3)"),
              rules.settlements.supportFactor, signedText(rules.table("subsistence").modifier("winter").value)),
         Text::tr("Guests under a truce go hungry before their hosts. (S3)")}));
    report.add({Text::tr("Scouting"),
                {fill(Text::tr("Your armies scout %n hexes around them, or %1 with flyers; fast troops help. Scouts "
                               "may miss an army, misjudge "
                               "it, or see one that is not there. (K2, K3)",
                               nullptr, rules.scouting.reach),
                      rules.scouting.flyingReach),
                 Text::tr("A false report reads like a true one. (K3)")}});
    report.add(tableSection(
        rules, "casualty-loser", Text::tr("After a battle: the loser"),
        {Text::tr(
             "Each destroyed stand rolls for the men that it carries. One that was surrounded does not: the victors "
             "kill or capture its men. The loser retreats one hex, or surrenders if it cannot. (L1, L2, L5)"),
         Text::tr("A force that it would brush aside blocks no retreat. A captive for whom you have raised a "
                  "replacement never comes home. (L5, R2)")}));
    report.add(tableSection(rules, "casualty-winner", Text::tr("After a battle: the winner, and both in a draw"), {}));
    report.add(troopsSection(rules));
    return report;
}

} // namespace bg
