#include "rules/topics.h"
#include "rules/victory/events.h"

namespace bg {

Topic victoryTopic()
{
    return {events::victoryKinds};
}

} // namespace bg
