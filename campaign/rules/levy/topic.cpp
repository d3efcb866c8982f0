#include "rules/levy/events.h"
#include "rules/topics.h"

namespace bg {

Topic levyTopic()
{
    return {events::levyKinds};
}

} // namespace bg
