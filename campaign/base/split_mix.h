#pragma once

#include <QtGlobal>

namespace bg {

// SplitMix64: quick random bits, the same on every platform.
class SplitMix {
public:
    explicit SplitMix(quint64 seed) : m_state(seed) {}

    quint64 next()
    {
        quint64 bits = m_state += 0x9e3779b97f4a7c15U;
        bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
        return bits ^ bits >> 31;
    }

private:
    quint64 m_state;
};

} // namespace bg
