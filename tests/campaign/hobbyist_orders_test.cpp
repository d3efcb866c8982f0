#include "base/text_file.h"
#include "io/scenario/scenario.h"
#include "map/hex_number.h"
#include "model/lookup.h"
#include "orders/order_text.h"
#include "post/packs/order_form.h"
#include "reports/view_text.h"
#include "support/game.h"
#include "support/paths.h"
#include "support/suite.h"

using namespace bg;
using namespace bg::test;

namespace hobbyist_orders_test {

Game hobbyists()
{
    Game game(openingOf(loadScenario(fixture("hobbyists.toml")), seedFrom("1")).state);
    game.state.armies.at(game.army("River Watch").id).march = {game.hex("0811")};
    return game;
}

// The orders, or the whole reply if a line is refused.
QString understood(const QString& text, const Game& game = hobbyists())
{
    const OrderReading reading = readOrders(game.view("Elves"), text);
    return reading.count(LineStatus::Refused) > 0 ? replyText(reading) : reading.understood.join(" | ");
}

QString stored(const Game& game)
{
    QStringList orders;
    for (const Order& order : game.state.orders)
        orders << orderText(game.state, order);
    return orders.join(" | ");
}

void rename(Game& game, const QString& piece, const QString& name)
{
    if (game.has(piece))
        game.state.armies.at(game.army(piece).id).name = name;
    else
        game.state.settlements.at(pickSettlement(game.state, piece).id).name = name;
}

class HobbyistOrdersTest : public QObject {
    Q_OBJECT

private slots:
    void nineInTenAreUnderstoodAndNoneIsMisread()
    {
        const PlayerView view = hobbyists().view("Elves");
        int orders = 0;
        int right = 0;
        QStringList faults;
        for (const QString& row :
             readTextFile(fixture("hobbyists.tsv"), largestOrderText).split(u'\n', Qt::SkipEmptyParts)) {
            if (row.startsWith(u'#'))
                continue;
            const QString meaning = row.section(u'\t', 1);
            const OrderReading reading = readOrders(view, row.section(u'\t', 0, 0));
            const bool isAsked = reading.count(LineStatus::Refused) > 0;
            const bool isTicked = reading.count(LineStatus::Understood) > 0;
            const QString read = isTicked && reading.understood.isEmpty() ? "carry on" : reading.understood.join(" | ");
            const bool isOrder = meaning != "never" && meaning != "chatter";
            orders += isOrder ? 1 : 0;
            right += isOrder && read == meaning && !isAsked ? 1 : 0;
            if (isTicked ? read != meaning : isOrder && !isAsked)
                faults << row + " => " + replyText(reading);
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
        QVERIFY(orders > 200);
        qInfo("%d of %d orders understood", right, orders);
        QVERIFY(10 * right >= 9 * orders);
    }

    // Each understood line, made into something that is no order.
    void negationsQuestionsAndConditionsAreNeverObeyed()
    {
        const PlayerView view = hobbyists().view("Elves");
        const QStringList rows = readTextFile(fixture("hobbyists.tsv"), largestOrderText).split(u'\n');
        const QStringList frames{"%1 if the Orcs leave",
                                 "If they attack, %1",
                                 "%1?",
                                 "%1, unless it snows",
                                 "maybe %1",
                                 "Do not: %1",
                                 "%1 next turn",
                                 "Falls sie angreifen: %1",
                                 "%1 sauf si tu refuses",
                                 "In case of attack:\n%1",
                                 "%1\nif they come",
                                 "~~%1~~"};
        int tried = 0;
        for (qsizetype i = 0; i < rows.size(); ++i) {
            QString line = rows[i].section(u'\t', 0, 0);
            while (line.endsWith(u'.') || line.endsWith(u'!'))
                line.chop(1);
            // A second sentence, or a reason, may itself be asked or doubted.
            const OrderReading plain = readOrders(view, line);
            if (plain.understood.isEmpty() || replyText(plain).contains("remark") || line.contains(". "))
                continue;
            const QString text = frames[tried++ % frames.size()].arg(line);
            QVERIFY2(readOrders(view, text).understood.isEmpty(), qPrintable(text));
        }
        QVERIFY(tried > 200);
    }

    void whatIsHalfUnderstoodIsAskedAbout()
    {
        const std::vector<std::pair<QString, QString>> cases{
            {"Silver Host: go north", "How far"},
            {"Silver Host: move 3 east", "no hex lies straight that way"},
            {"Silver Host: move 9 north", "off the map"},
            {"Silver Host: march north to 0409", "do not agree"},
            {"Silver Host will move from 0203 to 0403", "It is in 0405 (Ashford), not in 0203"},
            {"Silver Host: move to the marsh", "Say where"},
            {"Silver Host: move next to Black Tower", "“next”"},
            {"Silver Host is in 0603", "refused"},
            {"Black Tower attacks Silver Host", "refused"},
            {"Silver Host: hold, then advance to 0603", "two orders"},
            {"Silver Host: move 0603, sorry I meant 0604", "refused"},
            {"Silver Host: move 0603 or 0604", "choice"},
            {"Silver Host: split Van: Outriders, Halberds", "Halberds"},
            {"Silver Host: split Van: 100 spears", "Which unit"},
            {"Silver Host: split Van: Pikes and march to 0603", "Which piece"},
            {"merge Silver Host and Green Company", "Which is to join which"},
            {"Ashford: recruit 250 spears", "whole stands"},
            {"Ashford: recruit 4 spears (6 points)", "cost 8 AP, not 6"},
            {"Hold Ashford", "Which piece"},
            {"green company to milbrook", "Did you mean Millbrook"},
            {"The Silver Host did well", "refused"},
            {"0705, 0805", "piece first"}};
        for (const auto& [text, question] : cases) {
            QVERIFY2(readOrders(hobbyists().view("Elves"), text).understood.isEmpty(), qPrintable(text));
            CONTAINS(understood(text), question);
        }
    }

    void nothingIsObeyedThatWasNotMeant()
    {
        for (const char* text : {"Silver Host: retreat to Millbrook (Orcs in 0505)",
                                 "Silver Host: defend Ashford against Black Tower",
                                 "Silver Host: flee Black Tower",
                                 "Silver Host zieht sich vor Black Tower zurück",
                                 "Silver Host: move 0507\nOnly if the Orcs leave",
                                 "Silver Host: move 0507, should Orcs leave",
                                 "Silver Host: move 0507, weather permitting",
                                 "Silver Host: move 0507 so maybe not",
                                 "Silver Host: split Watch: Pikse\nWatch: move 0507",
                                 "River Watch: stop waiting",
                                 "River Watch:\nRest well!",
                                 "Hold on everyone",
                                 "SH to 0507\nscratch that",
                                 "SH to 0507\n(unless Dave objects)",
                                 "all armies to 0507\nexcept the River Watch",
                                 "Silver Host 2-1",
                                 "Ashford: recruit hordes 2 knights",
                                 "[19:03] Dwarves: commander: move 0303",
                                 "Next turn:\nSilver Host to 0507",
                                 "Spring:\nSilver Host to 0507",
                                 "Plan B\nSilver Host to 0507",
                                 "Ideas (not final)\nSilver Host to 0507",
                                 "Silver Host to 0507\nscratch that",
                                 "Silver Host to 0507\nactually no, hold",
                                 "Silver Host to 0507\nsorry I meant 0508",
                                 "Silver Host nach 0507\nnein doch nicht",
                                 "Silver Host waits for Green Company at Millbrook",
                                 "Silver Host will be back for Northsound",
                                 "new Silver Host to 0507",
                                 "Silver Host in 0808 marches to 0507",
                                 "River Watch: keep current orders",
                                 "Silver Host's scouts move to 0507",
                                 "Silver Host: move to Millbrook and back",
                                 "Silver Host: move 0507, hold instead",
                                 "Silver Host: detach Pikes to Millbrook",
                                 "Vanguard and Green Company: move 0507",
                                 "If they attack:\nSilver Host: hold\n\nGreen Company: hold"})
            QVERIFY2(readOrders(hobbyists().view("Elves"), text).understood.isEmpty(), text);
        for (const QString below :
             {"If attacked\nSilver Host: retreat to Millbrook", "Or\nSilver Host: hold", "Next turn\nSilver Host: hold",
              "Then in spring:\nSilver Host: hold", "if that fails:\nSilver Host: hold", "For Ashford!",
              "to Orcs: Black Tower", "If you have questions call me"})
            QCOMPARE(readOrders(hobbyists().view("Elves"), "Silver Host: move 0507\n" + below).understood.join(" | ")
                         + below,
                     "Silver Host: move 0507" + below);
        for (const char* text :
             {"Spring:\nSH to Millbrook", "the rest fall back", "scratch that", "sorry I meant 0508",
              "cancel all my orders", "all other armies hold", "same for the company", "make that 3 knights",
              "top up the Wardens", "we withdraw from battle 2", "Vanguard: retreat", "Sivler: mvoe 0507", "Pikes",
              "____________________________\nmove Silver Host to Milbrok"})
            CONTAINS(understood(text), "refused");
    }

    void everyPartGoesWhereItWasMeant()
    {
        const std::vector<std::pair<QString, QString>> cases{
            {"Ashford: recruit for Silver Host: 1 spears; for Green Company: 1 blades",
             "Ashford: recruit 1 spears into Silver Host, 1 blades into Green Company"},
            {"Ashford: recruit 1 spears, 1 blades into Green Company, 1 riders into Silver Host",
             "Ashford: recruit 1 spears into Green Company, 1 blades into Green Company, 1 riders into Silver Host"},
            {"Ashford: recruit 50 men for Guard, 1 spears into Green Company",
             "Ashford: recruit 50 men for Guard into Silver Host, 1 spears into Green Company"},
            {"Silver: move 0507\nSilver Host: split Silver: Pikes",
             "Silver: move 0507 | Silver Host: split Silver: Pikes"},
            {"Silver Host: move 0507 via 0506 -> 0406", "Silver Host: move 0507 via 0506, 0406"},
            {"Silver Host: move 0507 via: 0506", "Silver Host: move 0507 via 0506"},
            {"Silver Host: move 0507, Millbrook:", "Silver Host: move 0507"},
            {"Silver Host: teile ab Vorhut: Pikes, Out", "Silver Host: split Vorhut: Pikes, Outriders"},
            {"Silver Host: move Deep", "Silver Host: move 0110"},
            {"toutes les armées en 0808 vont à 0507", "River Watch: move 0507"},
            {"Silver Host to 0507\nall armies hold",
             "Silver Host: move 0507 | Green Company: hold | River Watch: hold"},
            {"all armies in 0808 hold", "River Watch: hold"},
            {"I stay with the Green Company", "commander: join Green Company"},
            {"@Pat Silver Host to 0507\n-- \nAshford Primary School", "Silver Host: move 0507"},
            {"Winter:\nAshford: hordes + 2 knights", "Ashford: recruit 1 hordes, 2 knights"},
            {"> On 25 Dec 2026, at 14:20, GM <gm@example.org> wrote:\n> turn 1\n> Silver Host:\nattack 0507\n> River "
             "Watch:\n\nmove to Millbrook",
             "Silver Host: move 0507 | River Watch: move 0207"},
            {"> River Watch:\nPlease stop", "River Watch: hold"},
            {"River Watch:\n\nstay", "River Watch: hold"},
            {"> diplomat:\n\nmove Silver Host to 0507", "Silver Host: move 0507"},
            {"@Silver Host: hold\n100. Green Company: hold\n[10:30] River Watch: hold",
             "Silver Host: hold | Green Company: hold | River Watch: hold"}};
        for (const auto& [text, orders] : cases)
            QCOMPARE(understood(text), orders);
        Game game = hobbyists();
        rename(game, "River Watch", "Van");
        QCOMPARE(understood("Subject: orders\nVan: hold", game), "Van: hold");
        rename(game, "Van", "Ashford Levy");
        LACKS(understood("Ashford Levy", game), "raise");
    }

    void aCountIsNoHexOnAnyMap()
    {
        Game game = hobbyists();
        game.state.map.setNumbering(readNumbering("0000", false));
        QCOMPARE(understood("Silver Host: move 2 north", game), "Silver Host: move 0302");
        game.state.map.setNumbering(readNumbering("A1", false));
        QCOMPARE(understood("Silver Host à E7\nGreen Company: 2 N", game),
                 "Silver Host: move E7 | Green Company: move D3");
    }

    void standsOrMenByTheBudget()
    {
        QCOMPARE(understood("Ashford: recruit 300 spears"), "Ashford: recruit 3 spears");
        Game rich = hobbyists();
        rich.state.settlements.at(pickSettlement(rich.state, "Ashford").id).value = 700;
        CONTAINS(understood("Ashford: recruit 300 spears", rich), "300 stands, or 300 men?");
        QCOMPARE(understood("Ashford: recruit 300 men of spears", rich), "Ashford: recruit 3 spears");
        QCOMPARE(understood("Ashford: recruit 300 stands spears", rich), "Ashford: recruit 300 stands spears");
    }

    void compassStepsOnAPointyMap()
    {
        Sketch sketch{.mapKeys = "layout = \"pointy-even\""};
        const Game game(sketch.army("Host", "Elves", "0505", "spears 100"));
        QCOMPARE(understood("Host: 2 east", game), "Host: move 0705");
        QCOMPARE(understood("Host: 2 north", game), "Host: move 0503");
        QCOMPARE(understood("Host: move SE", game), "Host: move 0506");
    }

    void oneOrderOverSeveralLines()
    {
        const std::vector<std::pair<QString, QString>> cases{
            {"Silver Host:\nmove 0603\nsplit Van: Pikes", "Silver Host: move 0603 | Silver Host: split Van: Pikes"},
            {"Silver Host\n- move to 0603", "Silver Host: move 0603"},
            {"Silver Host: move to\nBlack Tower", "Silver Host: move 0905"},
            {"Silver Host: move 0905\nvia 0505", "Silver Host: move 0905 via 0505"},
            {"Silver Host: split The Vanguard of the North: Outriders, Longbows, Pikes\n200",
             "Silver Host: split The Vanguard of the North: Outriders, Longbows, Pikes 200"},
            {"Silver Host to 0603,\nMillbrook: 2 spears", "Silver Host: move 0603 | Millbrook: recruit 2 spears"},
            {"Orders for next turn:\nSilver Host: hold", "Silver Host: hold"},
            {"Silver Host: move ~~0403~~ 0303\n~Green Company: hold~", "Silver Host: move 0303"},
            {"Turn 1: Silver Host to 0603", "Silver Host: move 0603"}};
        for (const auto& [text, orders] : cases)
            QCOMPARE(understood(text), orders);
        const OrderReading plan =
            readOrders(hobbyists().view("Elves"), "Silver Host: hold\n\nNext turn:\nSilver Host: move 0603");
        QCOMPARE(plan.understood, QStringList("Silver Host: hold"));
    }

    void quotedTextNeverOverrules()
    {
        for (const QString rule :
             {"On Mon, 4 Jan 2027 at 18:00, GM <gm@example.org> wrote:",
              "On Mon, 4 Jan 2027 at 18:00, The Referee <\ngm@example.org> wrote:",
              "Am 04.01.2027 um 18:00 schrieb GM:", "Le 4 janv. 2027 à 18:00, GM a écrit :",
              "2027-01-04 18:00 GMT+01:00 GM <gm@example.org>:", "From: GM\nSent: Monday\nSubject: Silver Host",
              "*Von:* GM\n*Datum:* Montag", "________________________________\nFrom: GM\nSent: Monday"})
            QCOMPARE(understood("Silver Host: move 0603\n\n" + rule + "\nSilver Host: move 0101"),
                     "Silver Host: move 0603");
        // Written below the quotation, or in it.
        QCOMPARE(understood("GM wrote:\n> Silver Host: hold\n\nSilver Host: move 0603"), "Silver Host: move 0603");
        QCOMPARE(understood(">> Silver Host: hold\n> Silver Host: move 0603\n> Green Company:"),
                 "Silver Host: move 0603");
        QCOMPARE(understood("> Line 1 understood as: Silver Host: move 0603\n> Silver Host lost 100 men."), "");
        Game game = hobbyists();
        game.order("Elves", "Silver Host: move 0603");
        CONTAINS(game.tell("Elves", "Green Company: hold\n> Silver Host: move 0101"), "has its orders already");
        QCOMPARE(stored(game), "Silver Host: move 0603 | Green Company: hold");
        // A change made in the quoted form cannot count either, but is not passed over.
        LACKS(game.tell("Elves", "> # from Elves\n> Silver Host: move 0603"), "refused");
        CONTAINS(game.tell("Elves", "> # from Elves\n> Silver Host: move 0101"), "Line 2 refused");
        QCOMPARE(stored(game), "Silver Host: move 0603 | Green Company: hold");
        CONTAINS(game.tell("Elves", "Hi\n> one\n> two\n> three"), "Lines 2 to 4 ignored");
    }

    void aBlankFormIsAnAnswerThatChangesNothing()
    {
        Game game = hobbyists();
        const QString form = orderForm(game.view("Elves"));
        CONTAINS(form, "# On the march to 0811:\nRiver Watch:\n");
        QVERIFY(latePlayers(game.view()).contains("Elves"));
        for (const QString& text : {form, "> " + QString(form).replace("\n", "\n> ")}) {
            Game answered = game;
            LACKS(answered.tell("Elves", text), "refused");
            QCOMPARE(stored(answered), "");
            QVERIFY(!latePlayers(answered.view()).contains("Elves"));
        }
        game.order("Elves", "Silver Host: move 0603");
        game.tell("Elves", QString(form).replace("Green Company:", "Green Company: move 0404"));
        QCOMPARE(stored(game), "Silver Host: move 0603 | Green Company: move 0404");
    }

    void aBlankFormKeepsTheCaretakerAway()
    {
        Game game = hobbyists();
        game.state.players.at(game.player("Elves")).hasCaretaker = true;
        game.tell("Elves", orderForm(game.view("Elves")));
        LACKS(game.turn().lastLog(), "a bot gave");
        CONTAINS(game.turn().lastLog(), "a bot gave");
    }

    void answersNamePlacesAndWarn()
    {
        const std::vector<std::pair<QString, QString>> cases{
            {"Silver Host: move 0701", "move 0701 (Northsound)"},
            {"Green Company: move 1212", "hexes from your commander, who reaches 6"},
            {"Ashford: recruit 50 men for Guard\nSilver Host: move 0603", "Silver Host marches away"},
            {"diplomat: move 0603", "write “diplomat: envoy Centaurs”"},
            {"commander: move 0303", "leaves Silver Host"},
            {"River Watch: cancel", "marches on to 0811"},
            {"Silver Host to 0603 to burn the bridge", "“to burn the bridge” is taken as a remark"}};
        for (const auto& [text, words] : cases)
            CONTAINS(hobbyists().tell("Elves", text), words);
        LACKS(hobbyists().tell("Elves", "Silver Host: move 1212\nGreen Company: move 0505"), "(C1)");
        LACKS(hobbyists().tell("Elves", "diplomat: move 0603\ndiplomat: envoy Centaurs"), "will not speak");
        Game game = hobbyists();
        game.order("Elves", "Ashford: recruit 50 men for Guard");
        CONTAINS(game.tell("Elves", "Silver Host: move 0603"), "marches away");
        game.state.armies.at(game.army("Centaurs").id).owner = game.player("Dwarves");
        CONTAINS(game.tell("Elves", "diplomat: envoy Centaurs"), "serves Dwarves already");
        // K4: whom else they serve is a secret.
        game.state.armies.at(game.army("Centaurs").id).owner = game.player("Orcs");
        LACKS(game.tell("Elves", "diplomat: envoy Centaurs"), "serves");
    }

    void anArmyMayHaveItsTownsName()
    {
        const QString split = "Silver Host: split Ashford: Pikes\n";
        QCOMPARE(
            understood(
                split
                + "Ashford: move 0603\nAshford: recruit 2 spears\ntown Ashford: hold\nGreen Company: join Ashford"),
            "Silver Host: split Ashford: Pikes | army Ashford: move 0603 | town Ashford: recruit 2 spears | town "
            "Ashford: hold | Green Company: join Ashford");
        CONTAINS(understood(split + "Ashford: hold"), "town Ashford or army Ashford");
        Game game = hobbyists();
        game.order("Elves", split).turn();
        QCOMPARE(understood(orderForm(game.view("Elves")).replace("army Ashford:", "army Ashford: hold"), game),
                 "army Ashford: hold");
    }

    void namesThatLookLikeOtherThings()
    {
        Game game = hobbyists();
        rename(game, "Millbrook", "0507");
        rename(game, "Green Company", "Commander");
        rename(game, "River Watch", "The Swarm");
        QCOMPARE(understood("0507: recruit 1 spears\nCommander: move 0507\nHQ: join Commander\nswarm hold", game),
                 "0507: recruit 1 spears | Commander: move 0507 | HQ: join Commander | The Swarm: hold");
        const QString reply = game.tell("Elves", "Commander: move 0507");
        CONTAINS(reply, "The settlement of that name is in 0207");
        CONTAINS(reply, "himself is “HQ”");
        CONTAINS(understood("swarm is the best", game), "refused");
        CONTAINS(understood("Silver Host: split Diplomat: Pikes"), "Choose another name");
        for (const QString name :
             {"Into the Woods", "Dragons 🐉", "Swords ⚔️", "🔥", "No Quarter", "To Arms", "If Only", "North"}) {
            const QString text =
                fill("Silver Host: split %1: Pikes\n%1: move 0603\nGreen Company: give %1: Wardens\ncommander: join %1",
                     name);
            QCOMPARE(understood(text), QString(text).replace("\n", " | "));
        }
    }

    void splitsInAnyOrderAndSentTwice()
    {
        constexpr int armies = 200;
        Game game(Sketch().army("Part 0", "Elves", "0505", "spears 90000"));
        QStringList lines;
        for (int i = armies; i > 0; --i)
            lines << fill("Part %1: split Part %2: Spears %3", i - 1, i, 90000 - 100 * i);
        game.order("Elves", lines.join(u'\n')).order("Elves", lines.join(u'\n'));
        QCOMPARE(game.state.orders.size(), armies);
        QCOMPARE(game.turn().men("Part 200"), 70000);
    }

    void aRefusedLineLeavesTheEarlierOrders()
    {
        Game game = hobbyists();
        game.order("Elves", "Silver Host: split Van: Pikes\nVan: move 0603\nGreen Company: hold");
        game.tell("Elves", "Silver Host: give Van: Guard\nGreen Company: move 0404");
        QCOMPARE(stored(game), "Silver Host: split Van: Pikes | Van: move 0603 | Green Company: move 0404");
    }

    void aDeputyLeavesTheMarch()
    {
        Game game = hobbyists();
        game.order("Elves", "Silver Host: move 0603").order("Elves", "Silver Host: delegate Dwarves");
        QCOMPARE(stored(game), "Silver Host: move 0603");
    }

    void twoStandInsInOneTextLeaveABattle()
    {
        Game game(Sketch()
                      .army("A", "Elves", "0101", "spears 300")
                      .army("B", "Orcs", "0101", "spears 300")
                      .army("C", "Elves", "0505", "spears 300")
                      .army("D", "Orcs", "0505", "spears 300"));
        const QString reply = game.tell("Elves", "battle 1: stand-in Dwarves\nbattle 2: stand-in Men");
        CONTAINS(reply, "Line 1 understood");
        CONTAINS(reply, "Line 2 refused");
    }
};

SUITE(HobbyistOrdersTest)

} // namespace hobbyist_orders_test

#include "hobbyist_orders_test.moc"
