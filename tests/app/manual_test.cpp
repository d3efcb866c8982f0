#include "cli/help.h"
#include "support/files.h"
#include "support/generated_page.h"
#include "support/paths.h"
#include "support/window_driver.h"
#include "window/manual/manual_reader.h"
#include "window/manual/manual_search.h"
#include "window/manual/typesetting.h"

#include <QDir>
#include <QDirIterator>
#include <QListWidget>
#include <QScrollBar>
#include <QTextBlock>
#include <QTreeWidget>

using namespace bg;
using namespace bg::test;

namespace manual_test {

const QDir docs(fixture("../../docs"));

struct Links {
    QStringList targets;
    QStringList anchors;
};

void gather(const QTextDocument& document, Links& links)
{
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto piece = block.begin(); !piece.atEnd(); ++piece) {
            const QTextCharFormat format = piece.fragment().charFormat();
            links.targets << format.anchorHref() << format.toImageFormat().name();
            links.anchors << format.anchorNames();
        }
    }
    links.targets.removeAll(QString());
}

// The app drops the links that leave docs/, so the plain Markdown is read as well.
Links linksIn(const QString& path)
{
    Links links;
    QTextDocument document;
    document.setMarkdown(bytesOf(path));
    gather(document, links);
    typeset(document, bytesOf(path), {});
    gather(document, links);
    links.targets.removeDuplicates();
    return links;
}

QStringList brokenLinks(const QFileInfo& page)
{
    QStringList broken;
    for (const QString& written : linksIn(page.filePath()).targets) {
        const QUrl target(written);
        const QString path = target.path().isEmpty() ? page.filePath() : page.dir().filePath(target.path());
        if (target.isRelative()
            && (!QFileInfo::exists(path)
                || (target.hasFragment() && !linksIn(path).anchors.contains(target.fragment()))))
            broken << page.fileName() + ": " + written;
    }
    return broken;
}

ManualReader& reader(WindowDriver& gm)
{
    return gm.find<ManualReader>("manual-page");
}

bool isInSight(ManualReader& page, const QString& words)
{
    const QTextCursor found = page.document()->find(words, 0, QTextDocument::FindCaseSensitively);
    return !found.isNull() && page.viewport()->rect().contains(page.cursorRect(found).center());
}

QString inCell(QString text)
{
    return text.replace(u'|', "\\|");
}

QString commandsPage()
{
    QString page =
        "# Commands\n\n"
        "A GM needs none of these: the window does the same work. They are for those who like a console, and "
        "for scripts.\n`biggame --help` lists them, and `biggame COMMAND --help` explains one. This page is "
        "written from the same list.\nThe examples use `club.biggame`, a campaign started from `big-game`. "
        "Exit codes, JSON and real dice are in\n[For scripts and programs](programs.md).\n";
    QString group;
    for (const biggame::CommandInfo& command : biggame::commands()) {
        if (std::exchange(group, command.group) != command.group)
            page += "\n## " + QString(group).remove(u':') + u'\n';
        page += "\n### " + command.name + "\n\n" + command.summary.front().toUpper() + command.summary.mid(1) + u'.';
        if (!command.place.isEmpty())
            page += "\nIn the window: **" + command.place.join(" › ") + "**";
        page += "\n\n```\nbiggame " + (command.name + u' ' + command.synopsis).trimmed() + "\n```\n\n";
        page += "It takes:\n\n| give | for |\n|---|---|\n";
        for (const biggame::ParameterInfo& parameter : command.parameters)
            page += "| `" + inCell(formOf(parameter)) + "` | " + inCell(parameter.help) + " |\n";
        page += "\nFor example:\n\n```\nbiggame " + command.example.join("\nbiggame ") + "\n```\n";
    }
    return page;
}

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void aBrokenLinkWouldBeFound()
    {
        const QTemporaryDir folder;
        writeBytes(folder.filePath("a.md"),
                   "# In a campaign (U10)\n## Twice\n## Twice\n[a](#in-a-campaign-u10) and "
                   "[b](a.md#twice-1) and [c](#thrice) and [d](../nowhere/b.md) and ![e](e.png)");
        QCOMPARE(brokenLinks(QFileInfo(folder.filePath("a.md"))),
                 QStringList({"a.md: #thrice", "a.md: ../nowhere/b.md", "a.md: e.png"}));
    }

    void everyLinkResolves()
    {
        QStringList broken;
        for (const QFileInfo& page :
             docs.entryInfoList({"*.md"}) + QFileInfoList{QFileInfo(docs.filePath("../README.md"))})
            broken << brokenLinks(page);
        static const QRegularExpression fromDialog("([a-z-]+[.]md)#([a-z-]+)");
        const QString source = bytesOf(docs.filePath("../app/window/manual/manual.cpp"));
        QVERIFY(source.count(fromDialog) > 10);
        for (const QRegularExpressionMatch& link : fromDialog.globalMatch(source)) {
            if (!linksIn(docs.filePath(link.captured(1))).anchors.contains(link.captured(2)))
                broken << link.captured();
        }
        QCOMPARE(broken.join(u'\n'), "");
    }

    void theCommandsAreWrittenFromTheRegistry() { compareOrRenew("docs/commands.md", commandsPage()); }

    void everyRuleThatTheSourceNamesHasItsPlace()
    {
        static const QRegularExpression quotedId(R"re("([A-Z][1-9]\d?)")re");
        QSet<QString> ids;
        for (const char* tree : {"../campaign", "../battle_bridge/games/pursuit"}) {
            for (QDirIterator files(docs.filePath(tree), {"*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                for (const QRegularExpressionMatch& match : quotedId.globalMatch(bytesOf(files.next())))
                    ids << match.captured(1);
            }
        }
        QVERIFY(ids.size() > 40);
        const ManualIndex index;
        ids.removeIf([&](const QString& id) { return index.rule(id) && index.rule(id)->headingLevel > 0; });
        QCOMPARE(ids.values().join(u' '), "");
    }

    void everyPageButTheContributorsIsInTheContents()
    {
        WindowDriver gm;
        gm.press(Qt::Key_F1);
        auto& contents = gm.find<QTreeWidget>("manual-contents");
        QCOMPARE(reader(gm).page(), "first-campaign.md");
        QStringList shown;
        for (int row = 0; row < contents.topLevelItemCount(); ++row) {
            contents.scrollToItem(contents.topLevelItem(row));
            QTest::mouseClick(contents.viewport(), Qt::LeftButton, {},
                              contents.visualItemRect(contents.topLevelItem(row)).center());
            QVERIFY(isInSight(reader(gm), contents.topLevelItem(row)->text(0)));
            WindowDriver::settle();
            QVERIFY2(!reader(gm).horizontalScrollBar()->isVisible(), qPrintable(reader(gm).page()));
            shown << reader(gm).page();
        }
        shown << "architecture.md"
              << "building.md"
              << "performance.md";
        shown.sort();
        QCOMPARE(shown, docs.entryList({"*.md"}, QDir::Files, QDir::Name));
    }

    void linksAnchorsAndTheWayBack()
    {
        WindowDriver gm;
        gm.trigger("open-manual");
        QCOMPARE(reader(gm).horizontalScrollBar()->maximum(), 0);
        gm.clickLink("manual-page", "rules.md#scouting-knowledge-and-victory");
        QVERIFY(isInSight(reader(gm), "Scouting, knowledge and victory"));
        QVERIFY(!isInSight(reader(gm), "Pieces and the turn"));
        gm.click("manual-back");
        QCOMPARE(reader(gm).page(), "first-campaign.md");
        QVERIFY(reader(gm).verticalScrollBar()->value() > 0);
    }

    void searchLeadsToThePassage()
    {
        WindowDriver gm;
        gm.trigger("open-manual");
        gm.type("manual-search", "OUTNUMBERED brushed");
        QTest::keyClick(&gm.find("manual-search"), Qt::Key_Return);
        QVERIFY(isInSight(reader(gm), "brushed"));
        gm.type("manual-search", "xyzzy");
        QTest::keyClick(&gm.find("manual-search"), Qt::Key_Return);
        CONTAINS(gm.find<QListWidget>("manual-hits").item(0)->text(), "Nothing found");
        gm.type("manual-search", {});
        QVERIFY(gm.findWidget("manual-contents"));
    }

    // Each line has a question, and a pattern that one of the first three places found must match.
    void aWholeQuestionFindsItsAnswer()
    {
        const ManualIndex index;
        const ManualSearch search(index);
        QStringList missed;
        for (const QString& line : QString(bytesOf(fixture("questions.tsv"))).split(u'\n', Qt::SkipEmptyParts)) {
            QStringList places;
            for (const Passage& passage : search.find(search.stemsOf(line.section(u'\t', 0, 0))))
                places << passage.page + u' ' + passage.section;
            if (places.mid(0, 3).filter(QRegularExpression(line.section(u'\t', 1))).isEmpty())
                missed << line + ": " + places.mid(0, 5).join(", ");
        }
        QVERIFY2(missed.isEmpty(), qPrintable(missed.join(u'\n')));
    }

    void onlyWholeWordsAreMarkedAndAHitNamesItsPage()
    {
        WindowDriver gm;
        gm.trigger("open-manual");
        gm.type("manual-search", "men prisone");
        QTest::keyClick(&gm.find("manual-search"), Qt::Key_Return);
        CONTAINS(gm.find<QListWidget>("manual-hits").item(0)->text(), "Prisoners (L4)\nThe rules of the map game");
        QVERIFY(isInSight(reader(gm), "Prisoners (L4)"));
        QSet<QString> marked;
        for (const QTextEdit::ExtraSelection& mark : reader(gm).extraSelections().mid(1))
            marked << mark.cursor.selectedText().toLower();
        QCOMPARE(marked, QSet<QString>({"men", "prisoner", "prisoners"}));
    }

    // Qt sets the first cell of such a table as code.
    void noTableFollowsCodeDirectly()
    {
        for (const QFileInfo& page : docs.entryInfoList({"*.md"}))
            QVERIFY2(!bytesOf(page.filePath()).contains("```\n\n|"), qPrintable(page.fileName()));
    }

    void aDialogAndARuleOpenTheirPlaces()
    {
        WindowDriver gm(fixture("vale.toml"));
        gm.trigger("packs");
        gm.press(Qt::Key_F1);
        QCOMPARE(reader(gm).page(), "post.md");
        gm.click("close");
        gm.trigger("spring-event");
        gm.press(Qt::Key_F1);
        QVERIFY(isInSight(reader(gm), "Spring an event yourself"));
        gm.press(Qt::Key_Escape);
        gm.click("resolve-turn");
        gm.clickLink("outcomes", "fold:preview/eye");
        gm.clickLink("outcomes", "rule:K2");
        QCOMPARE(reader(gm).page(), "rules.md");
        QVERIFY(isInSight(reader(gm), "invents an army"));
    }

    void linksFollowTheTheme()
    {
        WindowDriver gm;
        gm.trigger("open-manual");
        const auto linkColour = [&] {
            return reader(gm).document()->find("The rules").charFormat().foreground().color();
        };
        gm.trigger("dark");
        const QColor dark = linkColour();
        gm.trigger("dark");
        QVERIFY(dark.lightness() > 150 && linkColour().lightness() < 150);
    }

    void theGamesAreCredited()
    {
        WindowDriver gm;
        gm.trigger("open-about");
        for (const char* game : {"Hordes of the Things", "Ancient and Medieval Wargaming", "Mini-AMW",
                                 "The Men Who Would Be Kings", "Platoon Forward"}) {
            CONTAINS(gm.textOf("about"), game);
            CONTAINS(bytesOf(docs.filePath("../README.md")).simplified(), game);
        }
    }
};

SUITE(ManualTest)

} // namespace manual_test

#include "manual_test.moc"
