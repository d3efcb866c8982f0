#include "window/map/legend_panel.h"

#include "map_view/legend.h"
#include "map_view/map_style.h"
#include "window/workspace.h"

#include <QListWidget>

namespace bg {
namespace {

// On a scrap of the map's paper, which a dark theme would otherwise not give it.
QPixmap tileOf(const Legend::Entry& entry)
{
    QPixmap tile(48, 48);
    tile.fill(Qt::transparent);
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(style::paper);
    painter.drawRoundedRect(tile.rect() - QMargins(1, 1, 1, 1), 8, 8);
    entry.paintIcon(painter, tile.rect() - QMargins(7, 7, 7, 7));
    return tile;
}

class LegendList : public QListWidget {
public:
    explicit LegendList(Workspace& workspace) : m_workspace(workspace)
    {
        setObjectName("legend");
        setAccessibleName(Text::tr("Legend"));
        setFrameShape(QFrame::NoFrame);
        setSelectionMode(NoSelection);
        setIconSize({22, 22});
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        connect(&workspace, &Workspace::viewChanged, this, [this] { isVisible() ? list() : clear(); });
    }

protected:
    void showEvent(QShowEvent*) override { list(); }

private:
    void list()
    {
        clear();
        const Legend legend(m_workspace.view(), 1);
        for (const Legend::Entry& entry : legend.entries())
            addItem(new QListWidgetItem(tileOf(entry), entry.text));
    }

    Workspace& m_workspace;
};

} // namespace

QWidget* legendPanel(Workspace& workspace)
{
    return new LegendList(workspace);
}

} // namespace bg
