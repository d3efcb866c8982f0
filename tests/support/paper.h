#pragma once

#include <QPaintEngine>
#include <QPdfWriter>

namespace bg::test {

// Paper that keeps only the words written on it.
class WordsOnPaper : public QPdfWriter {
public:
    WordsOnPaper() : QPdfWriter(QString()) {}
    QPaintEngine* paintEngine() const override { return &m_engine; }
    bool newPage() override { return true; }
    // In the order of painting.
    const QStringList& texts() const { return m_engine.texts; }

private:
    struct Engine : QPaintEngine {
        Engine() : QPaintEngine(AllFeatures) {}
        bool begin(QPaintDevice*) override { return true; }
        bool end() override { return true; }
        Type type() const override { return User; }
        void updateState(const QPaintEngineState&) override {}
        void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}
        void drawPath(const QPainterPath&) override {}
        void drawPolygon(const QPointF*, int, PolygonDrawMode) override {}
        void drawPolygon(const QPoint*, int, PolygonDrawMode) override {}
        void drawTextItem(const QPointF&, const QTextItem& item) override { texts << item.text(); }

        QStringList texts;
    };
    mutable Engine m_engine;
};

} // namespace bg::test
