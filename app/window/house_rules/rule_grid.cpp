#include "window/house_rules/rule_grid.h"

#include "base/refusal.h"
#include "base/text.h"
#include "window/look/colour_button.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QMetaProperty>
#include <QPushButton>

#include <set>

namespace bg {

RuleGrid::RuleGrid(const QStringList& headings, QVariantList newRow, QBoxLayout& layout, bool takesRows)
    : QTableWidget(0, static_cast<int>(headings.size())), m_newRow(std::move(newRow))
{
    setObjectName("grid");
    setAccessibleName(listText(headings));
    setHorizontalHeaderLabels(headings);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setMinimumSectionSize(56);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    verticalHeader()->setMinimumWidth(34);
    verticalHeader()->setForegroundRole(QPalette::PlaceholderText);
    setHorizontalScrollMode(ScrollPerPixel);
    layout.addWidget(this, 1);
    if (!takesRows)
        return;
    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const QString& name, const QString& title, const std::function<void()>& work) {
        auto* button = new QPushButton(title);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, work);
        buttons->addWidget(button);
    };
    addButton("add-row", Text::tr("Add a row"), [this] {
        const int row = currentRow() < 0 ? rowCount() : currentRow() + 1;
        fillRow(row, m_newRow);
        setFocus();
        setCurrentCell(row, 0);
        if (onNewRow)
            onNewRow(row);
    });
    addButton("remove-row", Text::tr("Remove the row"), [this] { removeRow(currentRow()); });
    buttons->addStretch();
    layout.addLayout(buttons);
}

// Tab goes from cell to cell, and out of the grid at its end.
QModelIndex RuleGrid::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    const QModelIndex next = QTableWidget::moveCursor(action, modifiers);
    const bool wraps =
        (action == MoveNext && next < currentIndex()) || (action == MovePrevious && currentIndex() < next);
    return wraps && currentIndex().isValid() ? currentIndex() : next;
}

void RuleGrid::setField(int row, int column, QWidget* field)
{
    field->setAccessibleName(horizontalHeaderItem(column)->text());
    setCellWidget(row, column, field);
}

void RuleGrid::addRow(const QVariantList& cells)
{
    fillRow(rowCount(), cells);
}

void RuleGrid::fillRow(int row, const QVariantList& cells)
{
    insertRow(row);
    for (int column = 0; column < cells.size(); ++column) {
        if (m_choices.contains(column)) {
            QComboBox* box = choiceBox(m_choices.at(column), cells[column].toString());
            if (onChoice)
                connect(box, &QComboBox::currentIndexChanged, this, onChoice);
            setField(row, column, box);
        } else if (column == m_colourColumn) {
            setField(row, column, new ColourButton(cells[column].toString(), ColourButton::For::Terrain));
        }
        auto* cell = new QTableWidgetItem;
        if (cells[column].typeId() == QMetaType::Bool) {
            cell->setCheckState(cells[column].toBool() ? Qt::Checked : Qt::Unchecked);
            cell->setFlags(cell->flags() & ~Qt::ItemIsEditable);
        } else if (!cellWidget(row, column)) {
            cell->setText(cells[column].toString());
        }
        setItem(row, column, cell);
    }
}

QStringList RuleGrid::cellsOf(int row) const
{
    QStringList cells;
    for (int column = 0; column < columnCount(); ++column) {
        if (column == m_computedColumn)
            continue;
        cells << (isTicked(row, column) ? "✓" : text(row, column));
        if (const QWidget* field = cellWidget(row, column))
            cells << field->property("text").toString() << field->metaObject()->userProperty().read(field).toString();
    }
    return cells;
}

QStringList RuleGrid::contents() const
{
    QStringList all;
    for (int row = 0; row < rowCount(); ++row)
        all << cellsOf(row);
    return all;
}

void RuleGrid::markRowsUnlike(const RuleGrid& usual)
{
    std::set<QStringList> usualRows;
    for (int row = 0; row < usual.rowCount(); ++row)
        usualRows.insert(usual.cellsOf(row));
    for (int row = 0; row < rowCount(); ++row) {
        if (usualRows.contains(cellsOf(row)))
            continue;
        auto* mark = new QTableWidgetItem("●");
        mark->setForeground(palette().color(QPalette::Link));
        mark->setToolTip(Text::tr("Differs from the default"));
        setVerticalHeaderItem(row, mark);
    }
}

QString RuleGrid::text(int row, int column) const
{
    if (const auto* box = qobject_cast<const QComboBox*>(cellWidget(row, column)))
        return box->currentData().toString();
    if (const auto* button = dynamic_cast<const ColourButton*>(cellWidget(row, column)))
        return button->colour();
    return item(row, column) ? item(row, column)->text().trimmed() : QString();
}

bool RuleGrid::isTicked(int row, int column) const
{
    return item(row, column) && item(row, column)->checkState() == Qt::Checked;
}

std::optional<int> RuleGrid::number(int row, int column) const
{
    bool isNumber = false;
    const int value = text(row, column).toInt(&isNumber);
    if (!isNumber && !text(row, column).isEmpty())
        refuse(fill(Text::tr("“%1” in row %2 must be a whole number."), horizontalHeaderItem(column)->text(), row + 1));
    return isNumber ? std::optional(value) : std::nullopt;
}

} // namespace bg
