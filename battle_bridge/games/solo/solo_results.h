#pragma once

#include <array>

// What the solo opponent's dice tables can give.
namespace bg::solo {

// solo-blind
enum class Spotted { Nothing, Foot, One, Two, Horse };
constexpr auto enumNames(Spotted)
{
    return std::array{"nothing", "foot", "one", "two", "horse"};
}

// solo-place-one and solo-place-two
enum class Placing { Stays, ClosesUp, Harries };
constexpr auto enumNames(Placing)
{
    return std::array{"stays", "closes-up", "harries"};
}

// solo-action
enum class Impulse { Slink, Caution, Advance, Charge, Fervour };
constexpr auto enumNames(Impulse)
{
    return std::array{"slink", "caution", "advance", "charge", "fervour"};
}

// solo-return
enum class Return { Gone, Blind, Edge, Behind };
constexpr auto enumNames(Return)
{
    return std::array{"gone", "blind", "edge", "behind"};
}

} // namespace bg::solo
