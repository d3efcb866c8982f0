#pragma once

#include <QApplication>

namespace bg {

// Slots, timers and painting all run inside notify(), so nothing that they throw ends the window.
class GuardedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;

protected:
    bool event(QEvent* event) override;
};

// Tells the GM in a box of its own, and on standard error. `mayRecur` is for work that is repeated unasked, as
// painting is: the same words are then not said again for a while.
void tellOfFailure(const QString& text, bool mayRecur);

} // namespace bg
