#include "referee/biggame.h"
#include "referee/log.h"
#include "reports/event_text.h"
#include "support/own_campaign.h"
#include "support/paths.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace bg;
using namespace bg::test;

namespace log_test {

class LogTest : public QObject {
    Q_OBJECT

    Desk m_desk;
    QString m_path = m_desk.path();

private slots:
    // Long enough to be read in several parts, and with a step that was taken back.
    void initTestCase()
    {
        Session::create(m_path, fixture("vale.toml"), "1");
        Desk::run({"simulate", m_path, "--turns", "2"});
        Desk::run({"undo", m_path});
        Session session(m_path);
        for (const int turn : {7, 7, 8, 7}) {
            ChangeSet step{{"step.map", {}}, turn};
            for (int i = 0; i < 700; ++i)
                step.events.push_back({.turn = turn,
                                       .message = {"campaign.started", {{"name", fill("“%1”\n]", i)}}},
                                       .audience = {i % 3 == 0}});
            session.commit({step, session.file().revision()});
        }
    }

    void itIsTheSameAsIfItWereReadWhole()
    {
        const Session session(m_path);
        for (const QString player : {"", "Elves"}) {
            const PlayerView view =
                session.view(player.isEmpty() ? std::nullopt : std::optional(PlayerId{"player/" + player}), {});
            const QString text = logText(view, view.events);
            const QJsonObject json{{"events", eventsJson(view, view.events)}};
            const QStringList command =
                QStringList{"log", m_path} + (player.isEmpty() ? QStringList() : QStringList{"--as", player});
            QVERIFY(Desk::run(command) == text + u'\n');
            QVERIFY(Desk::run(command + QStringList{"--json"}).toUtf8() == QJsonDocument(json).toJson());
            const biggame::Reply reply = biggame::Referee(m_path).log(player);
            QVERIFY(reply.text == text && reply.json == json);
        }
    }

    void theFirstTurnIsGivenBeforeTheLastIsReadAndWithTheFileUnlocked()
    {
        const QString path = m_desk.write("copy", bytesOf(m_path));
        QString lastKind;
        readLog(Session(path), {}, [&](const World&, const std::vector<Event>& events) {
            if (lastKind.isEmpty())
                Database(path, path).run("UPDATE step_event SET kind = 'late' WHERE step = (SELECT max(id) FROM step)");
            lastKind = events.back().message.kind;
        });
        QCOMPARE(lastKind, "late");
    }

    void anEmptyLogIsStillJson()
    {
        const QString path = m_desk.write("empty", bytesOf(m_path));
        Database(path, path).run("UPDATE step_event SET public = 0, audience = '[]'");
        QCOMPARE(Desk::run({"log", path, "--as", "Elves"}), "");
        QCOMPARE(Desk::run({"log", path, "--as", "Elves", "--json"}).toUtf8(),
                 QJsonDocument(QJsonObject{{"events", QJsonArray()}}).toJson());
    }
};

SUITE(LogTest)

} // namespace log_test

#include "log_test.moc"
