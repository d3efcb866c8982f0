#include "base/language.h"
#include "base/toml_node.h"
#include "edit/house_rules.h"
#include "referee/own_campaign.h"
#include "ruleset/setting.h"
#include "window/editor/rule_pages.h"
#include "window/markup.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSpinBox>

#include <algorithm>

// One section of the house rules: its declared settings, and then its lists and tables as they are written.
namespace bg {
namespace {

struct SettingRow {
    QStringList path;
    QString label;
    QString help;
    bool isHouseDefault = false;
    QWidget* field = nullptr;
    std::function<QString()> written; // what the field holds, as TOML
    const char* needs = nullptr;
};

void addTickBox(SettingRow& row, bool isTicked)
{
    auto* box = new QCheckBox;
    box->setChecked(isTicked);
    row.field = box;
    row.written = [box] { return QString(box->isChecked() ? "true" : "false"); };
}

void addLine(SettingRow& row, const QString& shown, bool isText)
{
    auto* line = new QLineEdit(shown);
    line->setMinimumWidth(shown.size() > 14 ? 260 : isText ? 160 : 100);
    row.field = line;
    row.written = [line, isText] { return isText ? tomlString(line->text()) : line->text().trimmed(); };
}

void addNumberBox(SettingRow& row, const Setting& setting, const TomlNode& node)
{
    const SettingRange& range = setting.range;
    auto* box = new QSpinBox;
    box->setRange(range.isZeroOff ? 0 : range.least, range.most);
    if (range.isZeroOff)
        box->setSpecialValueText(Text::tr("off"));
    box->setValue(node.integer(box->minimum(), box->maximum()));
    box->setToolTip(fill(Text::tr("Rule %1. From %2 to %3; the default is %4."), setting.rule, box->minimum(),
                         box->maximum(), setting.byDefault.toInt()));
    row.field = box;
    row.written = [box] { return asText(box->value()); };
}

void addChoiceBox(SettingRow& row, const QStringList& choices, const TomlNode& node)
{
    auto* box = new QComboBox;
    box->addItems(choices);
    box->setCurrentIndex(node.choice(choices));
    row.field = box;
    row.written = [box] { return tomlString(box->currentText()); };
}

const TomlNode& settingIn(const TomlNode& root, const QStringList& path)
{
    const TomlNode* node = &root;
    for (const QString& key : path)
        node = &(*node)[key];
    return *node;
}

SettingRow declaredRow(const TomlNode& root, const SettingGroup& group, const Setting& setting)
{
    SettingRow row{group.path() << setting.key, Text::tr(setting.label),
                   fill("%1: %2", setting.rule, Text::tr(setting.help)), setting.isHouseDefault()};
    row.needs = setting.needs;
    const TomlNode& node = settingIn(root, row.path);
    switch (setting.member.type) {
    case SettingType::Number:
        addNumberBox(row, setting, node);
        break;
    case SettingType::Flag:
        addTickBox(row, node.boolean());
        break;
    case SettingType::Choice:
        addChoiceBox(row, setting.member.choices, node);
        break;
    case SettingType::Name:
        addLine(row, node.text(), true);
        break;
    }
    return row;
}

SettingRow writtenRow(const TomlValue& value)
{
    static const QRegularExpression plainString(R"(^"[^"\\]*"$)");
    SettingRow row{value.path, keyTitle(value.path.mid(value.path.size() > 1 ? 1 : 0).join(": ")),
                   ruleWord(value.comment), isHouseDefault(value)};
    if (value.written == "true" || value.written == "false")
        addTickBox(row, value.written == "true");
    else if (value.written.contains(plainString))
        addLine(row, value.written.mid(1).chopped(1), true);
    else
        addLine(row, value.written.simplified(), false);
    return row;
}

std::vector<SettingRow> rowsOf(const QString& rulesText, const TomlNode& root, const QString& section)
{
    std::vector<SettingRow> rows;
    for (const SettingGroup& group : everySetting().groups) {
        if (group.path().front() != section)
            continue;
        for (const Setting& setting : group.settings)
            rows.push_back(declaredRow(root, group, setting));
    }
    for (const TomlValue& value : settingsOf(rulesText)) {
        if (value.path.front() == section && std::ranges::count(rows, value.path, &SettingRow::path) == 0)
            rows.push_back(writtenRow(value));
    }
    // These have pages of their own.
    std::erase_if(rows, [](const SettingRow& row) {
        return row.path.mid(0, 2) == QStringList{"battle", "system"}
               || row.path.mid(0, 2) == QStringList{"movement", "classes"};
    });
    return rows;
}

void addToGrid(QGridLayout& grid, const SettingRow& row)
{
    row.field->setObjectName(row.path.join(u'.'));
    row.field->setAccessibleName(row.label);
    row.field->setAccessibleDescription(row.help);
    QLabel* mark = headingLabel(row.isHouseDefault ? Text::tr("house") : QString(), 0.9);
    mark->setObjectName(row.field->objectName() + "-mark");
    const int line = grid.rowCount();
    grid.addWidget(new QLabel(escaped(row.label).prepend("<p>")), line, 0);
    grid.addWidget(row.field, line, 1);
    grid.addWidget(mark, line, 2);
    grid.addWidget(plainLabel(row.help), line, 3);
}

// The grid's last line is greyed out while its switch, on this page or another, is off.
void followSwitch(QGridLayout& grid, const char* needs, const std::vector<SettingRow>& rows, const TomlNode& root)
{
    const QStringList path = QString(needs).split(u'.');
    const QString why = fill(Text::tr("This counts only with “%1”."), Text::tr(everySetting().at(needs).label));
    const auto own = std::ranges::find(rows, path, &SettingRow::path);
    const bool isOn = settingIn(root, path).boolean();
    for (int column = 0; column < grid.columnCount(); ++column) {
        QWidget* widget = grid.itemAtPosition(grid.rowCount() - 1, column)->widget();
        widget->setEnabled(isOn);
        if (own != rows.end())
            QObject::connect(qobject_cast<QCheckBox*>(own->field), &QCheckBox::toggled, widget, &QWidget::setEnabled);
        else if (auto* help = qobject_cast<QLabel*>(widget); help && !isOn && column == grid.columnCount() - 1)
            help->setText(help->text() + u' ' + why);
    }
}

} // namespace

QString sectionTitle(const QString& section)
{
    for (const SettingGroup& group : everySetting().groups) {
        if (group.path().front() == section)
            return Text::tr(group.label);
    }
    return keyTitle(section);
}

RulePage* settingsPage(const QString& rulesText, const QString& section)
{
    auto* page = new FunctionPage;
    page->column->addWidget(plainLabel(remarksOn(rulesText, section)));
    auto* grid = new QGridLayout;
    grid->setColumnStretch(3, 1);
    const TomlNode root = TomlNode::parse(rulesText, {});
    const std::vector<SettingRow> rows = rowsOf(rulesText, root, section);
    QStringList atFirst;
    for (const SettingRow& row : rows) {
        addToGrid(*grid, row);
        if (row.needs)
            followSwitch(*grid, row.needs, rows, root);
        atFirst << row.written();
    }
    page->column->addLayout(grid);
    page->column->addStretch();
    page->write = [rows, atFirst](QString text) {
        for (qsizetype index = 0; index < atFirst.size(); ++index) {
            if (const SettingRow& row = rows[index]; row.written() != atFirst[index])
                text = withTomlValue(text, row.path, row.written());
        }
        return text;
    };
    return page;
}

} // namespace bg
