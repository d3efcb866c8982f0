#pragma once

#include "model/amount.h"
#include "model/calendar.h"

// Short phrases that every report and window shares.
namespace bg {

// "Turn 3: autumn of year 1"
QString dateText(const World& world);
// "Friday, 8 January 2027, 20:00", or empty.
QString deadlineText(const Campaign& campaign);
QString kindText(SettlementKind kind);
QString roleText(Role role);
// A unit's size as the campaign counts it: "250 men", or with stands of an unusual size "3 stands (1800 men)".
QString unitText(const RuleSet& rules, const QString& type, int men);
QString apText(Points points);

// These say "neutral" where there is no name.
QString ownerText(const World& world, const std::optional<PlayerId>& player);
QString partyText(const World& world, const Party& party);
QString holderText(const World& world, const Settlement& settlement);

// "0203 (Ashford)"
QString placeText(const World& world, Hex hex);
// "0203: forest, road, river, Whispery Meadow"
QString hexText(const World& world, Hex hex);

// "Elves against Orcs", with stand-ins.
QString battleText(const World& world, const Battle& battle);
// "Evil, about 20 AP, Warband"
QString sightingText(const World& world, const Sighting& sighting);
// For the GM: what was really there.
QString truthText(const Sighting& sighting);

// What the sides are scored in: "RV", or a ledger.
QString scoreName(const RuleSet& rules);
QString victoryRuleText(const World& world);
// Empty until the campaign is decided.
QString verdictText(const World& world);

// "Pacts and payments", or the one that the rules have. Empty with neither.
QString dealingsText(const RuleSet& rules);

} // namespace bg
