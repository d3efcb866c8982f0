#pragma once

#include <array>

// What the beasts' dice tables can give.
namespace bg::beasts {

// beast-encounter
enum class Encounter { None, Beasts };
constexpr auto enumNames(Encounter)
{
    return std::array{"none", "beasts"};
}

// beast-entry
enum class BeastEntry { Baseline, Flank };
constexpr auto enumNames(BeastEntry)
{
    return std::array{"baseline", "flank"};
}

// beast-shoot
enum class Resolve { Runs, Shoots };
constexpr auto enumNames(Resolve)
{
    return std::array{"runs", "shoots"};
}

// beast-nerve
enum class Nerve { Cowers, Stands };
constexpr auto enumNames(Nerve)
{
    return std::array{"cowers", "stands"};
}

// beast-horses
enum class Horses { Shies, Approaches };
constexpr auto enumNames(Horses)
{
    return std::array{"shies", "approaches"};
}

// A shot at a beast
enum class BeastShot { Miss, Hit };
constexpr auto enumNames(BeastShot)
{
    return std::array{"miss", "hit"};
}

} // namespace bg::beasts
