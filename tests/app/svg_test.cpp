#include "map_view/map_export.h"
#include "map_view/svg_picture.h"
#include "referee/session.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/suite.h"

#include <QPainter>
#include <QProcess>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace bg;
using namespace bg::test;

namespace svg_test {

// By librsvg, which shares no code with the app.
QImage rendered(const QByteArray& svg)
{
    QProcess renderer;
    renderer.start("rsvg-convert", {});
    renderer.write(svg);
    renderer.closeWriteChannel();
    renderer.waitForFinished(-1);
    return QImage::fromData(renderer.readAllStandardOutput());
}

// The share of the pixels that differ plainly. Both are halved first, since edges are smoothed in different ways.
double difference(const QImage& one, const QImage& other)
{
    const auto halved = [&](const QImage& image) {
        return image.scaled(one.size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage a = halved(one);
    const QImage b = halved(other);
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const QRgb p = a.pixel(x, y);
            const QRgb q = b.pixel(x, y);
            if (qAbs(qRed(p) - qRed(q)) + qAbs(qGreen(p) - qGreen(q)) + qAbs(qBlue(p) - qBlue(q)) > 120)
                ++count;
        }
    }
    return 1.0 * count / (a.width() * a.height());
}

class SvgTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindOfStrokeIsDrawnAsQtDrawsIt()
    {
        const Drawing drawing = [](QPainter& painter) {
            painter.fillRect(0, 0, 200, 200, Qt::white);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(Qt::red, 10, Qt::DashLine, Qt::FlatCap));
            painter.drawLine(10, 20, 190, 20);
            QImage picture(2, 2, QImage::Format_RGB32);
            picture.fill(Qt::darkGreen);
            painter.drawImage(QRectF(140, 140, 50, 30), picture);
            painter.translate(70, 110);
            painter.rotate(30);
            painter.setOpacity(0.5);
            painter.setPen(QPen(Qt::black, 8, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
            painter.setBrush(QColor(0, 0, 255, 128));
            painter.drawRect(-40, -30, 80, 60);
        };
        QImage expected(200, 200, QImage::Format_RGB32);
        QPainter painter(&expected);
        drawing(painter);
        painter.end();
        const QImage seen = rendered(svgPicture({}, expected.size(), drawing));
        QCOMPARE(seen.size(), expected.size());
        const double share = difference(seen, expected);
        QVERIFY2(share < 0.002, qPrintable(QString::number(share)));
    }

    void theMapLooksLikeItsPng()
    {
        const QTemporaryDir folder;
        Session::create(folder.filePath("a.biggame"), "big-game", "1");
        const Session session(folder.filePath("a.biggame"));
        for (const char* name : {"a.png", "a.svg"})
            exportMap(session.view(std::nullopt), folder.filePath(name));
        const QImage png(folder.filePath("a.png"));
        const QImage svg = rendered(bytesOf(folder.filePath("a.svg")));
        QCOMPARE(svg.size(), png.size());
        const double share = difference(svg, png);
        QVERIFY2(share < 0.01, qPrintable(QString::number(share)));
    }

    void wordsStayWords()
    {
        const QString words = "</text><b> & \"Łódź\"";
        QXmlStreamReader xml(svgPicture(words, {100, 100}, [&](QPainter& painter) { painter.drawText(5, 20, words); }));
        QString text;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::Characters)
                text += xml.text();
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QCOMPARE(text.remove(u'\n'), words + words);
    }
};

SUITE(SvgTest)

} // namespace svg_test

#include "svg_test.moc"
