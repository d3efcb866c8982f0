#pragma once

#include "games/mini_amw/auto_battle.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;
class QSlider;

namespace bg {

// A battle that the app has fought, played back on its field.
class Playback : public QWidget {
public:
    explicit Playback(const amw::TableBattle& battle);

    void watch(quint64 seed);

private:
    class Screen;

    void paintMoment(QPainter& painter, const QRectF& area) const;
    void setPlaying(bool isPlaying);
    void describeMoment();
    QString endingText() const;

    Field m_field;
    amw::BattlePlan m_plan;
    amw::Ending m_ending;
    std::vector<amw::Frame> m_film;
    QTimer m_clock;
    QWidget* m_screen;
    QPushButton* m_play;
    QSlider* m_slider;
    QLabel* m_caption;
};

} // namespace bg
