#pragma once

#include "draft/draft.h"

namespace bg {

// X11: the sums as they move.

// Gives every player each ledger of the rules, and no other.
void openAccounts(World& world);

// Takes no more than there is. Unless `told` is given, the player's friends are.
void enterSum(Draft& draft, const PlayerId& player, const QString& ledger, int change, const Worded& why,
              const std::optional<Audience>& told = {});

// Income and upkeep if they are due, and then the payments. Nobody can pay away what the upkeep needs.
void keepLedgers(Draft& draft, const World& start);

void payForConquest(Draft& draft, const std::optional<PlayerId>& taker, const std::optional<PlayerId>& loser,
                    const Settlement& town);

// Made before a battle's losses are taken.
class Spoils {
public:
    Spoils(const World& world, const Battle& battle);

    // Among the players of each side, by the AP that they brought.
    void share(Draft& draft, std::optional<Role> winner) const;

private:
    struct Contingent {
        ArmyId army;
        std::optional<PlayerId> owner;
        Role role;
        Points points;
    };

    BattleId m_battle;
    std::vector<Contingent> m_contingents;
};

} // namespace bg
