#pragma once

#include "result/table_result.h"

#include <QAbstractButton>

namespace bg {

enum class StandMark { Intact, Destroyed, SurroundedKilled, SurroundedCaptured };

enum class StandPart { None, Actor, Target };

// One stand on the result screen: its id, troops, men and hit boxes, and what became of it.
class StandButton : public QAbstractButton {
public:
    StandButton(Stand stand, QString typeName, QColor colour);

    const Stand& stand() const { return m_stand; }
    StandMark mark() const { return m_mark; }
    void setMark(StandMark mark);
    // For the umpire. The note takes the place of the unit's name.
    void showInPlay(int hits, const QString& note, StandPart part);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString markText() const;

    Stand m_stand;
    QString m_typeName;
    QColor m_colour;
    StandMark m_mark = StandMark::Intact;
    std::optional<int> m_hitsInPlay;
    QString m_note;
    StandPart m_part = StandPart::None;
};

} // namespace bg
