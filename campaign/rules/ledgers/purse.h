#pragma once

#include "model/world.h"

namespace bg {

// X11: what a player has, and will have.

constexpr int desertionPercent = 10;

// "5 gold"
QString sumText(const RuleSet& rules, const QString& ledger, int sum);
// To the nearest whole number, for a rate and an amount that are both in hundredths.
int atRate(int rate, qint64 hundredths);

// Whether income and upkeep are reckoned in this turn.
bool isReckoning(const World& world);
// For the RV held, and for the AP: negative for upkeep.
int incomeOf(const World& world, const PlayerId& player, const Ledger& ledger);
int upkeepOf(const World& world, const PlayerId& player, const Ledger& ledger);
// After any reckoning of this turn, and the payments ordered. None if this world does not know the sum.
std::optional<int> spareOf(const World& world, const PlayerId& player, const QString& ledger);

// All but the one that decides the campaign, which could otherwise be bought.
std::vector<const Ledger*> payableLedgers(const RuleSet& rules);
// "34 gold, 2 prestige", of those that this world knows.
QString accountsText(const RuleSet& rules, const Player& player);

} // namespace bg
