#include "base/language.h"
#include "map_view/map_export.h"
#include "map_view/pdf.h"
#include "map_view/vector_canvas.h"
#include "model/lookup.h"
#include "post/packs/document.h"
#include "post/post_office.h"
#include "sheets/balance_sheet.h"
#include "sheets/battle_sheet.h"
#include "sheets/pages.h"
#include "sheets/side_game_reference.h"
#include "support/own_campaign.h"
#include "support/paper.h"
#include "support/paths.h"
#include "support/process.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <functional>
#include <vector>

using namespace bg;
using namespace bg::test;

namespace pdf_test {

using namespace bg::amw;

using Painting = std::function<void(QPagedPaintDevice&)>;

// In the order of painting, with a form feed after each page. Poppler leaves out what is off the page.
QString textIn(const QString& pdf)
{
    QProcess reader;
    reader.start("pdftotext", {"-raw", pdf, "-"});
    if (!reader.waitForFinished() || reader.exitCode() != 0 || !reader.readAllStandardError().isEmpty())
        refuse("pdftotext cannot read " + pdf);
    return QString::fromUtf8(reader.readAllStandardOutput());
}

// Lines may be broken anywhere, and the text file has its headings in capitals.
QString squeezed(const QString& text)
{
    return text.simplified().remove(u' ').toUpper();
}

// Those of the parts that the text lacks, or has in another order.
QString missingFrom(const QString& text, const QStringList& parts)
{
    const QString whole = squeezed(text);
    QStringList missing;
    qsizetype from = 0;
    for (const QString& part : parts) {
        if (const qsizetype at = whole.indexOf(squeezed(part), from); at >= 0)
            from = at + squeezed(part).size();
        else
            missing << part;
    }
    return missing.join(" | ");
}

// The lines of a report's text file, without the labels that stand in for a table's head.
QStringList partsOfText(const QString& path)
{
    static const QRegularExpression between("\n *(?:• )?| · (?:[^:·\n]+: )?| — |==|:\n");
    return QString::fromUtf8(bytesOf(path)).split(between, Qt::SkipEmptyParts);
}

// Each page's lines, without the footer.
std::vector<QStringList> pagesIn(const QString& pdf)
{
    std::vector<QStringList> pages;
    for (const QString& page : textIn(pdf).split(u'\f', Qt::SkipEmptyParts)) {
        pages.push_back(page.split(u'\n', Qt::SkipEmptyParts));
        pages.back().removeLast();
    }
    return pages;
}

// To compare with what a reader finds in the PDF.
QStringList textsPaintedBy(const Painting& paint)
{
    WordsOnPaper paper;
    paper.setResolution(300);
    paper.setPageLayout(portrait(QPageSize::A4));
    paint(paper);
    return paper.texts();
}

void addLanguages()
{
    QTest::addColumn<QString>("code");
    for (const QString& code : languages())
        QTest::newRow(qPrintable(code)) << code;
}

class PdfTest : public QObject {
    Q_OBJECT

    Desk m_desk;

    // Plays on to that turn's start, and gives a copy.
    QString campaignAt(int turn)
    {
        QString copy = m_desk.path(fill("turn-%1", turn));
        if (!QFile::exists(copy)) {
            Desk::run({"new", copy, "--from", "big-game", "--seed", "23"});
            Desk::run({"simulate", copy, "--turns", QString::number(turn - 1)});
        }
        return copy;
    }

    QString written(const Report& report, const QString& file = "a.pdf")
    {
        return m_desk.write(file, Document("a", report).finish().at(file));
    }

    // What a sheet paints and its PDF lacks. `expected` is what it must have painted.
    QString lostFromSheet(const Painting& paint, const QStringList& expected)
    {
        writePagedPdf(m_desk.path("sheet.pdf"), "sheet", paint);
        const QString text = textIn(m_desk.path("sheet.pdf"));
        const QStringList painted = textsPaintedBy(paint);
        const QString lastFooter = fill(Text::tr("page %1"), text.count(u'\f'));
        return painted.isEmpty() ? "all"
                                 : missingFrom(text, painted) + missingFrom(text, expected + QStringList{lastFooter});
    }

private slots:
    void cleanup() { setGmLanguage(english()); }

    void everyWordOfThePostIsInItsPdfs_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("turn");
        QTest::newRow("en") << "en" << 8;
        QTest::newRow("de") << "de" << 5;
        QTest::newRow("fr") << "fr" << 6;
    }

    void everyWordOfThePostIsInItsPdfs()
    {
        QFETCH(QString, code);
        QFETCH(int, turn);
        const Session session(campaignAt(turn));
        setGmLanguage(code);
        const Desk out;
        issuePacks(session, out.path("packs"), Packs::All);
        writeHandover(session, pickPlayer(session.state(), "Crown").id, out.path("handover"));
        writeChronicle(session, out.path("chronicle"), true);
        int count = 0;
        for (QDirIterator pdf(out.path("."), {"*.pdf"}, QDir::Files, QDirIterator::Subdirectories); pdf.hasNext();
             ++count) {
            const QString path = pdf.next();
            const QStringList parts = partsOfText(path.chopped(4).remove("-letter") + ".txt");
            QVERIFY(parts.size() > 20);
            QCOMPARE(pdf.fileName() + missingFrom(textIn(path), parts), pdf.fileName());
        }
        // On two papers: eight reports, the news and the guide; a report, the guide and the history; the chronicle.
        QCOMPARE(count, 2 * (10 + 3 + 1));
    }

    void everyWordOfASheetIsInItsPdf_data() { addLanguages(); }

    void everyWordOfASheetIsInItsPdf()
    {
        QFETCH(QString, code);
        const Desk desk;
        const QString path = desk.write("campaign", bytesOf(fixture("format-2.biggame")));
        const State state = desk.state();
        setGmLanguage(code);
        const QuickSetup large =
            readQuickBattle({"30 spears, 9 riders, 4 artillery", "20 warband, 9 shooters, 2 flyers"});
        std::vector<TableBattle> battles{quickBattleOf(large)};
        for (const Battle& battle : state.battles)
            battles.push_back(describedBattle(state, battle.id));
        QVERIFY(battles.size() > 1);
        for (const TableBattle& battle : battles) {
            const auto paint = [&](QPagedPaintDevice& device) { paintBattleSheet(device, battle, Measure::Inches); };
            // The two forces stand side by side.
            for (const Role role : bothRoles) {
                QStringList expected{battle.title};
                for (const Stand& stand : battle.setup.force(role).stands)
                    expected << stand.id << ruleWord(battle.ruleSet->troop(stand.type).name);
                QCOMPARE(lostFromSheet(paint, expected << Text::tr("Signed by both sides:")), "");
            }
        }

        const auto plan = planSections(state, planNight(state, readComing(state, {}), 2));
        QStringList lines;
        for (const PlanSection& section : plan)
            lines << section.heading << section.lines;
        QCOMPARE(lostFromSheet(
                     [&](QPagedPaintDevice& device) {
                         paintNightsPapers(device, {"Vale", plan}, Measure::Centimetres);
                     },
                     lines),
                 "");

        for (const SideGameKind kind : {SideGameKind::Solo, SideGameKind::Pursuit, SideGameKind::Beasts}) {
            const auto paint = [&](QPagedPaintDevice& device) {
                paintSideGameReference(device, kind, rulesTextOf("fantasy"));
            };
            QCOMPARE(lostFromSheet(paint, {sideGameTitle(kind)}), "");
        }

        const State start = balanceStart(fixture("vale.toml"));
        const Balance balance = finishedBalance(startBalance(start, 2));
        writeBalancePdf(desk.path("balance.pdf"), start, balance);
        const QStringList charts = textsPaintedBy([&](QPagedPaintDevice& device) {
            QPainter painter(&device);
            paintBalance(painter, {0, 0, Pages::width, 562}, start, balance);
        });
        LACKS(charts.join(u' '), u'…');
        QCOMPARE(missingFrom(textIn(desk.path("balance.pdf")), charts + balanceText(start, balance).split(u'\n')), "");
    }

    void everyWordOfAMapIsInItsPdf_data() { addLanguages(); }

    void everyWordOfAMapIsInItsPdf()
    {
        QFETCH(QString, code);
        const PlayerView view = Session(campaignAt(8)).view({});
        setGmLanguage(code);
        exportMap(view, m_desk.path("map.pdf"));
        const QStringList map = textsPaintedBy([&](QPagedPaintDevice& device) {
            QPainter painter(&device);
            VectorCanvas canvas(painter);
            const MapSheet sheet(sceneOf(view), subtitleOf(view), {});
            sheet.paint(canvas, QRect({}, sheet.size()));
        });
        const QString text = textIn(m_desk.path("map.pdf"));
        QCOMPARE(missingFrom(text, map), "");
        QCOMPARE(missingFrom(text, {subtitleOf(view), "Saltquay", Text::tr("Fortification, with its RV")}), "");
        LACKS(text, u'…');
    }

    void noHeadingEndsAPageAndNoRowIsCut()
    {
        Report report{"Title", "Subtitle", Qt::black};
        for (int rows = 1; rows <= 60; ++rows)
            report.add({.heading = "Heading",
                        .columns = {"Head", "Second"},
                        .rows = std::vector<QStringList>(rows % 7 + 1, {"first", "begin\nmiddle\nend"})});
        for (const char* file : {"a.pdf", "a-letter.pdf"}) {
            const std::vector<QStringList> pages = pagesIn(written(report, file));
            QVERIFY(pages.size() > 10);
            for (const QStringList& page : pages) {
                CONTAINS(page.front(), QRegularExpression("^(Title|Head)"));
                QCOMPARE(page.back(), "end");
            }
        }
    }

    void whatIsTooLargeForAPageGoesOnOverleaf()
    {
        QStringList words;
        for (int number = 0; number < 2000; ++number)
            words << fill("fitting%1", number);
        const QString unbroken = QStringLiteral("W").repeated(300);
        const Report report{
            "Title",
            "Subtitle",
            Qt::black,
            {{.paragraphs = {words.join(u' ')}, .columns = {"A", "B"}, .rows = {{unbroken, words.join(u' ')}}},
             {.heading = "Form", .form = words.mid(0, 200).join(u'\n')}}};
        QCOMPARE(missingFrom(textIn(written(report)), words + QStringList{unbroken} + words + words.mid(0, 200)), "");
    }

    void bothPapersHaveTheirSizeAndThePictureAsItWasPacked()
    {
        QImage image(31, 16, QImage::Format_RGB32);
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                image.setPixel(x, y, qRgb(x / 4 * 32, y / 4 * 48, 200));
        }
        const Report report{
            "Title", "Subtitle", Qt::black, {{.picture = {drawingOf(image)}}, {.picture = {photographOf(image)}}}};
        const auto answerOf = [](const QString& tool, const QStringList& arguments) {
            QProcess reader;
            reader.start(tool, arguments);
            reader.waitForFinished();
            return QString(reader.readAllStandardError() + reader.readAllStandardOutput());
        };
        CONTAINS(answerOf("pdfinfo", {written(report)}), "(A4)");
        const QString letter = written(report, "a-letter.pdf");
        CONTAINS(answerOf("pdfinfo", {letter}), "612 x 792 pts (letter)");
        QCOMPARE(answerOf("pdfimages", {"-png", letter, m_desk.path("image")}), "");
        QCOMPARE(QImage(m_desk.path("image-000.png")).convertToFormat(QImage::Format_RGB32), image);
        QCOMPARE(QImage(m_desk.path("image-001.png")).size(), image.size());

        // A reader would mend a wrong offset in silence.
        const QByteArray bytes = bytesOf(letter);
        const QByteArrayList table =
            bytes.mid(bytes.mid(bytes.lastIndexOf("startxref")).split('\n')[1].trimmed().toInt()).split('\n');
        QCOMPARE(table[0], "xref");
        for (int object = 1; object < table[1].split(' ')[1].toInt(); ++object)
            QVERIFY(bytes.mid(table[object + 2].left(10).toInt()).startsWith(QByteArray::number(object) + " 0 obj"));
    }

    void anotherProcessWritesTheSameBytes()
    {
        const QString campaign = m_desk.write("vale", bytesOf(fixture("format-2.biggame")));
        const Desk first;
        const Desk second;
        for (const Desk* out : {&first, &second}) {
            QTest::qSleep(1000); // so that a timestamp would differ
            for (const QStringList& line : {QStringList{"handover", campaign, "Elves", "--out", out->path(".")},
                                            {"map", campaign, "--out", out->path("map.pdf")},
                                            {"battle", campaign, "2", "--sheet", out->path("sheet.pdf")}})
                QCOMPARE(Biggame(line).status(), 0);
        }
        const QStringList names = QDir(first.path(".")).entryList({"*.pdf"});
        QCOMPARE(names.size(), 8);
        for (const QString& name : names)
            QVERIFY2(bytesOf(first.path(name)) == bytesOf(second.path(name)), qPrintable(name));
    }
};

SUITE(PdfTest)

} // namespace pdf_test

#include "pdf_test.moc"
