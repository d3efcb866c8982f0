#include "post/post_office.h"
#include "referee/audit.h"
#include "referee/corrections.h"
#include "referee/loose_ends.h"
#include "referee/own_campaign.h"
#include "support/files.h"
#include "support/game.h"
#include "support/paths.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QDropEvent>
#include <QProcess>

using namespace bg;
using namespace bg::test;

namespace inbox_test {

const QString vale = fixture("vale.toml");

QByteArray mail(const QByteArray& headers, const QByteArray& body)
{
    return QByteArray("From: \"E, lves\" <Elves@example.org>\nDate: Fri, 25 Dec 2026\nMIME-Version: 1.0\n" + headers
                      + "\n\n" + body)
        .replace("\n", "\r\n");
}

// Battle 1 is Elves against Orcs, and battle 2 Elves against Trolls.
void startTwoBattles(const QString& path)
{
    const Game game(Sketch()
                        .army("One", "Elves", "0303", "hero 100, spears 900")
                        .army("Foe", "Orcs", "0303", "spears 800")
                        .army("Two", "Elves", "0707", "hero 100, spears 700")
                        .army("Other", "Trolls", "0707", "spears 800")
                        .town("Prize", "0303", 9, "Orcs"));
    CampaignFile::create(path, game.state, game.last);
}

class InboxTest : public QObject {
    Q_OBJECT

private slots:
    void pasteAnswerReplyAndReadAgainAfterUndo()
    {
        WindowDriver gm(vale);
        gm.click("paste-orders");
        gm.type("text", "Hi!\ngreen host to 0302\nGreen Host: dance");
        QTRY_VERIFY(gm.textOf("status").contains("From Elves"));
        QVERIFY(gm.state().orders.empty());
        gm.click("accept");
        for (const char* part : {"Ignored: Hi!", "✓ Green Host: move 0302", "✗ Green Host: dance"})
            CONTAINS(gm.textOf("answer"), part);
        QCOMPARE(gm.workspace().scene().routes.size(), 1);
        QCOMPARE(gm.textOf("late"), "No orders yet from: Orcs, Dwarves, Aztecs.");
        gm.click("copy-reply");
        CONTAINS(QApplication::clipboard()->text(), "Line 3 refused");
        gm.type("text", "commander: hold");
        gm.click("accept");
        CONTAINS(gm.textOf("problem"), "whose");
        gm.click("close");

        gm.trigger("undo");
        gm.click("read-again");
        QCOMPARE(gm.state().orders.size(), 1);
        QCOMPARE(gm.workspace().session().file().receivedTexts().size(), 1);
        QVERIFY(!gm.findWidget("read-again"));
    }

    void thePreviewSaysWhatIsMissing()
    {
        WindowDriver gm(vale);
        const PlayerId orcs{"player/Orcs"};
        gm.workspace().session().perform(
            setupProposal("Orcs", [&](Draft& draft) { draft.state.players.at(orcs).hasCaretaker = true; }));
        gm.paste("Green Host: hold");
        CONTAINS(gm.textOf("turn"), "a caretaker plays");
        QCOMPARE(gm.textOf("late"), "No orders yet from: Dwarves, Elves, Aztecs. A caretaker plays for: Orcs.");
        gm.click("resolve-turn");
        CONTAINS(gm.textOf("awaited"), "No orders yet from: Dwarves");
        CONTAINS(gm.textOf("problem"), "has not been accepted");
        gm.click("confirm");
        QCOMPARE(gm.textOf("text"), "Green Host: hold");
    }

    void addressesAreOneStepAndTheReplyIsInTheSendersLanguage()
    {
        WindowDriver gm(vale);
        const State before = gm.state();
        gm.trigger("packs");
        gm.click("addresses");
        gm.type("email-Elves", "elves@example.org");
        gm.type("email-Orcs", "orcs at home");
        gm.choose("language-Elves", "Deutsch");
        gm.click("confirm");
        CONTAINS(gm.textOf("problem"), "Orcs: ");
        QVERIFY(gm.state() == before);
        gm.type("email-Orcs", "orcs@example.org");
        gm.click("confirm");
        QCOMPARE(gm.state().players.at({"player/Orcs"}).email, "orcs@example.org");
        gm.click("paste-orders");
        gm.paste("Green Host: move 0302");
        gm.click("accept");
        gm.click("copy-reply");
        CONTAINS(gm.textOf("answer"), "Green Host: move 0302");
        CONTAINS(QApplication::clipboard()->text(), "Zeile 1");
        gm.trigger("undo");
        gm.trigger("undo");
        QVERIFY(gm.state() == before);
    }

    void droppedFilesFindTheirPlayers()
    {
        WindowDriver gm(vale);
        QVERIFY(biggame::Referee(gm.path()).editPlayer("Elves", {.email = "elves@example.org"}, "new").ok);
        gm.workspace().session().refresh();
        writeBytes(gm.folder() + "/a.eml", mail("Subject: Re: turn 1", "commander: move 0101"));
        writeBytes(gm.folder() + "/b.txt", "> # from Orcs\n> turn 1\ncommander: move 0801");
        gm.click("paste-orders");
        gm.drop("inbox", {"a.eml", "b.txt"});
        QCOMPARE(gm.textOf("late"), "No orders yet from: Dwarves, Aztecs.");
        gm.choose("view-as", "Orcs");
        QVERIFY(!gm.findWidget("inbox"));
    }

    void aTextThatIsNotAcceptedWaitsOutOfSightWhileAPlayerLooks()
    {
        WindowDriver gm("big-game");
        gm.click("paste-orders");
        gm.paste("Silver Host: hold");
        gm.choose("view-as", "Orcs");
        QVERIFY(!gm.findWidget("inbox"));
        gm.choose("view-as", "the GM");
        CONTAINS(gm.textOf("text"), "Silver Host: hold");
        QTest::keyClick(&gm.find("text"), Qt::Key_Escape);
        QCOMPARE(gm.dialog(), "discard-changes");
    }

    void thePacksStayInTheFolderThatWasNamedInAnotherLanguage()
    {
        WindowDriver gm(vale);
        QVERIFY(QDir(gm.folder()).mkdir("test Pakete"));
        gm.click("write-packs");
        QVERIFY(QFile::exists(gm.folder() + "/test Pakete/turn 1/Elves/report.pdf"));
    }

    void oneClickWritesThePacksAndAnotherTheirRevisions()
    {
        WindowDriver gm(vale);
        gm.click("write-packs");
        QVERIFY(QFile::exists(gm.folder() + "/test packs/turn 1/Elves/report.pdf"));
        QVERIFY(!gm.findWidget("write-packs"));
        QVERIFY(biggame::Referee(gm.path()).editArmy("Jaguar", {.hex = "0506"}, "misplaced").ok);
        QTRY_VERIFY(gm.textOf("turn").contains("Packs out of date: Aztecs."));
        gm.click("write-packs");
        QCOMPARE(
            QDir(gm.folder() + "/test packs/turn 1, correction 1").entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
            QStringList{"Aztecs"});

        gm.trigger("handover");
        gm.type("email", "new@example.org");
        gm.click("confirm");
        CONTAINS(bytesOf(gm.folder() + "/test packs/handover/Orcs/mail.eml"),
                 "\r\nX-Unsent: 1\r\nX-Uniform-Type-Identifier: com.apple.mail-draft\r\n");
        gm.trigger("chronicle");
        gm.click("early");
        gm.click("confirm");
        QVERIFY(QFile::exists(gm.folder() + "/test packs/chronicle/chronicle.pdf"));
    }

    void amendingOneResultIsAsIfItHadBeenEnteredSo()
    {
        const QTemporaryDir folder;
        const TableResult wrong{Role::Attacker, {"A1", "A2"}, {{"D1", Fate::Captured}}};
        const TableResult right{Role::Defender, {"A3"}, {{"A1", Fate::Killed}}};
        const TableResult second{Role::Attacker, {"A1", "D1"}};
        const GmHand hand{{{"casualty", {}, 1}}};
        const auto night = [&](const QString& name, const TableResult& first) {
            startTwoBattles(folder.filePath(name));
            auto session = std::make_unique<Session>(folder.filePath(name));
            session->perform(resultProposal(1, first, hand));
            session->perform(resultProposal(2, second, hand));
            return session;
        };
        const auto amended = night("amended", wrong);
        QCOMPARE(amendableBattles(*amended), std::vector({1, 2}));
        amended->perform(reopenProposal(*amended, 1, "misread the slip"));
        amended->perform(resultProposal(1, right, hand));
        QVERIFY(amended->state() == night("right", right)->state());
        QCOMPARE(audit(amended->file()).problems, QStringList());

        QVERIFY(biggame::Referee(folder.filePath("amended")).editArmy("One", {.units = {"Spears=5"}}, "plague").ok);
        REFUSED(amended->perform(reopenProposal(*amended, 1, "again")), "changed One");
        amended->perform(turnProposal(amended->state()));
        REFUSED(reopenProposal(*amended, 2, "late"), "since the last turn");
    }

    void ordersKeptForAResultAreReadAgainAfterItsAmendment()
    {
        const QTemporaryDir folder;
        startTwoBattles(folder.filePath("a"));
        Session session(folder.filePath("a"));
        session.receiveOrders(PlayerId{"player/Orcs"}, "Foe: move 0101");
        const std::set<QString> all{"D1", "D2", "D3", "D4", "D5", "D6", "D7", "D8"};
        session.perform(resultProposal(1, {Role::Attacker, all}, {{{"casualty", {}, 1}}}));
        QVERIFY(session.state().orders.empty());
        session.perform(reopenProposal(session, 1, "wrong battle"));
        session.perform(resultProposal(1, {Role::Defender}));
        QCOMPARE(session.state().orders.size(), 1);
    }

    void aKeptLineIsALooseEndWhileTheResultRefusesIt()
    {
        const QTemporaryDir folder;
        startTwoBattles(folder.filePath("a"));
        Session session(folder.filePath("a"));
        const auto open = [&] { return withLooseEnds({}, session).text; };
        session.receiveOrders(PlayerId{"player/Orcs"}, "Foe: move 9999");
        session.receiveOrders(PlayerId{"player/Orcs"}, "Foe:   move 0101");
        QCOMPARE(open(), "");
        const std::set<QString> all{"D1", "D2", "D3", "D4", "D5", "D6", "D7", "D8"};
        session.perform(resultProposal(1, {Role::Attacker, all}, {{{"casualty", {}, 1}}}));
        CONTAINS(open(), "Orcs: “Foe: move 0101” is refused. ");
        LACKS(open(), "9999");
        session.undo();
        QCOMPARE(open(), "");
        session.redo();
        QCOMPARE(looseEnds(session).size(), 1);
        session.perform(reopenProposal(session, 1, "wrong battle"));
        QCOMPARE(open(), "");
        session.perform(resultProposal(1, {Role::Defender}));
        QCOMPARE(open(), "");
    }

    void theOrderThatARefusalSuggestedMendsIt()
    {
        const QTemporaryDir folder;
        const Game game(
            Sketch().army("March Lances", "Elves", "0303", "spears 900").army("Guard", "Elves", "0304", "spears 100"));
        CampaignFile::create(folder.filePath("a"), game.state, game.last);
        Session session(folder.filePath("a"));
        session.receiveOrders(PlayerId{"player/Elves"}, "March Lancers: move 0305\nSilver Hoard: hold");
        session.receiveOrders(PlayerId{"player/Elves"}, "Guard: move 0305");
        CONTAINS(withLooseEnds({}, session).text, "Did you mean March Lances?");
        session.receiveOrders(PlayerId{"player/Elves"}, "March Lances: move 0305");
        QCOMPARE(looseEnds(session).size(), 1);
        CONTAINS(withLooseEnds({}, session).text, "Silver Hoard");
    }

    void aKeptOrderMendsALineRefusedBeforeTheBattle()
    {
        const QTemporaryDir folder;
        const Game game(Sketch()
                            .army("One", "Elves", "0303", "spears 900")
                            .army("Foe", "Orcs", "0304", "spears 800")
                            .army("Far", "Orcs", "0707", "spears 800"));
        CampaignFile::create(folder.filePath("a"), game.state, game.last);
        Session session(folder.filePath("a"));
        session.receiveOrders(PlayerId{"player/Orcs"}, "Far: move 0708 if it's empty");
        session.receiveOrders(PlayerId{"player/Elves"}, "One: move 0304");
        session.perform(turnProposal(session.state()));
        QCOMPARE(looseEnds(session).size(), 1);
        QVERIFY(session.receiveOrders(PlayerId{"player/Orcs"}, "Far: move 0708").lines.front().isHeld);
        session.perform(resultProposal(1, {Role::Defender}));
        QCOMPARE(session.state().orders.size(), 1);
        QCOMPARE(looseEnds(session).size(), 0);
    }

    void amendingFromTheWindowAndTheCommandLine()
    {
        WindowDriver gm;
        const QString path = gm.folder() + "/two.biggame";
        startTwoBattles(path);
        QVERIFY(biggame::Referee(path).result(1, {"attacker"}).ok);
        QCOMPARE(QProcess::execute(program(), {"amend", path, "1", "--reason", "x", "--winner", "defender"}), 0);
        gm.window().openCampaign(path);
        WindowDriver::settle();
        QCOMPARE(Game(gm.state()).owner("Prize"), "Orcs");
        gm.trigger("amend");
        gm.type("reason", "it was the other way round");
        gm.click("confirm");
        for (const char* name : {"winner-attacker", "preview", "confirm"})
            gm.click(name);
        QCOMPARE(Game(gm.state()).owner("Prize"), "Elves");
    }
};

SUITE(InboxTest)

} // namespace inbox_test

#include "inbox_test.moc"
