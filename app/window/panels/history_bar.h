#pragma once

#include <QWidget>

class QLabel;
class QSlider;

namespace bg {

class Workspace;

// Replays the campaign on the map, step by step. Hiding it returns to the present.
class HistoryBar : public QWidget {
public:
    explicit HistoryBar(Workspace& workspace);

    void setActive(bool isActive);

private:
    void follow();

    Workspace& m_workspace;
    QSlider* m_slider;
    QLabel* m_label;
};

} // namespace bg
