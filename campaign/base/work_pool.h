#pragma once

#include <QCoreApplication>
#include <QThreadPool>

namespace bg {

// For long work. Qt paints on its global pool, so the window would wait behind anything that filled that one.
inline QThreadPool* workPool()
{
    static struct Pool : QThreadPool {
        // Cancelled work runs on to its next step, and must end while the statics that it uses still exist.
        Pool()
        {
            qAddPostRoutine([] { workPool()->waitForDone(); });
        }
    } pool;
    return &pool;
}

} // namespace bg
