#include "window/editor/rule_grid.h"

#include "base/refusal.h"
#include "base/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QPushButton>

namespace bg {

RuleGrid::RuleGrid(const QStringList& headings, QVariantList newRow, QBoxLayout& layout)
    : QTableWidget(0, static_cast<int>(headings.size())), m_newRow(std::move(newRow))
{
    setObjectName("grid");
    setAccessibleName(listText(headings));
    setHorizontalHeaderLabels(headings);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setMinimumSectionSize(56);
    horizontalHeader()->setStretchLastSection(true);
    setTabKeyNavigation(false);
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
        setCurrentCell(row, 0);
        setFocus();
    });
    addButton("remove-row", Text::tr("Remove the row"), [this] { removeRow(currentRow()); });
    buttons->addStretch();
    layout.addWidget(this, 1);
    layout.addLayout(buttons);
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
            auto* box = new QComboBox;
            box->setAccessibleName(horizontalHeaderItem(column)->text());
            for (const auto& [id, words] : m_choices.at(column))
                box->addItem(words, id);
            box->setCurrentIndex(std::max(0, box->findData(cells[column].toString())));
            setCellWidget(row, column, box);
        }
        auto* cell = new QTableWidgetItem;
        if (cells[column].typeId() == QMetaType::Bool) {
            cell->setCheckState(cells[column].toBool() ? Qt::Checked : Qt::Unchecked);
            cell->setFlags(cell->flags() & ~Qt::ItemIsEditable);
        } else if (!m_choices.contains(column)) {
            cell->setText(cells[column].toString());
        }
        setItem(row, column, cell);
    }
}

QStringList RuleGrid::contents() const
{
    QStringList all;
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column)
            all << (isTicked(row, column) ? "✓" : text(row, column));
    }
    return all;
}

QString RuleGrid::text(int row, int column) const
{
    if (const auto* box = qobject_cast<const QComboBox*>(cellWidget(row, column)))
        return box->currentData().toString();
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
