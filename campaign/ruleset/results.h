#pragma once

#include <array>

// What the dice tables of the map game can give.
namespace bg {

// D2
enum class CourtAnswer { Refused, Nothing, Joins };
constexpr auto enumNames(CourtAnswer)
{
    return std::array{"refused", "nothing", "joins"};
}

// R4
enum class SiegeResult { Holds, Falls };
constexpr auto enumNames(SiegeResult)
{
    return std::array{"holds", "falls"};
}

// K2
enum class ScoutingResult { Unseen, Position, Strength, MainType, AllTypes };
constexpr auto enumNames(ScoutingResult)
{
    return std::array{"unseen", "position", "strength", "main-type", "all-types"};
}

} // namespace bg
