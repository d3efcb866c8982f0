#include "rules/pacts/settings.h"

#include "ruleset/setting.h"

namespace bg {

void declareSettings(SettingList& list, PactRules& rules)
{
    list.groups.push_back({"pacts",
                           QT_TRANSLATE_NOOP("Text", "Pacts"),
                           {{"enabled",
                             rules.isEnabled,
                             false,
                             {},
                             "X8 H",
                             QT_TRANSLATE_NOOP("Text", "Pacts"),
                             QT_TRANSLATE_NOOP("Text", "Players may make truces and alliances by their own orders."),
                             KnownTo::Players},
                            {"sides_may_ally",
                             rules.sidesMayAlly,
                             false,
                             {},
                             "X8 H",
                             QT_TRANSLATE_NOOP("Text", "Any two sides may ally"),
                             QT_TRANSLATE_NOOP("Text", "Without this, one of the two must be an independent."),
                             KnownTo::Players,
                             "pacts.enabled"}}});
}

} // namespace bg
