#include "reports/event_wording.h"

namespace bg {

Wordings sideGameWordings()
{
    return {
        {"step.pursuit", QT_TRANSLATE_NOOP("Text", "pursuit after battle {battle}")},
        {"pursuit.ended", QT_TRANSLATE_NOOP("Text", "{pursuers} pursues {column} from battle {battle}.")},
        {"pursuit.loot",
         QT_TRANSLATE_NOOP("Text", "{player} carries off carts worth {ap} AP more to recruit next winter.")},
        {"levy.loot", QT_TRANSLATE_NOOP("Text", "The levy of {settlement} takes {ap} AP of loot.")},
        {"levy.loot-lapsed", QT_TRANSLATE_NOOP("Text", "{player} left {ap} AP of loot unspent, and it is gone.")},
        {"beasts.join", QT_TRANSLATE_NOOP("Text", "Wild beasts will break in on battle {battle}.")},
        {"beasts.none", QT_TRANSLATE_NOOP("Text", "No wild beasts come to battle {battle}.")},
        {"stand.routed",
         QT_TRANSLATE_NOOP("Text", "{stand} ({unit}) was routed by beasts: {killed} killed, and none captured.")},
    };
}

} // namespace bg
