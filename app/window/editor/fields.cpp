#include "base/language.h"
#include "window/editor/editor.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace bg {

QLineEdit* addFileRow(QFormLayout& form, const QString& name, const QString& label, const QString& filter, FileUse use)
{
    auto* line = new QLineEdit;
    line->setObjectName(name);
    line->setAccessibleName(QString(label).remove(u'&'));
    auto* browse = new QPushButton(Text::tr("Browse…"));
    browse->setAutoDefault(false);
    QObject::connect(browse, &QPushButton::clicked, line, [=] {
        const QString path = use == FileUse::Open ? QFileDialog::getOpenFileName(line, {}, line->text(), filter)
                                                  : QFileDialog::getSaveFileName(line, {}, line->text(), filter);
        if (!path.isEmpty()) {
            line->setText(path);
            line->setModified(true);
            emit line->editingFinished();
        }
    });
    auto* field = new QWidget;
    auto* row = new QHBoxLayout(field);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(line);
    row->addWidget(browse);
    field->setFocusProxy(line);
    form.addRow(label, field);
    return line;
}

void listTerrains(QComboBox& box, const RuleSet& rules, const QString& none)
{
    const QVariant chosen = box.currentData();
    box.clear();
    for (const auto& [id, terrain] : rules.terrains) {
        QPixmap swatch(16, 16);
        swatch.fill(QColor(terrain.colour));
        box.addItem(swatch, ruleWord(terrain.name), id);
    }
    if (!none.isEmpty())
        box.addItem(none, QString());
    box.setCurrentIndex(std::max(0, box.findData(chosen)));
}

QComboBox* namedBox(const QString& name, const QStringList& items)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItems(items);
    return box;
}

QSpinBox* addNumberRow(QFormLayout& form, const QString& name, const QString& label, int least, int most, int value)
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    box->setValue(value);
    box->setMaximumWidth(110);
    form.addRow(label, box);
    return box;
}

} // namespace bg
