#pragma once

#include "io/scenario/scenario.h"
#include "io/tables/roster.h"
#include "referee/proposals.h"

// Starting a campaign of one's own, and changing its map, rosters and rules.
namespace bg {

// Runs every library's reader over the rule set, and refuses as the first to object does.
void checkRuleSet(const State& state, const QString& source);

// The declarations, to describe: their members hold no campaign's values.
const SettingList& tableGameSettings();
const SettingList& everySetting();

// B6: the game that its battles are played under, in place of the rule set's.
void chooseSystem(Scenario& scenario, System system);

// Without a seed, a secret random one is made.
void createCampaign(const QString& path, Scenario scenario, const std::optional<QString>& seed = {});

Proposal mapProposal(const Rule& edit);
Proposal setupProposal(const QString& name, const Rule& edit);
Proposal rosterProposal(Roster roster, const QString& text, const QString& source, const RosterOptions& options = {});
Proposal rulesProposal(const QString& rulesText, const QString& source);

// Tab-separated if the path ends in .tsv.
void exportRoster(const World& world, Roster roster, const QString& path);

} // namespace bg
