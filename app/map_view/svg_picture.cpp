#include "map_view/svg_picture.h"

#include <QBuffer>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QXmlStreamWriter>

namespace bg {
namespace {

QString svgNumber(double value)
{
    return QString::number(std::round(value * 1000) / 1000 + 0.0, 'g', 10);
}

QString svgNumbers(const QList<double>& values)
{
    QStringList written;
    for (const double value : values)
        written << svgNumber(value);
    return written.join(u' ');
}

// A path keeps no mark where it was closed, so a figure is closed where it ends at its start.
QString svgOutline(const QPainterPath& path)
{
    QString text;
    QPointF start;
    for (int i = 0; i < path.elementCount(); ++i) {
        const QPainterPath::Element step = path.elementAt(i);
        text += QStringView(u"MLC ")[step.type] + svgNumber(step.x) + u' ' + svgNumber(step.y);
        if (step.isMoveTo())
            start = step;
        else if (QPointF(step) == start && (i + 1 == path.elementCount() || path.elementAt(i + 1).isMoveTo()))
            text += u'Z';
    }
    return text;
}

QString svgFamilies(const QFont& font)
{
    const QString generic = font.styleHint() == QFont::Serif       ? "serif"
                            : font.styleHint() == QFont::Monospace ? "monospace"
                                                                   : "sans-serif";
    return u'\'' + font.families().join("', '") + "', " + generic;
}

// Qt's own is in a module that Debian cannot give us for Windows.
class SvgEngine : public QPaintDevice, public QPaintEngine {
public:
    SvgEngine(QXmlStreamWriter& xml, QSize size) : QPaintEngine(AllFeatures), m_xml(xml), m_size(size) {}

    QPaintEngine* paintEngine() const override { return const_cast<SvgEngine*>(this); }
    int metric(PaintDeviceMetric which) const override
    {
        switch (which) {
        case PdmWidth:
            return m_size.width();
        case PdmHeight:
            return m_size.height();
        case PdmDpiX:
        case PdmDpiY:
            return 96;
        case PdmDevicePixelRatioScaled:
            return static_cast<int>(devicePixelRatioFScale());
        default:
            return 1;
        }
    }

    Type type() const override { return User; }
    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState&) override {}
    void drawPath(const QPainterPath& path) override { writePath(path, painter()->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.setFillRule(mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode)
            path.closeSubpath();
        writePath(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }

    void drawTextItem(const QPointF& at, const QTextItem& item) override
    {
        // The painter's font, since the item's has lost all but the family that was found here.
        const QFont font = painter()->font();
        start("text");
        writeColour("fill", painter()->pen().color());
        m_xml.writeAttribute("x", svgNumber(at.x()));
        m_xml.writeAttribute("y", svgNumber(at.y()));
        m_xml.writeAttribute("font-family", svgFamilies(font));
        m_xml.writeAttribute("font-size", svgNumber(font.pixelSize()));
        if (font.bold())
            m_xml.writeAttribute("font-weight", "bold");
        if (font.italic())
            m_xml.writeAttribute("font-style", "italic");
        if (font.letterSpacing() > 100) {
            const double added = item.width() * (1 - 100 / font.letterSpacing());
            m_xml.writeAttribute("letter-spacing", svgNumber(added / static_cast<double>(item.text().size())));
        }
        m_xml.writeCharacters(item.text());
        finish();
    }

    void drawPixmap(const QRectF& place, const QPixmap& pixmap, const QRectF& part) override
    {
        drawImage(place, pixmap.toImage(), part, {});
    }

    void drawImage(const QRectF& place, const QImage& image, const QRectF& part, Qt::ImageConversionFlags) override
    {
        QBuffer png;
        image.copy(part.toRect()).save(&png, "PNG");
        start("image");
        m_xml.writeAttribute("x", svgNumber(place.x()));
        m_xml.writeAttribute("y", svgNumber(place.y()));
        m_xml.writeAttribute("width", svgNumber(place.width()));
        m_xml.writeAttribute("height", svgNumber(place.height()));
        m_xml.writeAttribute("preserveAspectRatio", "none");
        m_xml.writeAttribute("xlink:href", "data:image/png;base64," + png.data().toBase64());
        finish();
    }

private:
    void start(const QString& element)
    {
        m_xml.writeStartElement(element);
        if (const QTransform t = painter()->combinedTransform(); !t.isIdentity())
            m_xml.writeAttribute("transform",
                                 "matrix(" + svgNumbers({t.m11(), t.m12(), t.m21(), t.m22(), t.dx(), t.dy()}) + u')');
        if (painter()->opacity() < 1)
            m_xml.writeAttribute("opacity", svgNumber(painter()->opacity()));
    }

    void finish()
    {
        m_xml.writeEndElement();
        m_xml.writeCharacters("\n");
    }

    void writeColour(const QString& attribute, const QColor& colour)
    {
        m_xml.writeAttribute(attribute, colour.name());
        if (colour.alpha() < 255)
            m_xml.writeAttribute(attribute + "-opacity", svgNumber(colour.alphaF()));
    }

    void writeStroke(const QPen& pen)
    {
        writeColour("stroke", pen.color());
        const double width = pen.widthF() > 0 ? pen.widthF() : 1;
        m_xml.writeAttribute("stroke-width", svgNumber(width));
        if (pen.capStyle() != Qt::RoundCap)
            m_xml.writeAttribute("stroke-linecap", pen.capStyle() == Qt::FlatCap ? "butt" : "square");
        if (pen.joinStyle() != Qt::RoundJoin)
            m_xml.writeAttribute("stroke-linejoin", pen.joinStyle() == Qt::BevelJoin ? "bevel" : "miter");
        QList<double> dashes = pen.dashPattern();
        for (double& dash : dashes)
            dash *= width;
        if (!dashes.isEmpty())
            m_xml.writeAttribute("stroke-dasharray", svgNumbers(dashes));
    }

    void writePath(const QPainterPath& path, const QBrush& brush)
    {
        start("path");
        if (brush.style() != Qt::NoBrush) {
            writeColour("fill", brush.color());
            if (path.fillRule() == Qt::WindingFill)
                m_xml.writeAttribute("fill-rule", "nonzero");
        }
        if (painter()->pen().style() != Qt::NoPen)
            writeStroke(painter()->pen());
        else if (!painter()->testRenderHint(QPainter::Antialiasing))
            m_xml.writeAttribute("shape-rendering", "crispEdges");
        m_xml.writeAttribute("d", svgOutline(path));
        finish();
    }

    QXmlStreamWriter& m_xml;
    QSize m_size;
};

} // namespace

QByteArray svgPicture(const QString& title, QSize size, const Drawing& drawing)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.writeStartDocument();
    xml.writeStartElement("svg");
    xml.writeAttribute("xmlns", "http://www.w3.org/2000/svg");
    xml.writeAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
    xml.writeAttribute("xml:space", "preserve");
    xml.writeAttribute("width", svgNumber(size.width()));
    xml.writeAttribute("height", svgNumber(size.height()));
    xml.writeAttribute("viewBox", svgNumbers({0, 0, 1.0 * size.width(), 1.0 * size.height()}));
    xml.writeTextElement("title", title);
    xml.writeStartElement("g");
    xml.writeAttribute("fill", "none");
    xml.writeAttribute("fill-rule", "evenodd");
    xml.writeAttribute("stroke-linecap", "round");
    xml.writeAttribute("stroke-linejoin", "round");
    SvgEngine engine(xml, size);
    QPainter painter(&engine);
    drawing(painter);
    painter.end();
    xml.writeEndDocument();
    return bytes;
}

} // namespace bg
