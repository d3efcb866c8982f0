#pragma once

#include "games/pursuit/pursuit_campaign.h"
#include "games/table/table_game.h"
#include "games/umpire/game_table.h"
#include "referee/proposals.h"
#include "store/campaign_file.h"

// Opens a battle's table, and the side games, where they were left.
namespace bg {

enum class SideGameKind { Solo, Pursuit, Beasts };
constexpr auto enumNames(SideGameKind)
{
    return std::array{"solo", "pursuit", "beasts"};
}
QString sideGameTitle(SideGameKind kind);

struct OpenedGame {
    QString title;
    QString rulesText;
    std::shared_ptr<GameTable> table;
    QString warning;                  // why the game on the shelf could not be resumed
    std::function<Proposal()> result; // of a pursuit in a campaign, once it is over
};

// Without a campaign, under the bundled rules.
OpenedGame openSideGame(SideGameKind kind);
// A quick battle. The game of another setup is forgotten at the first action.
OpenedGame openTable(const amw::TableBattle& battle, const QString& rulesText);
// The file must outlive these.
OpenedGame openTable(const CampaignFile& file, BattleId battle);
OpenedGame openPursuit(const CampaignFile& file, const pursuit::Chase& chase);

// U10: this turn's withdrawals and defeats that have not been pursued, the latest first.
std::vector<pursuit::Chase> chasesOnOffer(const CampaignFile& file);
// Whether that step ended such a battle, and the rule set asks for the offer.
bool callsForPursuit(const State& state, const ChangeSet& step);

// Of a bundled rule set, a TOML file or a campaign. Empty is the bundled default.
QString rulesTextOf(const QString& nameOrPath);

// `biggame roll`. Without a die, one is rolled that no campaign's dice depend on.
Roll rollOnTable(const RuleSet& rules, const QString& table, std::optional<int> die, const QStringList& modifiers);

} // namespace bg
