#pragma once

#include "model/world.h"
#include "window/house_rules/rule_pages.h"

namespace bg {

// What a page is made from, at the time when it is turned to.
struct RulesInHand {
    QString text;
    QString usualText;
    RuleSet rules;
    Campaign campaign;
};

// One line of the house rules' table of contents.
struct RuleChapter {
    enum Level { Heading, Topic, Part };

    Level level = Topic;
    QString title;
    std::function<RulePage*(const RulesInHand&)> makePage;
    QStringList keys;  // what it edits: those values, and all under them that no other chapter names more exactly
    QStringList words; // of its rows, to search in
    QString table;     // a dice table's id
    bool hasOwnDefaults = false; // each of its rows can be put back alone
};

std::vector<RuleChapter> ruleChapters(const QString& rulesText);

// The bundled rule set that this one began as, as far as its name tells. Else the nearest.
QString usualRulesText(const QString& rulesText);
// With all that this chapter edits as it is by default.
QString withUsualChapter(const RuleChapter& chapter, const RulesInHand& hand);
// The chapters in which the two texts differ.
std::set<size_t> chaptersThatDiffer(const std::vector<RuleChapter>& chapters, const QString& rulesText,
                                    const QString& usualText);

} // namespace bg
