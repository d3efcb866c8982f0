#include "referee/failure.h"

#include "base/fault.h"
#include "base/refusal.h"
#include "base/text.h"
#include "store/saved_steps.h"

#include <QException>

#include <new>

namespace bg {
namespace {

QString faultText(const QString& detail)
{
    return fill(Text::tr("The Big Game met a fault of its own, and could not finish this (%1). What was saved is safe. "
                         "If it happens again, check the campaign and report the fault."),
                detail);
}

QString causeOf(const std::exception_ptr& thrown)
{
    if (!thrown)
        return faultText(Text::tr("no cause is known"));
    try {
        std::rethrow_exception(thrown);
    } catch (const Refusal& refusal) {
        return refusal.text();
    } catch (const MissingRecord& missing) {
        return missing.text() + u' '
               + Text::tr("If another program has changed the campaign meanwhile, look again and repeat it. Otherwise "
                          "check the campaign, and report the fault.");
    } catch (const QUnhandledException& fromWorker) {
        return causeOf(fromWorker.exception());
    } catch (const std::bad_alloc&) {
        return Text::tr("There is not enough memory to finish this. What was saved is safe. Close other programs, and "
                        "try again.");
    } catch (const std::exception& fault) {
        return faultText(QString::fromLocal8Bit(fault.what()));
    } catch (...) {
        return causeOf(nullptr);
    }
}

} // namespace

QString causeOfFailure()
{
    try {
        return causeOf(std::current_exception());
    } catch (const std::bad_alloc&) {
        // Even a translation takes memory. This does not.
        return QStringLiteral("There is not enough memory to finish this. What was saved is safe.");
    }
}

WorkInHand::WorkInHand() : m_savedBefore(savedSteps()) {}

bool WorkInHand::hasSaved() const
{
    return savedSteps() != m_savedBefore;
}

QString WorkInHand::failureText() const
{
    QString cause = causeOfFailure();
    if (!hasSaved())
        return cause;
    try {
        return cause + u'\n'
               + fill(Text::tr("Part of the work was done, so look at the campaign before you repeat it. Steps saved: "
                               "%1."),
                      savedSteps() - m_savedBefore);
    } catch (const std::bad_alloc&) {
        return QStringLiteral("There is not enough memory to finish this. Part of the work was done, and is saved.");
    }
}

std::optional<QString> failureOf(const std::function<void()>& work)
{
    const WorkInHand inHand;
    try {
        work();
        return std::nullopt;
    } catch (...) {
        return inHand.failureText();
    }
}

} // namespace bg
