#pragma once

#include "model/ids.h"

#include <QWidget>

#include <set>

class QLabel;
class QPushButton;

namespace bg {

class Card;
class StepRow;
class Workspace;

// The turn as four steps that keep their places. Between the last two are the players, and whatever else is waiting.
class TurnPanel : public QWidget {
public:
    explicit TurnPanel(Workspace& workspace);

private:
    QLayout* voiceButtons();
    void rebuild();
    void addAll();
    void addEnding();
    void addBattles();
    void addLevies();
    void addLetters();
    void addLooseEnds(const QStringList& lines);
    void addPlayers(const std::set<PlayerId>& withMailWaiting);

    Workspace& m_workspace;
    QLabel* m_date;
    StepRow* m_packs;
    StepRow* m_battles;
    StepRow* m_orders;
    StepRow* m_resolve;
    QPushButton* m_fetch;
    Card* m_card;
    QList<QWidget*> m_gmsButtons;
};

} // namespace bg
