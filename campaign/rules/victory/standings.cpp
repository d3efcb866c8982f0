#include "rules/victory/standings.h"

namespace bg {

std::vector<std::pair<int, qint64>> standingsOf(const Side& side, const decltype(events::standingValue)& kind,
                                                const std::vector<Event>& log)
{
    std::vector<std::pair<int, qint64>> figures;
    for (const Event& event : log) {
        const auto args = kind.read(event.message);
        if (!args)
            continue;
        const auto& [name, figure, key, turn] = *args;
        // Earlier releases logged only the name of the day. The first one is still in the key.
        if (key.isEmpty() ? name == side.name || name == nameInKey(side.id.key) : key == side.id.key)
            figures.emplace_back(turn, figure);
    }
    return figures;
}

} // namespace bg
