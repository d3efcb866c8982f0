#include "base/toml_text.h"
#include "referee/own_campaign.h"
#include "reports/rule_names.h"
#include "ruleset/setting.h"
#include "window/house_rules/listings.h"
#include "window/house_rules/rule_pages.h"
#include "window/markup.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSpinBox>

// One section of the house rules: a row for each of its values, with what it means and whether it is the usual one.
namespace bg {
namespace {

// What a row is made from, whether a setting declares it or not.
struct SettingLine {
    QStringList path;
    QString label;
    QString help;
    QString rule;
    ValueKind kind = ValueKind::Number;
    RuleChoices choices;
    SettingRange range;
    const char* needs = nullptr;

    QString words() const { return QStringList{label, help, rule.section(u' ', 0, 0)}.join(u' '); }
};

const TomlNode* tableAbove(const TomlNode& root, const QStringList& path)
{
    const TomlNode* node = &root;
    for (const QString& key : path.first(path.size() - 1))
        node = node ? node->find(key) : nullptr;
    return node;
}

SettingLine lineOf(const SettingGroup& group, const Setting& setting, const TomlNode& root, const RuleSet& rules)
{
    SettingLine line{group.path() << setting.key, Text::tr(setting.label), Text::tr(setting.help), setting.rule};
    line.range = setting.range;
    line.needs = setting.needs;
    // A name that must be one of the rule set's own is chosen, and not typed.
    const Among among = group.key == QLatin1String("field.layout") ? Among::Pieces
                        : group.key == QLatin1String("words")      ? Among::Nothing
                                                                   : Among::Sums;
    if (setting.member.type == SettingType::Flag) {
        line.kind = ValueKind::Flag;
    } else if (setting.member.type == SettingType::Choice) {
        line.kind = ValueKind::One;
        for (const QString& id : setting.member.choices)
            line.choices.emplace_back(id, choiceText(id));
    } else if (setting.member.type == SettingType::Name) {
        line.kind = among == Among::Pieces ? ValueKind::One
                    : among == Among::Sums ? ValueKind::OneOrNone
                                           : ValueKind::Text;
        line.choices = choicesAmong(among, root, rules);
    }
    return line;
}

std::vector<SettingLine> linesOf(const QString& section, const TomlNode& root, const RuleSet& rules)
{
    std::vector<SettingLine> lines;
    for (const SettingGroup& group : everySetting().groups) {
        for (const Setting& setting : group.settings) {
            // The game on the table has a page of its own.
            if (group.path().front() == section && setting.key != QLatin1String("system"))
                lines.push_back(lineOf(group, setting, root, rules));
        }
    }
    for (const ListedValue& value : listedValues()) {
        const QStringList path = QString(value.key).split(u'.');
        const TomlNode* table = path.front() == section ? tableAbove(root, path) : nullptr;
        for (const TomlNode& entry : table ? table->entries() : std::vector<TomlNode>()) {
            if (path.back().isEmpty() || path.back() == entry.key())
                lines.push_back(
                    {path.first(path.size() - 1) << entry.key(),
                     path.back().isEmpty() ? fill(Text::tr(value.label), keyTitle(entry.key())) : Text::tr(value.label),
                     Text::tr(value.help),
                     value.rule,
                     value.kind,
                     choicesAmong(value.among, root, rules),
                     {value.bounds.least, value.bounds.most}});
        }
    }
    return lines;
}

class SettingRow : public QWidget {
public:
    // Both roots must outlive it.
    SettingRow(SettingLine line, const TomlNode& root, const TomlNode& usualRoot, std::function<void()> onChange)
        : m_line(std::move(line)), m_onChange(std::move(onChange)), m_label(plainLabel(m_line.label)),
          m_grid(new QGridLayout(this))
    {
        m_grid->setContentsMargins(10, 4, 0, 4);
        m_grid->setVerticalSpacing(0);
        m_grid->setColumnStretch(0, 1);
        m_grid->setColumnMinimumWidth(1, 270);
        m_grid->addWidget(m_label, 0, 0);
        m_grid->addWidget(m_help = ruleHelpLabel(m_line.help, m_line.rule), 1, 0, Qt::AlignTop);
        m_grid->addWidget(m_usualLink, 1, 1, Qt::AlignTop);
        m_usualLink->setObjectName(key() + "-usual");
        m_usualLink->setAccessibleName(Text::tr("Back to the default"));
        m_usualLink->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
        if (const TomlNode* usual = tableAbove(usualRoot, m_line.path); usual && usual->has(m_line.path.back())) {
            showValueIn(usual);
            m_usual = written();
            const auto* box = qobject_cast<QComboBox*>(m_field.widget);
            const QString words = box                                ? box->currentText()
                                  : m_line.kind < ValueKind::Several ? ruleValueText(*m_usual)
                                                                     : QString();
            m_usualLink->setText(link("usual:", words.isEmpty() ? Text::tr("Back to the default")
                                                                : fill(Text::tr("Back to the default: %1"), words)));
            connect(m_usualLink, &QLabel::linkActivated, this, [this, usual] {
                showValueIn(usual);
                m_onChange();
            });
        }
        showValueIn(tableAbove(root, m_line.path));
        m_atFirst = written();
    }

    QString key() const { return m_line.path.join(u'.'); }
    QString words() const { return m_line.words(); }
    const char* needs() const { return m_line.needs; }

    QString written() const
    {
        const QString value = m_field.written();
        return value.isEmpty() ? tomlString({}) : value;
    }

    QString applyTo(const QString& text) const
    {
        return written() == m_atFirst ? text : withTomlValue(text, m_line.path, written());
    }
    void explain(const QString& more) { m_help->setText(m_help->text() + u' ' + escaped(more)); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        if (!m_usualLink->isHidden())
            QPainter(this).fillRect(0, 5, 3, height() - 10, palette().color(QPalette::Link));
    }

private:
    RuleField numberField(const TomlNode& table, const std::function<void()>& changed) const
    {
        const SettingRange& range = m_line.range;
        auto* box = new QSpinBox;
        box->setRange(range.isZeroOff ? 0 : range.least, range.most);
        if (range.isZeroOff)
            box->setSpecialValueText(Text::tr("off"));
        box->setValue(table[m_line.path.back()].text().toInt());
        box->setToolTip(fill(Text::tr("From %1 to %2."), box->minimum(), box->maximum()));
        connect(box, &QSpinBox::valueChanged, box, changed);
        return {box, [box] { return asText(box->value()); }};
    }

    void showValueIn(const TomlNode* table)
    {
        const auto changed = [this] {
            mark();
            m_onChange();
        };
        delete m_field.widget;
        m_field = m_line.kind == ValueKind::Number
                      ? numberField(*table, changed)
                      : fieldFor(m_line.kind, m_line.choices, table, m_line.path.back(), changed);
        m_field.widget->setObjectName(key());
        m_field.widget->setAccessibleName(m_line.label);
        m_field.widget->setAccessibleDescription(m_line.help);
        if (m_line.kind == ValueKind::Number)
            m_field.widget->setFixedWidth(100);
        m_grid->addWidget(m_field.widget, 0, 1, m_line.kind == ValueKind::Number ? Qt::AlignLeft : Qt::Alignment());
        mark();
    }

    void mark()
    {
        const auto now = attempt([&] { return written(); });
        m_usualLink->setHidden(!m_usual || (now && now.value() == m_usual));
        update();
    }

    SettingLine m_line;
    std::function<void()> m_onChange;
    QLabel* m_label;
    QLabel* m_help = nullptr;
    QLabel* m_usualLink = new QLabel;
    QGridLayout* m_grid;
    RuleField m_field;
    std::optional<QString> m_usual;
    QString m_atFirst;
};

class SettingsPage : public RulePage {
public:
    SettingsPage(const QString& rulesText, const QString& usualText, const QString& section)
        : m_root(TomlNode::parse(rulesText, {})), m_usualRoot(TomlNode::parse(usualText, {}))
    {
        auto* column = new QVBoxLayout(this);
        column->setSpacing(0);
        for (SettingLine& line : linesOf(section, m_root, readRuleSet(rulesText, {}))) {
            m_rows.push_back(new SettingRow(std::move(line), m_root, m_usualRoot, [this] { followSwitches(); }));
            column->addWidget(m_rows.back());
        }
        column->addStretch();
        followSwitches();
        for (SettingRow* row : m_rows) {
            if (!row->isEnabled() && !rowOf(row->needs()))
                row->explain(
                    fill(Text::tr("This counts only with “%1”."), Text::tr(everySetting().at(row->needs()).label)));
        }
    }

    QString applyTo(const QString& rulesText) const override
    {
        QString text = rulesText;
        for (const SettingRow* row : m_rows)
            text = row->applyTo(text);
        return text;
    }

    void pointAt(const std::function<bool(const QString&)>& fits) override
    {
        for (SettingRow* row : m_rows) {
            row->setBackgroundRole(QPalette::Midlight);
            row->setAutoFillBackground(fits(row->words()));
        }
    }

private:
    const SettingRow* rowOf(const QString& key) const
    {
        const auto found = std::ranges::find(m_rows, key, &SettingRow::key);
        return found == m_rows.end() ? nullptr : *found;
    }

    // A row is greyed out while its switch, on this page or another, is off.
    void followSwitches()
    {
        for (SettingRow* row : m_rows) {
            if (!row->needs())
                continue;
            const QStringList path = QString(row->needs()).split(u'.');
            const SettingRow* own = rowOf(row->needs());
            row->setEnabled(own ? own->written() == "true" : tableAbove(m_root, path)->flag(path.back()));
        }
    }

    TomlNode m_root;
    TomlNode m_usualRoot;
    std::vector<SettingRow*> m_rows;
};

} // namespace

QString sectionTitle(const QString& section)
{
    for (const SettingGroup& group : everySetting().groups) {
        if (group.path().front() == section)
            return Text::tr(group.label);
    }
    return keyTitle(section);
}

QStringList wordsOfSettings(const QString& section, const TomlNode& root, const RuleSet& rules)
{
    QStringList words;
    for (const SettingLine& line : linesOf(section, root, rules))
        words << line.words();
    return words;
}

RulePage* settingsPage(const QString& rulesText, const QString& usualText, const QString& section)
{
    return new SettingsPage(rulesText, usualText, section);
}

} // namespace bg
