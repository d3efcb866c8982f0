#pragma once

#include "model/event.h"
#include "model/world.h"

namespace bg {

struct Captives {
    std::optional<PlayerId> heldBy;
    std::optional<PlayerId> owner;
    QString type;
    int men = 0;

    bool operator==(const Captives&) const = default;
};

// The world as one player knows it (K4), or as the GM does. Whatever is shown or sent is made from one of these.
struct PlayerView : World {
    std::optional<PlayerId> viewer; // none: the GM, or the public
    std::vector<Captives> captives;
    std::vector<Event> events;
    QString seedFingerprint;
    bool isPublic = false; // nobody's: what every player knows

    bool isGm() const { return !viewer && !isPublic; }
    bool operator==(const PlayerView&) const = default;
};

} // namespace bg
