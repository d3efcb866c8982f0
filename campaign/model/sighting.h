#pragma once

#include "map/hex.h"
#include "model/ids.h"

#include <QStringList>

namespace bg {

enum class SightingSource { Scouts, Phantom, Gm };
constexpr auto enumNames(SightingSource)
{
    return std::array{"scouts", "phantom", "gm"};
}

// K3: what a player was told, which may be stale or false.
struct Sighting {
    QString id;
    PlayerId player;
    int turn = 0;
    Hex hex;
    Party side;
    std::optional<int> ap;
    QStringList types;
    // The truth at the time, for the GM alone.
    SightingSource source = SightingSource::Scouts;
    QString trueArmy;
    qint64 truePoints = 0;

    bool operator==(const Sighting&) const = default;
    static constexpr auto table = "sighting";
    static void fields(auto& self, auto& visit)
    {
        visit("id", self.id)("player", self.player)("turn", self.turn)("hex", self.hex)("side", self.side);
        visit("ap", self.ap)("types", self.types)("source", self.source)("true_army", self.trueArmy);
        visit("true_points", self.truePoints);
    }
};

} // namespace bg
