#include "base/toml_text.h"
#include "edit/events.h"
#include "map_view/turn_moves.h"
#include "referee/own_campaign.h"
#include "reports/event_text.h"
#include "reports/log_groups.h"
#include "ruleset/rule_files.h"
#include "support/game.h"
#include "support/suite.h"

using namespace bg;
using namespace bg::test;

namespace log_groups_test {

// Two battles open, and the Guard takes a town.
Game clash()
{
    Game game(Sketch()
                  .with("[subsistence]\nenabled = false")
                  .army("Host", "Elves", "0303", "spears 500")
                  .army("Horde", "Orcs", "0305", "spears 500")
                  .army("Miners", "Dwarves", "0803", "spears 500")
                  .army("Raiders", "Trolls", "0804", "spears 500")
                  .army("Guard", "Men", "0110", "spears 500")
                  .town("Ashford", "0111", 4));
    game.order("Orcs", "Horde: move 0301")
        .order("Trolls", "Raiders: move 0803")
        .order("Men", "Guard: move 0111")
        .turn();
    return game;
}

// A line for each group.
QStringList shown(const Game& game, const LogFilter& filter = {})
{
    std::vector<LogGroup> groups = groupedEvents(game.log);
    applyFilter(groups, game.state, filter);
    QStringList lines;
    for (const LogGroup& group : groups) {
        lines << (group.battle ? asText(*group.battle) : logKindText(group.kind)) + u':';
        for (const Event* event : group.events)
            lines.back() += u' ' + eventText(game.state, *event);
    }
    return lines;
}

QString logOfChange(Game game, const QString& rulesText)
{
    game.run(rulesProposal(rulesText, {}));
    game.log = game.last.events;
    return shown(game).join(u'\n');
}

class LogGroupsTest : public QObject {
    Q_OBJECT

private slots:
    void battlesComeFirstEachWithItsOwnLosses()
    {
        Game game = clash();
        for (const char* army : {"Miners", "Host"})
            game.result(game.army(army).battle.value(),
                        {.winner = "attacker", .lost = {"D1"}, .overrideReason = "a test", .dice = {{"casualty=1"}}});
        const QStringList groups = shown(game);
        QVERIFY(groups[0].startsWith("1:") && groups[1].startsWith("2:"));
        for (const QString& battle : groups.first(2)) {
            QCOMPARE(battle.count("Stand D1"), 1);
            QCOMPARE(battle.count("falls back"), 1);
            QVERIFY(battle.contains("of Host") != battle.contains("of Miners"));
        }
        size_t grouped = 0;
        for (const LogGroup& group : groupedEvents(game.log))
            grouped += group.events.size();
        QCOMPARE(grouped, static_cast<size_t>(std::ranges::count_if(game.log, isNews)));
    }

    void anArmysHistorySaysWhyItStopped()
    {
        const Game game = clash();
        const QString history = shown(game, {.army = game.army("Horde").id}).join(u'\n');
        for (const char* line : {"Horde: move 0301", "Horde marches from 0305 to 0303", "opens at 0303"})
            CONTAINS(history, line);
        for (const char* other : {"Raiders", "0803", "Ashford"})
            LACKS(history, other);
    }

    void linesAreFoundByPlayerKindAndWords()
    {
        const Game game = clash();
        const QString dwarves = shown(game, {.player = game.player("Dwarves")}).join(u'\n');
        CONTAINS(dwarves, "Trolls attacking Dwarves");
        LACKS(dwarves, "Horde");
        QCOMPARE(shown(game, {.kind = LogKind::Conquests}), QStringList{"Settlements: Ashford is taken by Men."});
        QCOMPARE(shown(game, {.words = "TAKEN ashf"}), shown(game, {.kind = LogKind::Conquests}));
        QVERIFY(shown(game, {.words = "taken", .player = game.player("Orcs")}).isEmpty());
    }

    void anEditIsOneLineThatSaysWhatChanged()
    {
        Game game = clash();
        game.edit("Guard", {.hex = "0210"});
        CONTAINS(game.lastLog(), "The GM changed Guard: 0111 → 0210. Reason: a test");
        game.edit("Guard", {.name = "Watch", .units = {"Spears=650 men"}});
        CONTAINS(game.lastLog(), "Guard: Guard → Watch; Spears 500 → 650 spears.");
        CONTAINS(shown(game, {.army = game.army("Watch").id}).join(u' '), "Guard: move 0111");
        const QString rules = withDefaults(game.state.secrets.rulesText);
        QCOMPARE(logOfChange(game, withTomlValue(rules, {"command", "marches_out_of_range"}, "true")),
                 "The GM's edits: The GM changed a house rule. Command: Marches go on out of range: off → on.");
        CONTAINS(logOfChange(game, withTomlValue(rules, {"battle", "stands_at_hand"}, "30")),
                 "Battle › Stands at hand: 24 → 30.");
        CONTAINS(logOfChange(game, withTomlValue(rules, {"troops", "aerial-hero", "ap"}, "7")),
                 "Troops › Aerial hero › AP: 6 → 7.");
        CONTAINS(logOfChange(game, withTomlValue(rules, {"battle", "one_hit_types"}, "['hordes']")), "none → Hordes.");
        const QString ledger = logOfChange(game, rules + "\n[ledgers.gold]\nstart = 3\nper_rv = 1\n");
        QCOMPARE(ledger, "The GM's edits: The GM changed a house rule. Ledgers › Gold: added.");
    }

    void noKeyOfTheRulesReachesTheLog()
    {
        const Game game = clash();
        for (const TomlValue& value : tomlValues(withDefaults(game.state.secrets.rulesText))) {
            const QString text =
                messageText(game.state, events::gmRule(value.path.join(u'.'), "–", value.written.simplified()));
            LACKS(text, QRegularExpression("[][_{}=\\x22]|[a-z][.][a-z]"));
        }
    }

    void aPlayerWatchesOnlyTheMovesThatHeKnows()
    {
        const Game game = clash();
        const auto movers = [](const PlayerView& view) {
            QStringList names;
            for (const TurnMoves::Move& move : movesOf(view).moves)
                names << fill("%1 %2", move.mark.label, move.way.size() - 1);
            names.sort();
            return listText(names);
        };
        QCOMPARE(movers(game.view()), "Guard 1, Horde 2, Raiders 1");
        QCOMPARE(movers(game.view("Men")), "Guard 1");
        QCOMPARE(movers(game.view("Aztecs")), "");
    }

    void anIndexFindsWhatASearchDoes()
    {
        const Game game = clash();
        const Game other(Sketch().town("Elsewhere", "0303", 1));
        const SettlementIndex index(game.state);
        QCOMPARE(settlementAt(game.state, game.hex("0111"))->name, "Ashford");
        QVERIFY(!settlementAt(game.state, game.hex("0303")));
        QCOMPARE(settlementAt(other.state, game.hex("0303"))->name, "Elsewhere");
    }
};

SUITE(LogGroupsTest)

} // namespace log_groups_test

#include "log_groups_test.moc"
