#pragma once

#include "knowledge/player_view.h"

#include <set>

namespace bg {

// One sitting of orders from one player, checked against that player's view alone.
class OrderBook {
public:
    enum class Mode {
        Replace, // a text: the first order for a piece replaces all its earlier ones
        Amend,   // the mouse: orders add to the earlier ones
    };

    OrderBook(const PlayerView& view, Mode mode);

    const PlayerView& view() const { return m_view; }
    // The armies as they will be after the reorganisations ordered so far.
    const World& planned() const { return m_planned; }
    // The same, as a new order for that piece will find them.
    World plannedFor(const Piece& piece) const;

    // Refuses, and then changes nothing. `place` sorts this sitting's orders. Returns the order as filed.
    Order add(Order order, int place);

    // Drops earlier orders that this sitting has made impossible, and says which.
    QStringList dropOrphans();

    const Table<Order>& orders() const { return m_planned.orders; }
    const std::vector<Order>& instantOrders() const { return m_instant; }

private:
    World replanned(Table<Order> orders) const;
    World plannedWithout(const Piece& piece) const;
    void file(World& world, Order& order);
    bool replaces(const Piece& piece) const;
    void checkRecruitsCanJoin(const World& world, const Order& order);

    const PlayerView& m_view;
    Mode m_mode;
    Router m_router;
    World m_planned;
    std::set<Piece> m_named;
    std::vector<Order> m_instant;
    int m_firstSequence = 0;
};

} // namespace bg
