#include "cli/command_line.h"
#include "referee/biggame.h"
#include "support/files.h"
#include "support/game.h"
#include "support/paths.h"
#include "support/suite.h"

#include <QBuffer>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

using namespace bg;
using namespace bg::test;

namespace command_line_test {

struct Ran {
    int status = 0;
    QString out;
    QString err;

    QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

QJsonObject named(const QJsonValue& list, const QString& name)
{
    for (const auto& item : list.toArray()) {
        if (item.toObject()["name"] == name)
            return item.toObject();
    }
    return {};
}

class CommandLineTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    QString m_file;

    // The campaign file goes after the first word.
    Ran run(const QString& line, const QByteArray& input = {})
    {
        QStringList arguments = QProcess::splitCommand(line);
        arguments.insert(1, m_file);
        return runWords(arguments, input);
    }

    static Ran runWords(const QStringList& arguments, const QByteArray& input = {})
    {
        Ran ran;
        QBuffer in;
        in.setData(input);
        in.open(QIODevice::ReadOnly);
        QTextStream out(&ran.out);
        QTextStream err(&ran.err);
        ran.status = runCommandLine(arguments, {in, out, err});
        return ran;
    }

    void pickBattle()
    {
        QCOMPARE(run("orders --player Elves -", "Green Host: move 0502").status, 0);
        CONTAINS(run("turn --die scouting=2").out, "Battle 1 opens");
    }

private slots:
    void init()
    {
        m_file = m_folder.emplace().filePath("vale.biggame");
        const Ran made = run("new --from \"" + fixture("vale.toml") + "\" --seed 7");
        QCOMPARE(made.status, 0);
        CONTAINS(made.err, "guess");
    }

    void fromOrdersToABattleAndBack()
    {
        const QJsonObject start = run("show --json").json();
        QCOMPARE(start["map"].toObject()["terrain"].toObject()["water"], 2);
        QCOMPARE(named(start["armies"], "Green Host")["ap"], 19.0);
        QVERIFY(named(start["armies"], "Fen Folk")["owner"].isNull());
        pickBattle();
        const QJsonObject battle = run("battle 1 --json").json();
        QCOMPARE(battle["attacker"].toObject()["stands"].toArray().size(), 12);
        QCOMPARE(battle["defender"].toObject()["breaks_at"], 2);
        const QString result =
            "result 1 --winner attacker --lost A1,D2 --surrounded D3=captured --die casualty=1 --revision 1";
        CONTAINS(run(result + " --preview").out, "100 men captured");
        QCOMPARE(run("show --json").json()["battles"].toArray().size(), 1);
        QCOMPARE(run(result).status, 0);
        const QJsonObject after = run("show --json").json();
        QCOMPARE(after["prisoners"][0],
                 QJsonObject({{"held_by", "Elves"}, {"owner", "Orcs"}, {"type", "warband"}, {"men", 100}}));
        CONTAINS(run("log").out, "the GM's die");
        CONTAINS(run("check").out, "sound");
        for (int step = 0; step < 3; ++step)
            QCOMPARE(run("undo").status, 0);
        QCOMPARE(run("show --json").json(), start);
        QCOMPARE(run("undo").status, 1);
        for (int step = 0; step < 3; ++step)
            QCOMPARE(run("redo").status, 0);
        QCOMPARE(run("show --json").json(), after);
    }

    void aPlayersViewHasTheSameShapeWithNulls()
    {
        const QJsonObject known = run("show --as aztecs --json").json();
        QCOMPARE(known.keys(), run("show --json").json().keys());
        QVERIFY(named(known["players"], "Elves")["commander"].isNull());
        QCOMPARE(known["armies"].toArray().size(), 1);
        LACKS(run("show --as Aztecs").out, "Green Host");
        QCOMPARE(run("show --as=").status, 2);
    }

    void ordersKeepTheGoodLinesAndCheckKeepsNone()
    {
        const QByteArray text = "Green Host: hold\nGreen Host: fly";
        const QByteArray before = bytesOf(m_file);
        QCOMPARE(run("orders --player Elves - --check", text).status, 1);
        QCOMPARE(bytesOf(m_file), before);
        CONTAINS(run("orders --player Elves -", text).err, "Line 2 refused");
        QCOMPARE(run("show --json").json()["orders"].toArray().size(), 1);
        QCOMPARE(run("orders --neutrals -", "Fen Folk: move 0106").status, 0);
        CONTAINS(run("inbox").out, "No orders yet from: Orcs, Dwarves, Aztecs");
    }

    void badInputChangesNothingAndLookingChangesNothing()
    {
        pickBattle();
        const QByteArray before = bytesOf(m_file);
        const std::vector<std::pair<QString, int>> cases{{"show", 0},
                                                         {"log --as Orcs", 0},
                                                         {"turn --preview", 0},
                                                         {"battle 1", 0},
                                                         {"check", 0},
                                                         {"rules", 0},
                                                         {"result 1 --withdraw defender --preview", 0},
                                                         {"show --as Nobody", 1},
                                                         {"battle 7", 1},
                                                         {"result 1 --winner attacker --lost Z9", 1},
                                                         {"turn --die siege=7", 1},
                                                         {"redo", 1},
                                                         {"orders --player Elves no-such-file", 1},
                                                         {"new --from big-game", 1},
                                                         {"edit-army Nothing --reason x", 1},
                                                         {"truce Good Good", 1},
                                                         {"shwo", 2},
                                                         {"show --jsno", 2},
                                                         {"show extra", 2},
                                                         {"battle", 2},
                                                         {"battle one", 2},
                                                         {"result 1", 2},
                                                         {"result 1 --winner nobody", 2},
                                                         {"result 1 --winner draw --withdraw attacker", 2},
                                                         {"orders -", 2},
                                                         {"map", 2},
                                                         {"edit-army Green --hex 0101", 2}};
        for (const auto& [line, status] : cases) {
            const Ran ran = run(line);
            QCOMPARE(fill("%1: %2", line, ran.status), fill("%1: %2", line, status));
            QCOMPARE(ran.err.isEmpty(), status == 0);
            QCOMPARE(bytesOf(m_file), before);
        }
    }

    void theHelpListsEveryCommandByGroups()
    {
        const QString help = runWords({"--help"}).out;
        CONTAINS(help, "\n\nPlaying\n  biggame show FILE ");
        QVERIFY(help.indexOf("biggame turn") < help.indexOf("\nBattles\n"));
        for (const biggame::CommandInfo& command : biggame::commands())
            CONTAINS(help, "\n  biggame " + command.name + u' ');
        for (const QString& line : help.split(u'\n'))
            QVERIFY2(line.size() <= 100, qPrintable(line));
        QCOMPARE(runWords({"help"}).out, help);
    }

    void eachCommandExplainsItself()
    {
        for (const biggame::CommandInfo& command : biggame::commands()) {
            const Ran ran = runWords({command.name, "--help"});
            QCOMPARE(ran.status, 0);
            for (const biggame::ParameterInfo& parameter : command.parameters)
                CONTAINS(ran.out.simplified(),
                         QStringList({parameter.name, parameter.value, parameter.help}).join(u' ').simplified());
            CONTAINS(ran.out, "\n  biggame " + command.example.back() + u'\n');
            QCOMPARE(runWords({"help", command.name}).out, ran.out);
        }
        const QByteArray before = bytesOf(m_file);
        CONTAINS(run("turn --help").out, "In the window: Campaign → Resolve turn…");
        QCOMPARE(bytesOf(m_file), before);
    }

    void aSlipOfTheFingerGetsTheNearestName()
    {
        CONTAINS(run("simulat").err, "Did you mean simulate?");
        CONTAINS(run("turn --preveiw").err, "Did you mean --preview?");
        CONTAINS(run("frobnicate").err, "“biggame --help” lists them all.");
        const Ran help = runWords({"help", "pakcs"});
        QCOMPARE(help.status, 0);
        CONTAINS(help.out, "biggame packs FILE …");
    }

    void theGmsOtherActions()
    {
        pickBattle();
        for (const char* line :
             {"stand-in 1 Elves Dwarves", "edit-settlement Grimhold --owner Aztecs --value 3 --reason sold",
              "truce Good Aztecs", "edit-player Orcs --command 9 --diplomat 0801 --reason x",
              "edit-sighting Orcs 0303 --side Good --ap 40 --reason rumour"})
            QCOMPARE(run(line).err, "");
        const QJsonObject shown = run("show --json").json();
        QCOMPARE(named(shown["players"], "Elves")["in_battle"], false);
        QCOMPARE(named(shown["players"], "Orcs")["command"], 9);
        QCOMPARE(named(shown["settlements"], "Grimhold")["owner"], "Aztecs");
        QCOMPARE(shown["sightings"][0].toObject()["ap"], 40);
        QCOMPARE(shown["truces"].toArray().size(), 1);
    }

    void theMapIsDrawnInEachFormatWithoutSecrets()
    {
        QCOMPARE(run("edit-army Jaguar --name \"<b>&Jag\" --reason x").status, 0);
        const auto draw = [&](const QString& name, const QString& more = {}) {
            run(fill("map --out \"%1\" %2", m_folder->filePath(name), more));
            return bytesOf(m_folder->filePath(name));
        };
        QCOMPARE(QImage::fromData(draw("a.png", "--width 700")).width(), 700);
        QVERIFY(draw("a.pdf").startsWith("%PDF"));
        QVERIFY(draw("a.svg").contains("Grey Horde") && !draw("b.svg", "--as Elves").contains("Grey Horde"));
        QVERIFY(draw("a.gif").isEmpty() && draw("huge.png", "--width 99999").isEmpty());
        QVERIFY(QFile::copy(m_file, m_folder->filePath("campaign.png")));
        QCOMPARE(draw("campaign.png"), bytesOf(m_file));
    }

    void theProgramNeedsNoDisplayForCommandsAndSaysSoOtherwise()
    {
        const auto program = [&](const QStringList& arguments) {
            QProcess process;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
                environment.remove(name);
            process.setProcessEnvironment(environment);
            process.start(test::program(), arguments);
            process.waitForFinished();
            return Ran{process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
        };
        CONTAINS(program({}).err, "no display");
        CONTAINS(program({}).err, "biggame turn FILE");
        QCOMPARE(program({"map", m_file, "--out", m_folder->filePath("a.png")}).status, 0);
        QCOMPARE(program({"frobnicate"}).status, 2);
    }
};

SUITE(CommandLineTest)

} // namespace command_line_test

#include "command_line_test.moc"
