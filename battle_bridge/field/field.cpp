#include "field/field.h"

#include "base/arithmetic.h"
#include "model/columns.h"

namespace bg {

BoardSize Field::board() const
{
    const int front = frontMm.value_or(sizeMm);
    return attackerEdge == Edge::North || attackerEdge == Edge::South ? BoardSize(front, sizeMm)
                                                                      : BoardSize(sizeMm, front);
}

void Field::widenTo(int mm)
{
    if (mm == sizeMm)
        return;
    frontMm = mm;
    const BoardSize wide = board();
    for (Feature& feature : features) {
        for (QPoint& point : feature.outline)
            point = {divideRounded(qint64{point.x()} * wide.width, sizeMm),
                     divideRounded(qint64{point.y()} * wide.height, sizeMm)};
    }
}

QRectF Field::zoneOf(Role role) const
{
    const int far = sizeMm - deploymentMm;
    const int front = frontMm.value_or(sizeMm);
    const std::array zones{QRectF(0, 0, front, deploymentMm), QRectF(far, 0, deploymentMm, front),
                           QRectF(0, far, front, deploymentMm), QRectF(0, 0, deploymentMm, front)};
    return zones.at(static_cast<size_t>(edgeOf(role)));
}

QJsonObject fieldToJson(const Field& field)
{
    QJsonArray features;
    for (const Feature& feature : field.features) {
        QJsonArray outline;
        for (const QPoint point : feature.outline)
            outline.append(QJsonArray{point.x(), point.y()});
        features.append(QJsonObject{{"type", feature.type},
                                    {"name", feature.name},
                                    {"going", enumName(feature.going)},
                                    {"wood", feature.isWood},
                                    {"hill", feature.isHill},
                                    {"outline", outline}});
    }
    QJsonObject json{{"size_mm", field.sizeMm},
                     {"deployment_mm", field.deploymentMm},
                     {"attacker_edge", enumName(field.attackerEdge)},
                     {"defender_edge", enumName(field.edgeOf(Role::Defender))},
                     {"procedure", enumName(field.procedure)},
                     {"rerolls", field.rerolls},
                     {"features", features}};
    if (field.isHeavy)
        json["heavy"] = true;
    if (field.frontMm)
        json["front_mm"] = *field.frontMm;
    return json;
}

Field fieldFromJson(const QJsonObject& json)
{
    Field field{json["size_mm"].toInt(), json["deployment_mm"].toInt(),
                Column<Edge>::read(json["attacker_edge"].toVariant()),
                Column<Procedure>::read(json["procedure"].toVariant()), json["rerolls"].toInt()};
    field.isHeavy = json["heavy"].toBool();
    if (json.contains("front_mm"))
        field.frontMm = std::clamp(json["front_mm"].toInt(), smallestBoardMm, largestBoardMm);
    bool isSound = field.sizeMm >= smallestBoardMm && field.sizeMm <= largestBoardMm && field.deploymentMm > 0
                   && 2 * field.deploymentMm < field.sizeMm;
    for (const auto& each : json["features"].toArray()) {
        const QJsonObject written = each.toObject();
        Feature feature{written["type"].toString(), written["name"].toString(),
                        Column<Going>::read(written["going"].toVariant()), written["wood"].toBool(),
                        written["hill"].toBool()};
        for (const auto& point : written["outline"].toArray())
            feature.outline.emplace_back(point[0].toInt(), point[1].toInt());
        isSound = isSound && feature.outline.size() >= 3;
        field.features.push_back(feature);
    }
    if (!isSound)
        refuse(Text::tr("The stored battlefield is damaged."));
    return field;
}

} // namespace bg
