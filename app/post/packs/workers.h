#pragma once

#include <functional>
#include <vector>

// Work on other threads. Whatever it throws is thrown again on the caller's.
namespace bg {

using Job = std::function<void()>;

// Throws std::bad_alloc unless there is memory to draw a pack. Should it run out half way, fontconfig would crash, or
// Qt wait for ever for a thread that it could not start.
void requireRoomToDraw();

// A thread's fonts remember what they drew last, which shifts a few pixels. On a thread of its own, in the caller's
// language, a drawing owes nothing to the one before it.
void withFreshFonts(const Job& job);

// `whileWaiting` is told, on the caller's thread, how many are done. If it or a job throws, no more are begun.
void runSideBySide(const std::vector<Job>& jobs, const std::function<void(int done)>& whileWaiting);

} // namespace bg
