#include "reports/event_wording.h"

namespace bg {

Wordings gameNightWordings()
{
    return {
        {"step.field", QT_TRANSLATE_NOOP("Text", "field of battle {battle}")},
        {"step.stand-ins", QT_TRANSLATE_NOOP("Text", "stand-ins for game night")},
        {"step.leftovers", QT_TRANSLATE_NOOP("Text", "battles left to the app")},
        {"field.rolled", QT_TRANSLATE_NOOP("Text", "Field of battle {battle}: {pieces}.")},
        {"field.no-room", QT_TRANSLATE_NOOP("Text", "Field of battle {battle}: no room for a piece ({piece}).")},
        {"field.moved",
         QT_TRANSLATE_NOOP("Text", "Field of battle {battle}: a piece is moved to make it legal ({piece}).")},
        {"field.added",
         QT_TRANSLATE_NOOP("Text", "Field of battle {battle}: a piece is added to make it legal ({piece}).")},
        {"field.rerolled",
         QT_TRANSLATE_NOOP("Text",
                           "The field of battle {battle} is rolled again. Its sheet is now revision {revision}.")},
        {"field.arranged",
         QT_TRANSLATE_NOOP("Text",
                           "The GM rearranges the field of battle {battle}. Its sheet is now revision {revision}.")},
        {"battle.fought-by-app", QT_TRANSLATE_N_NOOP("Text", "The app fights battle {battle}, which lasts %n turns.")},
    };
}

} // namespace bg
