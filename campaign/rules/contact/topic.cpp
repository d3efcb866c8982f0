#include "rules/contact/events.h"
#include "rules/topics.h"

namespace bg {

Topic contactTopic()
{
    return {events::contactKinds};
}

} // namespace bg
