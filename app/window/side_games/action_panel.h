#pragma once

#include "games/umpire/side_game.h"
#include "games/umpire/side_umpire.h"

#include <QWidget>

class QBoxLayout;
class QPushButton;

namespace bg {

// The big buttons of a game at the table. It shows one thing at a time: the actions, one action's questions, or a die
// to throw.
class ActionPanel : public QWidget {
public:
    using Chosen = std::function<void(const QString& action, const QVariantMap& answers)>;

    ActionPanel(Chosen chosen, std::function<void(const QString&)> complain);

    void offer(const Actions& actions);
    // The questions of that action, if it is on offer.
    void ask(const QString& action);
    // It shows one action's questions, or a die to throw.
    bool isAsking() const { return m_isAsking; }
    // Real dice have been entered for an action that is not yet done, and so not saved.
    bool holdsDice() const { return m_holdsDice; }
    // The choices that are ticked for the first action, where its questions are shown with the others.
    QStringList proposedChoices() const;
    void askForDice(const DieWanted& wanted, const std::vector<int>& given,
                    const std::function<void(const ThrownDice&)>& thrown);

private:
    QBoxLayout& newPage();
    QPushButton* addButton(QLayout& layout, const QString& name, const QString& text,
                           const std::function<void()>& work);
    void addBack(QLayout& layout);
    void showActions();
    void ask(const SideAction& action);
    void press(const SideAction& action);
    // Returns what runs the action with the answers given.
    std::function<void()> addQuestions(QBoxLayout& layout, const SideAction& action);
    const SideAction* firstAction() const;

    Chosen m_chosen;
    std::function<void(const QString&)> m_complain;
    Actions m_actions;
    QWidget* m_page = nullptr;
    bool m_isAsking = false;
    bool m_holdsDice = false;
};

} // namespace bg
