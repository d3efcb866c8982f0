#pragma once

#include "model/world.h"

#include <QComboBox>
#include <QDialog>

class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;
class QVBoxLayout;

namespace bg {

// A dialog that shows a refusal in place, and stays open so that it can be mended.
class FormDialog : public QDialog {
public:
    FormDialog(const QString& name, const QString& title, QWidget* parent);

    // What goes above the form, the form, and the buttons.
    QVBoxLayout& body() { return *m_body; }
    QFormLayout& form() { return *m_form; }
    QDialogButtonBox& buttons() { return *m_buttons; }

    void addRow(const QString& label, QWidget* field);
    QLineEdit* addLine(const QString& name, const QString& label, const QString& text = {});
    QSpinBox* addNumber(const QString& name, const QString& label, int least, int most, int value);
    QLineEdit* addReason();

    // A button that runs `work` and, unless that is refused, closes the dialog.
    QPushButton* addConfirm(const QString& text, const std::function<void()>& work);
    // One that leaves it open. These stand apart from those that close it.
    QPushButton* addAction(const QString& name, const QString& text, const std::function<void()>& work);
    // The same, for the caller to place.
    QPushButton* makeButton(const QString& name, const QString& text, const std::function<void()>& work);
    // For a dialog that has nothing to cancel.
    void closeOnly();
    bool guarded(const std::function<void()>& work);
    void showProblem(const QString& text);

    void setVisible(bool isVisible) override;

protected:
    // While it holds, Escape asks first: a slip of the finger must not throw work away.
    virtual bool hasChanges() const { return false; }
    void keyPressEvent(QKeyEvent* event) override;

private:
    QVBoxLayout* m_body;
    QFormLayout* m_form;
    QLabel* m_problem;
    QDialogButtonBox* m_buttons;
};

// Shrinks a window that its screen could not hold.
void keepOnScreen(QWidget& window);

// A combo box of ids, where an empty key stands for none.
class IdBox : public QComboBox {
public:
    explicit IdBox(const QString& name) { setObjectName(name); }

    template <class Tag>
    std::optional<Id<Tag>> chosen() const
    {
        const QString key = currentData().toString();
        return key.isEmpty() ? std::nullopt : std::optional(Id<Tag>{key});
    }
    template <class Tag>
    void choose(const std::optional<Id<Tag>>& id)
    {
        setCurrentIndex(std::max(0, findData(id ? id->key : QString())));
    }
};

// With `none` as the first choice, unless it is empty.
IdBox* playerBox(const QString& name, const std::vector<const Player*>& players, const QString& none = {});
IdBox* sideBox(const QString& name, const World& world, const QString& none = {});
QComboBox* troopBox(const RuleSet& rules, const QString& chosen = {});

} // namespace bg
