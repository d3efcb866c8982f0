#include "checks.h"

#include "edit/pieces.h"
#include "io/maps/map_import.h"
#include "io/scenario/scenario.h"

namespace bg::fuzz {

void tryInput(const QByteArray& bytes)
{
    static const State empty = emptyScenario("Map", "fantasy").state;
    State state = empty;
    const auto imported = attempt([&] {
        const SourceMap source = readSourceMap(bytes, "tests/fuzz/seeds/maps/input");
        importMap(state, source, chooseTerrain(source, state.rules()));
    });
    if (!imported)
        return;
    started(state);
    const State again = throughScenario(state);
    expect(again.map.differences(state.map).empty() && again.labels == state.labels
               && again.settlements == state.settlements,
           "The map is not the same after an export.");
}

} // namespace bg::fuzz
