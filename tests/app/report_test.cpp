#include "edit/events.h"
#include "knowledge/view_builder.h"
#include "map_view/numbered_terrain.h"
#include "map_view/player_map.h"
#include "post/packs/document.h"
#include "post/packs/pack.h"
#include "post/packs/pack_mail.h"
#include "post/packs/report_content.h"
#include "post/packs/report_formats.h"
#include "post/post_office.h"
#include "reports/rounding.h"
#include "support/game.h"
#include "support/own_campaign.h"
#include "support/suite.h"

#include <QProcess>
#include <QRegularExpression>

using namespace bg;
using namespace bg::test;

namespace report_test {

// A campaign in a file, played from the command line.
class Club : public Desk {
public:
    explicit Club(const Sketch& sketch)
    {
        run({"new", path(), "--from", write("a.toml", sketch.toml().toUtf8()), "--seed", "1"});
    }

    QString play(const QString& command, const QStringList& arguments = {}) const
    {
        return run(QStringList{command, path()} + arguments);
    }
    void order(const QString& player, const QString& text) const
    {
        play("orders", {"--player", player, write("orders.txt", text.toUtf8())});
    }

    // No player: the news.
    PackView pack(const QString& player = {}) const
    {
        for (const PackStatus& status : packStatuses(Session(path()))) {
            if (nameOf(status.view, status.player) == player)
                return status.view;
        }
        refuse("No pack for " + player);
    }
    QString text(const QString& player = {}) const { return packText(pack(player), 1); }
    void issue() const { issuePacks(Session(path()), path("out"), Packs::Due); }

    QString wordsIn(const QByteArray& pdf) const
    {
        QProcess reader;
        reader.start("pdftotext", {"-raw", write("read.pdf", pdf), "-"});
        reader.waitForFinished();
        return reader.readAllStandardOutput() + reader.readAllStandardError();
    }
};

// From a heading of the text to the next one.
QString under(const QString& text, const QString& heading)
{
    static const QRegularExpression next("\n\n(?=[^a-z\n]+\n)");
    const qsizetype start = text.indexOf(heading.toUpper());
    return start < 0 ? "<no such heading>" : text.mid(start).section(next, 0, 0);
}

Sketch armiesAboutToMeet()
{
    return Sketch()
        .army("Host", "Elves", "0101", "spears 700, hero 100")
        .army("Band", "Dwarves", "0505", "blades 400")
        .army("Foe", "Orcs", "0102", "spears 900")
        .town("Ashford", "0102", 9, "Orcs");
}

void openBattle(const Club& club)
{
    club.order("Elves", "Host: move 0102");
    club.order("Dwarves", "Band: move 0506");
    club.play("turn");
}

class ReportTest : public QObject {
    Q_OBJECT

private slots:
    void itAnswersFiveQuestionsInOrder()
    {
        const Club club(armiesAboutToMeet());
        openBattle(club);
        PackView view = club.pack("Elves");
        view.campaign.deadline = "2027-01-08 20:00";
        addNote(view, {.kind = NoteKind::Story, .text = "A comet."});
        const QString text = packText(view, 1);
        CONTAINS(text, QRegularExpression("(?s)MUST DO.*GM SAYS.*WHAT HAPPENED.*YOU KNOW.*YOU HAVE.*YOUR ORDERS"));
        CONTAINS(under(text, "What you must do"), "turn 2 by Friday, 8 January 2027, 20:00");
        CONTAINS(under(text, "What you must do"), "Fight battle 1 at 0102 (Ashford)");
        CONTAINS(under(text, "Your armies"), "Host — It marches from 0101 to 0102");
        LACKS(under(text, "Your armies"), "Band");
        CONTAINS(under(text, "routine moves"), "Band marches from 0505 to 0506");
        QCOMPARE(text.count("army points"), 1);
        LACKS(text, QRegularExpression("\\([A-Z]\\d+\\)"));
    }

    void everyLinkOfThePageLeadsSomewhere()
    {
        const Club club(armiesAboutToMeet());
        openBattle(club);
        const QString html = packFiles(club.pack("Elves"), 1).at("report.html");
        for (const QRegularExpressionMatch& link : QRegularExpression("<a href=\"#([a-z0-9-]+)").globalMatch(html))
            QCOMPARE(html.count(" id=\"" + link.captured(1) + '"'), 1);
        CONTAINS(html, QRegularExpression("href=\"#guide-\\d+\">Command \\(C2\\)<"));
        CONTAINS(html, "href=\"#sheet-1\"");
        CONTAINS(html.section("<section id=\"your-orders\">", 1), "id=\"pad\"");
        CONTAINS(html, "<details><summary>Your allies' routine moves");
    }

    void aSheetGoesToThoseWhoFightAndHoldsNoSecret()
    {
        const Club club(armiesAboutToMeet());
        const Club other(armiesAboutToMeet().army("Ambush", "Orcs", "1111", "riders 2000"));
        openBattle(club);
        openBattle(other);
        for (const char* player : {"Elves", "Orcs"})
            CONTAINS(club.text(player), QRegularExpression("(?s)enters by the.*Host: A1.*Foe: D1.*Signed by both"));
        for (const char* outsider : {"Dwarves", "Aztecs", ""})
            LACKS(club.text(outsider), "enters by the");
        other.play("import-rules", {other.write("secret.toml", "extends = 'fantasy'\n[scouting]\nsecret_minimum = 3")});
        QVERIFY(packFiles(club.pack("Elves"), 1) == packFiles(other.pack("Elves"), 1));
    }

    void whatOnePackToldTheNextDoesNotRepeat()
    {
        const Club club(armiesAboutToMeet());
        const Club unsent(armiesAboutToMeet());
        for (const Club* each : {&club, &unsent}) {
            openBattle(*each);
            if (each == &unsent)
                each->issue();
            each->play("result", {"1", "--winner", "attacker", "--lost", "D1"});
            if (each == &club)
                each->issue();
            each->play("turn");
        }
        for (const char* reader : {"Elves", "Aztecs", ""}) {
            LACKS(club.text(reader), "victory for Elves");
            CONTAINS(unsent.text(reader), QRegularExpression("victory for Elves|Ashford falls to Elves"));
        }
        LACKS(club.text(), "Ashford falls");
        CONTAINS(unsent.text("Orcs"), "Ashford is taken by Elves");
    }

    void theGistComesFirstAndAFortWhereTheEnemyWonIsNotTakenForSafe()
    {
        const Club club(Sketch{.season = "autumn"}
                            .army("Host", "Elves", "0101", "spears 900")
                            .army("Foe", "Orcs", "0102", "spears 900")
                            .fort("Keep", "0102", 9, "Orcs"));
        club.order("Elves", "Host: move 0102\nto Orcs: Yield.\nto Orcs: Now.");
        club.play("turn");
        club.play("result", {"1", "--winner", "attacker", "--lost", "D1", "--die", "siege=1"});
        CONTAINS(club.text("Elves"), "WHAT HAPPENED ==\nYou won 1 battle.");
        CONTAINS(club.text("Orcs"), "WHAT HAPPENED ==\nYou lost 1 battle.");
        CONTAINS(under(club.text("Orcs"), "What you must do"), "may stop this levy");
        CONTAINS(club.text("Orcs"), "From Elves:\nYield.\n\nNow.");
        club.play("turn", {"--die", "siege=1"});
        CONTAINS(under(club.text("Orcs"), "What you must do"), "0102 (Keep) is besieged by Good");
    }

    void aTurnWithoutPacksIsToldInTheNext()
    {
        const Club club(armiesAboutToMeet());
        club.issue();
        club.play("edit-army", {"Band", "--unit", "Blades=300", "--reason", "x"});
        club.order("Dwarves", "Band: move 0506");
        club.play("turn");
        club.play("turn");
        CONTAINS(club.text("Dwarves"), QRegularExpression("(?s)Blades from 400 to 300.*marches from 0505 to 0506"));
    }

    void theGmIsWarnedOfNewRulesAndThePlayersAreToldNearTheTop()
    {
        const Club club(Sketch().army("Host", "Elves", "0101", "spears 700"));
        club.order("Elves", "diplomat: move 0505");
        const QString rules =
            club.write("new.toml", "extends = 'fantasy'\n[diplomacy]\nenabled = false\n[armies]\ncap_ap = 10");
        CONTAINS(club.play("import-rules", {rules, "--preview"}), "that they have ordered: Elves.");
        club.play("import-rules", {rules});
        CONTAINS(under(club.text("Elves"), "What the GM says"),
                 QRegularExpression("(?s)is now off.*move 0505” is dropped"));
        LACKS(club.text("Orcs"), "new cap");
    }

    void aTownThatTheGmTookIsNotLostAgain()
    {
        const Club club(Sketch().army("Band", "Dwarves", "0505", "blades 400").town("Elm", "0506", 3, "Elves"));
        club.issue();
        club.play("edit-settlement", {"Elm", "--owner", "Orcs", "--reason", "x"});
        club.order("Dwarves", "Band: move 0506");
        club.play("turn");
        CONTAINS(club.text("Dwarves"), "Elm — You take it.");
        LACKS(club.text("Elves"), "You lose it");
    }

    void anEncounterOnTheWayIsNotFoldedAwayAsAnAllys()
    {
        const Club club(
            Sketch().army("Host", "Elves", "0101", "riders 2000").army("Few", "Orcs", "0102", "spears 100"));
        club.order("Elves", "Host: move 0103");
        club.play("turn");
        CONTAINS(club.text("Elves"), "\nENCOUNTERS");
    }

    void aCorrectedResultIsToldOnceAndRightly()
    {
        const Club club(armiesAboutToMeet());
        openBattle(club);
        club.play("result", {"1", "--winner", "attacker", "--lost", "D1,D2", "--die", "casualty=1"});
        club.issue();
        club.play("amend", {"1", "--reason", "misread", "--winner", "defender", "--lost", "A1", "--die", "casualty=1"});
        const Session session(club.path());
        writeHandover(session, PlayerId{"player/Elves"}, club.path("handover"));
        for (const QString& text :
             {club.text("Elves"), club.text("Aztecs"), QString(bytesOf(club.path("handover/history.txt")))}) {
            QCOMPARE(text.count("victory for Orcs"), 1);
            QCOMPARE(text.count("Correction"), 1);
            LACKS(text,
                  QRegularExpression("victory for Elves|taken by Elves|Taken: |misread|Spears \\(Foe\\) · Killed"));
        }
        LACKS(club.text(), "falls to");
    }

    void aHeroLostWholeIsExplained()
    {
        const Club club(armiesAboutToMeet());
        openBattle(club);
        const Setup setup = setupOf(club.state(), 1);
        const QString hero = std::ranges::find(setup.attacker.stands, "hero", &Stand::type)->id;
        const QString log =
            club.play("result", {"1", "--winner", "defender", "--lost", "A1," + hero, "--die", "casualty=5"});
        const QString dice = under(club.text("Elves"), "casualty dice");
        CONTAINS(dice, QRegularExpression(hero + ": D6 shows 5 → 50% killed.*100 men. A single being"));
        QCOMPARE(dice.count("A single being"), 1);
        QCOMPARE(log.count("A single being"), 1);
    }

    void theArmiesOfAnAllyStayTheAllysWhenTheyAreGone()
    {
        const Club club(armiesAboutToMeet().army("Aid", "Dwarves", "0505", "spears 100"));
        club.order("Dwarves", "Aid: join Band\nBand: move 0506");
        club.play("turn");
        club.play("edit-army", {"Band", "--remove", "--reason", "gone"});
        LACKS(under(club.text("Elves"), "Your armies"), QRegularExpression("Aid|Band"));
        CONTAINS(under(club.text("Dwarves"), "Your armies"), "Aid joins Band");
    }

    void siegesAreToldToBothSidesAndTheDieToTheBesieger()
    {
        const Club club(Sketch().fort("Keep", "0505", 6, "Orcs").army("Host", "Elves", "0505", "spears 900"));
        club.play("turn", {"--die", "siege=2"});
        CONTAINS(under(club.text("Elves"), "Sieges"), "Your side is besieging 0505 (Keep), held by Orcs");
        CONTAINS(club.text("Elves"), "D6 shows 2");
        CONTAINS(under(club.text("Orcs"), "Sieges"), "is besieged by Good");
        LACKS(club.text("Orcs"), "D6 shows");
        LACKS(club.text("Aztecs"), "sieg");
        club.play("turn", {"--die", "siege=6"});
        CONTAINS(club.text("Orcs"), "Keep — You lose it to Elves.");
        CONTAINS(under(club.text("Aztecs"), "Elsewhere"), "Keep is taken by Elves.");
        CONTAINS(club.text(), "\nKeep falls to Elves\nThe fortification at 0505");
    }

    void aLevyThatWaitsAndOneThatWillRepeatAreTold()
    {
        Sketch sketch = armiesAboutToMeet().town("Ford", "0808", 4, "Orcs");
        sketch.season = "winter";
        const Club club(sketch);
        CONTAINS(under(club.text("Orcs"), "must do"),
                 "Recruit at Ford, for up to 4 AP. Without an order it raises nothing.");
        club.order("Orcs", "Ashford: recruit 2 spears\nFord: recruit 1 riders");
        openBattle(club);
        const QString towns = under(club.text("Orcs"), "Your settlements");
        CONTAINS(towns, QRegularExpression("Ashford — .*Its levy waits for the battle there"));
        CONTAINS(towns,
                 QRegularExpression("Ford — .*next winter. Without an order it repeats its last levy: 100 Riders"));
        club.play("result", {"1", "--withdraw", "attacker"});
        LACKS(club.text("Orcs"), "levy waits");
        CONTAINS(club.text("Orcs"), "Ashford raises 200 men");
    }

    void anEditIsToldToWhomItTouchesWithoutItsReason()
    {
        const Club club(Sketch().army("Host", "Elves", "0101", "spears 700").army("Foe", "Orcs", "0707", "spears 900"));
        club.play("edit-army", {"Host", "--unit", "Spears=800", "--reason", "setting up"});
        LACKS(club.text("Elves"), "GM SAYS");
        club.play("turn");
        club.play("edit-army", {"Host", "--unit", "Spears=600", "--reason", "plague"});
        club.play("edit-army",
                  {"Foe", "--owner", "Aztecs", "--hex", "0909", "--name", "Turncoats", "--reason", "plague"});
        QCOMPARE(under(club.text("Elves"), "What the GM says"),
                 "WHAT THE GM SAYS ==\n• The GM changes Host: Spears from 800 to 600 men.");
        CONTAINS(club.text("Orcs"), "The GM takes Foe from you.");
        LACKS(club.text("Orcs"), QRegularExpression("0909|Turncoats"));
        CONTAINS(club.text("Aztecs"), "The GM gives you Turncoats, at 0909.");
        LACKS(club.text("Aztecs") + club.text("Dwarves") + club.text(), QRegularExpression("Foe|plague|GM changes"));
    }

    void peoplesWordsStayTextAndKeepTheirLines()
    {
        const Club club(armiesAboutToMeet());
        const QString word = QStringLiteral("W").repeated(400);
        const QString words = "<b>Dear</b> %1 {{body}}\nall,\n\n" + word;
        PackView view = club.pack("Elves");
        addNote(view, {.kind = NoteKind::Story, .text = "Story " + words});
        addNote(view, {.kind = NoteKind::Private, .to = view.viewer, .text = "Aside " + words});
        addNote(
            view,
            {.kind = NoteKind::Letter, .from = PlayerId{"player/Orcs"}, .to = view.viewer, .text = "Letter " + words});
        view.events.push_back({1, events::gmTells("Told " + words)});
        const Files files = packFiles(view, 1);
        const QString text = files.at("report.txt");
        QCOMPARE(text.count(words), 4);
        CONTAINS(text, QRegularExpression("(?s)GM SAYS.*Story.*Aside.*Told.*LETTERS ==\n\nFrom Orcs:\nLetter"));
        QCOMPARE(files.at("report.html").count("&lt;b&gt;Dear&lt;/b&gt; %1 {{body}}<br>all,<br><br>WWW"), 4);
        const QString paper = club.wordsIn(files.at("report-letter.pdf"));
        QCOMPARE(paper.count("<b>Dear</b> %1 {{body}}\nall,\n"), 4);
        QVERIFY(paper.count(u'W') >= 4 * word.size());

        PackView news = club.pack();
        news.notes = view.notes;
        CONTAINS(packText(news, 1), "Story " + words);
        LACKS(packText(news, 1), QRegularExpression("Aside|Letter"));
    }

    void strengthsAreRoundedButNeverToNothing()
    {
        QCOMPARE(QStringList({strengthText(4940), strengthText(1050), strengthText(474), strengthText(2)}),
                 QStringList({"49 AP", "11 AP", "4.7 AP", "0.1 AP"}));
    }

    void theGuidesTablesKeepTheirDice()
    {
        const Files files = Document("guide", guideReport(Game(armiesAboutToMeet()).view("Elves"))).finish();
        // Only a table of cards hides its head on a phone.
        CONTAINS(files.at("guide.html"), "<table><thead><tr><th>D6 with modifiers");
        CONTAINS(files.at("guide.txt"), "D6 with modifiers · Result\n• 1 or less · refused");
    }

    void aPlayersMapShowsEveryArmyWithItsNumbersAtAnySize()
    {
        for (const int side : {12, 49, 99}) {
            Sketch sketch{.terrain = (QString(side, u'.') + u'\n').repeated(side)};
            const Game game(sketch.army("Near", "Elves", "0101", "spears 100")
                                .army("Far", "Elves", fill("%1%1", side), "spears 100"));
            const PlayerView view = game.view("Elves");
            const MapCuts cuts = cutsFor(view);
            const MapGeometry geometry(view.map, cuts.radius);
            QCOMPARE(cuts.parts.size(), side == 12 ? 1 : 2);
            for (const Army& army : view.armies)
                QVERIFY(std::ranges::any_of(
                    cuts.parts, [&](const QRectF& cut) { return cut.contains(geometry.centre(army.hex)); }));
            const NumberType type = numberTypeFor(geometry, 1);
            QVERIFY(type.stride == 1 && type.pixels >= 12);
            // The whole of it has fewer, but no smaller ones.
            const NumberType few = numberTypeFor(MapGeometry::fitted(view.map, {0, 0, 1000, 1000}), 1);
            QVERIFY(few.pixels >= 9 && (few.stride > 1) == (side > 12));
        }
    }

    void contentsGiveEachChaptersPage()
    {
        const Club club(armiesAboutToMeet());
        Report report{.title = "Title", .subtitle = "Subtitle", .accent = Qt::black};
        constexpr int chapters = 60;
        for (int number = 1; number <= chapters; ++number)
            report.contents.push_back({fill("Chapter %1.", number), "Listed"});
        Document document("a", report);
        for (const TitledText& chapter : report.contents)
            document.add({.heading = chapter.lead, .bullets = QStringList(7, "line"), .rank = Rank::Chapter});
        const Files files = document.finish();
        const QString paper = club.wordsIn(files.at("a.pdf"));
        const QStringList pages = paper.split(u'\f');
        QVERIFY(pages[0].startsWith("Title") && pages[1].contains("Listed"));
        int listed = 0;
        for (const QRegularExpressionMatch& line :
             QRegularExpression("(Chapter \\d+\\.)\\s+Listed\\s+(\\d+)").globalMatch(paper)) {
            CONTAINS(pages.value(line.captured(2).toInt() - 1), line.captured(1) + "\n•");
            CONTAINS(pages.value(line.captured(2).toInt() - 1), "page " + line.captured(2));
            CONTAINS(files.at("a.html"), fill("<section id=\"chapter-%1\"><h2>%2", ++listed, line.captured(1)));
        }
        QCOMPARE(listed, chapters);
    }

    void aHandoversMailHasTheHistoryAndTheGuideAndIsNeverTooLarge()
    {
        const Club club(armiesAboutToMeet());
        club.play("edit-player", {"Elves", "--email", "elves@example.org", "--reason", "new"});
        writeHandover(Session(club.path()), PlayerId{"player/Elves"}, club.path("out"));
        const QString mail = bytesOf(club.path("out/mail.eml"));
        for (const char* name : {"report.html", "report.", "guide.pdf", "history."})
            QVERIFY2(mail.contains("filename=\"" + QString(name)), name);

        Files files{{"orders.txt", {}},
                    {"report.html", {}},
                    {"report.pdf", QByteArray(300'000, 'a')},
                    {"history.txt", "short"}};
        files["history.pdf"] = QByteArray(500'000, 'a');
        const QByteArray lighter = packMail(club.pack("Elves"), 1, files, {"report", "history"});
        QVERIFY(lighter.size() < largestMail && lighter.contains("\"history.txt\"")
                && lighter.contains("\"report.pdf\""));
    }
};

SUITE(ReportTest)

} // namespace report_test

#include "report_test.moc"
