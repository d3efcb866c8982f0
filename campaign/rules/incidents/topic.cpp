#include "base/language.h"
#include "rules/incidents/events.h"
#include "rules/topics.h"

namespace bg {
namespace {

Guide guideToIncidents(const RuleSet& rules)
{
    GuideSection section{Text::tr("Events"),
                         {Text::tr("Chance may strike. What these tables hold is for the GM to know. (X12)")},
                         {Text::tr("Table"), Text::tr("For"), Text::tr("When")}};
    const QStringList victims{Text::tr("each army"), Text::tr("each settlement"), Text::tr("each player")};
    for (const IncidentTable& table : rules.incidents) {
        if (table.isEnabled)
            section.rows.push_back({ruleWord(table.name), victims.value(static_cast<int>(table.victim)),
                                    table.isAtLevy ? Text::tr("at each levy") : Text::tr("in every turn")});
    }
    return section.rows.empty() ? Guide() : Guide{section};
}

} // namespace

Topic incidentsTopic()
{
    return {.events = events::incidentKinds, .guide = guideToIncidents};
}

} // namespace bg
