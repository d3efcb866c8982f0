#include "window/side_games/action_panel.h"

#include "window/markup.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QSpinBox>

namespace bg {
namespace {

constexpr int buttonHeight = 46;
constexpr int fieldHeight = 34;
constexpr int mostInOneColumn = 8;

using Reader = std::function<QVariant()>;

QCheckBox* checkBox(const QString& name, const QString& label, bool isChecked)
{
    auto* box = new QCheckBox(withoutMnemonics(label));
    box->setObjectName(name);
    box->setChecked(isChecked);
    // A widget with a style sheet no longer inherits its font.
    box->setStyleSheet(fill("QCheckBox { font-size: %1pt; } QCheckBox::indicator { width: 22px; height: 22px; }",
                            qRound(QFontInfo(box->font()).pointSizeF() * 1.25)));
    return box;
}

Reader addTicks(QFormLayout& form, const Question& question)
{
    form.addRow(headingLabel(question.label, 1.3));
    auto* grid = new QGridLayout;
    const bool areShort =
        std::ranges::all_of(question.choices, [](const Choice& each) { return each.label.size() <= 18; });
    const int columns = areShort ? 2 : 1;
    std::vector<std::pair<QString, QCheckBox*>> boxes;
    for (const Choice& choice : question.choices) {
        QCheckBox* box = checkBox(fill("ask-%1-%2", question.id, choice.id), choice.label,
                                  question.value.toStringList().contains(choice.id));
        grid->addWidget(box, countOf(boxes) / columns, countOf(boxes) % columns);
        boxes.emplace_back(choice.id, box);
    }
    form.addRow(grid);
    return [boxes] {
        QStringList ticked;
        for (const auto& [id, box] : boxes) {
            if (box->isChecked())
                ticked << id;
        }
        return ticked;
    };
}

Reader addQuestion(QFormLayout& form, const Question& question)
{
    const QString name = "ask-" + question.id;
    const auto addField = [&](QWidget* field) {
        field->setObjectName(name);
        field->setMinimumHeight(fieldHeight);
        form.addRow(withoutMnemonics(question.label), field);
    };
    if (question.kind == Question::Kind::Many)
        return addTicks(form, question);
    if (question.kind == Question::Kind::Flag) {
        QCheckBox* box = checkBox(name, question.label, question.value.toBool());
        form.addRow(box);
        return [box] { return box->isChecked(); };
    }
    if (question.kind == Question::Kind::Number) {
        auto* number = new QSpinBox;
        number->setRange(question.least, question.most);
        number->setValue(question.value.toInt());
        addField(number);
        return [number] { return number->value(); };
    }
    auto* box = new QComboBox;
    for (const Choice& choice : question.choices)
        box->addItem(choice.label, choice.id);
    box->setCurrentIndex(box->findData(question.value));
    box->setMinimumContentsLength(18);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMaxVisibleItems(20);
    addField(box);
    return [box] { return box->currentData(); };
}

std::vector<int> diceIn(const QString& typed)
{
    static const QRegularExpression gap("[\\s,;]+");
    std::vector<int> dice;
    for (const QString& word : typed.split(gap, Qt::SkipEmptyParts)) {
        bool isNumber = false;
        dice.push_back(word.toInt(&isNumber));
        if (!isNumber)
            refuse(fill(Text::tr("“%1” is not a number. Type what the dice show, as in 4 2 6."), word));
    }
    return dice;
}

} // namespace

ActionPanel::ActionPanel(Chosen chosen, std::function<void(const QString&)> complain)
    : m_chosen(std::move(chosen)), m_complain(std::move(complain))
{
    (new QVBoxLayout(this))->setContentsMargins(6, 0, 6, 0);
    // The columns keep their widths, whatever is being asked.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

QBoxLayout& ActionPanel::newPage()
{
    if (m_page) {
        m_page->hide();
        m_page->deleteLater();
    }
    m_page = new QWidget;
    layout()->addWidget(m_page);
    auto* column = new QVBoxLayout(m_page);
    column->setContentsMargins({});
    return *column;
}

QPushButton* ActionPanel::addButton(QBoxLayout& layout, const QString& name, const QString& text,
                                    const std::function<void()>& work)
{
    auto* button = new QPushButton(withoutMnemonics(text), m_page);
    button->setObjectName(name);
    button->setMinimumHeight(buttonHeight);
    connect(button, &QPushButton::clicked, this, work);
    layout.addWidget(button);
    return button;
}

void ActionPanel::addBack(QBoxLayout& layout)
{
    addButton(layout, "back", Text::tr("Back"), [this] {
        m_complain({});
        showActions();
    });
}

void ActionPanel::offer(const Actions& actions)
{
    m_actions = actions;
    showActions();
}

void ActionPanel::showActions()
{
    if (m_actions.size() == 1 && !m_actions.front().questions.empty()) {
        ask(m_actions.front());
        return;
    }
    QBoxLayout& column = newPage();
    const int perRow = countOf(m_actions) > mostInOneColumn ? 2 : 1;
    QHBoxLayout* row = nullptr;
    for (int i = 0; i < countOf(m_actions); ++i) {
        if (i % perRow == 0) {
            row = new QHBoxLayout;
            column.addLayout(row);
        }
        const SideAction& action = m_actions[i];
        const QString text = action.questions.empty() ? action.label : action.label + u'…';
        QPushButton* button = addButton(*row, "do-" + action.id, text, [this, action] {
            m_complain({});
            if (action.questions.empty())
                m_chosen(action.id, {});
            else
                ask(action);
        });
        if (i == 0) {
            button->setDefault(true);
            button->setFocus();
        }
    }
    column.addStretch();
}

void ActionPanel::ask(const SideAction& action)
{
    QBoxLayout& column = newPage();
    auto* questions = new QWidget;
    auto* form = new QFormLayout(questions);
    form->setContentsMargins({});
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    std::map<QString, Reader> readers;
    for (const Question& question : action.questions)
        readers[question.id] = addQuestion(*form, question);
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(questions);
    column.addWidget(scroller, 1);
    auto* row = new QHBoxLayout;
    column.addLayout(row);
    QPushButton* go = addButton(*row, "go", action.label, [this, readers, id = action.id] {
        QVariantMap answers;
        for (const auto& [question, read] : readers)
            answers[question] = read();
        m_chosen(id, answers);
    });
    if (m_actions.size() > 1)
        addBack(*row);
    go->setDefault(true);
    go->setFocus();
}

void ActionPanel::askForDice(const DieWanted& wanted, const std::function<void(const ThrownDice&)>& thrown)
{
    constexpr int linesShown = 3;
    QBoxLayout& column = newPage();
    QLabel* heading = headingLabel(fill(Text::tr("Throw a D%1. %2"), wanted.sides, wanted.purpose), 1.5);
    heading->setObjectName("die-wanted");
    column.addWidget(heading);
    const int perRow = wanted.sides <= 6 ? 3 : (wanted.sides + 1) / 2;
    QHBoxLayout* row = nullptr;
    // A rule set's larger dice are typed.
    for (int face = 1; face <= wanted.sides && wanted.sides <= 12; ++face) {
        if ((face - 1) % perRow == 0) {
            row = new QHBoxLayout;
            column.addLayout(row);
        }
        QPushButton* button = addButton(*row, fill("face-%1", face), QString::number(face), [=] {
            thrown({{face}, true});
        });
        button->setMinimumSize(40, 64);
        button->setAutoDefault(false);
    }
    auto* typed = new QLineEdit(m_page);
    typed->setObjectName("dice");
    typed->setAccessibleName(Text::tr("Dice"));
    typed->setPlaceholderText(Text::tr("or type one or more: 4 2 6"));
    typed->setMinimumHeight(buttonHeight);
    row = new QHBoxLayout;
    column.addLayout(row);
    row->addWidget(typed, 1);
    addButton(*row, "use-dice", Text::tr("Use"), [=, this] {
        if (const auto dice = attempt([&] { return diceIn(typed->text()); }))
            thrown({dice.value(), true});
        else
            m_complain(dice.refusal().text());
    })->setDefault(true);
    column.addWidget(plainLabel(wanted.soFar.mid(std::max(0, countOf(wanted.soFar) - linesShown)).join(u'\n')));
    column.addStretch();
    row = new QHBoxLayout;
    column.addLayout(row);
    addButton(*row, "app-rolls", Text::tr("The app rolls the rest"), [=] { thrown({}); });
    addBack(*row);
    typed->setFocus();
}

} // namespace bg
