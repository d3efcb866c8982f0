#include "reports/event_wording.h"

namespace bg {

Wordings gameNightWordings()
{
    return {};
}

} // namespace bg
