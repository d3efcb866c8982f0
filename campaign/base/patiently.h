#pragma once

#include <QThread>

namespace bg {

// For a rename. On Windows it fails while anything has the file open, as a virus scanner or OneDrive has for a moment
// after it was written. So there it is tried for two seconds.
template <class Step>
bool patiently(const Step& step)
{
#ifdef Q_OS_WIN
    for (int pause = 0; pause < 20; ++pause) {
        if (step())
            return true;
        QThread::msleep(100);
    }
#endif
    return step();
}

} // namespace bg
