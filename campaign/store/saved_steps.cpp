#include "store/saved_steps.h"

namespace bg {
namespace {

thread_local int count = 0;

} // namespace

void countSavedStep()
{
    ++count;
}

int savedSteps()
{
    return count;
}

} // namespace bg
