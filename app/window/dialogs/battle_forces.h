#pragma once

#include "games/mini_amw/table_battle.h"
#include "window/dialogs/own_losses.h"
#include "window/dialogs/stand_button.h"

#include <QScrollArea>

class QLabel;

namespace bg {

// Both forces side by side, with what the GM has marked on them.
class BattleForces : public QScrollArea {
public:
    BattleForces();

    // With no marks.
    void layOut(const World& world, const amw::TableBattle& table);
    void showMarks(const TableResult& result);
    void addMarksTo(TableResult& result) const;
    // Shows how many stands each side has left, and returns those that have broken.
    std::vector<Role> tally(const RuleSet& rules, const Setup& setup);
    // X5: these take the place of the stands.
    const std::map<Role, OwnLosses*>& ownLosses() const { return m_ownLosses; }

    std::function<void(StandButton&, Role)> onClick;
    std::function<void()> onTyping;

private:
    QLayout* columnOf(const World& world, amw::TableBattle table, Role role);

    std::map<Role, OwnLosses*> m_ownLosses;
    std::map<Role, QLabel*> m_tallies;
    std::vector<StandButton*> m_stands;
    std::set<QString> m_routed; // by beasts
};

} // namespace bg
