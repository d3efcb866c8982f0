#pragma once

#include <QString>

#include <functional>
#include <optional>

// Whatever is thrown ends here, as plain words. The campaign needs no rescue: a step is saved whole or not at all.
namespace bg {

// Why the exception in hand was thrown. For use in a catch block.
QString causeOfFailure();

// Made before some work, to tell the truth about it afterwards.
class WorkInHand {
public:
    WorkInHand();

    bool hasSaved() const;
    // The cause, and what had been saved by then. For use in a catch block.
    QString failureText() const;

private:
    int m_savedBefore;
};

// None if the work was done.
std::optional<QString> failureOf(const std::function<void()>& work);

} // namespace bg
