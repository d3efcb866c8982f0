#pragma once

#include "result/table_result.h"

#include <QWidget>

#include <functional>

class QGridLayout;
class QSpinBox;

namespace bg {

// X5: one side's units in a club's own game, each with what it lost.
class OwnLosses : public QWidget {
public:
    // `onEdit` is called when the GM changes a number.
    OwnLosses(std::shared_ptr<const RuleSet> rules, TableForce force, Role role, std::function<void()> onEdit);

    void showLosses(const std::map<QString, MenLost>& losses);
    void addTo(std::map<QString, MenLost>& losses) const;
    // Only a beaten side leaves any.
    void allowPrisoners(bool isAllowed);

private:
    struct Column {
        int MenLost::*fate;
        QSpinBox* whole = nullptr;
        std::map<QString, QSpinBox*> units;
    };

    void addColumn(QGridLayout& grid, Column& column, const QString& name, const QString& heading);
    void showSum(const Column& column);

    std::shared_ptr<const RuleSet> m_rules;
    TableForce m_force;
    Role m_role;
    std::function<void()> m_onEdit;
    Column m_killed{&MenLost::killed};
    Column m_captured{&MenLost::captured};
};

} // namespace bg
