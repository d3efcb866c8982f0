#include "post/packs/workers.h"

#include "base/club_words.h"
#include "base/language.h"

#include <QScopeGuard>
#include <QThread>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdlib>
#include <future>
#include <memory>
#include <new>

namespace bg {
namespace {

bool hasRoomToDraw(size_t packs)
{
    constexpr size_t bytesForEach = 100'000'000;
    // Volatile, or the compiler would take the answer for granted.
    void* volatile room = std::malloc(packs * bytesForEach);
    const bool hasRoom = room != nullptr;
    std::free(room);
    return hasRoom;
}

// Few, since each holds a large picture.
size_t workersToUse()
{
    requireRoomToDraw();
    size_t count = std::clamp(QThread::idealThreadCount(), 1, 4);
    while (count > 1 && !hasRoomToDraw(count))
        --count;
    return count;
}

} // namespace

void requireRoomToDraw()
{
    if (!hasRoomToDraw(1))
        throw std::bad_alloc();
}

void withFreshFonts(const Job& job)
{
    std::packaged_task<void()> task([&, code = currentLanguage(), own = currentWords()] {
        const InLanguage language(code);
        const InWords words(own ? *own : ClubWords());
        job();
    });
    const std::unique_ptr<QThread> thread(QThread::create([&] { task(); }));
    thread->start();
    thread->wait();
    // There was no room for its stack.
    if (!thread->isFinished())
        throw std::bad_alloc();
    task.get_future().get();
}

void runSideBySide(const std::vector<Job>& jobs, const std::function<void(int done)>& whileWaiting)
{
    std::atomic<size_t> next = 0;
    std::atomic<int> done = 0;
    const auto beginNoMore = [&] { next = jobs.size(); };
    const auto work = [&] {
        const auto onLeaving = qScopeGuard(beginNoMore);
        for (size_t index = next++; index < jobs.size(); index = next++) {
            jobs[index]();
            ++done;
        }
    };
    std::vector<std::future<void>> workers(workersToUse());
    const auto onLeaving = qScopeGuard(beginNoMore);
    for (std::future<void>& worker : workers)
        worker = std::async(std::launch::async, work);
    for (std::future<void>& worker : workers) {
        do
            whileWaiting(done);
        while (worker.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready);
        worker.get();
    }
}

} // namespace bg
