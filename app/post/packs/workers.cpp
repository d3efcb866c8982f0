#include "post/packs/workers.h"

#include "base/club_words.h"
#include "base/language.h"

#include <QScopeGuard>
#include <QThread>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdlib>
#include <deque>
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

// On a QThread: on Windows, Qt frees the fonts of any other thread some time after its end, and a program that ends
// meanwhile may hang.
class Worker {
public:
    explicit Worker(const Job& job) : m_task(job), m_thread(QThread::create([this] { m_task(); }))
    {
        m_thread->start();
        // There was no room for its stack.
        if (!m_thread->isRunning() && !m_thread->isFinished())
            throw std::bad_alloc();
    }
    ~Worker() { m_thread->wait(); }
    Q_DISABLE_COPY_MOVE(Worker)

    bool endsWithin(std::chrono::milliseconds time) { return m_thread->wait(QDeadlineTimer(time)); }

    // Throws what the job threw.
    void finish()
    {
        m_thread->wait();
        m_task.get_future().get();
    }

private:
    std::packaged_task<void()> m_task;
    std::unique_ptr<QThread> m_thread;
};

} // namespace

void requireRoomToDraw()
{
    if (!hasRoomToDraw(1))
        throw std::bad_alloc();
}

void withFreshFonts(const Job& job)
{
    Worker([&, code = currentLanguage(), own = currentWords()] {
        const InLanguage language(code);
        const InWords words(own ? *own : ClubWords());
        job();
    }).finish();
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
    const size_t count = workersToUse();
    std::deque<Worker> workers;
    const auto onLeaving = qScopeGuard(beginNoMore);
    while (workers.size() < count)
        workers.emplace_back(work);
    for (Worker& worker : workers) {
        do
            whileWaiting(done);
        while (!worker.endsWithin(std::chrono::milliseconds(10)));
        worker.finish();
    }
}

} // namespace bg
