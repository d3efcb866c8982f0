#include "referee/loose_ends.h"
#include "support/game.h"
#include "support/own_campaign.h"
#include "support/paths.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace bg;
using namespace bg::test;

namespace sorting_test {

struct Outcome {
    int status = 0;
    QString printed;
    QString complaint;
};

QByteArray mailFrom(const QByteArray& address, const QByteArray& body)
{
    return "From " + address + " Mon Jan  4 19:00:00 2027\nFrom: " + address + "\nMIME-Version: 1.0\n\n" + body
           + "\n\n";
}

// As WhatsApp exports it.
QByteArray said(int minute, const QByteArray& words, int daysAgo = -1)
{
    return QDate::currentDate().addDays(-daysAgo).toString("dd.MM.yy").toLatin1()
           + ", 19:" + QByteArray::number(10 + minute) + " - " + words + '\n';
}

// The post on the command line. In the Vale, Pat plays the Elves and Robin the Orcs.
class SortingTest : public QObject {
    Q_OBJECT

    std::optional<Desk> m_desk;

    Outcome run(const QString& command, const QStringList& arguments = {}, QByteArray input = {})
    {
        QBuffer in(&input);
        in.open(QIODevice::ReadOnly);
        Outcome outcome;
        QTextStream out(&outcome.printed);
        QTextStream err(&outcome.complaint);
        outcome.status = runCommandLine(QStringList{command, m_desk->path()} + arguments, {in, out, err});
        return outcome;
    }

    Outcome read(const QByteArray& text, const QStringList& more = {})
    {
        return run("inbox", QStringList{"--read", "-"} + more, text);
    }

    QString endOf(const QString& army)
    {
        const Game game(m_desk->state());
        for (const Order& order : game.state.orders) {
            if (order.piece == pieceOf(game.army(army).id) && !order.waypoints.empty())
                return hexNumber(game.state.map, order.waypoints.back());
        }
        return "none";
    }

    QString open() { return withLooseEnds({}, Session(m_desk->path())).text; }

    void start(const QString& scenario) { Session::create(m_desk.emplace().path(), scenario, "1"); }

private slots:
    void init()
    {
        start(fixture("vale.toml"));
        const biggame::Referee referee(m_desk->path());
        QVERIFY(referee.editPlayer("Elves", {.person = "Pat", .email = "elves@example.org"}, "new").ok);
        QVERIFY(referee.editPlayer("Orcs", {.person = "Robin"}, "new").ok);
    }

    void whatRealProgramsSend_data()
    {
        QTest::addColumn<QStringList>("orders");
        const QString royal = "Royal Army: move 1812";
        for (const char* file :
             {"attached-octet.eml", "dotted-header.eml", "flowed-emptyquote.eml", "forwarded.eml", "outlook-en.eml",
              "outlook-html.eml", "outlook-mac-de.eml", "outlook-saved-de.txt", "pasted-en.txt"})
            QTest::newRow(file) << QStringList{royal};
        QTest::newRow("second-reply.eml") << QStringList{royal, "March Lances: move 1113"};
        QTest::newRow("html-after-div.eml") << QStringList{royal, "March Lances: move 1113"};
        QTest::newRow("gmail-wrapped.eml")
            << QStringList{"Royal Army: split The Vanguard of the North: Champion, Yeomen, Household 200"};
        QTest::newRow("latin9.eml") << QStringList{"Royal Army: split Cœur de Lion: Pikes"};
        QTest::newRow("two.mbox") << QStringList{"Royal Army: move 1611"};
        QTest::newRow("ashford-table.eml") << QStringList{"Silver Host: move 0403", "diplomat: move 0205"};
        QTest::newRow("ashford-struck-out.txt") << QStringList{"Silver Host: move 0303"};
        QTest::newRow("ashford-wrapped.txt") << QStringList{
            "Silver Host: move Black Tower via 0303, 0403, 0402, 0401, 0501, 0601, 0701, 0801, 0802, 0803"};
    }

    // The file must leave the same orders as their plain form does.
    void whatRealProgramsSend()
    {
        QFETCH(QStringList, orders);
        const QString file = QTest::currentDataTag();
        const bool isAshford = file.startsWith("ashford");
        const QString player = isAshford ? "Elves" : "Crown";
        start(isAshford ? fixture("ashford.toml") : "big-game");
        Game plain(m_desk->state());
        plain.order(player, orders.join(u'\n'));
        const Outcome outcome = run("orders", {"--player", player, fixture("orders/" + file)});
        QCOMPARE(outcome.complaint, "");
        QCOMPARE(outcome.status, 0);
        const auto moves = [](const State& state) {
            std::map<std::pair<Piece, Verb>, Order> given;
            for (Order order : state.orders) {
                order.id.clear();
                order.sequence = 0;
                if (order.verb != Verb::Hold)
                    given[{order.piece, order.verb}] = order;
            }
            return given;
        };
        QVERIFY2(moves(m_desk->state()) == moves(plain.state), qPrintable(outcome.printed));
    }

    void proseLineByLine()
    {
        start(fixture("ashford.toml"));
        const QStringList lines =
            QString::fromUtf8(bytesOf(fixture("orders/ashford-prose.txt"))).trimmed().split(u'\n');
        const QStringList meanings{"Silver Host: move 0603", "Silver Host: hold", "Silver Host: move 0403",
                                   "Silver Host: move 0402", "commander: move 0303"};
        QCOMPARE(lines.size(), meanings.size());
        for (qsizetype i = 0; i < lines.size(); ++i)
            CONTAINS(readOrders(Game(m_desk->state()).view("Elves"), lines[i]).understood.join(u'\n'), meanings[i]);
    }

    void anAttachmentThatCannotBeReadStaysInSight()
    {
        start("big-game");
        const Outcome outcome = run("orders", {"--player", "Crown", fixture("orders/attached-pdf.eml")});
        CONTAINS(outcome.printed, "orders.pdf could not be read");
        CONTAINS(outcome.complaint, "orders.pdf");
        CONTAINS(run("inbox").printed, "1. Crown: the attachment orders.pdf could not be read.");
        const Outcome picture =
            run("orders", {"--player", "Crown", "-"}, "MIME-Version: 1.0\nContent-Type: image/png; name=a.png\n\nx");
        QCOMPARE(picture.status, 1);
        CONTAINS(picture.complaint, "no text");
        CONTAINS(open(), "a.png");
    }

    void aChatIsSortedAndEachIsAnsweredAlone()
    {
        const QByteArray chat = said(0, "Pat added Robin") + said(1, "Pat: Green Host: move 0302")
                                + said(2, "Orcs: Grey Horde: move 0303") + said(3, "GM: Green Host: move 0101")
                                + said(4, "Alex: nice weather") + said(5, "Robin: thanks")
                                + said(6, "Pat: Green Host: move 0301");
        const QByteArray before = bytesOf(m_desk->path());
        const Outcome check = read(chat, {"--check", "--json"});
        QVERIFY(bytesOf(m_desk->path()) == before);
        const Outcome outcome = read(chat, {"--json"});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.printed, check.printed);
        QCOMPARE(endOf("Green Host") + u' ' + endOf("Grey Horde"), "0301 0303");
        const QJsonValue senders = QJsonDocument::fromJson(outcome.printed.toUtf8())["senders"];
        QCOMPARE(senders[0]["player"].toString(), "Elves");
        CONTAINS(senders[0]["reply"].toString(), "A later message takes its place");
        LACKS(senders[0]["reply"].toString(), "Grey Horde");
        LACKS(senders[1]["reply"].toString(), "Green Host");
        QCOMPARE(Session(m_desk->path()).file().receivedTexts().size(), 3);
        QCOMPARE(open(), "");
    }

    void ordersTakesOnlyThatPlayersMessagesFromAChat()
    {
        const Outcome outcome = run("orders", {"--player", "Elves", "-"},
                                    said(1, "Pat: commander: move 0101") + said(2, "Robin: commander: move 0801"));
        LACKS(outcome.printed, "0801");
        CONTAINS(outcome.printed, "0101");
        CONTAINS(outcome.complaint, "also has some from: Robin");

        // Under a name that is not known yet, and with nobody else in it.
        const Outcome strange = run("orders", {"--player", "Elves", "-"},
                                    said(1, "rocky: Green Host: move 0301") + said(2, "Robin: commander: move 0801"));
        QCOMPARE(endOf("Green Host"), "0301");
        LACKS(strange.printed, "0801");
        const Outcome alone = run("orders", {"--player", "Elves", "-"},
                                  said(1, "Pat: Green Host: move 0302") + said(2, "Pat: more.pdf (file attached)"));
        QCOMPARE(endOf("Green Host"), "0302");
        CONTAINS(alone.printed, "more.pdf could not be read");
    }

    void aCheckReadsEachMessageAfterTheOnesBefore()
    {
        const Outcome outcome =
            read(said(1, "Pat: Green Host: split Van: Scouts") + said(2, "Pat: Van to 0302"), {"--check"});
        QCOMPARE(outcome.status, 0);
        CONTAINS(outcome.printed, "Van: move 0302");
    }

    void anUnknownSenderWaitsAndIsToldOnce()
    {
        const Outcome outcome = read(said(1, "🐉: Green Host: move 0302") + said(2, "Robin: Grey Horde: move 0303"));
        QCOMPARE(outcome.status, 1);
        CONTAINS(outcome.complaint, "would fit Elves");
        QCOMPARE(endOf("Green Host") + u' ' + endOf("Grey Horde"), "none 0303");
        CONTAINS(open(), "who 🐉 is");
        QCOMPARE(run("inbox", {"--sender", "🐉=Elves"}).status, 0);
        QCOMPARE(endOf("Green Host") + open(), "0302");
        QCOMPARE(read(said(3, "🐉: Green Host: move 0301")).status, 0);
        QCOMPARE(endOf("Green Host"), "0301");
        QCOMPARE(read(said(4, "🐉: Green Host: move 0201"), {"--sender", "🐉=none"}).status, 0);
        QCOMPARE(endOf("Green Host"), "0301");
        run("inbox", {"--sender", "🐉="});
        QCOMPARE(read(said(5, "🐉: Purple Band: move 0201")).status, 1);
        QCOMPARE(read(said(4, "🐉: Green Host: move 0201")).status, 1);
    }

    void theSameChatAgainRevivesNothing()
    {
        const QByteArray chat = said(1, "Pat: Green Host: move 0302");
        read(chat);
        run("orders", {"--player", "Elves", "-"}, "Green Host: move 0301");
        CONTAINS(read(chat).printed, "left out, as read before or sent before this turn: 1");
        QCOMPARE(endOf("Green Host"), "0301");
        read(chat, {"--again"});
        QCOMPARE(endOf("Green Host"), "0302");
        // An earlier message that turns up late does not get the last word.
        read(said(0, "Pat: Green Host: move 0201") + chat);
        QCOMPARE(endOf("Green Host"), "0302");
    }

    void anExportOfEarlierTurnsRevivesNothing()
    {
        read("Pat — 19:00\nGreen Host: move 0302");
        run("turn");
        const Outcome outcome = read(
            "Robin — " + QDate::currentDate().addDays(-3).toString("dd.MM.yyyy").toLatin1()
            + " 18:00\nGrey Horde: move 0303\nPat — 18:00\nGreen Host: move 0201\nPat — 19:00\nGreen Host: move 0302\n"
              "Pat — 20:00\ncommander: move 0101");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(endOf("Green Host") + u' ' + endOf("Grey Horde"), "none none");
        QCOMPARE(m_desk->state().orders.size(), 1);
    }

    void formsAndMailboxesAreSortedToo()
    {
        const Outcome forms = read("# from Elves\nturn 1\nGreen Host: move 0302\n# from here on, slowly\n\n# von "
                                   "Orcs\nturn 1\nGrey Horde: move 0303\n"
                                   "# from Gnomes\nturn 1\nGnome Host: hold");
        QCOMPARE(forms.status, 1);
        QCOMPARE(endOf("Green Host") + u' ' + endOf("Grey Horde"), "0302 0303");
        QCOMPARE(forms.printed.count("=="), 6);
        CONTAINS(open(), "who Gnomes is");

        QCOMPARE(read(mailFrom("ELVES@example.org", "Green Host: move 0301")
                      + mailFrom("r@example.org", "# from Orcs\nGrey Horde: move 0304")
                      + mailFrom("shop@example.org", "Buy now"))
                     .status,
                 0);
        QCOMPARE(endOf("Green Host") + u' ' + endOf("Grey Horde"), "0301 0304");
        QCOMPARE(read(mailFrom("stranger@example.org", "Green Host: move 0201")).status, 1);
        QCOMPARE(endOf("Green Host"), "0301");
    }

    void signsOfAnotherSenderAreForTheGmAlone()
    {
        const Outcome mail = run("orders", {"--player", "Orcs", "-"}, mailFrom("elves@example.org", "commander: hold"));
        QCOMPARE(mail.status, 0);
        CONTAINS(mail.complaint, "sent by elves@example.org, who plays Elves");
        LACKS(mail.printed, "Elves");
        CONTAINS(run("orders", {"--player", "Orcs", "-"}, "# from Elves\ncommander: hold").complaint,
                 "headed as from Elves");
        CONTAINS(read(mailFrom("x@example.org", "# from Elves\ncommander: hold")).complaint,
                 "not that player's address");
        QCOMPARE(open().count("A text read as from"), 3);
        QCOMPARE(run("inbox", {"--dismiss", "9"}).status, 1);
        run("inbox", {"--dismiss", "2"});
        LACKS(open(), "headed");
        run("inbox", {"--dismiss", "all"});
        QCOMPARE(open(), "");
    }

    void aRefusedLineStaysUntilItsPieceIsOrdered()
    {
        QVERIFY(biggame::Referee(m_desk->path()).editPlayer("Elves", {.language = "de"}, "new").ok);
        const auto tell = [&](const QByteArray& text) { return run("orders", {"--player", "Elves", "-"}, text); };
        tell("Green Host: move 9999");
        tell("Green Host: move 9999\ncommander: hold");
        QCOMPARE(open().count("Elves: “Green Host: move 9999” is refused."), 1);
        LACKS(open(), "Karte");
        tell("Green Host:\ncommander: hold");
        CONTAINS(open(), "9999");
        tell("Green Host: move 0302");
        LACKS(open(), "9999");
        run("undo");
        CONTAINS(open(), "9999");
        run("turn");
        CONTAINS(open(), "From turn 1: Elves");
    }

    void anAfterthoughtInAChatIsAnsweredAndStaysInSight()
    {
        QString printed = read(said(1, "Pat: Green Host to 0302") + said(2, "Pat: sorry I meant 0301")
                               + said(3, "rocky: Grey Horde to 0303") + said(4, "rocky: scratch that")
                               + said(5, "Alex: oops, my mistake"))
                              .printed;
        read(said(6, "rocky: make that 0304"));
        printed += run("inbox", {"--sender", "rocky=Orcs"}).printed;
        for (const QString words : {"sorry I meant 0301", "scratch that", "make that 0304"}) {
            CONTAINS(printed, "refused: “" + words);
            CONTAINS(open(), words + "” is refused");
        }
        LACKS(open(), "Alex");
        QCOMPARE(endOf("Green Host") + u' ' + endOf("Grey Horde"), "0302 0303");
    }

    void linesPassedOnByAnotherGoWhenTheirOwnerGivesThem()
    {
        run("orders", {"--player", "Elves", "-"}, "Iron Band: hold\nGrey Horde: move 0303\ncommander: move 9999");
        QCOMPARE(open().count("is refused"), 3);
        run("orders", {"--player", "Orcs", "-"}, "Grey Horde: move 0303\ncommander: hold");
        run("orders", {"--player", "Dwarves", "-"}, "Iron Band: hold");
        QCOMPARE(open().count("is refused"), 1);
        CONTAINS(open(), "9999");
        run("undo");
        CONTAINS(open(), "Iron Band");
    }

    void theReplyToAnothersFormSaysWhoseOrdersItWasReadAs()
    {
        const QByteArray form = mailFrom("elves@example.org", "# from Dwarves\ncommander: hold");
        const QString note = "headed as from Dwarves, but was read as from Elves";
        CONTAINS(read(form, {"--check"}).printed, note);
        CONTAINS(read(form).printed, note);
        LACKS(read("# from Orcs\ncommander: hold").printed, "headed");
    }

    void theTurnsPreviewListsTheLooseEnds()
    {
        LACKS(run("turn", {"--preview"}).printed, "Loose ends");
        run("orders", {"--player", "Elves", "-"}, "Green Host: move 9999");
        CONTAINS(run("turn", {"--preview"}).printed, "1. Elves: “Green Host: move 9999” is refused.");
        const QJsonDocument json = QJsonDocument::fromJson(run("turn", {"--preview", "--json"}).printed.toUtf8());
        QCOMPARE(json["loose_ends"][0]["kind"].toString(), "refused-line");
    }

    void onlyAnOrderThatIsGoneIsCalledReplaced()
    {
        const Outcome outcome = read(said(1, "Pat: Green Host: move 0302") + said(2, "Pat: Green Host keep going")
                                     + said(3, "Pat: thanks"));
        QCOMPARE(endOf("Green Host"), "0302");
        LACKS(outcome.printed, "takes its place");
    }

    void nothingIsStoredOfAPostPastTheLimits()
    {
        const Outcome outcome =
            read(said(1, "Pat: Green Host: move 0302") + said(2, "Robin: " + QByteArray(largestOrderText + 1, 'x')));
        CONTAINS(outcome.complaint, "The text from Robin is larger than the limit");
        QCOMPARE(endOf("Green Host"), "none");
    }
};

SUITE(SortingTest)

} // namespace sorting_test

#include "sorting_test.moc"
