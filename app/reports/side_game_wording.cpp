#include "reports/event_wording.h"

namespace bg {

Wordings sideGameWordings()
{
    return {};
}

} // namespace bg
