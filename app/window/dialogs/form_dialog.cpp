#include "window/dialogs/form_dialog.h"

#include "base/language.h"
#include "games/umpire/side_umpire.h"
#include "referee/failure.h"
#include "window/manual/manual.h"
#include "window/markup.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QShortcut>
#include <QSpinBox>

namespace bg {
namespace {

template <class Record>
IdBox* boxOf(const QString& name, const std::vector<const Record*>& records, const QString& none)
{
    auto* box = new IdBox(name);
    if (!none.isEmpty())
        box->addItem(none, QString());
    for (const Record* record : records)
        box->addItem(record->name, record->id.key);
    box->setMinimumContentsLength(12);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

// On a page that scrolls, the wheel must not change whatever field passes under the pointer.
class WheelGuard : public QObject {
public:
    WheelGuard() : QObject(qApp) { qApp->installEventFilter(this); }

    bool eventFilter(QObject* target, QEvent* event) override
    {
        if (event->type() != QEvent::Wheel
            || !(qobject_cast<QComboBox*>(target) || qobject_cast<QAbstractSpinBox*>(target)))
            return false;
        event->ignore();
        return true;
    }
};

} // namespace

FormDialog::FormDialog(const QString& name, const QString& title, QWidget* parent)
    : QDialog(parent), m_body(new QVBoxLayout), m_form(new QFormLayout), m_problem(plainLabel()),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel))
{
    [[maybe_unused]] static const auto* const wheelGuard = new WheelGuard;
    setObjectName(name);
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    m_problem->setObjectName("problem");
    QPalette warning = m_problem->palette();
    warning.setColor(QPalette::WindowText, warningColour(palette()));
    m_problem->setPalette(warning);
    m_problem->hide();
    QPushButton* cancel = m_buttons->button(QDialogButtonBox::Cancel);
    cancel->setObjectName("close");
    cancel->setText(Text::tr("Cancel"));
    cancel->setIcon({});
    cancel->setAutoDefault(false);
    auto* column = new QVBoxLayout(this);
    column->addStrut(400);
    column->addLayout(m_body, 1);
    column->addLayout(m_form);
    column->addWidget(m_problem);
    column->addWidget(m_buttons);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(new QShortcut(Qt::Key_F1, this), &QShortcut::activated, this, [this] { showManual(this); });
}

void FormDialog::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape || !hasChanges()) {
        QDialog::keyPressEvent(event);
        return;
    }
    auto* question = new FormDialog("discard-changes", windowTitle(), this);
    question->body().addWidget(plainLabel(Text::tr("Your changes have not been applied.")));
    question->addConfirm(Text::tr("Throw them away"), [this] { reject(); });
    question->open();
}

void FormDialog::setVisible(bool isVisible)
{
    if (isVisible && testAttribute(Qt::WA_Resized))
        keepOnScreen(*this);
    QDialog::setVisible(isVisible);
}

void FormDialog::closeOnly()
{
    m_buttons->button(QDialogButtonBox::Cancel)->setText(Text::tr("Close"));
}

void FormDialog::addRow(const QString& label, QWidget* field)
{
    m_form->addRow(label, field);
}

QLineEdit* FormDialog::addLine(const QString& name, const QString& label, const QString& text)
{
    auto* line = new QLineEdit(text);
    line->setObjectName(name);
    addRow(label, line);
    return line;
}

QSpinBox* FormDialog::addNumber(const QString& name, const QString& label, int least, int most, int value)
{
    auto* number = new QSpinBox;
    number->setObjectName(name);
    number->setRange(least, most);
    number->setValue(value);
    addRow(label, number);
    return number;
}

QLineEdit* FormDialog::addReason()
{
    QLineEdit* reason = addLine("reason", Text::tr("&Reason:"));
    reason->setPlaceholderText(Text::tr("for the log; players do not see it"));
    return reason;
}

QPushButton* FormDialog::addConfirm(const QString& text, const std::function<void()>& work)
{
    QPushButton* button = m_buttons->addButton(text, QDialogButtonBox::AcceptRole);
    button->setObjectName("confirm");
    button->setDefault(true);
    connect(button, &QPushButton::clicked, this, [this, work] {
        if (guarded(work))
            accept();
    });
    return button;
}

QPushButton* FormDialog::addAction(const QString& name, const QString& text, const std::function<void()>& work)
{
    QPushButton* button = makeButton(name, text, work);
    m_buttons->addButton(button, QDialogButtonBox::ResetRole);
    return button;
}

QPushButton* FormDialog::makeButton(const QString& name, const QString& text, const std::function<void()>& work)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [this, work] { guarded(work); });
    return button;
}

bool FormDialog::guarded(const std::function<void()>& work)
{
    showProblem({});
    const WorkInHand inHand;
    try {
        work();
        return true;
    } catch (const DieWanted&) {
        // A question for the GM, which the table game's dialog puts.
        throw;
    } catch (...) {
        showProblem(inHand.failureText());
        return false;
    }
}

void FormDialog::showProblem(const QString& text)
{
    m_problem->setText(text);
    m_problem->setVisible(!text.isEmpty());
    if (isVisible() && !text.isEmpty())
        resize(width(), std::max(height(), layout()->totalMinimumHeightForWidth(width())));
}

void keepOnScreen(QWidget& window)
{
    constexpr QSize frame(8, 36);
    window.resize(window.size().boundedTo(window.screen()->availableSize() - frame));
}

IdBox* playerBox(const QString& name, const std::vector<const Player*>& players, const QString& none)
{
    return boxOf(name, players, none);
}

IdBox* sideBox(const QString& name, const World& world, const QString& none)
{
    return boxOf(name, sidesInOrder(world), none);
}

QComboBox* troopBox(const RuleSet& rules, const QString& chosen)
{
    auto* box = new QComboBox;
    box->setObjectName("type");
    box->setAccessibleName(Text::tr("Troop type"));
    for (const auto& [id, troop] : rules.troops)
        box->addItem(fill(Text::tr("%1 (%2 AP)"), ruleWord(troop.name), troop.cost), id);
    box->setCurrentIndex(std::max(0, box->findData(chosen)));
    return box;
}

} // namespace bg
