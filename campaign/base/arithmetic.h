#pragma once

#include <QtGlobal>

namespace bg {

// For numbers that are not negative. Halves round up.
constexpr int divideRounded(qint64 numerator, qint64 denominator)
{
    return static_cast<int>((2 * numerator + denominator) / (2 * denominator));
}

constexpr int percentOf(qint64 amount, int percent)
{
    return divideRounded(amount * percent, 100);
}

template <class Container>
int countOf(const Container& container)
{
    return static_cast<int>(container.size());
}

} // namespace bg
