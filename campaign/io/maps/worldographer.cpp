#include "base/refusal.h"
#include "base/text.h"
#include "io/maps/source_map.h"

#include <QXmlStreamReader>

#include <set>

namespace bg {
namespace {

constexpr QPointF halfHex(150, 150);
constexpr int mostPoints = 300000;

// 2025 files declare XML 1.1, which Qt refuses.
QString withoutDeclaration(const QString& xml)
{
    const qsizetype start = QStringView(xml).left(100).indexOf(u"<?xml");
    return start < 0 ? xml : xml.mid(xml.indexOf("?>", start) + 2);
}

// The points between the line's last one and `end`.
void addCurve(std::vector<QPointF>& line, QPointF first, QPointF second, QPointF end)
{
    constexpr int pieces = 24;
    const QPointF start = line.back();
    for (int piece = 1; piece < pieces; ++piece) {
        const double t = static_cast<double>(piece) / pieces;
        const double s = 1 - t;
        line.push_back(start * (s * s * s) + first * (3 * s * s * t) + second * (3 * s * t * t) + end * (t * t * t));
    }
}

class WorldographerReader {
public:
    explicit WorldographerReader(const QString& xml) : m_xml(withoutDeclaration(xml)) {}

    SourceMap read()
    {
        while (!m_xml.atEnd()) {
            if (m_xml.readNext() == QXmlStreamReader::StartElement)
                readElement(m_xml.name().toString());
            else if (m_xml.isDTD())
                m_xml.raiseError(Text::tr("A map has no DOCTYPE."));
        }
        if (m_xml.hasError())
            refuse(fill(Text::tr("line %1: %2"), m_xml.lineNumber(), m_xml.errorString()));
        return std::move(m_map);
    }

private:
    QString attribute(const char* name) const { return m_xml.attributes().value(QLatin1String(name)).toString(); }
    bool isSecret() const
    {
        return attribute("isGMOnly") == "true" || attribute("gmOnly") == "true"
               || m_hiddenLayers.contains(attribute("mapLayer"));
    }
    QPointF pointHere(const char* x = "x", const char* y = "y") const
    {
        return {attribute(x).toDouble(), attribute(y).toDouble()};
    }
    // A file may hold the world, a continent and a kingdom, each at its own scale. The first with tiles is the map.
    bool isOfAnotherLevel(const char* name) const
    {
        return !m_level.isEmpty() && !attribute(name).isEmpty() && attribute(name) != m_level;
    }
    void locate(SourcePlace& place) const
    {
        if (!isOfAnotherLevel("viewLevel")) {
            place.spot = m_map.grid.spotOf(pointHere());
            place.at = m_map.grid.hexNearest(place.spot.value());
        }
    }

    void readGrid()
    {
        const bool isFlat = attribute("hexOrientation") != "ROWS";
        if (isFlat && attribute("hexOrientation") != "COLUMNS")
            refuse(Text::tr("It is not a map of hexes."));
        m_map.grid = {.isFlatTopped = isFlat, .first = halfHex, .step = isFlat ? QPointF(225, 300) : QPointF(300, 225)};
        m_showsNumbers = attribute("showGridNumbers") == "true";
    }

    void readNumbering()
    {
        const bool isRowFirst = attribute("numberOrder") == "ROW_COL";
        const bool isRun = attribute("numberSeparator").isEmpty();
        const auto first = [&](bool isRow) {
            return std::clamp(attribute(isRow ? "numberFirstRow" : "numberFirstCol").toInt(), -1, longestMapSide + 1);
        };
        m_map.numbering = {isRun ? NumberStyle::Run : NumberStyle::Dotted,
                           isRun || attribute("numberPrePad").contains("ZERO") ? 2 : 1, first(isRowFirst),
                           first(!isRowFirst), isRowFirst};
    }

    void readElement(const QString& name)
    {
        if (name == "map") {
            readGrid();
        } else if (name == "gridandnumbering" && m_showsNumbers) {
            readNumbering();
        } else if (name == "terrainmap") {
            const QStringList cells = m_xml.readElementText().trimmed().split(u'\t');
            for (qsizetype i = 0; i + 1 < cells.size(); i += 2)
                m_kindOfIndex[cells[i + 1].toInt()] = kindNamed(cells[i], cells[i + 1]);
        } else if (name == "maplayer" && attribute("isVisible") == "false") {
            m_hiddenLayers.insert(attribute("name"));
        } else if (name == "mapLayer") {
            m_isLayerHidden = m_hiddenLayers.contains(attribute("name"));
        } else if (name == "tiles" && isOfAnotherLevel("viewLevel")) {
            m_map.skip(fill(Text::tr("the view level “%1”"), attribute("viewLevel").left(40)));
            m_xml.skipCurrentElement();
        } else if (name == "tiles") {
            m_level = attribute("viewLevel");
            m_map.cover(0, 0, attribute("tilesWide").toLongLong(), attribute("tilesHigh").toLongLong());
        } else if (name == "tilerow") {
            readColumn();
        } else if (name == "terrainAndLocation") {
            const QStringList corner = attribute("location").split(u',');
            addTerrain(m_map.grid.hexAt(QPointF(corner[0].toDouble(), corner.value(1).toDouble()) + halfHex),
                       kindNamed(attribute("name")), isSecret() || m_isLayerHidden);
        } else if (name == "feature") {
            readFeature();
        } else if (name == "label") {
            m_map.addPlace(readLabel());
        } else if (name == "shape") {
            readShape();
        } else if (name == "note") {
            m_map.skip(Text::tr("notes"));
            m_xml.skipCurrentElement();
        } else if (name == "informations" || name == "configuration") {
            m_xml.skipCurrentElement();
        }
    }

    int kindNamed(const QString& name, const QString& id = {})
    {
        const auto [kind, isNew] = m_kindOfName.try_emplace(name);
        if (isNew)
            kind->second = m_map.addKind({name, id});
        return kind->second;
    }

    // Terrain is public, so what is the GM's alone becomes a secret label.
    void addTerrain(QPoint at, int kind, bool isGmOnly)
    {
        if (!m_map.bounds.contains(at)) {
            m_map.skip(Text::tr("terrain off the map"));
        } else if (isGmOnly) {
            m_map.addPlace({at, m_map.kinds.at(kind).name.section(u'/', -1), {}, true});
            m_map.addTile(at.x(), at.y(), kindNamed("GM only"));
        } else {
            m_map.addTile(at.x(), at.y(), kind);
        }
    }

    void readColumn()
    {
        const QString text = m_xml.readElementText();
        int row = 0;
        for (const QStringView line : QStringView(text).tokenize(u'\n')) {
            const QList<QStringView> cells = line.trimmed().split(u'\t');
            if (cells[0].isEmpty())
                continue;
            bool isNumber = false;
            const auto kind = m_kindOfIndex.find(cells[0].toInt(&isNumber));
            if (!isNumber || kind == m_kindOfIndex.end())
                refuse(fill(Text::tr("The hex at (%1, %2) has a terrain that the file does not list."), m_column, row));
            m_map.cover(m_column, row);
            addTerrain({m_column, row++}, kind->second, cells.value(3) == u"1" || cells.value(3) == u"true");
        }
        ++m_column;
    }

    SourcePlace readLabel()
    {
        SourcePlace label{.at = {-1, -1}, .isSecret = isSecret()};
        while (!m_xml.atEnd() && m_xml.readNext() != QXmlStreamReader::EndElement) {
            if (m_xml.isCharacters()) {
                label.name += m_xml.text();
            } else if (m_xml.isStartElement()) {
                if (m_xml.name() == u"location")
                    locate(label);
                m_xml.skipCurrentElement();
            }
        }
        return label;
    }

    void readFeature()
    {
        SourcePlace feature{{-1, -1}, {}, attribute("type").section(u'/', -1), isSecret()};
        SourcePlace label;
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"label") {
                label = readLabel();
                continue;
            }
            if (m_xml.name() == u"location")
                locate(feature);
            m_xml.skipCurrentElement();
        }
        if (label.isSecret && !feature.isSecret)
            m_map.addPlace({feature.at, label.name, {}, true});
        else
            feature.name = label.name;
        m_map.addPlace(feature);
    }

    void readShape()
    {
        const bool isHidden = isSecret();
        const bool isLine = attribute("type") == "Path" || attribute("type") == "Line";
        const QStringList stroke = attribute("strokeColor").split(u',');
        const bool isBlue = stroke.value(2).toDouble() > stroke[0].toDouble() + 0.2;
        const bool isElsewhere = isOfAnotherLevel("currentShapeViewLevel");
        const QString tags = attribute("tags").trimmed();
        const std::vector<std::vector<QPointF>> lines = readPoints();
        if (isHidden || !isLine || isElsewhere) {
            m_map.skip(isHidden      ? Text::tr("shapes for the GM only")
                       : isElsewhere ? Text::tr("shapes of another view level")
                                     : Text::tr("shapes that are not lines"));
            return;
        }
        for (const std::vector<QPointF>& line : lines)
            m_map.addLine(line, tags.isEmpty() && isBlue ? QStringLiteral("river") : tags);
    }

    // A point of type m starts a new line, and one of type c ends a cubic Bézier curve.
    std::vector<std::vector<QPointF>> readPoints()
    {
        std::vector<std::vector<QPointF>> lines;
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"p") {
                if (lines.empty() || attribute("type") == "m")
                    lines.emplace_back();
                std::vector<QPointF>& line = lines.back();
                if (attribute("type") == "c" && !line.empty())
                    addCurve(line, pointHere("cx1", "cy1"), pointHere("cx2", "cy2"), pointHere());
                line.push_back(pointHere());
                if (++m_points > mostPoints)
                    refuse(fill(Text::tr("A map's shapes may have at most %1 points in all."), mostPoints));
            }
            m_xml.skipCurrentElement();
        }
        return lines;
    }

    QXmlStreamReader m_xml;
    SourceMap m_map;
    std::map<int, int> m_kindOfIndex;
    std::map<QString, int> m_kindOfName;
    std::set<QString> m_hiddenLayers;
    QString m_level;
    bool m_showsNumbers = false;
    bool m_isLayerHidden = false;
    int m_column = 0;
    int m_points = 0;
};

} // namespace

SourceMap readWorldographer(const QString& xml)
{
    return WorldographerReader(xml).read();
}

} // namespace bg
