#pragma once

// A count of the steps that this thread has saved, so that work which fails part of the way through can say so.
namespace bg {

void countSavedStep();
int savedSteps();

} // namespace bg
