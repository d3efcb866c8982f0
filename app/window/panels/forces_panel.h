#pragma once

#include "model/order.h"

#include <QTreeWidget>

namespace bg {

class Workspace;
struct Mark;

// Every piece in the view, by player.
class ForcesPanel : public QTreeWidget {
public:
    explicit ForcesPanel(Workspace& workspace);

private:
    void rebuild();
    void followSelection();
    QTreeWidgetItem* addGroup(const QString& name, bool isOpenAtFirst);
    void addPiece(QTreeWidgetItem* group, const Piece& piece, const QString& name, const Mark& icon,
                  const QString& figure = {});

    Workspace& m_workspace;
    std::map<QTreeWidgetItem*, Piece> m_pieces;
    std::map<QString, bool> m_isOpen;
};

} // namespace bg
