#pragma once

#include "ruleset/rule_set.h"

namespace bg {

// A topic's part of the players' guide. It may say nothing of a secret rule.
struct GuideSection {
    QString heading;
    QStringList paragraphs;
    QStringList columns;
    std::vector<QStringList> rows;
    QStringList bullets;
};
using Guide = std::vector<GuideSection>;

// With the rows of that dice table.
GuideSection tableSection(const RuleSet& rules, const QString& id, const QString& heading,
                          const QStringList& paragraphs);

} // namespace bg
