#include "reports/event_wording.h"

namespace bg {

Wordings editorWordings()
{
    return {};
}

} // namespace bg
