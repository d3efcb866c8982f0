#include "reports/event_wording.h"

namespace bg {

Wordings botWordings()
{
    return {
        {"step.caretakers", QT_TRANSLATE_NOOP("Text", "change of caretakers")},
        {"step.battles", QT_TRANSLATE_NOOP("Text", "battles fought by the app")},
        {"caretaker.appointed",
         QT_TRANSLATE_NOOP("Text", "A caretaker now plays for {player} in any turn without orders.")},
        {"caretaker.dismissed", QT_TRANSLATE_NOOP("Text", "{player} no longer has a caretaker.")},
        {"caretaker.ordered", QT_TRANSLATE_NOOP("Text", "No orders came from {player}, so a bot gave them.")},
    };
}

} // namespace bg
