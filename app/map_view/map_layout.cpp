#include "map_view/map_layout.h"

#include "base/sorting.h"
#include "map_view/map_style.h"

#include <QFontMetricsF>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <span>

namespace bg {
namespace {

bool isPlace(const Mark& mark)
{
    return mark.kind == MarkKind::Town || mark.kind == MarkKind::Fortification;
}

QRectF squareAt(QPointF centre, double size)
{
    return {centre - QPointF(size, size) / 2, QSizeF(size, size)};
}

// The rectangles taken so far, in buckets so that a crowded map stays quick.
class Space {
public:
    bool isFree(const QRectF& rect) const
    {
        return !anyBucket(rect, [&](Key key) {
            const auto bucket = m_taken.find(key);
            return bucket != m_taken.end()
                   && std::ranges::any_of(bucket->second, [&](const QRectF& other) { return other.intersects(rect); });
        });
    }

    void take(const QRectF& rect)
    {
        anyBucket(rect, [&](Key key) {
            m_taken[key].push_back(rect);
            return false;
        });
    }

private:
    using Key = std::pair<int, int>;

    static bool anyBucket(const QRectF& rect, const auto& test)
    {
        const auto bucket = [](double at) { return static_cast<int>(std::floor(at / 64)); };
        for (int x = bucket(rect.left()); x <= bucket(rect.right()); ++x) {
            for (int y = bucket(rect.top()); y <= bucket(rect.bottom()); ++y) {
                if (test(Key(x, y)))
                    return true;
            }
        }
        return false;
    }

    std::map<Key, std::vector<QRectF>> m_taken;
};

class Layouter {
public:
    Layouter(const MapScene& scene, const MapGeometry& geometry, const QRectF& area, double pen)
        : m_scene(scene), m_geometry(geometry), m_area(area), m_pen(pen), m_radius(geometry.radius()),
          m_counter(std::clamp(m_radius * 0.92, std::min(17 * pen, std::max(m_radius * 1.7, 7 * pen)), 46 * pen)),
          m_type(std::clamp(m_radius * 0.42, 11 * pen, 17 * pen)), m_placeFont(style::serif(m_type)),
          m_pieceFont(style::sans(m_type * 0.96)), m_hearsayFont(m_pieceFont)
    {
        m_placeFont.setBold(true);
        m_pieceFont.setBold(true);
        m_hearsayFont.setItalic(true);
    }

    MapLayout run()
    {
        std::map<Hex, std::vector<const Mark*>> stacks;
        for (const Mark& mark : m_scene.marks) {
            if (isShown(mark.hex))
                stacks[mark.hex].push_back(&mark);
        }
        for (const auto& [hex, stack] : stacks) {
            bool hasNeighbours = false;
            for (int side = 0; side < hexSides && stack.size() > 1; ++side)
                hasNeighbours = hasNeighbours || stacks.contains(neighbour(hex, side));
            fanOut(m_geometry.centre(hex), stack, hasNeighbours);
        }
        sortStably(m_layout.marks, {}, [&](const PlacedMark& placed) {
            return std::pair(!isPlace(placed.mark) && isSelected(placed.mark), placed.mark.kind);
        });
        if (m_radius >= 5 * m_pen)
            addLabels();
        return std::move(m_layout);
    }

private:
    bool isShown(Hex hex) const
    {
        return m_area.adjusted(-m_radius, -m_radius, m_radius, m_radius).contains(m_geometry.centre(hex));
    }
    bool isSelected(const Mark& mark) const { return mark.piece && mark.piece == m_scene.selected; }

    double sizeOf(const Mark& mark) const
    {
        return mark.kind == MarkKind::Army || mark.kind == MarkKind::Sighting ? m_counter : m_counter * 0.78;
    }

    // The settlement keeps the middle of its hex if it is alone, and otherwise stands behind the counters.
    void fanOut(QPointF centre, std::vector<const Mark*> stack, bool hasNeighbours)
    {
        // Among neighbours a stack keeps to its own hex.
        QSizeF room = (hasNeighbours ? QSizeF(1.5, 1.6) : QSizeF(2.8, 2.8)) * m_radius;
        const double placeSize = std::max(m_counter * 1.1, std::min(m_radius * 1.1, 90 * m_pen));
        if (isPlace(*stack.front())) {
            const double lift = stack.size() > 1 ? std::max(m_radius * 0.22, m_counter * 0.42) : 0;
            m_layout.marks.push_back({*stack.front(), squareAt(centre - QPointF(0, lift), placeSize)});
            stack.erase(stack.begin());
            centre.ry() += std::max(m_radius * 0.4, m_counter * 0.46);
            room.rheight() *= 0.72;
        }
        // The crossed swords go between the two sides.
        if (stack.size() > 2 && stack.back()->kind == MarkKind::Battle) {
            sortStably(std::span(stack).first(stack.size() - 1),
                       [](auto* a, auto* b) { return std::pair(a->kind, a->shape) < std::pair(b->kind, b->shape); });
            const auto others =
                std::ranges::find_if(stack, [&](auto* mark) { return mark->shape != stack.front()->shape; });
            std::rotate(std::min(others, stack.end() - 1), stack.end() - 1, stack.end());
        }
        if (!stack.empty())
            placeInRows(centre, stack, room);
    }

    // They shrink to fit the room, for as long as their figures can be read.
    void placeInRows(QPointF centre, const std::vector<const Mark*>& stack, QSizeF room)
    {
        const std::ptrdiff_t count = std::ssize(stack);
        const std::ptrdiff_t mostInRow = count <= 3 ? count : count == 4 ? 2 : count <= 9 ? 3 : 4;
        std::vector<double> widths;
        for (std::ptrdiff_t index = 0; index < count; ++index) {
            if (index % mostInRow == 0)
                widths.push_back(0);
            widths.back() += sizeOf(*stack[index]);
        }
        const auto rows = static_cast<double>(widths.size());
        const double fit = std::min(room.width() / std::ranges::max(widths), room.height() / (rows * m_counter));
        const double scale = std::min(1.0, std::max(fit, 15 * m_pen / m_counter));
        QPointF at(0, -(rows + 1) / 2 * m_counter);
        for (std::ptrdiff_t index = 0; index < count; ++index) {
            if (index % mostInRow == 0)
                at = {-widths[index / mostInRow] / 2, at.y() + m_counter};
            const double size = sizeOf(*stack[index]);
            m_layout.marks.push_back(
                {*stack[index], squareAt(centre + (at + QPointF(size / 2, 0)) * scale, size * scale * 0.98)});
            at.rx() += size;
        }
    }

    void place(const QString& name, const QFont& font, const QColor& colour, const QRectF& anchor, bool prefersAbove)
    {
        const QFontMetricsF metrics(font);
        const double widest = font.pixelSize() * 16;
        QString text = name;
        double width = metrics.horizontalAdvance(text);
        if (width > widest) {
            text = metrics.elidedText(name, Qt::ElideMiddle, widest);
            width = metrics.horizontalAdvance(text);
        }
        const QSizeF size(width + 3 * m_pen, font.pixelSize() * 1.04);
        const double across = (anchor.width() + size.width()) / 2 + m_pen;
        const double down = ((anchor.height() + size.height()) / 2 + m_pen / 2) * (prefersAbove ? -1 : 1);
        const double aside = std::max(0.0, (size.width() - anchor.width()) / 2);
        for (const QPointF offset :
             {QPointF(0, down), QPointF(across, 0), QPointF(-across, 0), QPointF(0, -down), QPointF(aside, down),
              QPointF(-aside, down), QPointF(aside, -down), QPointF(-aside, -down), QPointF(across, down * 0.6),
              QPointF(-across, down * 0.6), QPointF(0, down + std::copysign(size.height() + m_pen, down))}) {
            QRectF rect({}, size);
            rect.moveCenter(anchor.center() + offset);
            if (m_area.contains(rect) && m_space.isFree(rect)) {
                m_space.take(rect);
                m_layout.labels.push_back({text, rect, font, colour});
                return;
            }
        }
    }

    void label(const PlacedMark& placed)
    {
        const Mark& mark = placed.mark;
        const bool isHearsay = mark.kind == MarkKind::Sighting || mark.kind == MarkKind::Home;
        const QFont& font = isPlace(mark) ? m_placeFont : isHearsay ? m_hearsayFont : m_pieceFont;
        place(mark.label, font,
              isPlace(mark) ? style::ink : style::translucent(style::legible(mark.colour.darker(125)), mark.opacity),
              placed.rect, isPlace(mark) || mark.kind == MarkKind::Battle);
    }

    void addLabels()
    {
        const auto urgency = [&](const PlacedMark* placed) {
            const Mark& mark = placed->mark;
            return std::tuple(!isSelected(mark), mark.kind != MarkKind::Battle, !isPlace(mark), mark.shape == 0);
        };
        std::vector<const PlacedMark*> named;
        for (const PlacedMark& placed : m_layout.marks) {
            m_space.take(placed.rect);
            if (!placed.mark.label.isEmpty())
                named.push_back(&placed);
        }
        sortStably(named, {}, urgency);
        QFont bold = style::sans(m_type);
        bold.setBold(true);
        for (const Caption& caption : m_scene.captions) {
            if (isShown(caption.hex))
                place(caption.text, bold, caption.colour, squareAt(m_geometry.centre(caption.hex), m_counter * 2),
                      false);
        }
        for (const PlacedMark* placed : named)
            label(*placed);
        QFont small = style::serif(m_type * 0.92);
        small.setItalic(true);
        for (const Caption& label : m_scene.labels) {
            if (isShown(label.hex) && m_radius >= 9 * m_pen)
                place(label.text, small, label.colour, squareAt(m_geometry.centre(label.hex), m_pen), true);
        }
        QFont italic = style::serif(m_type * 1.15);
        italic.setItalic(true);
        italic.setLetterSpacing(QFont::PercentageSpacing, 114);
        for (const Caption& region : m_scene.regions) {
            if (isShown(region.hex))
                place(region.text, italic, region.colour, squareAt(m_geometry.centre(region.hex), m_pen), true);
        }
    }

    const MapScene& m_scene;
    const MapGeometry& m_geometry;
    QRectF m_area;
    double m_pen;
    double m_radius;
    double m_counter;
    double m_type;
    QFont m_placeFont;
    QFont m_pieceFont;
    QFont m_hearsayFont;
    Space m_space;
    MapLayout m_layout;
};

} // namespace

const Mark* MapLayout::markAt(QPointF point) const
{
    for (const PlacedMark& placed : std::views::reverse(marks)) {
        if (placed.rect.contains(point))
            return &placed.mark;
    }
    return nullptr;
}

MapLayout layOut(const MapScene& scene, const MapGeometry& geometry, const QRectF& area, double pen)
{
    return Layouter(scene, geometry, area, pen).run();
}

} // namespace bg
