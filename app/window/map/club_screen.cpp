#include "window/map/club_screen.h"

#include "base/sorting.h"
#include "knowledge/view_builder.h"
#include "map_view/map_style.h"
#include "map_view/mark_painter.h"
#include "reports/words.h"
#include "sheets/charts.h"
#include "window/workspace.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QScreen>

namespace bg {

ClubScreen::ClubScreen(Workspace& workspace, QWidget* parent) : QWidget(parent, Qt::Window), m_workspace(workspace)
{
    setObjectName("club-screen");
    setWindowTitle(Text::tr("The map as everyone knows it (F11: full screen)"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_QuitOnClose, false);
    setMinimumSize(480, 300);
    resize(960, 600);
    connect(&workspace.session(), &Session::changed, this, [this] {
        if (isVisible())
            follow();
    });
}

void ClubScreen::open()
{
    follow();
    QList<QScreen*> others = QGuiApplication::screens();
    others.removeAll(parentWidget()->screen());
    if (others.isEmpty()) {
        showNormal();
        return;
    }
    setScreen(others.front());
    setGeometry(others.front()->geometry());
    showFullScreen();
}

void ClubScreen::follow()
{
    m_scene = sceneOf(buildPublicView(m_workspace.session().state()));
    m_frames.forgetScene();
    update();
}

void ClubScreen::paintStandings(QPainter& painter, const QRectF& area, double pen) const
{
    const World& world = m_scene.world;
    QRectF line(area.topLeft(), QSizeF(area.width(), 40 * pen));
    painter.setPen(style::ink);
    style::drawFitted(painter, line, Qt::AlignLeft, world.campaign.name, style::bold(style::serif(28 * pen)));
    style::drawFitted(painter, line.translated(0, 32 * pen), Qt::AlignLeft, dateText(world), style::serif(17 * pen));
    style::drawFitted(painter, line.translated(0, 84 * pen), Qt::AlignRight, scoreName(world.rules()),
                      style::sans(15 * pen));
    line = {area.left(), area.top() + 118 * pen, area.width(), 30 * pen};
    std::vector<const Side*> sides = sidesInOrder(world);
    sortStably(sides, std::greater{}, [&](const Side* side) { return scoreOf(world, side->id); });
    const auto addLine = [&](const Mark& mark, double indent, const QString& name, const QFont& font) {
        paintMark(painter, mark,
                  {line.topLeft() + QPointF(indent, 0.18 * line.height()), QSizeF(0.64, 0.64) * line.height()});
        painter.setPen(style::ink);
        style::drawFitted(painter, line.adjusted(indent + 0.9 * line.height(), 0, -50 * pen, 0), Qt::AlignLeft, name,
                          font);
        line.translate(0, line.height());
    };
    for (const Side* side : sides) {
        painter.setPen(style::ink);
        style::drawFitted(painter, line, Qt::AlignRight, asText(scoreOf(world, side->id)),
                          style::bold(style::sans(19 * pen)));
        addLine(markOfSide(world, side->id), 0, side->name, style::bold(style::sans(19 * pen)));
        for (const Player* player : side->isIndependent ? std::vector<const Player*>() : playersOf(world, side->id))
            addLine({.colour = style::colourOf(world, player->id), .shape = shapeOf(world, side->id)}, 24 * pen,
                    player->name, style::sans(17 * pen));
    }
}

void ClubScreen::paintEvent(QPaintEvent*)
{
    const double pen = std::max(0.8, height() / 720.0);
    const QRectF whole = QRectF(rect()) - QMarginsF(16, 16, 16, 16) * pen;
    const double aside = 250 * pen;
    QPainter painter(this);
    m_frames.paint(painter, m_scene, MapGeometry::fitted(m_scene.world.map, whole.adjusted(0, 0, -aside - 20 * pen, 0)),
                   {size(), devicePixelRatioF(), false, pen});
    painter.setRenderHint(QPainter::Antialiasing);
    paintStandings(painter, whole.adjusted(whole.width() - aside, 0, 0, 0), pen);
}

void ClubScreen::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        close();
    else if (event->key() == Qt::Key_F11)
        setWindowState(windowState() ^ Qt::WindowFullScreen);
}

void ClubScreen::mouseDoubleClickEvent(QMouseEvent*)
{
    setWindowState(windowState() ^ Qt::WindowFullScreen);
}

void ClubScreen::closeEvent(QCloseEvent*)
{
    onClose();
}

} // namespace bg
