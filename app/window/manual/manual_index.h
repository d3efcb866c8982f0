#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace bg {

inline constexpr auto manualFolder = ":/docs";

// A heading, a paragraph, or one row of a table.
struct Passage {
    QString page;
    int position = 0;
    int headingLevel = 0; // 0: not a heading
    QString section;      // the heading that it comes under
    QString text;
    QString firstCell;
};

// Empty if there is no such page.
QString manualMarkdown(const QString& page);

// The words of a question that are worth looking for, without their endings.
QStringList searchWords(const QString& typed);

// All the manual's text, in reading order.
class ManualIndex {
public:
    ManualIndex();

    const std::vector<Passage>& passages() const { return m_passages; }
    // Those that hold every word, headings first. If none does, the few that come nearest.
    std::vector<Passage> search(const QStringList& words) const;
    // The heading, or else the row of a table, that states the rule with that id.
    std::optional<Passage> rule(const QString& id) const;

private:
    std::vector<Passage> nearestTo(const QStringList& words) const;
    void addPage(const QString& page);

    std::vector<Passage> m_passages;
};

} // namespace bg
