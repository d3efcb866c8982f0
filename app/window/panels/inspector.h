#pragma once

#include "model/world.h"
#include "window/panels/card.h"

namespace bg {

class Workspace;

// The selected piece or hex, and what can be done with it.
class Inspector : public Card {
public:
    explicit Inspector(Workspace& workspace);

private:
    void rebuild();
    void showHelp();
    void showHex(Hex hex);
    void showArmy(const Army& army);
    void addArmyButtons(const Army& army);
    void showCommander(const Commander& commander);
    void showDiplomat(const Diplomat& diplomat);
    void showSettlement(const Settlement& town);
    void showBattleFacts(const Battle& battle);
    void addOrders(const Piece& piece);
    void addGiftButton(const Piece& piece);
    void addDealings(const Player& player);
    void addDealingButtons(const Player& player);
    void addMarchButtons(const Piece& piece);
    void addOrderButton(const QString& name, const QString& text, const Order& order);
    void addSightings(Hex hex);

    Workspace& m_workspace;
};

} // namespace bg
