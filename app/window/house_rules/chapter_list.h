#pragma once

#include "window/house_rules/contents.h"

class QCheckBox;
class QLineEdit;
class QListWidget;

namespace bg {

// The table of contents, with its search. A topic's parts are listed while it is open, or if they are searched for.
class ChapterList : public QWidget {
public:
    ChapterList();

    void setChapters(std::vector<RuleChapter> chapters);
    const RuleChapter& chapter(int index) const { return m_chapters.at(index); }
    int chosen() const;
    bool differs(int index) const { return m_differing.contains(index); }
    void choose(int index);
    // Marks what differs from the default, and hides the dice tables of rules that are off.
    void follow(const RulesInHand& hand);
    // False while nothing is searched for.
    bool fitsSearch(const QString& words) const;

    std::function<void()> onChoice;
    std::function<void()> onSearch;

private:
    bool isSought(int index) const;
    void showRows();

    QLineEdit* m_search;
    QListWidget* m_list;
    QLabel* m_nothing = nullptr;
    QCheckBox* m_onlyChanged;
    std::vector<RuleChapter> m_chapters;
    std::vector<int> m_topicOf; // for each chapter
    std::set<size_t> m_differing;
    std::set<int> m_switchedOff;
    int m_open = 0;
};

} // namespace bg
