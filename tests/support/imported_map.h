#pragma once

#include "io/maps/map_import.h"

namespace bg::test {

inline State imported(const QString& path, const QStringList& corrections = {}, QString* notes = nullptr)
{
    State state = emptyScenario("Test", "fantasy").state;
    const SourceMap source = readSourceMap(path);
    const QStringList all = importMap(state, source, chooseTerrain(source, state.rules(), corrections));
    if (notes)
        *notes = all.join(u'\n');
    return state;
}

} // namespace bg::test
