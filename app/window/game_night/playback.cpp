#include "window/game_night/playback.h"

#include "base/arithmetic.h"
#include "map_view/map_style.h"
#include "window/game_night/stand_painter.h"
#include "window/game_night/table_tools.h"
#include "window/markup.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QSlider>
#include <QtMath>

namespace bg {
namespace {

constexpr int ticksInFrame = 12;
constexpr int tickMs = 40;

QPointF pointOf(Vec at)
{
    return {at.x, at.y};
}

void paintFigure(QPainter& painter, const amw::BattlePlan::Piece& piece, const amw::Frame::Figure& figure, QPointF at)
{
    painter.save();
    painter.translate(at);
    paintStand(painter,
               {piece.id, static_cast<Role>(piece.side),
                qRadiansToDegrees(std::atan2(figure.facing.x, -figure.facing.y)), figure.hits,
                piece.profile.isHorse || piece.profile.flies, piece.profile.weapon.has_value(), figure.isInMelee});
    painter.restore();
}

} // namespace

// Keeps the painted field, which does not change from tick to tick.
class Playback::Screen : public QWidget {
public:
    explicit Screen(const Playback& playback) : m_playback(playback) { setMinimumSize(360, 360); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        if (m_field.size() != size() * devicePixelRatio()) {
            m_field = QPixmap(size() * devicePixelRatio());
            m_field.setDevicePixelRatio(devicePixelRatio());
            m_field.fill(style::paper);
            QPainter painter(&m_field);
            paintField(painter, m_playback.m_field, rect(), {.measure = preferredMeasure(), .showsNames = false});
        }
        QPainter painter(this);
        painter.drawPixmap(0, 0, m_field);
        m_playback.paintMoment(painter, rect());
    }

private:
    const Playback& m_playback;
    QPixmap m_field;
};

Playback::Playback(const amw::TableBattle& battle)
    : m_field(battle.setup.field), m_plan(battle), m_screen(new Screen(*this)), m_play(new QPushButton),
      m_slider(new QSlider(Qt::Horizontal)), m_caption(plainLabel())
{
    m_play->setObjectName("play");
    m_play->setAutoDefault(false);
    m_slider->setObjectName("moment");
    m_slider->setAccessibleName(Text::tr("Moment of the battle"));
    m_slider->setSingleStep(ticksInFrame);
    m_slider->setPageStep(4 * ticksInFrame);
    m_caption->setObjectName("caption");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_screen, 1);
    auto* row = new QHBoxLayout;
    row->addWidget(m_play);
    row->addWidget(m_slider, 1);
    column->addLayout(row);
    column->addWidget(m_caption);
    connect(m_play, &QPushButton::clicked, this, [this] {
        if (m_slider->value() == m_slider->maximum())
            m_slider->setValue(0);
        setPlaying(!m_clock.isActive());
    });
    connect(m_slider, &QSlider::actionTriggered, this, [this] { setPlaying(false); });
    connect(m_slider, &QSlider::valueChanged, this, &Playback::describeMoment);
    connect(&m_clock, &QTimer::timeout, this, [this] {
        m_slider->setValue(m_slider->value() + 1);
        if (m_slider->value() == m_slider->maximum())
            setPlaying(false);
    });
}

void Playback::watch(quint64 seed)
{
    m_slider->setValue(0);
    m_film.clear();
    m_ending = fightBattle(m_plan, seed, &m_film);
    m_slider->setRange(0, (countOf(m_film) - 1) * ticksInFrame);
    describeMoment();
    setPlaying(true);
}

void Playback::setPlaying(bool isPlaying)
{
    m_play->setText(isPlaying ? Text::tr("&Pause") : Text::tr("&Play"));
    if (isPlaying)
        m_clock.start(tickMs);
    else
        m_clock.stop();
}

QString Playback::endingText() const
{
    if (!m_ending.winner)
        return Text::tr("Drawn after %n turns.", nullptr, m_ending.turns);
    return m_ending.winner == Role::Attacker ? Text::tr("The attacker wins after %n turns.", nullptr, m_ending.turns)
                                             : Text::tr("The defender wins after %n turns.", nullptr, m_ending.turns);
}

void Playback::describeMoment()
{
    const amw::Frame& frame = m_film.at((m_slider->value() + ticksInFrame - 1) / ticksInFrame);
    std::array<int, 2> left{};
    for (size_t i = 0; i < frame.figures.size(); ++i)
        left.at(m_plan.pieces[i].side) += frame.figures[i].hits < m_plan.pieces[i].mostHits ? 1 : 0;
    QString moment = frame.turn == 0 ? Text::tr("Deployed.") : fill(Text::tr("Turn %1."), frame.turn);
    if (m_slider->value() == m_slider->maximum())
        moment = endingText();
    m_caption->setText(fill(Text::tr("%1 Stands left: %2 attacking, %3 defending."), moment, left[0], left[1]));
    m_screen->update();
}

void Playback::paintMoment(QPainter& painter, const QRectF& area) const
{
    if (m_film.empty())
        return;
    const size_t index = m_slider->value() / ticksInFrame;
    const amw::Frame& from = m_film.at(index);
    const amw::Frame& to = m_film.at(std::min(index + 1, m_film.size() - 1));
    // The stands move in the first half of the time, and shoot in the second.
    const float share = std::min(1.0F, static_cast<float>(m_slider->value() % ticksInFrame) * 2 / ticksInFrame);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(boardTransform(m_field, area), true);
    for (size_t i = 0; i < from.figures.size(); ++i) {
        amw::Frame::Figure figure = from.figures[i];
        if (share > 0)
            figure.facing = to.figures[i].facing;
        if (figure.isOnTable)
            paintFigure(painter, m_plan.pieces[i], figure, pointOf(figure.at + (to.figures[i].at - figure.at) * share));
    }
    painter.setPen(QPen(style::ink, 2.5, Qt::DotLine));
    for (const amw::Frame::Shot& each : to.shots) {
        if (share == 1)
            painter.drawLine(pointOf(to.figures[each.shooter].at), pointOf(to.figures[each.target].at));
    }
}

} // namespace bg
