#include "model/lookup.h"
#include "rules/ledgers/purse.h"
#include "support/game.h"
#include "support/own_campaign.h"

#include <QProcess>

using namespace bg;
using namespace bg::test;

namespace story_commands_test {

class StoryCommandsTest : public QObject {
    Q_OBJECT

    std::optional<Desk> m_desk;

    // The campaign's file goes after the first word.
    QString run(const QString& line)
    {
        QStringList arguments = QProcess::splitCommand(line);
        arguments.insert(1, m_desk->path());
        return Desk::run(arguments);
    }

    // Those of three players on three sides whose reports have these words.
    QString readersOf(const QString& words)
    {
        QStringList readers{"Orcs", "Elves", "Aztecs"};
        readers.removeIf([&](const QString& player) { return !run("preview --as " + player).contains(words); });
        return readers.join(u' ');
    }

    int gold()
    {
        const State state = m_desk->state();
        return sumOf(pickPlayer(state, "Highlanders"), "gold").value_or(-1);
    }

private slots:
    void init() { m_desk.emplace(); }

    void aSumIsEnteredOrTakenAway()
    {
        run("new --from ember-crown");
        const int before = gold();
        run("ledger Highlanders gold 50 --reason Ransom");
        run("ledger --reason -1 highlanders Gold -20");
        QCOMPARE(gold(), before + 30);
        CONTAINS(run("ledger"), asText(before + 30));
        LACKS(run("ledger Highlanders"), "Sun Kings");
        REFUSED(run("ledger Highlanders gold -99999 --reason Fine"), "never goes below 0");
        REFUSED(run("ledger Highlanders gold 5"), "--reason is missing");
        REFUSED(run("ledger Highlanders 5 --reason Gift"), "Give the player, the ledger, the sum");
        REFUSED(run("ledger Highlanders gold five --reason Gift"), "not a whole number");
        QCOMPARE(gold(), before + 30);
    }

    void anEventIsToldAsTheGmSays_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("readers");
        for (const auto& [options, readers] : {std::pair("--player Orcs --lose 10", "Orcs"),
                                               {"--player Orcs --lose 10 --tell Nobody", ""},
                                               {"--player Orcs --lose 10% --news", "Orcs Elves Aztecs"},
                                               {"--player Orcs --lose 10 --tell Elves Aztecs", "Elves Aztecs"},
                                               {"--tell Orcs --tell Elves --player Orcs --rv -1", "Orcs Elves"},
                                               {"--news", "Orcs Elves Aztecs"},
                                               {"--tell Aztecs", "Aztecs"}})
            QTest::newRow(options) << options << readers;
    }

    void anEventIsToldAsTheGmSays()
    {
        QFETCH(QString, options);
        QFETCH(QString, readers);
        run("new --from big-game --seed 1");
        run("event Locusts! " + options);
        QCOMPARE(readersOf("Locusts!"), readers);
    }

    void aPreviewOrAnUnclearEventChangesNothing()
    {
        run("new --from big-game --seed 1");
        const QString log = run("log");
        REFUSED(run("event Locusts!"), "--region is missing");
        REFUSED(run("event Locusts! --news --lose 10"), "--region is missing");
        REFUSED(run("event Locusts! --player Orcs --news --tell Elves"), "cannot be used together");
        REFUSED(run("event Locusts! --player Orcs --tell Elves Trolls"), "Trolls");
        REFUSED(run("event Locusts! --player Orcs --player Elves"), "once for each");
        REFUSED(run("event --player Orcs --tell Elves Aztecs"), "Give your words first, and then --tell");
        CONTAINS(run("event Locusts! --player Orcs --tell Aztecs Elves --preview"), "go to: Elves, Aztecs.");
        CONTAINS(run("event Locusts! --player Orcs --tell nobody --preview"), "No player reads");
        CONTAINS(run("event Locusts! --player Orcs --news --preview"), "into the news");
        QCOMPARE(run("log"), log);
    }

    void wordsAndNamesAreTakenAsTyped()
    {
        run("new --from big-game --seed 1");
        run("join Nobody --army Centaurs");
        run("event -5 --player Orcs --tell nobody");
        CONTAINS(run("preview --as Nobody"), "Orcs: -5");
        REFUSED(run("event Locusts! --player Orcs --tell everybody"), "everybody");
    }

    void aChoiceMayBeInCapitals()
    {
        run("new --from big-game");
        run("edit-army Centaurs --hidden YES --reason Ambush");
        const Game game(m_desk->state());
        QVERIFY(game.state.neutrals.at(game.army("Centaurs").id).isHidden);
    }
};

SUITE(StoryCommandsTest)

} // namespace story_commands_test

#include "story_commands_test.moc"
