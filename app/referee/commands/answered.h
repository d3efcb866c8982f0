#pragma once

#include "referee/biggame.h"
#include "referee/failure.h"
#include "reports/translations.h"

namespace bg {

// The edge of the public header: whatever is thrown becomes a reply. It is a template because making a std::function
// may throw, before anything is there to catch it.
template <class Work>
biggame::Reply answered(const Work& work)
{
    const WorkInHand inHand;
    try {
        installTranslations();
        return work();
    } catch (...) {
        return {.ok = false, .error = inHand.failureText()};
    }
}

} // namespace bg
