#include "base/language.h"
#include "rules/armies/events.h"
#include "rules/topics.h"
#include "ruleset/troop_names.h"

namespace bg {

namespace {

Guide guideToArmies(const RuleSet& rules)
{
    GuideSection section{.heading = Text::tr("Troops"),
                         .columns = {Text::tr("Type"),
                                     rules.scale.count == Count::Men
                                         ? fill(Text::tr("AP for %1"), menText(rules.scale.menPerStand))
                                         : Text::tr("AP per stand"),
                                     Text::tr("Move"), Text::tr("Notes")}};
    for (const auto& [id, troop] : rules.troops) {
        QStringList notes;
        if (troop.isSingle)
            notes << Text::tr("a single being");
        if (troop.isRestricted && rules.recruitment.isEnabled)
            notes << Text::tr("raised only to replace a loss");
        if (troop.flies)
            notes << Text::tr("flies");
        if (!troop.moveClass.isEmpty())
            notes << classText(troop.moveClass);
        section.rows.push_back(
            {currentLanguage() == english() && !sameName(troop.name, id) ? troop.name : troopWord(rules, id),
             QString::number(troop.cost), QString::number(troop.move), listText(notes)});
    }
    return {section};
}

} // namespace

Topic armiesTopic()
{
    return {.events = events::armiesKinds,
            .guide = guideToArmies,
            .phase = QT_TRANSLATE_NOOP("Text", "reorganise"),
            .onOff = {.isOn = [](const RuleSet& rules) { return rules.armies.maySplit; },
                      .verbs = {Verb::Split},
                      .refusal = QT_TRANSLATE_NOOP("Text", "Armies cannot split in this campaign."),
                      .keepsPhase = true}};
}

} // namespace bg
