#pragma once

#include "model/message.h"
#include "model/world.h"

#include <set>

// T4. The same code tries orders on a player's view and carries them out on the true state.
namespace bg {

bool isReorganisation(const Order& order);

struct Reorganised {
    Order order;
    ArmyRef army;
    ArmyRef otherArmy;
    std::optional<PlayerId> owner;
    Hex hex;
    Amount moved;
    std::vector<Prisoners> released;
};

// P7, as isArmyNameTaken, for a long run of orders.
class TakenNames {
public:
    explicit TakenNames(const World& world);

    bool has(const std::optional<PlayerId>& owner, const QString& name) const;
    void add(const Army& army);
    void remove(const Army& army);

private:
    std::set<QString> m_neutrals;
    std::set<std::pair<std::optional<PlayerId>, QString>> m_armies;
};

// Carries out a split, give, join or release, or refuses and changes nothing. It keeps `names` true of the world.
Reorganised reorganise(World& world, TakenNames& names, const Order& order);

struct ReorganisationReport {
    std::vector<Reorganised> done;
    std::vector<Order> failed;
};

// Carries out all such orders in the world. One that fails is tried again after the rest, which may make its army.
ReorganisationReport reorganiseAll(World& world);

} // namespace bg
