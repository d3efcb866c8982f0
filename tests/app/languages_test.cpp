#include "base/language.h"
#include "post/post_office.h"
#include "post/sender.h"
#include "reports/event_text.h"
#include "reports/translations.h"
#include "reports/words.h"
#include "sheets/battle_sheet.h"
#include "sheets/side_game_reference.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/random_play.h"
#include "support/window_driver.h"
#include "window/dialogs/dialogs.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QLibraryInfo>
#include <QMenuBar>
#include <QProcess>
#include <QPushButton>
#include <QSettings>
#include <QtConcurrentRun>

using namespace bg;
using namespace bg::test;

namespace languages_test {

QString outputOf(const QString& command, const QStringList& arguments, const QStringList& environment = {})
{
    QProcess process;
    if (!environment.isEmpty())
        process.setEnvironment(environment);
    process.start(command, arguments);
    process.waitForFinished(-1);
    return QString::fromUtf8(process.readAllStandardOutput() + process.readAllStandardError());
}

QString wordsInPdf(const QString& path)
{
    return outputOf("pdftotext", {path, "-"}).simplified();
}

// Fails the test if the translation is the English, since then it would show nothing.
QString translated(const QString& code, const char* source, const char* context = "Text")
{
    const InLanguage language(code);
    const QString text = QCoreApplication::translate(context, source);
    if (text == source)
        refuse(fill("“%1” is not translated into %2.", source, code));
    return text;
}

void addForeignLanguages()
{
    QTest::addColumn<QString>("code");
    for (const QString& code : languages().mid(1))
        QTest::newRow(qPrintable(code)) << code;
}

class LanguagesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString path(const QString& name = "vale.biggame") const { return m_folder->filePath(name); }
    QString textIn(const QString& name) const { return QString::fromUtf8(bytesOf(path(name))); }
    biggame::Referee referee() const { return biggame::Referee(path()); }

private slots:
    void threadsThatTranslateAtOnceAllGetTheirWords()
    {
        const auto misses = [] {
            const InLanguage german("de");
            int count = 0;
            for (int again = 0; again < 50000; ++again)
                count += Text::tr("Manual") == "Handbuch" ? 0 : 1;
            return count;
        };
        const QFuture<int> other = QtConcurrent::run(misses);
        QCOMPARE(misses(), 0);
        QCOMPARE(other.result(), 0);
    }

    void init()
    {
        m_folder.emplace();
        Session::create(path(), fixture("vale.toml"), "1");
    }

    void cleanup()
    {
        QSettings().remove("language");
        setGmLanguage(english());
    }

    void aLanguageIsNamedInAnyWayOrRefused()
    {
        for (const char* typed : {"fr", "FR", "fr_CA.UTF-8", "fr-BE", "French", "francais"})
            QCOMPARE(checkedLanguage(typed), "fr");
        const QString first = referee().show().json.value("players")[0]["name"].toString();
        CONTAINS(referee().editPlayer(first, {.language = "Klingon"}, "test").error, "de (Deutsch), fr (Français)");
        QVERIFY(referee().editPlayer(first, {.language = "Deutsch"}, "test").ok);
        QCOMPARE(referee().show().json.value("players")[0]["language"], "de");
        QVERIFY(referee().editPlayer(first, {.language = "gm"}, "test").ok);
        QVERIFY(referee().show().json.value("players")[0]["language"].isNull());
    }

    void pluralsAndFractionsFollowTheLanguage()
    {
        QCOMPARE(menText(1) + menText(0) + pointsText(750), "1 man0 men7.5");
        const InLanguage language("fr");
        QCOMPARE((menText(0) + menText(2) + pointsText(750)).simplified(), "0 homme2 hommes7,5");
    }

    void eachPlayersPostIsInThatPlayersLanguage()
    {
        referee().editPlayer("Elves", {.email = "elves@example.org", .language = "fr"}, "test");
        referee().editPlayer("Orcs", {.language = "en"}, "test");
        setGmLanguage("de");
        CONTAINS(referee().orders("Elves", "Green Host: move 0302").text, "Green Host : aller à 0302");
        CONTAINS(referee().orders("Orcs", "Grey Horde: halte").text, "Line 1 understood as: Grey Horde: hold");
        CONTAINS(referee().orders("Dwarves", "Iron Band: hold").text, "Iron Band: halte");
        referee().turn();
        const Session session(path());
        issuePacks(session, path("out"), Packs::All);
        for (const auto& [player, code] : {std::pair<QString, QString>("Elves", "fr"), {"Dwarves", "de"}}) {
            const QString folder = "out/" + player;
            for (const QString& text : {wordsInPdf(path(folder + "/report.pdf")), textIn(folder + "/report.html")}) {
                CONTAINS(text, translated(code, "Your forces"));
                CONTAINS(text, translated(code, "Spears", "Rules"));
            }
            CONTAINS(textIn(folder + "/report.html"), "<html lang=\"" + code);
            CONTAINS(textIn(folder + "/report.html"), translated(code, "Copy the orders"));
        }
        CONTAINS(textIn("out/Orcs/report.txt"), "YOUR FORCES");
        CONTAINS(readLetters("From: gm@example.org\r\n" + bytesOf(path("out/Elves/mail.eml")), {}).back().text,
                 "# de Elves\ntour 2");
        CONTAINS(textIn("out/guide.txt"), "Feldherr: ziehe nach");
        CONTAINS(textIn("out/guide-fr.txt"), "commandant : aller à");
        CONTAINS(textIn("out/news-en.txt"), "The News");
        CONTAINS(wordsInPdf(path("out/news-fr-letter.pdf")), translated("fr", "Standings"));

        QSet<QString> whileWaiting;
        writeHandover(session, PlayerId{"player/Elves"}, path("handover"), [&](int, int) {
            whileWaiting << currentLanguage();
            return true;
        });
        CONTAINS(textIn("handover/history.txt"), "Green Host : aller à 0302");
        QCOMPARE(whileWaiting, QSet<QString>{"de"});

        // The map and its legend owe nothing to the GM's language either.
        setGmLanguage("en");
        QVERIFY(issuePacks(session, path("again"), Packs::Due).empty());
        issuePacks(session, path("again"), Packs::All);
        QVERIFY(bytesOf(path("again/Elves/map.png")) == bytesOf(path("out/Elves/map.png")));
        QVERIFY(bytesOf(path("again/Dwarves/map.png")) != bytesOf(path("out/Dwarves/map.png")));
    }

    void theLogIsWordedWhenItIsRead_data() { addForeignLanguages(); }
    void theLogIsWordedWhenItIsRead()
    {
        QFETCH(const QString, code);
        setGmLanguage(code == "de" ? "fr" : "de");
        referee().orders("Elves", "Green Host: move 0302");
        referee().editArmy("Iron Band", {.units = {"New=riders:100"}}, "test");
        referee().turn();
        setGmLanguage(code);
        const QString log = referee().log().text;
        CONTAINS(log, code == "de" ? "Green Host: ziehe nach 0302" : "Green Host : aller à 0302");
        CONTAINS(log, translated(code, "Riders", "Rules"));
        LACKS(log, "marches");
        CONTAINS(log, translated(code, "The scouts of {army} saw no enemy.").replace("{army}", "Jaguar Host"));
        setGmLanguage(english());
        CONTAINS(referee().log().text, "Green Host: move 0302");
    }

    void sheetsAreInTheGmsLanguage_data() { addForeignLanguages(); }
    void sheetsAreInTheGmsLanguage()
    {
        QFETCH(const QString, code);
        referee().orders("Elves", "Green Host: move 0502");
        referee().turn();
        const QJsonObject forPrograms = referee().battle(1).json;
        setGmLanguage(code);
        QCOMPARE(referee().battle(1).json, forPrograms);
        writeBattleSheet(path("sheet.pdf"), describedBattle(Session(path()).state(), 1), {});
        CONTAINS(wordsInPdf(path("sheet.pdf")), translated(code, "Spears", "Rules"));
        CONTAINS(wordsInPdf(path("sheet.pdf")), translated(code, "Defender"));
        LACKS(wordsInPdf(path("sheet.pdf")), "Spears");
        writeSideGameReference(path("solo.pdf"), SideGameKind::Solo, ruleSetText("fantasy"));
        CONTAINS(wordsInPdf(path("solo.pdf")), translated(code, "closes up", "Rules"));
    }

    void nothingStoredDependsOnTheGmsLanguage_data() { addForeignLanguages(); }
    void nothingStoredDependsOnTheGmsLanguage()
    {
        QFETCH(const QString, code);
        const auto played = [](const QString& language, unsigned seed) {
            setGmLanguage(language);
            RandomPlay play(seed);
            Game game(play.sketch());
            for (int turn = 0; turn < 8 && !game.state.campaign.decidedTurn; ++turn)
                play.playTurn(game);
            return game;
        };
        for (unsigned seed = 1; seed <= 4; ++seed) {
            const Game plain = played(english(), seed);
            const Game foreign = played(code, seed);
            QVERIFY(changesBetween(plain.state, foreign.state).empty());
            QVERIFY(plain.log == foreign.log);
        }
    }

    void aGeneratedCampaignIsTheSameInEveryLanguage()
    {
        QSet<QString> campaigns;
        for (const QString& code : languages()) {
            const QStringList environment = QProcess::systemEnvironment().filter(QRegularExpression("^(?!BIGGAME_)"))
                                            << "BIGGAME_LANGUAGE=" + code;
            QDir(m_folder->path()).mkdir(code);
            const QString file = path(code + "/made.biggame");
            outputOf(program(), {"new", file, "--generate", "14x12", "--players", "3", "--seed", "5"}, environment);
            campaigns << outputOf(program(), {"show", file, "--json"}, environment);
        }
        QCOMPARE(campaigns.size(), 1);
        CONTAINS(*campaigns.begin(), "\"armies\"");
    }

    void theCommandLineFollowsTheSystemUntilTheGmChooses()
    {
        const auto run = [&](const QStringList& arguments, const QString& variable = "LANGUAGE=") {
            return outputOf(program(), arguments,
                            {"HOME=" + m_folder->path(), "LANG=C.UTF-8", variable,
                             "LD_LIBRARY_PATH=" + qEnvironmentVariable("LD_LIBRARY_PATH")});
        };
        referee().orders("Elves", "Green Host: move 0302");
        const QString json = run({"show", path(), "--json"});
        CONTAINS(run({"show", path()}), "Settlements");
        CONTAINS(run({"show", path()}, "LANGUAGE=it:fr_CH"), translated("fr", "Settlements"));
        QCOMPARE(run({"language", "--set", "de"}), "Deutsch\n");
        CONTAINS(run({"show", path()}, "LANGUAGE=fr"), translated("de", "Settlements"));
        QCOMPARE(run({"show", path(), "--json"}), json);
        CONTAINS(run({"show", path()}, "BIGGAME_LANGUAGE=en"), "Settlements");
        QCOMPARE(run({"language", "--set", "system"}), "English\n");
    }

    void theMenuChangesTheWindowsLanguage_data() { addForeignLanguages(); }
    void theMenuChangesTheWindowsLanguage()
    {
        QFETCH(const QString, code);
        WindowDriver driver(fixture("vale.toml"));
        driver.trigger("language-" + code);
        QCOMPARE(chosenLanguage(), code);
        QVERIFY(!driver.window().isVisible());
        std::unique_ptr<MainWindow> successor;
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            if (auto* window = dynamic_cast<MainWindow*>(widget); window && window->isVisible())
                successor.reset(window);
        }
        QVERIFY(successor && successor->workspace());
        QCOMPARE(successor->workspace()->session().file().path(), driver.path());
        QCOMPARE(successor->menuBar()->actions().front()->text(), translated(code, "&File"));
        if (!QFile::exists(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_de.qm"))
            QSKIP("Qt's own translations are not installed.");
        const QDialogButtonBox box(QDialogButtonBox::Cancel);
        CONTAINS(box.button(QDialogButtonBox::Cancel)->text(), code == "de" ? "Abbrechen" : "Annuler");
    }

    void thePlayerFormSetsTheLanguage()
    {
        WindowDriver driver(fixture("vale.toml"));
        showPlayerEditor(driver.workspace(), PlayerId{"player/Orcs"}, &driver.window());
        WindowDriver::settle();
        driver.choose("language", "Français");
        driver.type("reason", "from Lyon");
        driver.click("confirm");
        QCOMPARE(driver.state().players.at(PlayerId{"player/Orcs"}).language, "fr");
    }
};

SUITE(LanguagesTest)

} // namespace languages_test

#include "languages_test.moc"
