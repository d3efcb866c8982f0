#include "map_view/map_style.h"
#include "orders/verb_table.h"
#include "post/packs/report_content.h"
#include "reports/words.h"
#include "rules/topics.h"

// The players' guide. It says nothing of K1's secret minimum, nor of how a report can be told to be false.
namespace bg {
namespace {

Section ordersSection(const World& world)
{
    const RuleSet& rules = world.rules();
    Section section{
        Text::tr("Writing orders"),
        {Text::tr("Write one order a line, or tap them out on the map in report.html. Your own words will mostly do, "
                  "and these forms always. Letter case does not matter, a name may be cut short, and a settlement's "
                  "name stands for its hex. A question or a condition is never obeyed."),
         rules.recruitment.isEnabled ? Text::tr(
             "A later message replaces your earlier orders for the pieces that it names. A piece with no order "
             "goes on with its march, and a settlement repeats its last levy.")
                                     : Text::tr("A later message replaces your earlier orders for the pieces that it "
                                                "names. A piece with no order goes on with its march.")},
        {Text::tr("Order"), Text::tr("Meaning")}};
    for (const VerbRule& rule : verbTable()) {
        const bool needsAlly = rule.verb == Verb::Delegate || rule.verb == Verb::StandIn;
        if (!isInUse(rules, rule.verb) || (needsAlly && world.players.size() == world.sides.size()))
            continue;
        for (const VerbHelp& help : rule.help()) {
            if (help.onlyIn.value_or(rules.scale.count) == rules.scale.count)
                section.rows.push_back({help.form, help.meaning});
        }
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
         {calendarText(rules) + u' '
              + fill(Text::tr("Orders are secret, and carried out together: %1. (T1)"), listText(phaseNames(rules))),
          victoryRuleText(view)}});
    report.add(ordersSection(view));
    for (const Topic& topic : topics()) {
        for (const GuideSection& section : topic.guide ? topic.guide(rules) : Guide())
            report.add({section.heading, section.paragraphs, section.columns, section.rows, section.bullets});
    }
    return report;
}

} // namespace bg
