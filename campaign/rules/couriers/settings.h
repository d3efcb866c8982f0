#pragma once

namespace bg {

struct SettingList;

struct CourierRules {
    int hexesPerTurn = 0;

    bool isEnabled() const { return hexesPerTurn > 0; }
    // For one who rides at all.
    int turnsFor(int hexes) const { return hexes <= hexesPerTurn ? 1 : (hexes + hexesPerTurn - 1) / hexesPerTurn; }
};

void declareSettings(SettingList& list, CourierRules& rules);

} // namespace bg
