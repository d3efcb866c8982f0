#pragma once

#include "model/event.h"

namespace bg {

// SplitMix64: quick dice for shapes and fought-out battles, the same on every platform.
class DiceStream {
public:
    explicit DiceStream(quint64 seed) : m_state(seed) {}

    quint64 next()
    {
        quint64 bits = m_state += 0x9e3779b97f4a7c15U;
        bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
        return bits ^ bits >> 31;
    }
    int below(int count) { return static_cast<int>((next() >> 32) * static_cast<quint64>(count) >> 32); }
    int die(int sides) { return below(sides) + 1; }
    double between(double low, double high) { return low + (high - low) * static_cast<double>(next() >> 11) * 0x1p-53; }
    template <class List>
    const auto& pick(const List& list)
    {
        return list[below(static_cast<int>(list.size()))];
    }

private:
    quint64 m_state;
};

// The start of a stream that follows from the campaign's keyed dice, so that an undo cannot change it.
quint64 streamSeed(const QString& campaignSeed, const DieKey& key);

} // namespace bg
