#include "window/panels/forces_panel.h"

#include "map/hex_number.h"
#include "map_view/map_style.h"
#include "reports/rounding.h"
#include "window/markup.h"
#include "window/workspace.h"

#include <QHeaderView>
#include <QScrollBar>

namespace bg {

ForcesPanel::ForcesPanel(Workspace& workspace) : m_workspace(workspace)
{
    setObjectName("forces");
    setAccessibleName(Text::tr("Forces"));
    setColumnCount(3);
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setIndentation(12);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(&workspace, &Workspace::viewChanged, this, &ForcesPanel::rebuild);
    connect(&workspace, &Workspace::sceneChanged, this, &ForcesPanel::followSelection);
    connect(this, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem* item) { m_isOpen[item->text(0)] = true; });
    connect(this, &QTreeWidget::itemCollapsed, this,
            [this](QTreeWidgetItem* item) { m_isOpen[item->text(0)] = false; });
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        const auto found = m_pieces.find(selectedItems().value(0));
        if (found == m_pieces.end())
            return;
        m_workspace.select(found->second);
        if (const std::optional<Hex> hex = m_workspace.selection().hex)
            m_workspace.reveal(*hex);
    });
    // A player's heading stands for the commander, who has the pacts and payments.
    connect(this, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
        const auto last = m_pieces.find(item->child(item->childCount() - 1));
        if (last != m_pieces.end() && last->second.kind == PieceKind::Commander)
            m_workspace.select(last->second);
    });
    rebuild();
}

QTreeWidgetItem* ForcesPanel::addGroup(const QString& name, bool isOpenAtFirst)
{
    auto* group = new QTreeWidgetItem(this, {name});
    QFont bold = font();
    bold.setBold(true);
    group->setFont(0, bold);
    group->setFlags(Qt::ItemIsEnabled);
    group->setFirstColumnSpanned(true);
    group->setExpanded(m_isOpen.try_emplace(name, isOpenAtFirst).first->second);
    return group;
}

void ForcesPanel::addPiece(QTreeWidgetItem* group, const Piece& piece, const QString& name, const Mark& icon,
                           const QString& figure)
{
    const std::optional<Hex> hex = hexOf(m_workspace.planned(), piece);
    if (!hex)
        return;
    auto* item = new QTreeWidgetItem(group, {name, figure, hexNumber(m_workspace.planned().map, *hex)});
    item->setIcon(0, iconOf(icon));
    item->setToolTip(0, "<p>" + escaped(name) + "</p>");
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    m_pieces[item] = piece;
}

void ForcesPanel::rebuild()
{
    const QSignalBlocker blocker(this);
    setHeaderLabels({Text::tr("Name"), Text::tr("AP"), Text::tr("Hex")});
    const int scrolled = verticalScrollBar()->value();
    m_pieces.clear();
    clear();
    const World& world = m_workspace.planned();
    std::map<std::optional<PlayerId>, QTreeWidgetItem*> groups;
    for (const Player* player : playersInOrder(world)) {
        const Side& side = world.sides.at(player->side);
        groups[player->id] =
            addGroup(side.isIndependent ? player->name : fill("%1 · %2", player->name, side.name), true);
    }
    QTreeWidgetItem* diplomats = addGroup(Text::tr("Diplomats"), true);
    groups[std::nullopt] = addGroup(Text::tr("Free neutrals"), false);
    QTreeWidgetItem* settlements = addGroup(Text::tr("Settlements"), false);
    for (Mark mark : m_workspace.scene().marks) {
        mark.figure.clear();
        if (mark.piece && mark.kind == MarkKind::Army) {
            const Army& army = world.armies.at(ArmyId{mark.piece->key});
            addPiece(groups[army.owner], *mark.piece, army.name, mark,
                     pointsText(roundedForReading(pointsOf(world.rules(), army))));
        } else if (mark.piece && mark.kind == MarkKind::Diplomat) {
            addPiece(diplomats, *mark.piece, nameOf(world, SideId{mark.piece->key}), mark);
        } else if (mark.piece && mark.piece->kind == PieceKind::Settlement) {
            addPiece(settlements, *mark.piece, world.settlements.at(SettlementId{mark.piece->key}).name, mark);
        }
    }
    for (const Commander& commander : world.commanders)
        addPiece(groups[commander.id], commanderPiece(commander.id), Text::tr("Commander"),
                 {.kind = MarkKind::Commander, .colour = style::colourOf(world, commander.id)});
    for (int i = 0; i < topLevelItemCount(); ++i)
        topLevelItem(i)->setHidden(topLevelItem(i)->childCount() == 0);
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    followSelection();
}

void ForcesPanel::followSelection()
{
    const QSignalBlocker blocker(this);
    const auto found = std::ranges::find_if(
        m_pieces, [&](const auto& entry) { return entry.second == m_workspace.selection().piece; });
    if (found != m_pieces.end() && found->first->parent()->isExpanded())
        setCurrentItem(found->first);
    else if (found == m_pieces.end() || !found->first->isSelected())
        clearSelection();
}

} // namespace bg
