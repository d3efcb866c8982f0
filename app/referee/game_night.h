#pragma once

#include "games/mini_amw/odds.h"
#include "games/mini_amw/quick_battle.h"
#include "referee/biggame.h"
#include "referee/night_papers.h"
#include "referee/proposals.h"

// The commands of game night, and their answers in words and as data.
namespace bg {

// The app fights the battle (L6). `given` holds what the GM adds: the fallen, a retreat, an override.
Proposal fightProposal(BattleId id, const TableResult& given = {}, const GmHand& hand = {});
Proposal rerollFieldProposal(BattleId id, std::optional<Procedure> procedure = {});
Proposal arrangeFieldProposal(const Setup& setup, const std::vector<Feature>& features);
// Whatever of these differs from the setup, as one step.
std::optional<Proposal> tableChangesProposal(const State& state, BattleId id, const biggame::TableChanges& changes);
Proposal standInsProposal(const std::vector<ProposedStandIn>& standIns);
// The battles that the plan leaves to the app, as far as C4 allows them to be fought now.
Proposal fightLeftoversProposal(const NightPlan& plan);

// With its heading, which holds only what is public.
amw::TableBattle describedBattle(const State& state, BattleId id);
amw::QuickSetup readQuickBattle(const biggame::QuickBattle& typed);
// Nobody named is everybody.
std::set<PlayerId> readComing(const World& world, const QStringList& typed);

// Attacker and "Elves" become "Attacker: Elves".
QString sideText(const amw::TableBattle& battle, Role role);
QString percentText(double share);
QString lossesText(const amw::Odds& odds, Role role);
QString oddsText(const amw::TableBattle& battle, const amw::Odds& odds);
QJsonObject oddsJson(const amw::Odds& odds);
// X5: the exact chances of the die that would settle a club's own battle.
QString ownOddsText(const amw::TableBattle& battle);
QJsonObject ownOddsJson(const amw::TableBattle& battle);

} // namespace bg
