#include "io/maps/tiled_document.h"

#include "base/refusal.h"
#include "base/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QXmlStreamReader>

namespace bg {
namespace {

constexpr int deepest = 40;

QJsonArray pointsOf(const QString& written)
{
    QJsonArray points;
    for (const QString& pair : written.split(u' ', Qt::SkipEmptyParts))
        points.append(QJsonObject{{"x", pair.section(u',', 0, 0)}, {"y", pair.section(u',', 1)}});
    return points;
}

void adopt(QJsonObject& parent, std::map<QString, QJsonArray>& lists, const QString& name, QJsonObject child)
{
    static const std::map<QString, QString> listOf{
        {"layer", "layers"},      {"group", "layers"},     {"objectgroup", "layers"},
        {"imagelayer", "layers"}, {"tileset", "tilesets"}, {"tile", "tiles"},
        {"chunk", "chunks"},      {"object", "objects"},   {"property", "properties"}};
    if (const auto list = listOf.find(name); list != listOf.end()) {
        if (list->second == "layers")
            child["type"] = name == "layer" ? "tilelayer" : name;
        lists[list->second].append(child);
    } else if (name == "data" || name == "properties") {
        for (auto entry = child.constBegin(); entry != child.constEnd(); ++entry)
            parent[entry.key()] = entry.value();
    } else if (name == "image") {
        parent["image"] = child.value("source");
    } else if (name == "polyline") {
        parent[name] = pointsOf(child.value("points").toString());
    } else if (name == "text") {
        parent[name] = QJsonObject{{"text", child.value("data")}};
    }
}

QJsonObject readElement(QXmlStreamReader& xml, int depth)
{
    if (depth > deepest)
        xml.raiseError(Text::tr("The layers are nested too deeply."));
    const bool holdsCells = xml.name() == u"data" || xml.name() == u"chunk";
    QJsonObject element;
    for (const QXmlStreamAttribute& attribute : xml.attributes())
        element[attribute.name()] = attribute.value().toString();
    std::map<QString, QJsonArray> lists;
    QString text;
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        if (xml.isCharacters() && !xml.isWhitespace()) {
            text += xml.text();
        } else if (xml.isStartElement() && holdsCells && xml.name() == u"tile") {
            text += u'0' + xml.attributes().value("gid").toString() + u',';
            xml.skipCurrentElement();
        } else if (xml.isStartElement()) {
            const QString name = xml.name().toString();
            adopt(element, lists, name, readElement(xml, depth + 1));
        }
    }
    if (!text.isEmpty())
        element["data"] = text;
    for (const auto& [name, list] : lists)
        element[name] = list;
    return element;
}

} // namespace

QJsonObject readTiledDocument(const QString& text)
{
    if (QStringView(text).trimmed().startsWith(u'{')) {
        QJsonParseError error{};
        const QByteArray bytes = text.toUtf8();
        const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
        if (error.error != QJsonParseError::NoError)
            refuse(fill(Text::tr("line %1: %2"), bytes.left(error.offset).count('\n') + 1, error.errorString()));
        return document.object();
    }
    QXmlStreamReader xml(text.trimmed());
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::StartElement) {
        if (xml.isDTD() && xml.text().contains(u'['))
            xml.raiseError(Text::tr("A map declares no entities."));
    }
    QJsonObject root = readElement(xml, 0);
    if (xml.hasError())
        refuse(fill(Text::tr("line %1: %2"), xml.lineNumber(), xml.errorString()));
    return root;
}

} // namespace bg
