#include "window/manual/manual_index.h"

#include "base/sorting.h"
#include "window/manual/typesetting.h"

#include <QDir>
#include <QFile>
#include <QPalette>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextTable>

#include <algorithm>

namespace bg {
namespace {

constexpr auto firstReferencePage = "settings.md";

// A GM's pages come before the reference, and any other last. Those for contributors are only reached by a link.
QStringList pagesInOrder()
{
    static const QStringList order =
        QStringLiteral("first-campaign first-evening window rules orders inbox post mail "
                       "portal order-pad voice players-ask game-night table "
                       "mini-amw side-games own-campaign your-club wider-war bots backups "
                       "trouble languages install order-words limits "
                       "settings commands scenario-keys rule-set-keys programs file-format")
            .split(u' ');
    QStringList pages = QDir(manualFolder).entryList({"*.md"});
    for (const char* page : {"architecture.md", "building.md", "performance.md"})
        pages.removeOne(page);
    sortStably(pages, {}, [](const QString& page) { return std::ranges::find(order, page.section(u'.', 0, 0)); });
    return pages;
}

// "Command range (C1, C2)" has C1 and C2.
QString idsInHeading(const QString& heading)
{
    return heading.endsWith(u')') ? heading.section(u'(', -1) : QString();
}

} // namespace

QString manualMarkdown(const QString& page)
{
    QFile file(QDir(manualFolder).filePath(QFileInfo(page).fileName()));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

ManualIndex::ManualIndex()
{
    const QStringList pages = pagesInOrder();
    for (const QString& page : pages)
        addPage(page, pages.indexOf(page) >= pages.indexOf(firstReferencePage));
}

void ManualIndex::addPage(const QString& page, bool isReference)
{
    QTextDocument document;
    typeset(document, manualMarkdown(page), {});
    const QString title = document.begin().text();
    QTextBlock heading;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const QString text = block.text().remove(QChar::ObjectReplacementCharacter);
        const int level = block.blockFormat().headingLevel();
        if (level > 0)
            heading = block;
        const QTextTable* table = QTextCursor(block).currentTable();
        if (table && table->cellAt(block.position()).column() > 0)
            m_passages.back().text += " · " + text;
        else if (table || !text.isEmpty())
            m_passages.push_back({page, block.position(), level, heading.text(), text, table ? text : QString(), title,
                                  heading.position(), isReference});
    }
}

std::optional<Passage> ManualIndex::rule(const QString& id) const
{
    static const QRegularExpression separator(R"(\W+)");
    const auto names = [&](const QString& ids) { return ids.split(separator).contains(id); };
    auto found = std::ranges::find_if(m_passages, [&](const Passage& passage) {
        return passage.headingLevel > 0 && names(idsInHeading(passage.text));
    });
    if (found == m_passages.end())
        found = std::ranges::find_if(m_passages, names, &Passage::firstCell);
    return found == m_passages.end() || id.isEmpty() ? std::nullopt : std::optional(*found);
}

} // namespace bg
