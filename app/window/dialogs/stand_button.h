#pragma once

#include "result/table_result.h"

#include <QAbstractButton>

namespace bg {

enum class StandMark { Intact, Destroyed, SurroundedKilled, SurroundedCaptured };

// One stand on the result screen: its id, troops, men and hit boxes, and what became of it.
class StandButton : public QAbstractButton {
public:
    StandButton(Stand stand, const RuleSet& rules, QColor colour, bool isLate);

    const Stand& stand() const { return m_stand; }
    StandMark mark() const { return m_mark; }
    void setMark(StandMark mark);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString markText() const;

    Stand m_stand;
    QString m_typeName;
    QString m_size;
    QColor m_colour;
    bool m_isLate; // X10
    StandMark m_mark = StandMark::Intact;
};

} // namespace bg
