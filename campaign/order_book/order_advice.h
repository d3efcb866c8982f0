#pragma once

#include "model/player_view.h"
#include "rules/supply/supply.h"

namespace bg {

// What a player can foresee of accepted orders, from that player's view alone.
class OrderAdvisor {
public:
    // `orders` takes the place of those in the view.
    OrderAdvisor(const PlayerView& view, const Records<Order>& orders);

    // What a piece does without a new order, as an order.
    QString standingOrder(const Piece& piece) const;
    // When a march will arrive, or where a piece stays; empty for other orders.
    QString outlook(const Order& order);
    QStringList warnings(const Order& order);

private:
    Route routeOf(const Piece& piece);
    QString hungerAt(Hex hex, const Army* army, Points added);
    Hex endOfTurnFor(const Piece& piece);
    QStringList armyWarnings(const Army& army);
    QString pactOutlook(const Order& order) const;
    QStringList voyageWarnings(const Army& army, const Route& route) const;
    QString rangeWarning(const Army& army);
    QString enemyWarning(const Army& army, const Route& route) const;
    QStringList commanderWarnings(const Order& order);
    QStringList diplomatWarnings(const Order& order);
    QStringList levyWarnings(const Order& order);
    QString lostRecruitsWarning(const Order& levy, const std::optional<ArmyId>& onlyFor);
    QStringList nameWarnings(const Order& order) const;

    const PlayerView& m_view;
    Router m_router;
    World m_planned;
    World m_marched;
    std::optional<Supply> m_supply;
};

} // namespace bg
