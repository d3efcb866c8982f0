#include "map_view/bands.h"

#include <QScopeGuard>
#include <QSemaphore>
#include <QThreadPool>

#include <exception>
#include <mutex>

namespace bg {

void paintInBands(QImage& image, const QRect& part, const std::function<void(PixelCanvas&)>& paint,
                  const std::function<void()>& meanwhile)
{
    // Lower bands would waste more on the hexes that their edges cut.
    constexpr int leastRows = 128;
    constexpr int leastPixels = 100'000;
    const int count = std::max(1, std::min(part.height() / leastRows, part.width() * part.height() / leastPixels));
    image.detach();
    std::atomic<int> next = 0;
    const auto work = [&] {
        for (int band = next++; band < count; band = next++) {
            const int top = part.height() * band / count;
            PixelCanvas canvas(std::as_const(image),
                               {part.left(), part.top() + top, part.width(), part.height() * (band + 1) / count - top});
            paint(canvas);
        }
    };
    // Shared, since a helper may still be leaving release() when this returns.
    const auto finished = std::make_shared<QSemaphore>();
    // What a pool's thread throws would end the program, so it is thrown again here.
    std::exception_ptr failure;
    std::once_flag firstFailure;
    const auto help = [&, finished] {
        try {
            work();
        } catch (...) {
            std::call_once(firstFailure, [&] { failure = std::current_exception(); });
        }
        finished->release();
    };
    QThreadPool& pool = *QThreadPool::globalInstance();
    int helpers = 0;
    {
        const auto join = qScopeGuard([&] { finished->acquire(helpers); });
        while (helpers < std::min(meanwhile ? count : count - 1, pool.maxThreadCount() - 1) && pool.tryStart(help))
            ++helpers;
        if (meanwhile)
            meanwhile();
        work();
    }
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace bg
