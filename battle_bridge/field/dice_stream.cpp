#include "field/dice_stream.h"

#include "draft/dice.h"

namespace bg {

quint64 streamSeed(const QString& campaignSeed, const DieKey& key)
{
    constexpr int bits = 30;
    const auto part = [&](int which) { return static_cast<quint64>(keyedDie(campaignSeed, key, which, 1 << bits)); };
    return part(0) << bits ^ part(1);
}

} // namespace bg
