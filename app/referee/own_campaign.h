#pragma once

#include "import/roster.h"
#include "import/scenario.h"
#include "referee/commands.h"

// Starting a campaign of one's own, and changing its map, rosters and rules.
namespace bg {

// Runs every library's reader over the rule set, and refuses as the first to object does.
void checkRuleSet(const State& state, const QString& source);

// Without a seed, a secret random one is made.
void createCampaign(const QString& path, Scenario scenario, const std::optional<QString>& seed = {});

Command mapCommand(const Rule& edit);
Command setupCommand(const QString& name, const Rule& edit);
Command rosterCommand(Roster roster, const QString& text, const QString& source);
Command rulesCommand(const QString& rulesText, const QString& source);

// Tab-separated if the path ends in .tsv.
void exportRoster(const World& world, Roster roster, const QString& path);

} // namespace bg
