#include "window/editor/picture_canvas.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace bg {

PictureCanvas::PictureCanvas()
{
    setObjectName("canvas");
    setMinimumSize(420, 300);
    setCursor(Qt::CrossCursor);
}

void PictureCanvas::setImage(const QImage& image)
{
    m_image = image;
    m_zoom = 1;
    m_pan = {};
    update();
}

QTransform PictureCanvas::toWidget() const
{
    const QSizeF whole = m_image.size().expandedTo({1, 1});
    const double scale = m_zoom * std::min(width() / whole.width(), height() / whole.height());
    const QPointF corner = QRectF(rect()).center() + m_pan - QPointF(whole.width(), whole.height()) * scale / 2;
    return QTransform::fromTranslate(corner.x(), corner.y()).scale(scale, scale);
}

void PictureCanvas::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().dark());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setTransform(toWidget());
    painter.drawImage(0, 0, m_image);
    if (!m_image.isNull())
        overlay(painter);
}

void PictureCanvas::mousePressEvent(QMouseEvent* event)
{
    m_grabbed = event->position();
    if (event->button() == Qt::LeftButton && !m_image.isNull())
        clicked(toWidget().inverted().map(event->position()));
}

void PictureCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        m_pan += event->position() - std::exchange(m_grabbed, event->position());
        update();
    }
}

void PictureCanvas::wheelEvent(QWheelEvent* event)
{
    const QPointF anchor = toWidget().inverted().map(event->position());
    m_zoom = std::clamp(m_zoom * std::pow(1.3, event->angleDelta().y() / 120.0), 1.0, 40.0);
    m_pan = m_zoom > 1 ? m_pan + event->position() - toWidget().map(anchor) : QPointF();
    update();
}

} // namespace bg
