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
#include <cmath>
#include <map>

namespace bg {
namespace {

// A GM's pages come before the reference, and any other last. Those for contributors are only reached by a link.
QStringList pagesInOrder()
{
    static const QStringList order = QStringLiteral("first-campaign first-evening window rules orders inbox post mail "
                                                    "portal order-pad voice players-ask game-night table "
                                                    "mini-amw side-games own-campaign your-club wider-war bots backups "
                                                    "trouble languages install order-words settings "
                                                    "limits commands scenario-keys rule-set-keys programs file-format")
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

QStringList searchWords(const QString& typed)
{
    static const QStringList idle =
        QStringLiteral(
            "a an and are at can do does for how i if in is it me my of on or the to too what when where who why with")
            .split(u' ');
    static const QRegularExpression ending(R"((?:(?<=[a-z]{4})(?:s|ed|ing))?[?!.,]*$)");
    const QStringList all = typed.toLower().split(u' ', Qt::SkipEmptyParts);
    QStringList words;
    for (QString word : all) {
        if (!word.remove(ending).isEmpty() && !idle.contains(word))
            words << word;
    }
    return words.isEmpty() ? all : words;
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
    return found.empty() ? nearestTo(words) : found;
}

// A rare word counts for more than a common one.
std::vector<Passage> ManualIndex::nearestTo(const QStringList& words) const
{
    constexpr size_t most = 12;
    std::map<const Passage*, double> scores;
    for (const QString& word : words) {
        std::vector<const Passage*> holders;
        for (const Passage& passage : m_passages) {
            if (passage.text.contains(word, Qt::CaseInsensitive) || passage.section.contains(word, Qt::CaseInsensitive))
                holders.push_back(&passage);
        }
        for (const Passage* holder : holders)
            scores[holder] += std::log(static_cast<double>(m_passages.size()) / static_cast<double>(holders.size()));
    }
    std::vector<std::pair<const Passage*, double>> ranked(scores.begin(), scores.end());
    sortStably(ranked, {}, [](const auto& entry) { return -entry.second; });
    std::vector<Passage> nearest;
    for (size_t place = 0; place < std::min(most, ranked.size()); ++place)
        nearest.push_back(*ranked[place].first);
    return nearest;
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
