#pragma once

#include "model/message.h"
#include "model/world.h"

// T4. The same code tries orders on a player's view and carries them out on the true state.
namespace bg {

bool isReorganisation(const Order& order);

struct Reorganised {
    Order order;
    ArmyRef army;
    ArmyRef otherArmy;
    std::optional<PlayerId> owner;
    Hex hex;
    int men = 0;
    std::vector<Prisoners> released;
};

// Carries out a split, give, join or release, or refuses and changes nothing.
Reorganised reorganise(World& world, const Order& order);

struct ReorganisationReport {
    std::vector<Reorganised> done;
    std::vector<Order> failed;
};

// Carries out all such orders in the world. One that fails is tried again after the rest, which may make its army.
ReorganisationReport reorganiseAll(World& world);

} // namespace bg
