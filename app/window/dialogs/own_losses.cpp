#include "window/dialogs/own_losses.h"

#include "base/language.h"
#include "reports/words.h"
#include "result/own_result.h"
#include "window/dialogs/amount_box.h"
#include "window/markup.h"

#include <QGridLayout>
#include <QLabel>

#include <cmath>

namespace bg {
namespace {

constexpr int firstUnitRow = 2;

// What a loss of the whole side is shared among, in what the campaign counts.
double divisibleAmount(const RuleSet& rules, const TableForce& force, const std::function<int(const Stand&)>& menOfLine)
{
    double sum = 0;
    for (const Stand& line : force.stands) {
        const TroopType& type = rules.troop(line.type);
        const double stands = static_cast<double>(menOfLine(line)) / rules.scale.menPerStand;
        const std::array counted{static_cast<double>(menOfLine(line)), stands, stands * type.cost};
        sum += type.isSingle ? 0 : counted.at(static_cast<size_t>(rules.scale.count));
    }
    return sum;
}

} // namespace

OwnLosses::OwnLosses(std::shared_ptr<const RuleSet> rules, TableForce force, Role role, std::function<void()> onEdit)
    : m_rules(std::move(rules)), m_force(std::move(force)), m_role(role), m_onEdit(std::move(onEdit))
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(0, 1);
    grid->addWidget(headingLabel(Text::tr("The whole side, shared out"), 1), 1, 0);
    int row = firstUnitRow;
    for (const Stand& line : m_force.stands) {
        QStringList facts{line.unit, ruleWord(m_rules->troop(line.type).name),
                          amountText(*m_rules, amountOf(*m_rules, line.type, line.men))};
        if (std::ranges::count(m_force.stands, line.unit, &Stand::unit) > 1)
            facts.prepend(line.armyName);
        facts.removeDuplicates();
        QLabel* label = plainLabel(line.id + u' ' + listText(facts));
        label->setToolTip(escaped(line.armyName));
        grid->addWidget(label, row++, 0);
    }
    addColumn(*grid, m_killed, "killed", Text::tr("Killed"));
    addColumn(*grid, m_captured, "captured", Text::tr("Captured"));
}

void OwnLosses::addColumn(QGridLayout& grid, Column& column, const QString& name, const QString& heading)
{
    constexpr int width = 92;
    constexpr double mostShown = 1e9;
    const int place = grid.columnCount();
    grid.addWidget(headingLabel(heading, 1), 0, place);
    const double most = divisibleAmount(*m_rules, m_force, &Stand::men);
    column.whole = new QSpinBox;
    column.whole->setObjectName(name + u'-' + enumName(m_role));
    column.whole->setAccessibleName(fill(Text::tr("%1: %2"), roleText(m_role), heading));
    column.whole->setRange(0, static_cast<int>(std::min(most, mostShown)));
    column.whole->setFixedWidth(width);
    grid.addWidget(column.whole, 1, place);
    connect(column.whole, &QSpinBox::valueChanged, this, [this, &column](int number) {
        for (const auto& [id, men] : sharedOut(*m_rules, m_force, TypedAmount{1.0 * number, m_rules->scale.count})) {
            const QSignalBlocker quiet(column.units.at(id));
            column.units.at(id)->setValue(men);
        }
        m_onEdit();
    });
    int row = firstUnitRow;
    for (const Stand& line : m_force.stands) {
        QSpinBox* box = column.units[line.id] = new AmountBox(m_rules, line.type, line.men);
        box->setObjectName(name + u'-' + line.id);
        box->setAccessibleName(fill(Text::tr("%1: %2"), line.id + u' ' + line.unit, heading));
        box->setFixedWidth(width);
        grid.addWidget(box, row++, place);
        connect(box, &QSpinBox::valueChanged, this, [this, &column] {
            showSum(column);
            m_onEdit();
        });
    }
}

void OwnLosses::showSum(const Column& column)
{
    const QSignalBlocker quiet(column.whole);
    const auto lost = [&](const Stand& line) { return column.units.at(line.id)->value(); };
    column.whole->setValue(static_cast<int>(std::lround(divisibleAmount(*m_rules, m_force, lost))));
}

void OwnLosses::showLosses(const std::map<QString, MenLost>& losses)
{
    for (const Column* column : {&m_killed, &m_captured}) {
        for (const auto& [id, box] : column->units) {
            const QSignalBlocker quiet(box);
            box->setValue(losses.contains(id) ? losses.at(id).*column->fate : 0);
        }
        showSum(*column);
    }
}

void OwnLosses::addTo(std::map<QString, MenLost>& losses) const
{
    for (const Column* column : {&m_killed, &m_captured}) {
        for (const auto& [id, box] : column->units)
            losses[id].*column->fate = box->value();
    }
}

void OwnLosses::allowPrisoners(bool isAllowed)
{
    // A number that was typed stays open to change, and is refused with the result.
    m_captured.whole->setEnabled(isAllowed || m_captured.whole->value() > 0);
    for (const auto& [id, box] : m_captured.units)
        box->setEnabled(isAllowed || box->value() > 0);
}

} // namespace bg
