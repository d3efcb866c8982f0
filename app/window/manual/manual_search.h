#pragma once

#include "window/manual/manual_index.h"

#include <QHash>

namespace bg {

// A word as the search knows it: "Raising" and "recruits" are the same term.
struct SearchTerm {
    QString stem;
    int position = 0;
    int length = 0;
};
std::vector<SearchTerm> termsIn(const QString& text);

// Finds the sections that answer a question, however it is worded.
class ManualSearch {
public:
    // It refers to the index's passages.
    explicit ManualSearch(const ManualIndex& index);

    // Those terms of a question that are worth looking for.
    QStringList stemsOf(const QString& question) const;
    // The best passage of each of the best sections.
    std::vector<Passage> find(const QStringList& stems) const;

private:
    struct Section {
        std::vector<const Passage*> passages; // its heading first
        QStringList heading;
        QHash<QString, double> counts;
        double length = 0;
    };

    double rarityOf(const QString& stem) const;
    double scoreOf(const Section& section, const QStringList& stems) const;
    const Passage& bestIn(const Section& section, const QStringList& stems) const;

    std::vector<Section> m_sections;
    std::map<QString, int> m_sectionsWith;
};

} // namespace bg
