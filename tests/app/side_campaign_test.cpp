#include "base/language.h"
#include "games/beasts/beasts_campaign.h"
#include "games/pursuit/pursuit.h"
#include "referee/side_games.h"
#include "support/game.h"
#include "support/own_campaign.h"
#include "support/side_table.h"
#include "support/suite.h"

using namespace bg;
using namespace bg::test;

namespace side_campaign_test {

using namespace bg::pursuit;
using namespace bg::beasts;

// A has come from 0504 to attack D at 0505.
Game contact(const QString& attacker, const QString& defender, Sketch sketch = {})
{
    Game game(sketch.army("A", "Elves", "0504", attacker).army("D", "Orcs", "0505", defender));
    return game.order("Elves", "A: move 0505").turn();
}

PursuitRules rulesOf(const Game& game)
{
    return readPursuitRules(TomlNode::parse(game.state.secrets.rulesText, "rules"));
}

int menAndPrisoners(const Game& game)
{
    int men = 0;
    for (const Army& army : game.state.armies) {
        men += menOf(army);
        for (const Prisoners& prisoners : army.prisoners)
            men += prisoners.men;
    }
    return men;
}

Proposal pursuitCommand(const Chase& chase, const PursuitState& end)
{
    return {{"step.pursuit", {{"battle", 1}}}, [=](Draft& draft) { enterPursuit(draft, chase, end); }};
}

void setFate(PursuitState& game, FigureKind kind, int count, FigureFate fate)
{
    for (Figure& figure : game.figures) {
        if (figure.kind == kind && figure.fate == FigureFate::OnTable && count-- > 0)
            figure.fate = fate;
    }
}

class SideCampaignTest : public QObject {
    Q_OBJECT

private slots:
    void u10FiguresBecomeMen()
    {
        Game game = contact("riders 300", "spears 600");
        const Chase chase = chaseOfWithdrawal(game.state, 1, Role::Defender);
        PursuitState end = columnOf(game.state, chase, rulesOf(game));
        REFUSED(game.run(pursuitCommand(chase, end)), "(U9)");
        end.phase = PursuitPhase::Over;
        setFate(end, FigureKind::Foot, 10, FigureFate::Killed);
        setFate(end, FigureKind::Foot, 5, FigureFate::Captive);
        setFate(end, FigureKind::Foot, 25, FigureFate::Safe);
        setFate(end, FigureKind::Cart, 2, FigureFate::Looted);
        Game edited = game;
        edited.edit("D", {.units = {"Spears=500"}});
        REFUSED(edited.run(pursuitCommand(chase, end)), "have changed");

        game.run(pursuitCommand(chase, end));
        // Ten men a figure: 100 killed, 50 captured, and half of the 200 still on the table. No tenth is paid as well.
        QCOMPARE(game.men("D"), 350);
        QCOMPARE(game.army("A").prisoners.at(0).men, 50);
        QCOMPARE(game.state.players.at(game.player("Elves")).loot, 2);
        QVERIFY(game.state.battles.empty() && game.at("D") != "0505");
    }

    void u10AfterADefeat()
    {
        Sketch sketch = Sketch().town("Home", "0101", 4, "Elves");
        sketch.commanders["Orcs"] = "0505";
        Game game = contact("spears 800", "spears 800", sketch);
        addPrisoners(game.state.armies.at(game.army("D").id),
                     {game.player("Elves"), {}, game.player("Orcs"), "Scouts", "riders", 70});
        game.result(1, {.winner = "attacker"});
        QVERIFY(!callsForPursuit(game.state, game.last));
        game.state.secrets.rulesText.replace("offered = false", "offered = true");
        QVERIFY(callsForPursuit(game.state, game.last));
        const Chase chase = chaseAfter(game.state, 1).value();
        PursuitState end = columnOf(game.state, chase, rulesOf(game));
        end.phase = PursuitPhase::Over;
        setFate(end, FigureKind::Prisoner, 1, FigureFate::Freed);
        setFate(end, FigureKind::Leader, 1, FigureFate::Killed);
        game.run(pursuitCommand(chase, end));
        QCOMPARE(game.men("Freed Men"), 70);
        QCOMPARE(game.men("D"), 400);
        QVERIFY(std::ranges::any_of(game.last.events, [](const Event& event) { return event.rule == "C5"; }));
    }

    void u10AnyPursuitConservesMen()
    {
        for (quint32 seed = 0; seed < 4; ++seed) {
            Game game = contact("riders 150, shooters 77, hero 100", "knights 131, spears 203, shooters 90, hero 100");
            const Chase chase = chaseOfWithdrawal(game.state, 1, bothRoles.at(seed % 2));
            PursuitRules rules = rulesOf(game);
            rules.headStart = 0;
            const PursuitState start = columnOf(game.state, chase, rules);
            SideTable road([&](const TomlNode&) { return std::make_unique<Pursuit>(rules, start); },
                           QString::number(seed));
            for (quint32 step = 0; step < 5000 && !road.table.game().isOver(); ++step)
                playAtRandom(road.table, seed * 5000 + step, step < 250 ? QStringList{"leave"} : QStringList());
            const PursuitState& end = dynamic_cast<Pursuit&>(road.table.game()).state();
            QCOMPARE(end.figures.size(), start.figures.size());
            int killed = 0;
            game.run(pursuitCommand(chase, end));
            for (const Event& event : game.last.events)
                killed += event.message.args["killed"].toInt();
            QCOMPARE(menAndPrisoners(game) + killed, 851);
        }
    }

    void u10LootIsSpentOnceAndLapses()
    {
        Sketch sketch = Sketch().town("Home", "0101", 2, "Elves").town("Away", "0303", 2, "Elves");
        sketch.season = "winter";
        Game game(sketch.town("Lair", "1010", 4, "Orcs").town("Den", "0810", 4, "Aztecs"));
        game.state.players.at(game.player("Elves")).loot = 3;
        CONTAINS(game.tell("Elves", "Home: recruit 3 spears"), "can raise 5");
        game.order("Elves", "Home: recruit 2 spears");
        CONTAINS(game.tell("Elves", "Away: recruit 2 spears"), "can raise 3");
        game.turn();
        QCOMPARE(game.men("Home Levy"), 200);
        CONTAINS(game.lastLog(), "takes 2 AP of loot");
        CONTAINS(game.lastLog(), "1 AP of loot unspent");
        QCOMPARE(game.state.players.at(game.player("Elves")).loot, 0);
    }

    void aPursuitOutlastsAChangeOfLanguage()
    {
        const Desk desk;
        Session::create(desk.path(),
                        desk.write("s.toml", Sketch()
                                                 .army("A", "Elves", "0505", "riders 300")
                                                 .army("D", "Orcs", "0505", "spears 600")
                                                 .toml()
                                                 .toUtf8()),
                        "1");
        const Session session(desk.path());
        const Chase chase = chaseOfWithdrawal(session.state(), 1, Role::Defender);
        const OpenedGame begun = openPursuit(session.file(), chase);
        begun.table->perform("start");
        const InLanguage german("de");
        const OpenedGame resumed = openPursuit(session.file(), chase);
        QVERIFY(resumed.title != begun.title);
        QCOMPARE(resumed.table->game().saved(), begun.table->game().saved());
    }

    void w6RoutedMenCountAgainstTheirUnitAndSide()
    {
        // Doubled, so that a surrounded stand takes more men than it carries.
        Game game = contact("spears 200", "spears 200");
        TableResult result{
            .winner = Role::Attacker, .surrounded = {{"D1", Fate::Captured}, {"D2", Fate::Captured}}, .routed = {"D3"}};
        Game hopeless = game;
        game.run(resultProposal(1, result, {{{"casualty", {}, 1}}}));
        QCOMPARE(menAndPrisoners(game), 400);
        for (int stand = 1; stand <= 8; ++stand)
            result.routed.insert(fill("A%1", stand));
        REFUSED(hopeless.run(resultProposal(1, result)), "must have a stand left");
    }

    void w6RoutedMenAreNeverCaptured()
    {
        for (const auto& [die, left] : {std::pair(1, 600), std::pair(4, 700), std::pair(5, 700)}) {
            Game game = contact("spears 800", "spears 800");
            game.run(resultProposal(1, {.winner = Role::Attacker, .lost = {"D2"}, .routed = {"D1"}},
                                    {{{"casualty", {}, die}}}));
            QCOMPARE(game.men("D"), left);
            QCOMPARE(menAndPrisoners(game), 800 + left + (die == 4 ? 100 : 0));
        }
    }

    void w6BeastsComeOnATenInTheWilds()
    {
        const auto news = [](const Sketch& sketch, int die) {
            Draft draft(contact("spears 800", "spears 800", sketch).state, {{{"beasts", {}, die}}});
            rollForBeasts(draft, State());
            return draft.events().empty() ? QString() : draft.events().front().message.kind;
        };
        const Sketch wild = Sketch().rule("by_chance = false", "by_chance = true");
        QCOMPARE(news(Sketch(wild).paint("0505", u'f'), 10), "beasts.join");
        QCOMPARE(news(Sketch(wild).paint("0505", u'f'), 9), "beasts.none");
        QCOMPARE(news(wild, 10), "");
        QCOMPARE(news(Sketch().paint("0505", u'f'), 10), "");
    }
};

SUITE(SideCampaignTest)

} // namespace side_campaign_test

#include "side_campaign_test.moc"
