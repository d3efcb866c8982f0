#pragma once

#include "games/umpire/side_game.h"
#include "games/umpire/side_umpire.h"

#include <QWidget>

class QBoxLayout;
class QPushButton;

namespace bg {

// The big buttons of a side game. It shows one thing at a time: the actions, one action's questions, or a die to throw.
class ActionPanel : public QWidget {
public:
    using Chosen = std::function<void(const QString& action, const QVariantMap& answers)>;

    ActionPanel(Chosen chosen, std::function<void(const QString&)> complain);

    void offer(const Actions& actions);
    void askForDice(const DieWanted& wanted, const std::function<void(const ThrownDice&)>& thrown);

private:
    QBoxLayout& newPage();
    QPushButton* addButton(QBoxLayout& layout, const QString& name, const QString& text,
                           const std::function<void()>& work);
    void addBack(QBoxLayout& layout);
    void showActions();
    void ask(const SideAction& action);

    Chosen m_chosen;
    std::function<void(const QString&)> m_complain;
    Actions m_actions;
    QWidget* m_page = nullptr;
};

} // namespace bg
