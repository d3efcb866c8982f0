#pragma once

#include "base/split_mix.h"
#include "model/event.h"

namespace bg {

// Quick dice for shapes and fought-out battles.
class DiceStream : public SplitMix {
public:
    using SplitMix::SplitMix;

    int below(int count) { return static_cast<int>((next() >> 32) * static_cast<quint64>(count) >> 32); }
    int die(int sides) { return below(sides) + 1; }
    double between(double low, double high) { return low + (high - low) * static_cast<double>(next() >> 11) * 0x1p-53; }
    template <class List>
    const auto& pick(const List& list)
    {
        return list[below(static_cast<int>(list.size()))];
    }
};

// The start of a stream that follows from the campaign's keyed dice, so that an undo cannot change it.
quint64 streamSeed(const QString& campaignSeed, const DieKey& key);

} // namespace bg
