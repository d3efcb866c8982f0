#pragma once

#include <algorithm>
#include <vector>

namespace bg::test {

inline double median(std::vector<double> times)
{
    std::ranges::sort(times);
    return times.at(times.size() / 2);
}

} // namespace bg::test
