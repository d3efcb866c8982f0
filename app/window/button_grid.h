#pragma once

#include <QLayout>

namespace bg {

// Buttons in equal columns, where one whose words are too long takes several.
class ButtonGrid : public QLayout {
public:
    explicit ButtonGrid(int columns);
    ~ButtonGrid() override;
    ButtonGrid(const ButtonGrid&) = delete;
    ButtonGrid& operator=(const ButtonGrid&) = delete;

    void addItem(QLayoutItem* item) override { m_items << item; }
    int count() const override { return static_cast<int>(m_items.size()); }
    QLayoutItem* itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem* takeAt(int index) override { return itemAt(index) ? m_items.takeAt(index) : nullptr; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return minimumSize(); }
    QSize minimumSize() const override;
    Qt::Orientations expandingDirections() const override { return {}; }
    void setGeometry(const QRect& area) override;

private:
    std::vector<std::pair<QLayoutItem*, QRect>> places(int width) const;

    int m_columns;
    QList<QLayoutItem*> m_items;
};

} // namespace bg
