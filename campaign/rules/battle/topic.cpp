#include "rules/battle/events.h"
#include "rules/topics.h"

namespace bg {

Topic battleTopic()
{
    return {events::battleKinds};
}

} // namespace bg
