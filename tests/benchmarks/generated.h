#pragma once

#include "edit/pieces.h"
#include "io/generator/generator.h"
#include "io/scenario/scenario.h"
#include "referee/session.h"

namespace bg::test {

// What `new --generate` makes with seed 1.
inline Opening generatedOpening(int columns, int rows, int players, int armies)
{
    Scenario scenario = emptyScenario("Benchmark", "fantasy");
    generate(scenario.state, {columns, rows, std::vector<Seat>(players), armies, seedFrom("1")});
    return openingOf(std::move(scenario), seedFrom("1"));
}

} // namespace bg::test
