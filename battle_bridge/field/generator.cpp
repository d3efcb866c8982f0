#include "field/generator.h"

#include "base/text.h"
#include "field/dice_stream.h"
#include "field/legality.h"
#include "field/outline.h"

#include <QtMath>

namespace bg {
namespace {

constexpr double standardBoardMm = 900;
constexpr int triesForPlace = 60;
// The hex's own settlement is larger than a village that is rolled.
constexpr double settlementScale = 1.5;

double shrinkage(int boardMm)
{
    return std::min(1.0, boardMm / standardBoardMm);
}

class Layer {
public:
    Layer(const FieldRules& rules, const Site& site, Field blank, quint64 seed)
        : m_rules(rules), m_site(site), m_list(rules.listFor(blank.procedure, site.terrain, site.region)),
          m_field(std::move(blank)), m_size(m_field.sizeMm), m_dice(seed)
    {
        m_field.features.clear();
        m_field.attackerEdge = site.attackerEdge;
        m_field.isHeavy = m_list.isHeavy;
    }

    LaidField lay()
    {
        layRiver();
        layRoads();
        if (m_site.isFortified)
            layWalls();
        else if (m_site.hasSettlement)
            layBeforeDefender(m_rules.settlementPiece, settlementScale);
        else if (!m_list.held.isEmpty())
            layBeforeDefender(m_list.held);
        m_fromMap = m_field.features.size();
        if (m_field.procedure == Procedure::Quarters)
            layByQuarters();
        else
            layByRegion();
        return {m_field, m_steps};
    }

private:
    using enum LayingStep::Kind;

    QPointF onEdge(Edge edge, double share) const
    {
        const QPointF way = inwardFrom(edge);
        const auto along = [&](double part) { return m_size * (part == 0 ? share : part > 0 ? 0 : 1); };
        return {along(way.x()), along(way.y())};
    }

    // It leaves each end squarely, and wanders between.
    std::vector<QPointF> course(QPointF from, QPointF out, QPointF to, QPointF back, double wander)
    {
        constexpr int steps = 32;
        const QPointF chord = to - from;
        const double reach = std::hypot(chord.x(), chord.y()) * 0.4;
        const double phase = m_dice.between(0, 2 * M_PI);
        std::vector<QPointF> points;
        for (int i = 0; i <= steps; ++i) {
            const double t = static_cast<double>(i) / steps;
            const double s = 1 - t;
            const double sway = wander * std::pow(std::sin(M_PI * t), 2) * std::sin(3.5 * M_PI * t + phase);
            points.push_back(from * s * s * s + (from + out * reach) * 3 * s * s * t
                             + (to + back * reach) * 3 * s * t * t + to * t * t * t
                             + QPointF(-chord.y(), chord.x()) * sway);
        }
        return points;
    }

    std::vector<QPointF> crossing(const std::vector<Edge>& edges, double least, double most, double wander)
    {
        const Edge first = edges.front();
        const Edge second = edges.size() > 1 ? edges[1] : opposite(first);
        const QPointF from = onEdge(first, m_dice.between(least, most));
        const QPointF to = onEdge(second, m_dice.between(least, most));
        return course(from, inwardFrom(first), to, inwardFrom(second), wander);
    }

    // The defender was there first, so a river that lies across the attack runs just before its zone.
    void layRiver()
    {
        const Edge attackers = m_field.attackerEdge;
        const auto isOnFlank = [&](Edge edge) { return edge != attackers && edge != opposite(attackers); };
        const auto along = [&](Edge edge, double depth) {
            const double share = edge == Edge::North || edge == Edge::West ? depth : 1 - depth;
            return crossing({edge == Edge::North || edge == Edge::South ? Edge::West : Edge::North}, share - 0.02,
                            share + 0.02, 0.025);
        };
        const bool isAcross =
            m_site.river.empty() ? m_site.riverBank == attackers : std::ranges::all_of(m_site.river, isOnFlank);
        std::vector<QPointF> line;
        if (isAcross)
            line = along(opposite(attackers), (m_field.deploymentMm + m_rules.riverMm) / static_cast<double>(m_size));
        else if (!m_site.river.empty())
            line = crossing(m_site.river, 0.3, 0.7, 0.04);
        else if (m_site.riverBank)
            line = along(*m_site.riverBank, 0.2);
        if (!line.empty())
            m_field.features.push_back({"river", QT_TRANSLATE_NOOP("Rules", "River"), Going::River, false, false,
                                        stripAlong(line, m_rules.riverMm * shrinkage(m_size), m_size)});
    }

    void layRoads()
    {
        if (m_site.roads.empty())
            return;
        const auto add = [&](const std::vector<QPointF>& line) {
            m_field.features.push_back({"road", QT_TRANSLATE_NOOP("Rules", "Road"), Going::Road, false, false,
                                        stripAlong(line, m_rules.roadMm * shrinkage(m_size), m_size)});
        };
        m_road = crossing(m_site.roads, 0.35, 0.65, 0.012);
        add(m_road);
        for (size_t i = 2; i < m_site.roads.size(); ++i) {
            const QPointF way = inwardFrom(m_site.roads[i]);
            add(course(onEdge(m_site.roads[i], m_dice.between(0.4, 0.6)), way, m_road[m_road.size() / 2], -way, 0.012));
        }
    }

    QPoint pointIn(const QRectF& area)
    {
        return QPointF{m_dice.between(area.left(), area.right()), m_dice.between(area.top(), area.bottom())}.toPoint();
    }

    // A piece that finds no room is tried smaller and smaller. `put` may reject a place by returning nothing.
    bool place(const QString& kind, const std::function<std::optional<Outline>(const Outline&, int)>& put,
               double scale = 1)
    {
        for (int tries = 0; tries < triesForPlace; ++tries) {
            Feature piece =
                newPiece(m_rules.pieces.at(kind), m_size, m_dice, scale * (1 - 0.6 * tries / triesForPlace));
            if (const auto outline = put(piece.outline, tries); outline && hasRoomFor(m_field, *outline)) {
                piece.outline = *outline;
                m_field.features.push_back(piece);
                return true;
            }
        }
        return false;
    }

    // From the middle of the defender's edge: so far to its right, and so far in.
    QPoint fromDefender(double across, double depth) const
    {
        const QPointF inward = inwardFrom(m_field.edgeOf(Role::Defender));
        return (onEdge(m_field.edgeOf(Role::Defender), 0.5) + QPointF(-inward.y(), inward.x()) * across
                + inward * depth)
            .toPoint();
    }

    // Lengthways across the front of the defender's zone, by the road if there is one, or else wherever there is room.
    void layBeforeDefender(const QString& kind, double scale = 1)
    {
        const QPoint inward = inwardFrom(m_field.edgeOf(Role::Defender));
        const auto depthOf = [&](const Outline& shape) {
            return inward.x() == 0 ? boundsOf(shape).height() : boundsOf(shape).width();
        };
        const auto put = [&](const Outline& shape, int tries) {
            Outline flattest = shape;
            for (int degrees = 10; degrees < 180; degrees += 10) {
                if (const Outline turned = turnedBy(shape, degrees); depthOf(turned) < depthOf(flattest))
                    flattest = turned;
            }
            const double depth = m_field.deploymentMm - depthOf(flattest) / 2.0 - 2 * tries;
            QPoint centre = fromDefender(m_dice.between(-1, 1) * m_size * (0.05 + 0.01 * tries), depth);
            if (tries < 5 && !m_road.empty()) {
                const auto offFront = [&](QPointF at) { return std::abs(QPointF::dotProduct(at - centre, inward)); };
                if (const QPointF byRoad = std::ranges::min(m_road, {}, offFront); offFront(byRoad) < m_size / 20.0)
                    centre = byRoad.toPoint();
            }
            return keptOnBoard(movedBy(flattest, tries < 45 ? centre : pointIn(QRectF(0, 0, m_size, m_size))), m_size);
        };
        place(kind, put, scale);
    }

    // A ward against the defender's edge: as wide, deep and central as a river leaves room for.
    void layWalls()
    {
        for (const double width : {0.8, 0.6, 0.45, 0.3, 0.2, 0.1}) {
            for (const double depth : {0.9, 0.7, 0.5}) {
                for (const double shift : {0.0, 0.25, -0.25, 0.5, -0.5}) {
                    const double left = (shift * (1 - width) - width / 2) * m_size;
                    const double right = left + width * m_size;
                    const double front = depth * m_field.deploymentMm;
                    const Outline ward = keptOnBoard({fromDefender(left, 0), fromDefender(left, front),
                                                      fromDefender(right, front), fromDefender(right, 0)},
                                                     m_size);
                    if (hasRoomFor(m_field, ward)) {
                        m_field.features.push_back(
                            {"walls", QT_TRANSLATE_NOOP("Rules", "Walls"), Going::Good, false, false, ward});
                        return;
                    }
                }
            }
        }
    }

    std::optional<Outline> inQuarter(const Outline& shape, int quarter, bool touchesEdge)
    {
        constexpr int clearOfEdge = 20;
        const Outline outline = keptOnBoard(movedBy(shape, pointIn(quarterOf(m_size, quarter))), m_size);
        const QRect bounds = boundsOf(outline);
        const int toSide = quarter % 2 == 0 ? -bounds.left() : m_size - bounds.right();
        const int toEnd = quarter < 2 ? -bounds.top() : m_size - bounds.bottom();
        if (touchesEdge)
            return movedBy(outline, m_dice.below(2) == 0 ? QPoint(toSide, 0) : QPoint(0, toEnd));
        const int gap = std::min({bounds.left(), bounds.top(), m_size - bounds.right(), m_size - bounds.bottom()});
        return gap >= clearOfEdge ? std::optional(outline) : std::nullopt;
    }

    void layByQuarters()
    {
        for (int left = m_dice.pick(m_list.counts); left > 0; --left) {
            const QString kind = m_dice.pick(m_list.kinds);
            const int quarterDie = m_dice.die(4);
            const int edgeDie = m_dice.die(6);
            const bool isLaid = place(
                kind, [&](const Outline& shape, int) { return inQuarter(shape, quarterDie - 1, edgeDie % 2 == 0); });
            m_steps.push_back({isLaid ? Rolled : NoRoom, nameOf(kind), quarterDie, edgeDie});
        }
        constexpr int mostRounds = 12;
        for (int round = 0; round < mostRounds && coverageOf(m_field).shortfall() > 0; ++round)
            adjust(std::max(0.35, 1 - 0.1 * round));
    }

    static Coverage coverageOf(const Field& field)
    {
        Coverage coverage;
        for (const Feature& feature : field.features)
            coverage.add(feature, field.sizeMm);
        return coverage;
    }

    // Anywhere first; then astride the lines between the quarters, where one piece does the most good.
    std::vector<QPoint> placesToTry()
    {
        constexpr int marks = 12;
        std::vector<QPoint> places(triesForPlace / 2);
        std::ranges::generate(places, [&] { return pointIn({0, 0, 1.0 * m_size, 1.0 * m_size}); });
        for (int mark = 1; mark < marks; ++mark)
            places.insert(places.end(), {{m_size / 2, m_size * mark / marks}, {m_size * mark / marks, m_size / 2}});
        return places;
    }

    // The one move, or else the one new piece, that leaves the field nearest to legal.
    void adjust(double scale)
    {
        int least = coverageOf(m_field).shortfall();
        std::optional<std::pair<Field, LayingStep>> best;
        const auto consider = [&](const Field& rest, Feature piece, LayingStep::Kind kind) {
            const Coverage without = coverageOf(rest);
            const Outline shape = movedBy(piece.outline, -centreOf(piece.outline));
            for (const QPoint centre : placesToTry()) {
                piece.outline = keptOnBoard(movedBy(shape, centre), m_size);
                Coverage with = without;
                with.add(piece, m_size);
                if (with.shortfall() < least && hasRoomFor(rest, piece.outline)) {
                    least = with.shortfall();
                    best = {rest, {kind, piece.name}};
                    best->first.features.push_back(piece);
                }
                if (least == 0)
                    return;
            }
        };
        for (size_t i = m_fromMap; i < m_field.features.size() && least > 0; ++i) {
            Field rest = m_field;
            rest.features.erase(rest.features.begin() + static_cast<int>(i));
            consider(rest, m_field.features[i], Moved);
        }
        if (least > 0)
            consider(m_field, newPiece(m_rules.pieces.at(someBadGoing()), m_size, m_dice, scale), Added);
        if (best) {
            m_field = best->first;
            m_steps.push_back(best->second);
        }
    }

    QString someBadGoing()
    {
        QStringList kinds = m_list.kinds;
        kinds.removeIf([&](const QString& kind) { return m_rules.pieces.at(kind).feature.going != Going::Bad; });
        return kinds.isEmpty() ? m_rules.fillerPiece : m_dice.pick(kinds);
    }

    void layByRegion()
    {
        std::vector<int> free{0, 1, 2, 3, 4, 5, 6, 7, 8};
        for (int left = m_dice.pick(m_list.counts); left > 0; --left) {
            const QString kind = m_dice.pick(m_list.kinds);
            LayingStep step{NoRoom, nameOf(kind)};
            // A place that the river or the settlement fills is taken too.
            for (std::vector<int> untried = free; !untried.empty() && step.kind == NoRoom;) {
                const int cell = m_dice.pick(untried);
                std::erase(untried, cell);
                const int row = cell / 3;
                const QRectF middle(QPointF(cell % 3 + 0.25, row + 0.25) * m_size / 3, QSizeF(m_size, m_size) / 6);
                if (place(kind, [&](const Outline& shape, int) {
                        return keptOnBoard(movedBy(shape, pointIn(middle)), m_size);
                    })) {
                    step = {Rolled, nameOf(kind), cell + 1};
                    std::erase(free, cell);
                }
            }
            m_steps.push_back(step);
        }
    }

    const QString& nameOf(const QString& kind) const { return m_rules.pieces.at(kind).feature.name; }

    const FieldRules& m_rules;
    const Site& m_site;
    const PieceList& m_list;
    Field m_field;
    int m_size;
    DiceStream m_dice;
    size_t m_fromMap = 0; // the first features, which no adjustment moves
    std::vector<QPointF> m_road;
    std::vector<LayingStep> m_steps;
};

} // namespace

Feature newPiece(const PieceRules& piece, int boardMm, DiceStream& dice, double scale)
{
    scale *= shrinkage(boardMm) * dice.between(0.85, 1.15);
    Feature feature = piece.feature;
    feature.outline = naturalShape(dice, piece.lengthMm * scale, piece.widthMm * scale, piece.isSquarish);
    return feature;
}

LaidField layField(const FieldRules& rules, const Site& site, Field blank, quint64 seed)
{
    return Layer(rules, site, std::move(blank), seed).lay();
}

} // namespace bg
