#pragma once

#include <QFrame>

class QAction;
class QLabel;
class QToolBar;

namespace bg {

class IdBox;
class Workspace;

// The choice of whose knowledge is shown, and a banner for whenever it is not the GM's present.
class Viewpoint : public QFrame {
public:
    explicit Viewpoint(Workspace& workspace);

    void addChoicesTo(QToolBar& toolBar);

private:
    void follow();

    Workspace& m_workspace;
    QLabel* m_words;
    IdBox* m_viewer;
    IdBox* m_beliefs;
    QList<QAction*> m_beliefActions; // that box and its label, in the tool bar
};

} // namespace bg
