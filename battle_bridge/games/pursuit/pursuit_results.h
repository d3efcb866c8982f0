#pragma once

#include <array>

// What the pursuit's dice tables can give.
namespace bg::pursuit {

// Any range
enum class Shot { Hit, Miss };
constexpr auto enumNames(Shot)
{
    return std::array{"hit", "miss"};
}

// pursuit-wound
enum class Wound { Horse, Rider };
constexpr auto enumNames(Wound)
{
    return std::array{"horse", "rider"};
}

// pursuit-trample
enum class Trampling { Killed, Unhurt };
constexpr auto enumNames(Trampling)
{
    return std::array{"killed", "unhurt"};
}

} // namespace bg::pursuit
