#pragma once

#include "knowledge/player_view.h"
#include "orders/supply.h"

namespace bg {

// What a player can foresee of accepted orders, from that player's view alone.
class OrderAdvisor {
public:
    // `orders` takes the place of those in the view.
    OrderAdvisor(const PlayerView& view, const Table<Order>& orders);

    // When a march will arrive; empty for other orders.
    QString outlook(const Order& order);
    QStringList warnings(const Order& order);

private:
    Route routeOf(const Piece& piece);
    QString hungerAt(Hex hex, const Army* army, Points added);
    QStringList diplomatWarnings(const Order& order) const;

    const PlayerView& m_view;
    Router m_router;
    World m_planned;
    World m_marched;
    std::optional<Supply> m_supply;
};

} // namespace bg
