#pragma once

#include "games/pursuit/pursuit_state.h"

#include <QWidget>

namespace bg {

// U1: the deck face down, and this turn's cards fanned beside it, the latest on top.
class CardRow : public QWidget {
public:
    explicit CardRow(const pursuit::PursuitState& state);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const pursuit::PursuitState& m_state;
};

} // namespace bg
