#pragma once

#include "result/table_result.h"

#include <QWidget>

class QPushButton;

namespace bg {

class FormDialog;
class Workspace;

// The buttons by which a battle is set up and played.
class BattleTools : public QWidget {
public:
    // `fillIn` takes the result of a game at the umpire's table, and `letAppFight` asks for the app's own.
    BattleTools(FormDialog& dialog, Workspace& workspace, BattleId id, std::function<void(const TableResult&)> fillIn,
                const std::function<void()>& letAppFight);

    // What is offered depends on the battle's game.
    void follow(const Setup& setup);

private:
    void showAtTable(const QString& action);
    void editField();
    void showOwnOdds();

    FormDialog& m_dialog;
    Workspace& m_workspace;
    BattleId m_id;
    std::function<void(const TableResult&)> m_fillIn;
    QPushButton* m_umpire = nullptr;
    QPushButton* m_otherGames = nullptr;
    QPushButton* m_options = nullptr;
};

} // namespace bg
