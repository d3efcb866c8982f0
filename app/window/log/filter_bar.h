#pragma once

#include "reports/log_groups.h"

#include <QWidget>

class QLineEdit;
class QToolButton;

namespace bg {

class EventList;
class IdBox;

// The search and the choices above a list of events, which it narrows.
class FilterBar : public QWidget {
public:
    FilterBar(EventList& list, bool isNarrow);

    // Offers that world's players, and the army, which it then chooses if it is a new one.
    void offer(const World& world, const Army* army = nullptr);
    void clearSearch();

    std::function<void(bool isSearching)> onSearch;

private:
    void apply();

    EventList& m_list;
    QLineEdit* m_words;
    IdBox* m_whose;
    IdBox* m_kind;
    QToolButton* m_dice;
    std::optional<ArmyId> m_army;
    QString m_chosenPlayer; // to go back to when the army is let go
};

} // namespace bg
