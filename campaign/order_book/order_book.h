#pragma once

#include "model/player_view.h"
#include "rules/armies/reorganise.h"

#include <set>

namespace bg {

// One sitting of orders from one player, checked against that player's view alone.
class OrderBook {
public:
    // The earlier orders of the `replaced` pieces are forgotten. Those of others stay, and new ones add to them.
    explicit OrderBook(const PlayerView& view, const std::set<Piece>& replaced = {});

    const PlayerView& view() const { return m_view; }
    // The armies as they will be after the reorganisations ordered so far, and the battles with their new stand-ins.
    const World& planned() const { return m_planned; }

    // Refuses, and then changes nothing. Returns the order as filed.
    Order add(Order order);

    // Drops earlier orders that this sitting has made impossible, and says which.
    QStringList dropOrphans();

    const Records<Order>& orders() const { return m_planned.orders; }
    const std::vector<Order>& instantOrders() const { return m_instant; }

private:
    void forget(const std::set<Piece>& pieces);
    std::vector<Order> takeSuperseded(const Order& order);
    void file(Order& order);
    std::vector<const Order*> ordersOf(const Piece& piece);
    void checkRecruitsCanJoin(const Order& order);

    const PlayerView& m_view;
    Router m_router;
    World m_planned;
    TakenNames m_names;
    std::map<Piece, std::vector<QString>> m_idsByPiece; // some may be of orders that are gone
    std::vector<Order> m_instant;
    int m_sequence = 0;
};

// Of these, a piece follows only its last.
bool isMarch(const Order& order);

} // namespace bg
