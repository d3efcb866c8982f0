#include "packs/workers.h"

#include "base/language.h"

#include <QScopeGuard>
#include <QThread>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <memory>
#include <new>

namespace bg {

void withFreshFonts(const Job& job)
{
    std::packaged_task<void()> task([&, code = currentLanguage()] {
        const InLanguage language(code);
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
    // Few at a time, since each holds a large picture.
    std::vector<std::future<void>> workers(std::clamp(QThread::idealThreadCount(), 1, 4));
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
