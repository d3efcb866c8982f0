#include "window/dialogs/battle_forces.h"

#include "base/enum_names.h"
#include "referee/battle_report.h"
#include "referee/table_words.h"
#include "reports/rounding.h"
#include "reports/words.h"
#include "sheets/field_painter.h"
#include "window/markup.h"

namespace bg {

BattleForces::BattleForces()
{
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
}

QLayout* BattleForces::columnOf(const World& world, amw::TableBattle table, Role role)
{
    constexpr int standsInRow = 4;
    const Setup& setup = table.setup;
    const TableForce& force = setup.force(role);
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addWidget(
        headingLabel(fill("%1: %2, %3", roleText(role), partyText(world, world.battles.at(setup.battle).party(role)),
                          strengthText(force.points)),
                     1.1));
    column->addWidget(plainLabel(
        QStringList{scaleText(setup, role), breakText(setup, role), offTableText(world.rules(), force)}.join(u' ')));
    std::erase_if(table.latecomers, [role](const Latecomer& late) { return late.role != role; });
    for (const QString& line : latecomerLines(table))
        column->addWidget(plainLabel(line));
    if (setup.options.isOwn()) {
        m_ownLosses[role] = new OwnLosses(world.ruleSet, force, role, onTyping);
        column->addWidget(m_ownLosses[role]);
        column->addStretch(1);
        return column;
    }
    m_tallies[role] = headingLabel({}, 1);
    m_tallies[role]->setObjectName("tally-" + enumName(role));
    column->addWidget(m_tallies[role]);
    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    for (int i = 0; i < standsInRow; ++i)
        grid->setColumnStretch(i, 1);
    for (const Stand& stand : force.stands) {
        auto* button = new StandButton(stand, world.rules(), roleColour(role), table.latecomerOf(stand) != nullptr);
        connect(button, &StandButton::clicked, this, [this, button, role] { onClick(*button, role); });
        grid->addWidget(button, grid->count() / standsInRow, grid->count() % standsInRow);
        m_stands.push_back(button);
    }
    column->addLayout(grid);
    column->addStretch(1);
    return column;
}

void BattleForces::layOut(const World& world, const amw::TableBattle& table)
{
    m_stands.clear();
    m_tallies.clear();
    m_ownLosses.clear();
    m_routed.clear();
    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins(0, 6, 0, 0);
    row->setSpacing(24);
    for (const Role role : bothRoles)
        row->addLayout(columnOf(world, table, role), 1);
    setWidget(page);
}

void BattleForces::showMarks(const TableResult& result)
{
    m_routed = result.routed;
    for (const auto& [role, list] : m_ownLosses)
        list->showLosses(result.entered);
    for (StandButton* button : m_stands) {
        const QString& id = button->stand().id;
        if (const auto fate = result.surrounded.find(id); fate != result.surrounded.end())
            button->setMark(fate->second == Fate::Killed ? StandMark::SurroundedKilled : StandMark::SurroundedCaptured);
        else
            button->setMark(result.lost.contains(id) || m_routed.contains(id) ? StandMark::Destroyed
                                                                              : StandMark::Intact);
    }
}

void BattleForces::addMarksTo(TableResult& result) const
{
    for (const StandButton* button : m_stands) {
        const QString& id = button->stand().id;
        if (button->mark() != StandMark::Intact)
            result.lost.insert(id);
        if (button->mark() == StandMark::Destroyed && m_routed.contains(id))
            result.routed.insert(id);
        if (button->mark() > StandMark::Destroyed)
            result.surrounded[id] = button->mark() == StandMark::SurroundedKilled ? Fate::Killed : Fate::Captured;
    }
}

std::vector<Role> BattleForces::tally(const RuleSet& rules, const Setup& setup)
{
    TableResult result;
    addMarksTo(result);
    std::vector<Role> broken;
    for (const auto& [role, label] : m_tallies) {
        const std::vector<Stand>& stands = setup.force(role).stands;
        const auto left =
            std::ranges::count_if(stands, [&](const Stand& stand) { return !result.lost.contains(stand.id); });
        const bool hasBroken = isBroken(rules, setup, role, result);
        label->setText(
            fill(hasBroken ? Text::tr("%1 of %2 left: broken") : Text::tr("%1 of %2 left"), left, stands.size()));
        if (hasBroken)
            broken.push_back(role);
    }
    return broken;
}

} // namespace bg
