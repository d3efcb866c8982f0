#pragma once

#include <QThreadPool>

namespace bg {

// For long work. Qt paints on its global pool, so the window would wait behind anything that filled that one.
inline QThreadPool* workPool()
{
    static QThreadPool pool;
    return &pool;
}

} // namespace bg
