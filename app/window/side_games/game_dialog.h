#pragma once

#include "referee/side_games.h"
#include "window/dialogs/form_dialog.h"

class QCheckBox;
class QTextBrowser;

namespace bg {

class ActionPanel;
class Workspace;

// What the screens of a battle and of a pursuit share: the prompt, the actions, the dice, the log and undo.
class GameDialog : public FormDialog {
public:
    // Shows it, once it is laid out.
    void start();
    void reject() override;

protected:
    GameDialog(const QString& name, OpenedGame game, QWidget* parent);

    GameTable& table() const { return *m_game.table; }
    const OpenedGame& opened() const { return m_game; }
    QLabel* headline() const { return m_headline; }
    QLabel* hints() const { return m_hints; }
    ActionPanel* panel() const { return m_panel; }
    QTextBrowser* log() const { return m_log; }

    QPushButton* addReference(SideGameKind kind, const QString& text);
    virtual void choose(const QString& action, const QVariantMap& answers);
    // An action was done, refused or undone. The screen is refreshed next.
    virtual void settle(const QString& /*action*/, bool /*isDone*/) {}
    virtual bool hasSelection() const { return false; }
    virtual void letGo() {}
    virtual void refresh();
    void keyPressEvent(QKeyEvent* event) override;

private:
    void perform(const QString& action, const QVariantMap& answers, const ThrownDice& dice);
    void askToRestart();
    void showLog();

    OpenedGame m_game;
    QLabel* m_headline;
    QLabel* m_hints;
    QTextBrowser* m_log;
    QCheckBox* m_realDice;
    QPushButton* m_undo = nullptr;
    ActionPanel* m_panel;
};

// Each opens its screen and returns at once. `workspace` is null without a campaign.
void showPursuit(const OpenedGame& game, Workspace* workspace, QWidget* parent);
// Without `fillIn`, there is nowhere for the result to go. `action` is one whose questions are to be put at once.
void showTable(const OpenedGame& game, const std::function<void(const TableResult&)>& fillIn, QWidget* parent,
               const QString& action = {});

} // namespace bg
