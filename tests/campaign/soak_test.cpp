#include "edit/pieces.h"
#include "io/generator/generator.h"
#include "io/scenario/scenario.h"
#include "model/truth/invariants.h"
#include "referee/audit.h"
#include "referee/own_campaign.h"
#include "referee/simulation.h"
#include "support/bookkeeping.h"
#include "support/options_of_war.h"
#include "support/random_play.h"
#include "support/suite.h"

#include <QTemporaryDir>

using namespace bg;
using namespace bg::test;

namespace soak_test {

// A campaign that has been won goes quiet, so a long soak is a series of them.
constexpr int turnsOfCampaign = 50;

// Each bundled one, a generated one, and big-game with every option of X7 to X13 and with some.
int kindsOfCampaign()
{
    return static_cast<int>(bundledScenarios().size()) + 3;
}

Scenario scenarioNumber(int number)
{
    if (const QString name = bundledScenarios().value(number % kindsOfCampaign()); !name.isEmpty())
        return loadScenario(name);
    if (const int fromLast = kindsOfCampaign() - 1 - number % kindsOfCampaign(); fromLast < 2) {
        RandomPlay play(number);
        QStringList options = optionsOfWar();
        options.removeIf([&](const QString&) { return fromLast == 0 && play.chance(50); });
        return bigGameWith(options);
    }
    Scenario scenario =
        emptyScenario("Soak", bundledRuleSets().at(number / kindsOfCampaign() % bundledRuleSets().size()));
    generate(scenario.state, {24, 18, std::vector<Seat>(6), 30, seedFrom(QString::number(number))});
    return scenario;
}

void checkStep(Session& session, const Proposal& proposal)
{
    const State before = session.state();
    const ChangeSet step = session.perform(proposal);
    QCOMPARE(brokenInvariants(session.state()), QStringList());
    QCOMPARE(menIn(session.state()), menIn(before) + menGainedBy(step.events));
    State undone = session.state();
    applyChanges(undone, inverted(step.changes));
    QVERIFY(undone == before);
    for (const Event& event : step.events)
        QVERIFY2(event.message.kind != "order.failed", qPrintable(event.message.args["order"].toString()));
}

class SoakTest : public QObject {
    Q_OBJECT

private slots:
    // BIGGAME_SOAK_TURNS=1000 makes it the long one.
    void botsBreakNoInvariant()
    {
        const int asked = qEnvironmentVariableIntValue("BIGGAME_SOAK_TURNS");
        const int turns = asked > 0 ? asked : 70;
        const int each = std::clamp(turns / kindsOfCampaign(), 1, turnsOfCampaign);
        int battles = 0;
        for (int number = 0; number * each < turns; ++number) {
            const QTemporaryDir folder;
            createCampaign(folder.filePath("a"), scenarioNumber(number), QString::number(number));
            Session session(folder.filePath("a"));
            for (int turn = 0; turn < each && !QTest::currentTestFailed(); ++turn)
                battles += playTurn(session.state(), everyPlayer(session.state()),
                                    [&](const Proposal& proposal) { checkStep(session, proposal); });
            const Session reopened(folder.filePath("a"));
            QVERIFY(reopened.state() == session.state());
            QCOMPARE(audit(reopened.file()).problems, QStringList());
        }
        qInfo("%d turns gave %d battles", turns, battles);
        QVERIFY(battles * 2 > turns);
    }
};

SUITE(SoakTest)

} // namespace soak_test

#include "soak_test.moc"
