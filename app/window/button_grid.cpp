#include "window/button_grid.h"

namespace bg {
namespace {

constexpr int gap = 4;

} // namespace

ButtonGrid::ButtonGrid(int columns) : m_columns(columns)
{
    setContentsMargins(0, 0, 0, 0);
}

ButtonGrid::~ButtonGrid()
{
    qDeleteAll(m_items);
}

std::vector<std::pair<QLayoutItem*, QRect>> ButtonGrid::places(int width) const
{
    const int step = std::max(1, (width + gap) / m_columns);
    std::vector<std::pair<QLayoutItem*, QRect>> all;
    int column = 0;
    int top = 0;
    for (QLayoutItem* item : m_items) {
        if (item->isEmpty())
            continue;
        const QSize wanted = item->sizeHint();
        const int span = std::clamp((wanted.width() + gap + step - 1) / step, 1, m_columns);
        if (column + span > m_columns) {
            // The last of a row takes what is left of it.
            all.back().second.setRight(m_columns * step - gap - 1);
            top = all.back().second.bottom() + 1 + gap;
            column = 0;
        }
        all.emplace_back(item, QRect(column * step, top, span * step - gap, wanted.height()));
        column += span;
    }
    return all;
}

int ButtonGrid::heightForWidth(int width) const
{
    const auto all = places(width);
    return all.empty() ? 0 : all.back().second.bottom() + 1;
}

QSize ButtonGrid::minimumSize() const
{
    QSize size(0, 0);
    for (const QLayoutItem* item : m_items)
        size = size.expandedTo(item->minimumSize());
    return size;
}

void ButtonGrid::setGeometry(const QRect& area)
{
    QLayout::setGeometry(area);
    for (const auto& [item, place] : places(area.width()))
        item->setGeometry(place.translated(area.topLeft()));
}

} // namespace bg
