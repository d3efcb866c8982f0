#include "window/side_games/action_panel.h"

#include "window/button_grid.h"
#include "window/markup.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QSpinBox>

namespace bg {
namespace {

constexpr int buttonHeight = 36;
constexpr int firstButtonHeight = 46;
constexpr int fieldHeight = 30;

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

// Those ticked are listed, and the rest wait in a menu.
Reader addTicks(QFormLayout& form, const Question& question)
{
    QLabel* list = plainLabel();
    list->setObjectName("ticked-" + question.id);
    auto* change = new QPushButton(Text::tr("Change"));
    change->setObjectName("ask-" + question.id);
    change->setAutoDefault(false);
    auto* menu = new QMenu(change);
    menu->setStyleSheet("QMenu { menu-scrollable: 1; }");
    change->setMenu(menu);
    for (const Choice& choice : question.choices) {
        QAction* tick = menu->addAction(withoutMnemonics(choice.label));
        tick->setObjectName(fill("ask-%1-%2", question.id, choice.id));
        tick->setData(choice.id);
        tick->setCheckable(true);
        tick->setChecked(question.value.toStringList().contains(choice.id));
    }
    const auto ticked = [menu] {
        QStringList ids;
        for (const QAction* tick : menu->actions()) {
            if (tick->isChecked())
                ids << tick->data().toString();
        }
        return ids;
    };
    const auto showTicked = [=] {
        QStringList names;
        // A marker is known by its id, with which its label begins.
        for (const Choice& choice : question.choices) {
            if (ticked().contains(choice.id))
                names << (choice.label.startsWith(choice.id) ? choice.id : choice.label);
        }
        list->setText(fill(Text::tr("%1: %2"), question.label, names.isEmpty() ? Text::tr("none") : names.join(", ")));
    };
    QObject::connect(menu, &QMenu::triggered, list, showTicked);
    showTicked();
    auto* row = new QHBoxLayout;
    row->addWidget(list, 1);
    row->addWidget(change, 0, Qt::AlignTop);
    form.addRow(row);
    return ticked;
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
    box->setMinimumContentsLength(12);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMaxVisibleItems(20);
    addField(box);
    return [box] { return box->currentData(); };
}

// Enter presses it.
void makeFirst(QPushButton& button)
{
    QFont bold = button.font();
    bold.setBold(true);
    button.setFont(bold);
    button.setMinimumHeight(firstButtonHeight);
    button.setDefault(true);
    button.setFocus();
}

// "4 2 6", or "426" for a die with no face above 9.
std::vector<int> diceIn(const QString& typed, const DieWanted& wanted)
{
    static const QRegularExpression gap("[\\s,;]+");
    static const QRegularExpression gapOrJoint("[\\s,;]+|(?<=[0-9])(?=[0-9])");
    std::vector<int> dice;
    for (const QString& word : typed.split(wanted.sides <= 9 ? gapOrJoint : gap, Qt::SkipEmptyParts)) {
        bool isNumber = false;
        dice.push_back(word.toInt(&isNumber));
        if (!isNumber)
            refuse(fill(Text::tr("“%1” is not a number. Type what the dice show, as in 4 2 6."), word));
    }
    // A die too many would be taken for the next throw, which may be the enemy's.
    if (wanted.count > 1 && countOf(dice) > wanted.count)
        refuse(fill(Text::tr("That is too many dice: this takes %1, and %2 were given."), wanted.count, countOf(dice)));
    return dice;
}

} // namespace

ActionPanel::ActionPanel(Chosen chosen, std::function<void(const QString&)> complain)
    : m_chosen(std::move(chosen)), m_complain(std::move(complain))
{
    (new QVBoxLayout(this))->setContentsMargins({});
    // The columns keep their widths, whatever is being asked.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

QBoxLayout& ActionPanel::newPage()
{
    if (m_page) {
        m_page->hide();
        m_page->deleteLater();
    }
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(new QWidget);
    m_page = scroller;
    m_isAsking = true;
    m_holdsDice = false;
    layout()->addWidget(m_page);
    auto* column = new QVBoxLayout(scroller->widget());
    column->setContentsMargins({});
    return *column;
}

QPushButton* ActionPanel::addButton(QLayout& layout, const QString& name, const QString& text,
                                    const std::function<void()>& work)
{
    auto* button = new QPushButton(withoutMnemonics(text));
    button->setObjectName(name);
    button->setMinimumHeight(buttonHeight);
    connect(button, &QPushButton::clicked, this, work);
    layout.addWidget(button);
    return button;
}

void ActionPanel::addBack(QLayout& layout)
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

const SideAction* ActionPanel::firstAction() const
{
    const auto first =
        std::ranges::find_if(m_actions, [](const SideAction& each) { return each.look <= SideAction::Look::Open; });
    return first == m_actions.end() ? nullptr : &*first;
}

QStringList ActionPanel::proposedChoices() const
{
    QStringList ids;
    if (const SideAction* first = firstAction(); first && first->look == SideAction::Look::Open) {
        for (const Question& question : first->questions)
            ids << (question.kind == Question::Kind::Many ? question.value.toStringList() : QStringList());
    }
    return ids;
}

void ActionPanel::press(const SideAction& action)
{
    m_complain({});
    if (action.questions.empty() && action.caution.isEmpty())
        m_chosen(action.id, {});
    else
        ask(action);
}

void ActionPanel::showActions()
{
    const SideAction* first = firstAction();
    if (m_actions.size() == 1 && first && !first->questions.empty()) {
        ask(*first);
        return;
    }
    QBoxLayout& column = newPage();
    m_isAsking = false;
    auto* corrections = new ButtonGrid(3);
    auto* others = new ButtonGrid(2);
    column.addLayout(corrections);
    for (const SideAction& action : m_actions) {
        if (action.look == SideAction::Look::Hidden)
            continue;
        const bool isOpen = &action == first && action.look == SideAction::Look::Open;
        QLayout* place = &action == first                         ? static_cast<QLayout*>(&column)
                         : action.look == SideAction::Look::Small ? corrections
                                                                  : others;
        QPushButton* button = addButton(
            *place, "do-" + action.id, action.questions.empty() || isOpen ? action.label : action.label + u'…',
            isOpen ? addQuestions(column, action) : [this, action] { press(action); });
        button->setAutoDefault(&action == first);
        if (&action == first)
            makeFirst(*button);
    }
    column.addLayout(others);
    column.addStretch();
}

std::function<void()> ActionPanel::addQuestions(QBoxLayout& layout, const SideAction& action)
{
    auto* form = new QFormLayout;
    layout.addLayout(form);
    form->setVerticalSpacing(3);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    std::map<QString, Reader> readers;
    for (const Question& question : action.questions)
        readers[question.id] = addQuestion(*form, question);
    return [this, readers, id = action.id] {
        QVariantMap answers;
        for (const auto& [question, read] : readers)
            answers[question] = read();
        m_chosen(id, answers);
    };
}

void ActionPanel::ask(const QString& action)
{
    if (const auto found = std::ranges::find(m_actions, action, &SideAction::id); found != m_actions.end())
        ask(*found);
}

void ActionPanel::ask(const SideAction& action)
{
    QBoxLayout& column = newPage();
    if (!action.caution.isEmpty()) {
        QLabel* caution = headingLabel(action.caution, 1.1);
        caution->setObjectName("caution");
        column.addWidget(caution);
    }
    const std::function<void()> go = addQuestions(column, action);
    auto* row = new ButtonGrid(2);
    column.addLayout(row);
    makeFirst(*addButton(*row, "go", action.label, go));
    if (m_actions.size() > 1)
        addBack(*row);
    column.addStretch();
}

void ActionPanel::askForDice(const DieWanted& wanted, const std::vector<int>& given,
                             const std::function<void(const ThrownDice&)>& thrown)
{
    constexpr int linesShown = 3;
    QBoxLayout& column = newPage();
    QLabel* heading =
        headingLabel(wanted.count > 1 ? fill(Text::tr("Throw %1 D%2. %3"), wanted.count, wanted.sides, wanted.purpose)
                                      : fill(Text::tr("Throw a D%1. %2"), wanted.sides, wanted.purpose),
                     1.4);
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
        button->setMinimumSize(40, 52);
        button->setAutoDefault(false);
    }
    auto* typed = new QLineEdit;
    typed->setObjectName("dice");
    typed->setAccessibleName(Text::tr("Dice"));
    typed->setPlaceholderText(Text::tr("or type one or more: 4 2 6"));
    typed->setMinimumHeight(buttonHeight);
    row = new QHBoxLayout;
    column.addLayout(row);
    row->addWidget(typed, 1);
    addButton(*row, "use-dice", Text::tr("Use"), [=, this] {
        if (const auto dice = attempt([&] { return diceIn(typed->text(), wanted); }))
            thrown({dice.value(), true});
        else
            m_complain(dice.refusal().text());
    })->setDefault(true);
    auto* ways = new ButtonGrid(2);
    column.addLayout(ways);
    addButton(*ways, "app-rolls", Text::tr("The app rolls the rest"), [=] { thrown({}); });
    addBack(*ways);
    QStringList faces;
    for (const int face : given)
        faces << QString::number(face);
    if (!given.empty()) {
        QLabel* entered = plainLabel(fill(Text::tr("Entered so far: %1"), faces.join(u' ')));
        entered->setObjectName("dice-given");
        column.addWidget(entered);
    }
    m_holdsDice = !given.empty();
    column.addWidget(plainLabel(wanted.soFar.mid(std::max(0, countOf(wanted.soFar) - linesShown)).join(u'\n')));
    column.addStretch();
    typed->setFocus();
}

} // namespace bg
