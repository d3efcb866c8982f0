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
    QString title; // of its page
    int sectionPosition = 0;
    bool isReference = false;
};

// Empty if there is no such page.
QString manualMarkdown(const QString& page);

// All the manual's text, in reading order.
class ManualIndex {
public:
    ManualIndex();

    const std::vector<Passage>& passages() const { return m_passages; }
    // The heading, or else the row of a table, that states the rule with that id.
    std::optional<Passage> rule(const QString& id) const;

private:
    void addPage(const QString& page, bool isReference);

    std::vector<Passage> m_passages;
};

} // namespace bg
