#include "edit/pieces.h"
#include "games/pursuit/pursuit.h"
#include "io/scenario/scenario.h"
#include "referee/own_campaign.h"
#include "referee/side_games.h"
#include "support/quick_battle.h"
#include "support/side_table.h"
#include "support/suite.h"

#include <QRegularExpression>

using namespace bg;
using namespace bg::test;

namespace game_table_test {

using namespace bg::pursuit;

std::unique_ptr<SideGame> makeGame(const QString& name, const TomlNode& root)
{
    if (name == "solo" || name == "beasts")
        return std::make_unique<TableGame>(name == "solo" ? TableGame::Alone::Solo : TableGame::Alone::Beasts, root);
    if (name != "pursuit")
        return std::make_unique<TableGame>(
            quickBattleOf(readQuickBattle({.attacker = "3 spears, 2 shooters, 2 riders, artillery",
                                           .defender = "dragon, 4 warband, 3 shooters",
                                           .terrain = "hills",
                                           .river = true,
                                           .table = {name}})),
            root);
    PursuitRules rules = readPursuitRules(root);
    rules.headStart = 0;
    return std::make_unique<Pursuit>(rules, standardColumn(rules));
}

SideTable::Maker maker(const QString& name)
{
    return [name](const TomlNode& root) { return makeGame(name, root); };
}

class GameTableTest : public QObject {
    Q_OBJECT

private slots:
    void everyRowOfEveryTable()
    {
        // The result of each face, and then each modifier.
        const std::map<QString, QString> expected{
            {"solo-blind", "nothing*2 foot one two horse"},
            {"solo-foot", "spear*4 bow*3 warriors"},
            {"solo-mixed", "spear*2 bow*2 warriors light-cavalry*2 heavy-cavalry"},
            {"solo-horse", "light-cavalry*3 heavy-cavalry*2 elite-cavalry"},
            {"solo-place-one", "stays*6 closes-up*2"},
            {"solo-place-two", "stays*4 closes-up*2 harries*2"},
            {"solo-action", "slink caution advance*2 charge fervour can-contact:1 elite:1 outmatched:-1"},
            {"solo-return", "gone*2 blind*2 edge behind destroyed:-1 first:1 gone:-1"},
            {"solo-edge", "own left right far"},
            {"pursuit-first", "light*4 heavy*2"},
            {"pursuit-second", "light*3 heavy*3"},
            {"pursuit-later", "foot*3 archers light heavy"},
            {"pursuit-edge", "ahead*2 left right behind*2"},
            {"pursuit-trample", "killed*3 unhurt*3"},
            {"pursuit-morale", "leader heavy-cavalry soldiers*3 followers attacked-by-heavy:-2 attacked-by-light:-1 "
                               "charging-foot:2 leader-present:2 leader-slain:-3 routing:-3"},
            {"pursuit-melee", "score*6 against-heavy:-3 against-light:-1 armour:1 failed-morale:-2 further-figure:1 "
                              "leader-present:2 shield:1 shorter-weapon:-1"},
            {"pursuit-shot-short", "hit*5 miss armour:1 cover:1 mounted:-2 shield:1"},
            {"pursuit-shot-medium", "hit*3 miss*3 armour:1 cover:1 mounted:-2 shield:1"},
            {"pursuit-shot-long", "hit miss*5 armour:1 cover:1 mounted:-2 shield:1"},
            {"pursuit-wound", "horse rider horse rider horse rider"},
            {"pursuit-escort", "figures*6"},
            {"beast-encounter", "none*9 beasts"},
            {"beast-entry", "baseline*8 flank*2"},
            {"beast-shoot", "runs*4 shoots*6"},
            {"beast-nerve", "cowers*4 stands*6"},
            {"beast-horses", "shies*4 approaches*6"},
            {"beast-gun-long", "miss*6 hit*4"},
            {"beast-gun-close", "miss*4 hit*6"},
            {"beast-musket", "miss*6 hit*4"}};
        std::map<QString, QString> found;
        for (const auto& [id, table] : readRuleSet(ruleSetText("medieval"), "rules").tables) {
            if (!id.contains(QRegularExpression("^(solo|pursuit|beast)-")))
                continue;
            QStringList words;
            for (int die = 1, run = 1; die <= table.die; ++die, ++run) {
                const QString result = lookUp(table, die).result;
                if (die == table.die || lookUp(table, die + 1).result != result) {
                    words << (run > 1 ? fill("%1*%2", result, run) : result);
                    run = 0;
                }
            }
            for (const auto& [name, value] : table.modifiers)
                words << fill("%1:%2", name, lookUp(table, 2, {name}).total - 2);
            found[id] = words.join(u' ');
        }
        QCOMPARE(found.size(), expected.size());
        for (const auto& [id, faces] : expected)
            QCOMPARE(found[id], faces);
    }

    void anyGameUndoesResumesAndRollsTheSame()
    {
        for (const QString& name : allEnumNames<SideGameKind>() + knownSystems()) {
            for (quint32 seed = 0; seed < 2; ++seed) {
                SideTable game(maker(name), QString::number(seed));
                std::vector states{game.table.game().saved()};
                for (quint32 step = 1000 * seed; step < 1000 * seed + 150 && !game.table.game().isOver(); ++step) {
                    if (playAtRandom(game.table, step, {"leave", "destroy"})) {
                        states.push_back(game.table.game().saved());
                        game.table.undo();
                        QVERIFY(playAtRandom(game.table, step, {"leave", "destroy"}));
                    }
                    QCOMPARE(game.table.game().saved(), states.back());
                    QVERIFY(!game.prompt().contains(u'%'));
                }
                QVERIFY(states.size() > 10);
                SideTable resumed(maker(name));
                resumed.table.resume(game.shelf);
                for (; states.size() > 1; states.pop_back()) {
                    QCOMPARE(resumed.table.game().saved(), states.back());
                    resumed.table.undo();
                }
                QCOMPARE(resumed.table.game().saved(), states.front());
                REFUSED(resumed.table.undo(), "nothing to undo");
            }
        }
    }

    // With the umpire, the solo opponent and the beasts all at once.
    void theTableStaysSoundInAnyGame()
    {
        int melees = 0;
        for (quint32 seed = 0; seed < 8; ++seed) {
            SideTable table(maker("mini-amw"), QString::number(seed));
            const auto& game = dynamic_cast<TableGame&>(table.table.game());
            table.act("beasts");
            if (seed % 2 == 0)
                table.act("solo");
            for (quint32 step = 1000 * seed; step < 1000 * seed + 300; ++step) {
                playAtRandom(table.table, step, {"leave", "destroy", "overrun", "overrun-due"});
                QVERIFY(!table.prompt().contains(u'%'));
                std::set<QString> ids;
                for (const Marker& marker : game.top().markers)
                    QVERIFY(ids.insert(marker.id).second && marker.hits <= marker.mostHits
                            && !game.cardOf(marker).isEmpty());
                std::set<std::pair<QString, int>> faces;
                for (const Contact& contact : game.top().contacts) {
                    QVERIFY(game.top().marker(contact.charger).isInPlay()
                            && game.top().marker(contact.target).isInPlay());
                    QVERIFY(faces.emplace(contact.charger, Front).second
                            && faces.emplace(contact.target, contact.face).second);
                    ++melees;
                }
            }
        }
        QVERIFY(melees > 0);
    }

    void aDamagedGameIsRefused()
    {
        SideTable game(maker("beasts"));
        game.act("beasts");
        QJsonObject state = game.shelf["state"].toObject();
        state["beasts.first_shot"] = 9999;
        game.shelf["state"] = state;
        REFUSED(SideTable(maker("beasts")).table.resume(game.shelf), "damaged");
    }

    void anActionThatCannotBeSavedIsNotDone()
    {
        const QString text = ruleSetText("fantasy");
        GameTable table(makeGame("solo", TomlNode::parse(text, "rules")),
                        std::make_shared<RuleSet>(readRuleSet(text, "rules")),
                        [](const QJsonObject&) { refuse("The disk is full."); });
        const QJsonObject before = table.game().saved();
        REFUSED(table.perform("solo"), "disk is full");
        QCOMPARE(table.game().saved(), before);
    }

    void faultyRulesNameTheirLine()
    {
        const auto check = [](const char* from, const char* to) {
            State state = emptyScenario("Test", "fantasy").state;
            state.secrets.rulesText.replace(from, to);
            return refusalOf([&] { checkRuleSet(state, "mine.toml"); });
        };
        QCOMPARE(check("", ""), "<not refused>");
        CONTAINS(check("head_start", "head_stat"), "head_start");
        CONTAINS(check("\"fervour\"", "\"fervor\""), "mine.toml");
        CONTAINS(check("{ leader = 1, heavy", "{ heavy"), "one leader");
        CONTAINS(check("medium = 16", "medium = 4"), "medium");
    }
};

SUITE(GameTableTest)

} // namespace game_table_test

#include "game_table_test.moc"
