#include "portal/club_night.h"
#include "post/portal/portal_desk.h"
#include "post/post_office.h"
#include "referee/biggame.h"
#include "support/paths.h"
#include "support/process.h"

#include <QRegularExpression>
#include <QStringEncoder>

#include <deque>

using namespace bg;
using namespace bg::test;

namespace portal_test {

const QString march = "Silver Host: move 0303";

class PortalTest : public QObject {
    Q_OBJECT

    QString elves(const QString& verb = {}) const { return m_club->link("Elves") + verb; }

    std::unique_ptr<Desk> m_desk;
    std::unique_ptr<ClubNight> m_club;

private slots:
    void init()
    {
        m_desk = std::make_unique<Desk>();
        Session::create(m_desk->path(), fixture("ashford.toml"), "1");
        m_club = std::make_unique<ClubNight>(m_desk->path());
    }

    void cleanup() { m_club.reset(); }

    void servesOnlyWhatIsIssued()
    {
        CONTAINS(m_club->get(elves()).body(), "not issued anything");
        QCOMPARE(m_club->post(elves("orders"), march).status(), 409);
        m_club->run("packs", {"--out", m_desk->path("packs")});
        const Served first = m_club->get(elves());
        const QByteArray file = bytesOf(m_desk->path("packs/Elves/report.html"));
        QVERIFY(first.body().endsWith(file.mid(file.indexOf("</head>"))));
        QCOMPARE(m_club->get(elves("news")).body(), bytesOf(m_desk->path("packs/news.html")));
        const QByteArray news = m_club->get(m_club->link()).bytes;
        QCOMPARE(statusesOf(m_club->post(elves("orders"), march)), "understood");

        m_club->run("turn");
        QCOMPARE(m_club->get(elves()).bytes, first.bytes);
        QCOMPARE(m_club->get(m_club->link()).bytes, news);
        QCOMPARE(m_club->get(elves("state")).json()["open"], false);
        for (const char* verb : {"orders", "check"}) {
            const Served late = m_club->post(elves(verb), march);
            QCOMPARE(late.status(), 409);
            QCOMPARE(statusesOf(late), "");
        }
        QCOMPARE(m_club->textsReceived(), 1);

        m_club->issue();
        CONTAINS(m_club->get(elves()).body(), "Turn 2");
        CONTAINS(m_club->get(m_club->link()).body(), "Turn 2");
        QCOMPARE(statusesOf(m_club->post(elves("orders"), "turn 1\n" + march)).count("understood"), 0);
        QCOMPARE(statusesOf(m_club->post(elves("orders"), "turn 2\nSilver Host: hold")), "understood understood");
    }

    void aTurnResolvedAnewIsUnseenUntilItIsIssued()
    {
        const auto isOpen = [&](const QString& player) {
            return m_club->get(m_club->link(player) + "state").json().value("open");
        };
        m_club->run("turn");
        m_club->issue();
        m_club->run("undo");
        QCOMPARE(isOpen("Elves"), false);
        m_club->run("redo");
        QCOMPARE(isOpen("Elves"), true);
        m_club->run("undo");
        m_club->run("turn");
        QCOMPARE(isOpen("Elves"), false);
        CONTAINS(m_club->run("packs", {"--out", m_desk->path("none"), "--changed"}), "No pack has changed");
        QVERIFY(!QFileInfo::exists(m_desk->path("none")));
        QCOMPARE(isOpen("Elves"), true);
        m_club->run("undo");
        m_club->run("note", {"Only for you.", "--to", "Elves"});
        m_club->run("turn");
        QCOMPARE(isOpen("Elves"), false);
        QCOMPARE(isOpen("Orcs"), false);
        LACKS(m_club->get(elves()).body(), "Only for you.");
        const Session session(m_club->path);
        std::vector<PackStatus> packs = packStatuses(session);
        std::erase_if(packs, [](const PackStatus& pack) { return !packName(pack).startsWith("Dwarves"); });
        issueWithoutFolder(session, packs);
        QCOMPARE(isOpen("Dwarves"), true);
        QCOMPARE(isOpen("Elves"), false);
        LACKS(m_club->run("packs", {"--out", m_desk->path("packs"), "--changed"}), "Orcs");
        QCOMPARE(isOpen("Orcs"), true);
        CONTAINS(m_club->get(elves()).body(), "Only for you.");
    }

    void answersAsTheCommandDoes()
    {
        m_club->issue();
        const QString text = "Hello!\n" + march + "\nSilvre Hots: hold\nRed Horde: move 0101\nto GM: Grüße";
        const QJsonObject expected = biggame::run("orders", {m_club->path, "--player", "Elves",
                                                             m_desk->write("a.txt", text.toUtf8()), "--check"})
                                         .json;
        QCOMPARE(m_club->post(elves("check"), text).json(), expected);
        QCOMPARE(m_club->textsReceived(), 0);
        const Served served = m_club->post(elves("orders"), text);
        QCOMPARE(served.json(), expected);
        QCOMPARE(statusesOf(served), "ignored understood refused refused understood");
        QCOMPARE(m_desk->state().orders.size(), 1);
        CONTAINS(m_club->run("inbox"), "Silvre Hots");
        CONTAINS(m_club->get(elves("state")).body(), "Silver Host: move 0303");
        LACKS(m_club->get(m_club->link("Dwarves") + "state").body(), "Silver Host");

        m_club->run("edit-player", {"Elves", "--language", "de", "--reason", "test"});
        CONTAINS(m_club->post(elves("check"), march).body(), "ziehe nach");
    }

    void readsABodyHoweverItIsSent()
    {
        m_club->issue();
        const QByteArray text = "# " + QByteArray(900, 'x').append("\n# ").repeated(12) + "\r\n" + march.toUtf8();
        const QByteArray start = "POST " + elves("check").toUtf8() + " HTTP/1.1\r\n";
        const auto lastStatus = [](const Served& served) { return statusesOf(served).section(u' ', -1); };
        for (const QByteArray& request :
             {posting(elves("check"), text, "Content-Type: application/x-www-form-urlencoded\r\n"),
              posting(elves("check?from=script"),
                      QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(march)),
              start + "Transfer-Encoding: chunked\r\n\r\n6\r\nSilver\r\n10\r\n Host: move 0303\r\n0\r\n\r\n"})
            QCOMPARE(lastStatus(m_club->send(request)), "understood");

        const QByteArray request = posting(elves("check"), march.toUtf8());
        Call dribbler(m_club->portal.port(), {});
        for (const char byte : request) {
            dribbler.say(QByteArray(1, byte));
            QThread::usleep(200);
        }
        QCOMPARE(lastStatus(dribbler.answer()), "understood");

        Call polite(m_club->portal.port(), start + "Expect: 100-continue\r\nContent-Length: 22\r\n\r\n");
        QVERIFY(polite.waitForReadyRead());
        CONTAINS(polite.readAll(), "100 Continue");
        polite.say(march.toUtf8());
        QCOMPARE(lastStatus(polite.answer()), "understood");

        QCOMPARE(m_club->send(posting(elves("orders"), bytesOf(m_club->path).left(4000))).status(), 400);
        QCOMPARE(m_club->send("Hello\r\n\r\n").status(), 400);
        QCOMPARE(m_club->textsReceived(), 0);
    }

    void anUnknownLinkLearnsNothing()
    {
        m_club->issue();
        const QString old = elves();
        const QString screen = m_club->link();
        const Served unknown = m_club->get("/");
        QCOMPARE(unknown.status(), 404);
        LACKS(unknown.bytes, "Ashford");
        QCOMPARE(m_club->get(old).status(), 200);
        QCOMPARE(m_club->get(old.chopped(1)).status(), 308);
        m_club->run("links", {"--new", "Elves", "--new-screen"});
        for (const QString& path : {old, old.chopped(1), old + "state", screen, QString("/p/"), QString("/p//"),
                                    elves().chopped(2) + u'/', elves("../../campaign"), m_club->link() + "orders"}) {
            QCOMPARE(m_club->get(path).bytes, unknown.bytes);
            QCOMPARE(m_club->post(path, march).bytes, unknown.bytes);
        }
        QCOMPARE(m_club->post(old + "orders", march).bytes, unknown.bytes);
        QCOMPARE(m_club->textsReceived(), 0);
        QProcess writer;
        writer.start("python3", {"-c",
                                 "import sqlite3, sys; file = sqlite3.connect(sys.argv[1]); "
                                 "file.execute('BEGIN IMMEDIATE'); print(flush=True); input()",
                                 m_club->path});
        QVERIFY(writer.waitForReadyRead(120'000));
        // It does not so much as ask for the lock.
        QCOMPARE(m_club->post(old + "orders", march).status(), 404);
        writer.write("\n");
        QVERIFY(writer.waitForFinished());
        for (const Served& served : {unknown, m_club->get(elves()), m_club->post(elves("check"), march)}) {
            CONTAINS(served.head(), "Cache-Control: no-store");
            CONTAINS(served.head(), "Referrer-Policy: no-referrer");
        }
    }

    void aLinkLastsTheCampaign()
    {
        m_club->run("turn");
        const QString leaked = elves();
        QVERIFY(QRegularExpression("^/p/[0-9a-z]{26}/$").match(leaked).hasMatch());
        Session::create(m_desk->path("twin"), fixture("ashford.toml"), "1");
        QVERIFY(ClubNight(m_desk->path("twin")).link("Elves") != leaked);
        m_club->run("turn");
        m_club->run("undo");
        QCOMPARE(elves(), leaked);

        const QString orcs = m_club->link("Orcs");
        const QJsonArray links =
            QJsonDocument::fromJson(m_club->run("links", {"--new", "elv", "--json"}).toUtf8())["links"].toArray();
        const QString link = elves();
        QVERIFY(link != leaked);
        QVERIFY(links.contains(QJsonObject{{"player", "Elves"}, {"path", link}}));
        QCOMPARE(links.size(), m_desk->state().players.size());
        // The first backup is older than any link, and the second holds the one that was replaced.
        for (const char* backup : {"1", "2"}) {
            m_club->run("restore", {backup});
            QCOMPARE(elves(), link);
            QCOMPARE(m_club->get(leaked).status(), 404);
        }

        writeBytes(m_club->path, "Not a campaign");
        m_club->run("restore", {"1"});
        QCOMPARE(elves(), link);

        m_club->run("handover", {"Elves", "--person", "A successor", "--out", m_desk->path("handover")});
        QCOMPARE(m_club->get(link).status(), 404);
        QCOMPARE(m_club->get(orcs).status(), 200);
        m_club->run("export-scenario", {"--out", m_desk->path("scenario.toml")});
        LACKS(m_club->run("show", {"--json"}) + bytesOf(m_desk->path("scenario.toml")), orcs.section(u'/', 2, 2));
    }

    void outlivesAHostOfRanges()
    {
        m_club->issue();
        const QByteArray ranges = " HTTP/1.1\r\nRange: bytes=" + QByteArray("0-1,").repeated(2000) + "\r\n\r\n";
        for (const char* address : {"orders", "check"})
            QVERIFY(m_club->send("POST " + elves(address).toUtf8() + ranges).status() > 0);
        QCOMPARE(m_club->get(elves()).status(), 200);
    }

    void refusesWhatIsPastItsLimits()
    {
        m_club->issue();
        const QString orders = elves("orders");
        const QByteArray start = "POST " + orders.toUtf8() + " HTTP/1.1\r\n";
        const QByteArray chunk = "1000\r\n" + QByteArray(0x1000, '#') + "\r\n";
        for (const QByteArray& request :
             {posting(orders, QByteArray(largestOrderText + 1, '#')), posting(orders, QByteArray(5'000'000, '#')),
              start + "Content-Length: 99999999999999999999999\r\n\r\n", start + QByteArray("A: b\r\n").repeated(9999),
              start + "Transfer-Encoding: chunked\r\n\r\n" + chunk.repeated(99),
              posting(orders, QByteArray("#\n").repeated(mostOrderLines))})
            QCOMPARE(m_club->send(request).status(), 413);
        QCOMPARE(m_club->textsReceived(), 0);

        const QByteArray largest = posting(orders, QByteArray(511, '#').append('\n').repeated(512));
        for (int sent = 0; sent < mostBytesOfOrdersInTurn / largestOrderText; ++sent)
            QCOMPARE(m_club->send(largest).status(), 200);
        QCOMPARE(m_club->send(largest).status(), 429);

        const QByteArray look = getting(elves("state"));
        int asked = 0;
        int status = 200;
        for (; asked < 5 * mostRequestsInMinute && status == 200; ++asked)
            status = m_club->send(look).status();
        QCOMPARE(status, 429);
        QVERIFY(asked > mostRequestsInMinute / 2);
        QCOMPARE(m_club->get(m_club->link("Orcs")).status(), 200);
    }

    void slowClientsHoldNobodyUp()
    {
        m_club->issue();
        const QByteArray half = posting(elves("orders"), march.toUtf8()).chopped(2);
        const ClubNight patient(m_club->path, {.connections = 20, .requestMilliseconds = 600'000});
        std::deque<Call> slow;
        while (slow.size() < 30)
            slow.emplace_back(patient.portal.port(), half);
        QCOMPARE(patient.get(elves()).status(), 200);
        QCOMPARE(slow.front().answer().bytes, "");
        QCOMPARE(patient.textsReceived(), 0);
        slow.back().say("03");
        QCOMPARE(statusesOf(slow.back().answer()), "understood");

        const ClubNight hasty(m_club->path, {.requestMilliseconds = 50});
        Call dribbler(hasty.portal.port(), "GET /");
        for (int byte = 0; byte < 3000 && dribbler.state() == QTcpSocket::ConnectedState; ++byte) {
            dribbler.say("a");
            dribbler.waitForDisconnected(10);
        }
        QCOMPARE(dribbler.state(), QTcpSocket::UnconnectedState);
    }

    void onePhoneCannotTakeAllConnections()
    {
        m_club->issue();
        const QByteArray half = getting(elves("state")).chopped(2);
        const ClubNight club(m_club->path, {.connectionsOfPeer = 3, .requestMilliseconds = 600'000});
        std::deque<Call> calls;
        for (const char* from : {"127.0.0.1", "127.0.0.2"}) {
            for (int count = 0; count < 4; ++count)
                calls.emplace_back(club.portal.port(), half, QHostAddress(from));
        }
        QCOMPARE(calls[4].answer().bytes, "");
        // The first four may be a proxy's.
        for (const size_t kept : {0, 5}) {
            calls[kept].say("\r\n");
            QCOMPARE(calls[kept].answer().status(), 200);
        }
    }

    void aClientThatTakesNoAnswerIsDropped()
    {
        bool wasAnswered = false;
        // More than the system would buffer.
        WebServer server({.answerMilliseconds = 50}, [&](const std::vector<WebRequest>&) {
            wasAnswered = true;
            return std::vector<WebAnswer>{{200, QByteArray(30'000'000, 'a')}};
        });
        QVERIFY(server.listen(QHostAddress::LocalHost));
        Call deaf(server.serverPort(), getting("/"));
        deaf.setReadBufferSize(1);
        QTRY_VERIFY_WITH_TIMEOUT(wasAnswered && !server.findChild<QTcpSocket*>(), 30'000);
    }

    void losesNoOrderWhileOthersWrite()
    {
        m_club->issue();
        const QStringList links{elves("orders"), m_club->link("Orcs") + "orders"};
        std::deque<Call> calls;
        std::deque<Biggame> programs;
        for (int round = 0; round < 40; ++round) {
            calls.emplace_back(m_club->portal.port(), posting(links[round % 2], "to GM: " + QByteArray::number(round)));
            if (round % 10 == 0)
                programs.emplace_back(QStringList{"note", m_club->path, QString::number(round), "--news"});
        }
        for (Call& call : calls)
            QCOMPARE(statusesOf(call.answer()), "understood");
        for (Biggame& other : programs)
            QCOMPARE(other.status(), 0);
        QCOMPARE(m_club->textsReceived(), 40);
        QCOMPARE(m_desk->state().notes.size(), 44);
        m_club->run("check");
    }

    void ordersThatAreNotSavedAreNotConfirmed()
    {
        m_club->issue();
        const auto change = [&](const QString& sql) { Database(m_club->path, {}).run(sql); };
        change("CREATE TRIGGER full BEFORE INSERT ON received_text WHEN new.text = 'to GM: second' "
               "BEGIN SELECT RAISE(ROLLBACK, 'no room'); END");
        Session session(m_club->path);
        const PlayerId player = pickPlayer(session.state(), "Elves").id;
        REFUSED(session.file().access().writeTogether([&] {
            for (const QString& text : {march, QString("to GM: second"), QString("to GM: third")})
                (void)attempt([&] { session.receiveOrders(player, text); });
        }),
                "no room");
        QCOMPARE(m_club->textsReceived(), 0);

        const Served failure = m_club->post(elves("orders"), "to GM: second");
        QCOMPARE(failure.status(), 503);
        LACKS(failure.body(), m_club->path);
        QCOMPARE(m_club->complaints.load(), 1);
        QCOMPARE(statusesOf(m_club->post(elves("orders"), march)), "understood");
        QCOMPARE(m_club->textsReceived(), 1);
        change("DROP TRIGGER full");
        m_club->run("check");
    }

    void goesOnWhenTheFileComesBack()
    {
        m_club->issue();
        const QString link = elves();
        QVERIFY(QFile::rename(m_club->path, m_desk->path("away")));
        QCOMPARE(m_club->get(link).status(), 503);
        QCOMPARE(m_club->complaints.load(), 1);
        QVERIFY(QFile::rename(m_desk->path("away"), m_club->path));
        QCOMPARE(m_club->get(link).status(), 200);
    }

    void servesFromTheCommandLine()
    {
        Biggame server({"serve", m_club->path, "--port", "0"});
        QVERIFY(server.waitForReadyRead(120'000));
        const QString greeting = server.readAll();
        CONTAINS(greeting, "not issued yet");
        const int port = QRegularExpression("http://127.0.0.1:([0-9]+)").match(greeting).captured(1).toInt();
        m_club->issue();
        QCOMPARE(statusesOf(Call(port, posting(elves("orders"), march.toUtf8())).answer()), "understood");
        REFUSED(m_club->run("serve", {"--port", QString::number(port)}), "is in use");
        server.terminate();
        QCOMPARE(server.status(), 0);

        REFUSED(m_club->run("serve", {"--port", "70000"}), "from 1 to 65535");
        REFUSED(checkedListenAddress("8080"), "no IP address");
        REFUSED(checkedListenAddress("my-laptop"), "no IP address");
        REFUSED(Desk::run({"serve", m_desk->path("none")}), "There is no campaign file");
        REFUSED(m_club->run("links", {"--new", "Nobody"}), "Nobody");
        REFUSED(m_club->run("links", {"--base", "example.org"}), "no web address");
    }

    void printedCardsCanBeScanned()
    {
        const QString cards = m_desk->path("cards.pdf");
        const QString listed = m_club->run("links", {"--base", "https://club.example.org/war/", "--cards", cards});
        QCOMPARE(QProcess::execute("pdftoppm", {"-r", "100", "-png", cards, m_desk->path("card")}), 0);
        QProcess scanner;
        scanner.setWorkingDirectory(m_desk->path({}));
        scanner.start("zbarimg",
                      QStringList{"--raw", "--quiet", "--nodbus"} + QDir(m_desk->path({})).entryList({"card*.png"}));
        QVERIFY(scanner.waitForFinished(120'000));
        QStringList scanned = QString(scanner.readAllStandardOutput()).split(u'\n', Qt::SkipEmptyParts);
        QStringList expected;
        for (const PortalLink& link : portalLinks(Session(m_club->path))) {
            expected << "https://club.example.org/war" + link.path;
            CONTAINS(listed, link.name + ": " + expected.back());
        }
        scanned.sort();
        expected.sort();
        QCOMPARE(scanned, expected);
    }
};

SUITE(PortalTest)

} // namespace portal_test

#include "portal_test.moc"
