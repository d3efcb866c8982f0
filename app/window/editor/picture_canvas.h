#pragma once

#include <QImage>
#include <QWidget>

#include <functional>

namespace bg {

// A picture to click on. The wheel zooms and the right button pans. Both callbacks work in the picture's pixels.
class PictureCanvas : public QWidget {
public:
    PictureCanvas();

    void setImage(const QImage& image);
    const QImage& image() const { return m_image; }
    QTransform toWidget() const;

    std::function<void(QPointF)> clicked;
    std::function<void(QPainter&)> overlay;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QImage m_image;
    double m_zoom = 1;
    QPointF m_pan;
    QPointF m_grabbed;
};

} // namespace bg
