#include "window/map/map_widget.h"

#include "map_view/map_style.h"
#include "map_view/vector_canvas.h"
#include "reports/words.h"
#include "rules/movement/march.h"
#include "window/workspace.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace bg {
namespace {

constexpr double largestRadius = 140;
constexpr double zoomStep = 1.25;
constexpr double fitMargin = 10;
constexpr double readableRadius = 18;

} // namespace

MapWidget::MapWidget(Workspace& workspace) : m_workspace(workspace), m_map(workspace.view().map), m_geometry(m_map, 10)
{
    setObjectName("map");
    setAccessibleName(Text::tr("Campaign map"));
    setAccessibleDescription(
        Text::tr("Arrow keys move the cursor, Space selects, and Enter orders the selected piece there."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(320, 240);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&workspace, &Workspace::sceneChanged, this, [this] {
        endPlayback();
        m_frames.forgetScene();
        m_map = m_workspace.view().map;
        resizeEvent(nullptr);
    });
    connect(&workspace, &Workspace::hexRevealed, this, [this](Hex hex) {
        // From so far away, no counter could be told from another.
        if (m_geometry.radius() < readableRadius / 3)
            zoomAt(m_geometry.centre(hex), readableRadius / m_geometry.radius());
        reveal(hex);
    });
}

const MapLayout& MapWidget::mapLayout()
{
    return m_layout ? *m_layout : m_layout.emplace(layOut(m_workspace.scene(), m_geometry, rect(), 1));
}

void MapWidget::setView(double radius, QPointF origin)
{
    // The map can be pushed aside, but never out of sight.
    const QSizeF size = MapGeometry(m_map, radius).bounds().size();
    origin.setX(std::clamp(origin.x(), width() / 2.0 - size.width(), width() / 2.0));
    origin.setY(std::clamp(origin.y(), height() / 2.0 - size.height(), height() / 2.0));
    m_geometry = {m_map, radius, origin};
    m_isFitted = false;
    m_layout.reset();
    update();
}

void MapWidget::zoomToFit()
{
    const MapGeometry fitted =
        MapGeometry::fitted(m_map, QRectF(rect()).adjusted(fitMargin, fitMargin, -fitMargin, -fitMargin));
    setView(fitted.radius(), fitted.origin());
    m_isFitted = true;
}

void MapWidget::zoomAt(QPointF anchor, double factor)
{
    const double fitted = MapGeometry::fitted(m_map, rect()).radius();
    const double radius = std::clamp(m_geometry.radius() * factor, fitted * 0.7, std::max(fitted, largestRadius));
    setView(radius, anchor - (anchor - m_geometry.origin()) * radius / m_geometry.radius());
}

void MapWidget::zoomBy(double factor)
{
    const std::optional<Hex> selected = m_workspace.selection().hex;
    const bool isInSight = selected && rect().contains(m_geometry.centre(*selected).toPoint());
    zoomAt(isInSight ? m_geometry.centre(*selected) : QRectF(rect()).center(), factor);
}

void MapWidget::play(TurnMoves turn)
{
    m_playback = std::make_unique<TurnPlayback>(std::move(turn));
    connect(m_playback.get(), &TurnPlayback::valueChanged, this, [this] { update(); });
    connect(m_playback.get(), &TurnPlayback::stateChanged, this, [this] {
        m_frames.forgetScene();
        update();
    });
    m_playback->start();
    setFocus();
}

void MapWidget::endPlayback()
{
    if (!m_playback)
        return;
    m_playback.reset();
    m_frames.forgetScene();
    update();
    emit playbackEnded();
}

void MapWidget::setShowsHiddenTerrain(bool shows)
{
    m_showsHiddenTerrain = shows;
    update();
}

void MapWidget::reveal(Hex hex)
{
    const double rim = m_geometry.radius();
    if (!m_isFitted && !QRectF(rect()).adjusted(rim, rim, -rim, -rim).contains(m_geometry.centre(hex)))
        setView(m_geometry.radius(), m_geometry.origin() + QRectF(rect()).center() - m_geometry.centre(hex));
}

void MapWidget::resizeEvent(QResizeEvent*)
{
    if (m_isFitted)
        zoomToFit();
    else
        setView(m_geometry.radius(), m_geometry.origin());
}

void MapWidget::setTool(const std::optional<MapTool>& tool)
{
    m_tool = tool;
    m_stroke.reset();
    setCursor(tool ? Qt::CrossCursor : Qt::ArrowCursor);
    update();
}

void MapWidget::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    // Whoever edits must see the terrain that a picture would hide.
    m_frames.paint(painter, m_playback ? m_playback->scene() : m_workspace.scene(), m_geometry,
                   {size(), devicePixelRatioF(), m_showsHiddenTerrain || m_tool});
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_playback)
        m_playback->paintMovers(painter, m_geometry);
    if (m_drag && m_drag->piece) {
        VectorCanvas canvas(painter);
        SceneMotifs motifs;
        ScenePainter(canvas, motifs, m_geometry, rect(), 1).paintRoute(m_drag->route);
    }
    if (m_stroke && m_tool)
        paintStroke(painter, *m_stroke, *m_tool, m_geometry);
    if (m_cursor && hasFocus()) {
        painter.setPen(QPen(style::ink, 2, Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(m_geometry.outline(*m_cursor));
    }
}

void MapWidget::selectAt(QPointF point)
{
    const Hex hex = m_geometry.hexAt(point);
    if (const Mark* mark = mapLayout().markAt(point))
        m_workspace.select(std::optional(mark->piece), mark->hex);
    else
        m_workspace.select({}, m_map.contains(hex) ? std::optional(hex) : std::nullopt);
}

void MapWidget::selectNextIn(Hex hex)
{
    std::vector<Piece> pieces;
    for (const Mark& mark : m_workspace.scene().marks) {
        if (mark.hex == hex && mark.piece)
            pieces.push_back(*mark.piece);
    }
    auto next = std::find(pieces.begin(), pieces.end(), m_workspace.selection().piece);
    next = next == pieces.end() ? pieces.begin() : next + 1;
    m_workspace.select(next == pieces.end() ? std::nullopt : std::optional(*next), hex);
}

void MapWidget::orderTo(Hex hex, Qt::KeyboardModifiers modifiers)
{
    const std::optional<Piece> piece = m_workspace.selection().piece;
    if (!piece || piece->kind == PieceKind::Settlement || piece->kind == PieceKind::Battle)
        emit m_workspace.notice(
            Text::tr("Select an army, a commander or a diplomat first, and then right-click where it is to go."),
            false);
    else if (m_map.contains(hex))
        m_workspace.sendTo(*piece, hex, modifiers.testFlag(Qt::ShiftModifier));
}

void MapWidget::mousePressEvent(QMouseEvent* event)
{
    m_cursor.reset();
    // What is drawn is not what a click would reach, so it can only pan.
    if (m_playback) {
        m_drag = Drag{event->position(), m_geometry.origin()};
        return;
    }
    if (m_tool && event->button() != Qt::MiddleButton) {
        const Mark* mark = mapLayout().markAt(event->position());
        m_stroke = Stroke{.piece = mark ? mark->piece : std::nullopt, .isErasing = event->button() == Qt::RightButton};
        m_strokeEnd = event->position();
        m_stroke->extend(m_geometry, m_strokeEnd, m_strokeEnd);
        update();
        return;
    }
    if (event->button() == Qt::RightButton) {
        // A counter may overhang its hex, and it is the counter that the GM aims at.
        const Mark* mark = mapLayout().markAt(event->position());
        orderTo(mark ? mark->hex : m_geometry.hexAt(event->position()), event->modifiers());
        return;
    }
    m_drag = Drag{event->position(), m_geometry.origin()};
    const Mark* mark = event->button() == Qt::LeftButton ? mapLayout().markAt(event->position()) : nullptr;
    if (mark && mark->piece && m_workspace.isMovable(*mark->piece)) {
        m_drag->piece = mark->piece;
        m_drag->route = {*mark->piece, mark->hex, {}, mark->colour};
        m_workspace.select(m_drag->piece);
    }
}

void MapWidget::mouseMoveEvent(QMouseEvent* event)
{
    const Hex hex = m_geometry.hexAt(event->position());
    emit hovered(m_map.contains(hex) ? hexText(m_workspace.view(), hex) : QString());
    if (m_stroke) {
        m_stroke->extend(m_geometry, std::exchange(m_strokeEnd, event->position()), event->position());
        update();
    }
    if (!m_drag)
        return;
    const QPointF travel = event->position() - m_drag->start;
    m_drag->hasMoved = m_drag->hasMoved || travel.manhattanLength() >= QApplication::startDragDistance();
    if (!m_drag->hasMoved)
        return;
    if (const std::optional<Piece> piece = m_drag->piece) {
        const World& world = m_workspace.planned();
        Router router(world.map, world.rules());
        m_drag->route.route = routeThrough(world, router, *piece, {hex}).value_or(Route());
        update();
    } else {
        // By whole pixels, so that the ground can be scrolled.
        setView(m_geometry.radius(),
                m_drag->startOrigin + QPointF((travel * devicePixelRatioF()).toPoint()) / devicePixelRatioF());
    }
}

void MapWidget::finishStroke()
{
    const std::optional<Stroke> stroke = std::exchange(m_stroke, std::nullopt);
    // A copy, since applying it sets the tool again.
    if (const std::optional<MapTool> tool = m_tool; tool && stroke)
        tool->apply(*stroke);
    update();
}

// Space starts a stroke that the arrow keys draw, Enter applies it, and Delete erases with it.
bool MapWidget::takeToolKey(const QKeyEvent& event)
{
    const int key = event.key();
    // A Mac's delete key is Backspace.
    const bool isErasing = key == Qt::Key_Delete || key == Qt::Key_Backspace;
    if (!m_tool || !m_cursor || (key != Qt::Key_Space && key != Qt::Key_Return && key != Qt::Key_Enter && !isErasing))
        return false;
    const Hex hex = *m_cursor;
    Stroke stroke = m_stroke.value_or(Stroke{.path = {hex}});
    for (const Mark& mark : m_workspace.scene().marks) {
        if (mark.hex == stroke.path.front() && !stroke.piece)
            stroke.piece = mark.piece;
    }
    stroke.sides = stroke.steps();
    stroke.isErasing = isErasing;
    m_stroke = stroke;
    if (key != Qt::Key_Space)
        finishStroke();
    update();
    return true;
}

void MapWidget::mouseReleaseEvent(QMouseEvent* event)
{
    if (m_stroke)
        finishStroke();
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (!drag || event->button() != Qt::LeftButton)
        return;
    const Mark* mark = mapLayout().markAt(event->position());
    const Hex hex = mark ? mark->hex : m_geometry.hexAt(event->position());
    if (!drag->hasMoved && m_playback)
        endPlayback();
    else if (!drag->hasMoved)
        selectAt(event->position());
    else if (drag->piece && hex != drag->route.start)
        orderTo(hex, event->modifiers());
    update();
}

void MapWidget::mouseDoubleClickEvent(QMouseEvent* event)
{
    const Hex hex = m_geometry.hexAt(event->position());
    const Mark* mark = mapLayout().markAt(event->position());
    for (const Battle& battle : m_workspace.view().battles) {
        if (!m_tool && !m_playback && event->button() == Qt::LeftButton && battle.hex == (mark ? mark->hex : hex)) {
            emit battleActivated(battle.id);
            return;
        }
    }
    mousePressEvent(event);
}

void MapWidget::wheelEvent(QWheelEvent* event)
{
    zoomAt(event->position(), std::pow(zoomStep, event->angleDelta().y() / 120.0));
}

void MapWidget::moveCursor(int columns, int rows)
{
    const Hex from = m_cursor.value_or(m_workspace.selection().hex.value_or(m_geometry.hexAt(QRectF(rect()).center())));
    const GridPlace place = m_map.placeOf(from);
    const Hex hex = m_map.hexAt({std::clamp(place.column + columns, 0, m_map.columns() - 1),
                                 std::clamp(place.row + rows, 0, m_map.rows() - 1)});
    m_cursor = hex;
    if (m_stroke)
        m_stroke->extendTo(hex);
    emit hovered(m_map.contains(hex) ? hexText(m_workspace.view(), hex) : QString());
    reveal(hex);
    update();
}

void MapWidget::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (m_playback
        && (key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)) {
        endPlayback();
        return;
    }
    if (takeToolKey(*event))
        return;
    if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        moveCursor(int{key == Qt::Key_Right} - int{key == Qt::Key_Left},
                   int{key == Qt::Key_Down} - int{key == Qt::Key_Up});
    } else if (key == Qt::Key_Space && m_cursor && m_map.contains(*m_cursor)) {
        selectNextIn(*m_cursor);
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && m_cursor) {
        orderTo(*m_cursor, event->modifiers());
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoomBy(key == Qt::Key_Minus ? 1 / zoomStep : zoomStep);
    } else if (key == Qt::Key_Escape) {
        m_drag.reset();
        m_stroke.reset();
        m_cursor.reset();
        m_workspace.select({});
        update();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace bg
