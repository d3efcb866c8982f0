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

// A GM's pages come before a programmer's, and any other last.
QStringList pagesInOrder()
{
    static const QStringList order{
        "first-campaign.md", "window.md",     "rules.md",        "orders.md",      "inbox.md",
        "post.md",           "mail.md",       "portal.md",       "order-pad.md",   "voice.md",
        "game-night.md",     "side-games.md", "own-campaign.md", "your-club.md",   "wider-war.md",
        "settings.md",       "bots.md",       "backups.md",      "languages.md",   "commands.md",
        "file-format.md",    "install.md",    "limits.md",       "performance.md", "architecture.md"};
    QStringList pages = QDir(manualFolder).entryList({"*.md"});
    sortStably(pages, {}, [](const QString& page) { return std::ranges::find(order, page); });
    return pages;
}

} // namespace

QString manualMarkdown(const QString& page)
{
    QFile file(QDir(manualFolder).filePath(QFileInfo(page).fileName()));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

ManualIndex::ManualIndex()
{
    for (const QString& page : pagesInOrder())
        addPage(page);
}

void ManualIndex::addPage(const QString& page)
{
    QTextDocument document;
    typeset(document, manualMarkdown(page), {});
    QString section;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const QString text = block.text().remove(QChar::ObjectReplacementCharacter);
        const int level = block.blockFormat().headingLevel();
        if (level > 0)
            section = text;
        const QTextTable* table = QTextCursor(block).currentTable();
        if (table && table->cellAt(block.position()).column() > 0)
            m_passages.back().text += " · " + text;
        else if (table || !text.isEmpty())
            m_passages.push_back({page, block.position(), level, section, text, table ? text : QString()});
    }
}

std::vector<Passage> ManualIndex::search(const QStringList& words) const
{
    std::vector<Passage> found;
    for (const Passage& passage : m_passages) {
        const auto isIn = [&](const QString& word) { return passage.text.contains(word, Qt::CaseInsensitive); };
        if (!words.isEmpty() && std::ranges::all_of(words, isIn))
            found.push_back(passage);
    }
    putFirst(found, [](const Passage& passage) { return passage.headingLevel > 0; });
    return found;
}

std::optional<Passage> ManualIndex::rule(const QString& id) const
{
    static const QRegularExpression separator(R"(\W+)");
    const auto found = std::ranges::find_if(
        m_passages, [&](const Passage& passage) { return passage.firstCell.split(separator).contains(id); });
    return found == m_passages.end() || id.isEmpty() ? std::nullopt : std::optional(*found);
}

} // namespace bg
