#include "window/house_rules/rule_values.h"

#include "base/language.h"
#include "base/names.h"
#include "base/toml_text.h"
#include "reports/rule_names.h"
#include "window/markup.h"

#include <QCheckBox>
#include <QFocusEvent>
#include <QGridLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QTimer>
#include <QWidgetAction>

namespace bg {
namespace {

RuleChoices entriesOf(const TomlNode* table)
{
    RuleChoices choices;
    for (const TomlNode& entry : table ? table->entries() : std::vector<TomlNode>())
        choices.emplace_back(entry.key(), entry.isTable() && entry.has("name")
                                              ? capitalised(ruleWord(entry["name"].text()))
                                              : keyTitle(entry.key()));
    return choices;
}

// Sums up what is picked, and opens a tick or a number for each choice. Ids that are no choice here are kept unseen.
class ListPicker : public QPushButton {
public:
    ListPicker(ValueKind kind, RuleChoices choices, std::vector<std::pair<QString, int>> counts,
               std::function<void()> onChange)
        : m_kind(kind), m_choices(std::move(choices)), m_counts(std::move(counts)), m_onChange(std::move(onChange))
    {
        setAutoDefault(false);
        setMenu(new QMenu(this));
        connect(menu(), &QMenu::aboutToShow, this, [this] { fillMenu(); });
        sumUp();
    }

    QString written() const
    {
        QStringList items;
        for (const auto& [id, count] : m_counts) {
            if (m_kind != ValueKind::Counted)
                items << QStringList(count, tomlString(id));
            else if (count > 0)
                items << fill("%1 = %2", tomlKey(id), count);
        }
        return fill(m_kind == ValueKind::Counted ? "{ %1 }" : "[%1]", listText(items));
    }

private:
    int countOf(const QString& id) const
    {
        const auto found = std::ranges::find(m_counts, id, &std::pair<QString, int>::first);
        return found == m_counts.end() ? 0 : found->second;
    }

    void setCount(const QString& id, int count)
    {
        const auto found = std::ranges::find(m_counts, id, &std::pair<QString, int>::first);
        (found == m_counts.end() ? m_counts.emplace_back(id, 0) : *found).second = count;
        sumUp();
        if (m_onChange)
            m_onChange();
    }

    void sumUp()
    {
        QStringList parts;
        for (const auto& [id, words] : m_choices) {
            if (const int count = countOf(id); count > 0)
                parts << (count > 1 ? fill("%1 × %2", count, words) : words);
        }
        const QString all = parts.isEmpty() ? Text::tr("none") : listText(parts);
        setText(withoutMnemonics(fontMetrics().elidedText(all, Qt::ElideRight, 235)));
        setToolTip("<p>" + escaped(all) + "</p>");
    }

    void fillMenu()
    {
        constexpr int mostRows = 14;
        if (!menu()->isEmpty())
            return;
        auto* sheet = new QWidget;
        auto* grid = new QGridLayout(sheet);
        int index = 0;
        for (const auto& [id, words] : m_choices) {
            QWidget* field = nullptr;
            if (m_kind == ValueKind::Several) {
                auto* tick = new QCheckBox(withoutMnemonics(words));
                tick->setChecked(countOf(id) > 0);
                connect(tick, &QCheckBox::toggled, this, [this, id = id](bool on) { setCount(id, on ? 1 : 0); });
                field = tick;
            } else {
                auto* number = new QSpinBox;
                number->setSuffix(" × " + words);
                number->setRange(0, std::max(99, countOf(id)));
                number->setValue(countOf(id));
                connect(number, &QSpinBox::valueChanged, this, [this, id = id](int count) { setCount(id, count); });
                field = number;
            }
            field->setObjectName("pick-" + id);
            field->setAccessibleName(words);
            grid->addWidget(field, index % mostRows, index / mostRows);
            ++index;
        }
        auto* action = new QWidgetAction(menu());
        action->setDefaultWidget(sheet);
        menu()->addAction(action);
    }

    ValueKind m_kind;
    RuleChoices m_choices;
    std::vector<std::pair<QString, int>> m_counts; // in the order written, which may matter
    std::function<void()> m_onChange;
};

RuleField listField(ValueKind kind, const RuleChoices& choices, const TomlNode* table, const QString& key,
                    const std::function<void()>& onChange)
{
    std::vector<std::pair<QString, int>> counts;
    if (const TomlNode* value = table ? table->find(key) : nullptr; value && kind == ValueKind::Counted) {
        for (const TomlNode& entry : value->entries())
            counts.emplace_back(entry.key(), entry.text().toInt());
    } else if (value) {
        for (const TomlNode& item : table->list(key)) {
            const auto found = std::ranges::find(counts, item.text(), &std::pair<QString, int>::first);
            ++(found == counts.end() ? counts.emplace_back(item.text(), 0) : *found).second;
        }
    }
    auto* picker = new ListPicker(kind, choices, counts, onChange);
    return {picker, [picker] { return picker->written(); }};
}

// Typing replaces what is there, as in any other cell.
class ValueLine : public QLineEdit {
public:
    using QLineEdit::QLineEdit;

protected:
    void focusInEvent(QFocusEvent* event) override
    {
        QLineEdit::focusInEvent(event);
        if (event->reason() == Qt::MouseFocusReason)
            QTimer::singleShot(0, this, &QLineEdit::selectAll);
        else if (event->reason() != Qt::ActiveWindowFocusReason && event->reason() != Qt::PopupFocusReason)
            selectAll();
    }
};

QString numbersIn(const QLineEdit& line)
{
    static const QRegularExpression separator("[,; ]+");
    static const QRegularExpression number("^-?[0-9]{1,6}$");
    QStringList numbers = line.text().split(separator, Qt::SkipEmptyParts);
    if (numbers.filter(number) != numbers)
        refuse(fill(Text::tr("%1: “%2” is no list of whole numbers, such as 2, 3, 4."), line.accessibleName(),
                    line.text()));
    for (QString& each : numbers)
        each = asText(each.toInt());
    return u'[' + listText(numbers) + u']';
}

} // namespace

RuleChoices choicesAmong(Among among, const TomlNode& root, const RuleSet& rules)
{
    const TomlNode& amw = root["mini_amw"];
    RuleChoices ledgers;
    for (const auto& [id, ledger] : rules.ledgers)
        ledgers.emplace_back(id, ruleWord(ledger.name));
    switch (among) {
    case Among::Troops:
        return entriesOf(root.find("troops"));
    case Among::Terrains:
        return entriesOf(root.find("terrain"));
    case Among::Pieces:
        return entriesOf(root["field"].find("pieces"));
    case Among::Goings:
        return {
            {"good", Text::tr("Good going")}, {"bad", Text::tr("Bad going")}, {"impassable", Text::tr("Impassable")}};
    case Among::Classes:
        return entriesOf(amw.find("classes"));
    case Among::Armours:
        return entriesOf(amw.find("armour"));
    case Among::Morales:
        return entriesOf(amw.find("morale"));
    case Among::Weapons:
        return entriesOf(amw.find("weapons"));
    case Among::Traits:
        return {{"horse", Text::tr("Horse")},
                {"heavy-horse", Text::tr("Heavy horse")},
                {"light", Text::tr("Light troops")},
                {"nimble", Text::tr("Nimble")},
                {"woodsman", Text::tr("At home in woods")},
                {"impact", Text::tr("Strong in a charge")},
                {"one-hit", Text::tr("Dies of one hit")}};
    case Among::Figures:
        return entriesOf(root["pursuit"].find("figures"));
    case Among::Sums:
        return ledgers;
    case Among::Nothing:
        break;
    }
    return {};
}

QComboBox* choiceBox(const RuleChoices& choices, const QString& chosen)
{
    auto* box = new QComboBox;
    for (const auto& [id, words] : choices)
        box->addItem(words, id);
    if (!chosen.isEmpty() && box->findData(chosen) < 0)
        box->addItem(keyTitle(chosen), chosen);
    box->setCurrentIndex(std::max(0, box->findData(chosen)));
    return box;
}

RuleField fieldFor(ValueKind kind, const RuleChoices& choices, const TomlNode* table, const QString& key,
                   const std::function<void()>& onChange)
{
    if (kind >= ValueKind::Several)
        return listField(kind, choices, table, key, onChange);
    const auto changed = [onChange] {
        if (onChange)
            onChange();
    };
    if (kind == ValueKind::Flag) {
        auto* tick = new QCheckBox;
        tick->setChecked(table && table->flag(key));
        QObject::connect(tick, &QCheckBox::toggled, tick, changed);
        return {tick, [tick] { return QString(tick->isChecked() ? "true" : "false"); }};
    }
    QStringList shown;
    for (const TomlNode& item : table ? table->list(key) : std::vector<TomlNode>())
        shown << item.text();
    if (kind >= ValueKind::One) {
        RuleChoices all = choices;
        if (kind == ValueKind::OneOrNone)
            all.insert(all.begin(), {QString(), Text::tr("none")});
        QComboBox* box = choiceBox(all, shown.value(0));
        QObject::connect(box, &QComboBox::currentIndexChanged, box, changed);
        return {box, [box] {
                    return box->currentData().toString().isEmpty() ? QString()
                                                                   : tomlString(box->currentData().toString());
                }};
    }
    const QString stored = listText(shown);
    auto* line = new ValueLine(kind == ValueKind::Text ? ruleWord(stored) : stored);
    line->setCursorPosition(0);
    QObject::connect(line, &QLineEdit::textChanged, line, changed);
    return {line, [=] {
                const QString typed = line->text().trimmed();
                return kind == ValueKind::Numbers                     ? numbersIn(*line)
                       : kind == ValueKind::Number || typed.isEmpty() ? typed
                                                                      : tomlString(nameToStore(typed, stored));
            }};
}

QString nameToStore(const QString& typed, const QString& stored)
{
    return typed == ruleWord(stored) ? stored : typed;
}

QString newIdFor(const QString& name, const QStringList& taken)
{
    const auto idOf = [](const QString& words) { return foldName(words).replace(u' ', u'-'); };
    return idOf(freeName(name, [&](const QString& words) { return taken.contains(idOf(words)); }));
}

} // namespace bg
