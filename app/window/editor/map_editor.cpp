#include "window/editor/map_editor.h"

#include "edit/checklist.h"
#include "edit/map_edits.h"
#include "edit/setup_edits.h"
#include "edit/stray_commanders.h"
#include "map_view/map_style.h"
#include "referee/own_campaign.h"
#include "window/button_grid.h"
#include "window/dialogs/dialogs.h"
#include "window/editor/editor.h"
#include "window/map/map_widget.h"
#include "window/markup.h"
#include "window/workspace.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTimer>

namespace bg {
namespace {

struct ToolLook {
    QString name;
    QString title;
    MapTool::Shape shape;
    QString hint;
};

// In the order of MapEditor::Tool.
std::vector<ToolLook> toolLooks()
{
    using enum MapTool::Shape;
    return {
        {"brush", Text::tr("Brush"), Area, Text::tr("Drag to paint. The right button takes hexes off the map.")},
        {"fill", Text::tr("Fill"), Point, Text::tr("Click to paint a whole patch of one terrain.")},
        {"road", Text::tr("Road"), Line, Text::tr("Drag from hex to hex. The right button erases.")},
        {"river", Text::tr("River"), Line, Text::tr("Drag from hex to hex. The right button erases.")},
        {"river-side", Text::tr("Side river"), Sides, Text::tr("Drag along hexsides. The right button erases.")},
        {"region", Text::tr("Region"), Area, Text::tr("Type or choose a name, and drag. The right button erases.")},
        {"label", Text::tr("Label"), Point, Text::tr("Click a hex to write or change its label.")},
        {"settlement", Text::tr("Settlement"), Point, Text::tr("Click a hex to add or edit a settlement.")},
        {"army", Text::tr("Army"), Point, Text::tr("Click a hex to add an army or a neutral, or one to edit it.")},
        {"player", Text::tr("Player"), Point, Text::tr("Click where a new player's commander starts.")},
        {"move", Text::tr("Move", "map editor tool"), Point,
         Text::tr("Drag a piece or a settlement to put it elsewhere at once.")},
    };
}

QPushButton* addButton(QLayout& grid, const QString& name, const QString& text)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    grid.addWidget(button);
    return button;
}

} // namespace

MapEditor::MapEditor(Workspace& workspace, MapWidget& map, const std::function<void()>& leave)
    : m_workspace(workspace), m_map(map), m_tools(new QButtonGroup(this)), m_terrain(namedBox("terrain")),
      m_size(new QSpinBox), m_region(namedBox("region")), m_hint(plainLabel()), m_checklist(plainLabel()),
      m_form(new QFormLayout(this))
{
    setObjectName("editor");
    m_size->setObjectName("brush-size");
    m_size->setRange(1, 8);
    m_region->setEditable(true);
    m_region->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_checklist->setObjectName("checklist");
    m_hint->setMinimumHeight(2 * fontMetrics().lineSpacing());
    addTools();
    m_form->addRow(m_hint);
    m_form->addRow(Text::tr("Terrain:"), m_terrain);
    m_form->addRow(Text::tr("Brush size:"), m_size);
    m_form->addRow(Text::tr("Region:"), m_region);
    addForms();
    addChecklist(leave);
    connect(m_tools, &QButtonGroup::idToggled, this, &MapEditor::chooseTool);
    connect(m_terrain, &QComboBox::currentIndexChanged, this, &MapEditor::chooseTool);
    connect(m_size, &QSpinBox::valueChanged, this, &MapEditor::chooseTool);
    connect(&workspace, &Workspace::viewChanged, this, &MapEditor::follow);
}

void MapEditor::addTools()
{
    auto* grid = new ButtonGrid(3);
    for (const ToolLook& look : toolLooks()) {
        QPushButton* button = addButton(*grid, "tool-" + look.name, look.title);
        button->setCheckable(true);
        button->setToolTip(look.hint);
        m_tools->addButton(button, grid->count() - 1);
    }
    m_tools->button(0)->setChecked(true);
    m_form->addRow(grid);
}

void MapEditor::addForms()
{
    auto* grid = new ButtonGrid(3);
    const auto add = [&](const QString& name, const QString& text, void (*opener)(Workspace&, QWidget*)) {
        connect(addButton(*grid, name, text), &QPushButton::clicked, this,
                [this, opener] { m_workspace.guarded([&] { opener(m_workspace, this); }); });
    };
    add("resize", Text::tr("Size…"), showResizeForm);
    add("numbering", Text::tr("Numbers…"), showNumberingForm);
    add("picture", Text::tr("Picture…"), showPictureForm);
    add("regions", Text::tr("Regions…"), showRegionForm);
    add("sides", Text::tr("Sides…"), showSides);
    add("sheets", Text::tr("Spreadsheets") + u'…', showSpreadsheets);
    m_form->addRow(grid);
}

void MapEditor::addChecklist(const std::function<void()>& leave)
{
    m_form->addRow(headingLabel(Text::tr("Checklist"), 1.1));
    m_form->addRow(m_checklist);
    auto* grid = new ButtonGrid(1);
    m_gather = addButton(*grid, "gather", Text::tr("Commanders to their armies"));
    m_gather->setToolTip(Text::tr("Puts each commander who is alone with his largest army."));
    connect(m_gather, &QPushButton::clicked, this,
            [this] { m_workspace.guarded([&] { m_workspace.session().perform(mapProposal(gatherCommanders)); }); });
    connect(addButton(*grid, "leave-editor", Text::tr("Finish editing")), &QPushButton::clicked, this, leave);
    m_form->addRow(grid);
}

void MapEditor::setActive(bool isActive)
{
    m_isActive = isActive;
    follow();
}

void MapEditor::follow()
{
    setEnabled(m_workspace.isGmAtWork());
    if (m_isActive) {
        const PlayerView& view = m_workspace.view();
        listTerrains(*m_terrain, view.rules(), Text::tr("No hex"));
        const QString region = m_region->currentText();
        m_region->clear();
        m_region->addItems(view.map.regionNames().mid(1));
        m_region->setCurrentText(region);
        m_gather->setVisible(!strayCommanders(view).empty());
        // After the stroke is on the screen, since this looks at every hex.
        QTimer::singleShot(0, this, [this] {
            const QStringList items = isEnabled() ? checklistOf(m_workspace.view()) : QStringList();
            m_checklist->setText(items.isEmpty() ? (isEnabled() ? Text::tr("✓ Ready to play.") : QString())
                                                 : "• " + items.join("\n• "));
        });
    }
    chooseTool();
}

MapEditor::Tool MapEditor::tool() const
{
    return static_cast<Tool>(m_tools->checkedId());
}

void MapEditor::chooseTool()
{
    const ToolLook look = toolLooks().at(m_tools->checkedId());
    m_hint->setText(look.hint);
    m_terrain->setEnabled(tool() <= Tool::Fill);
    m_size->setEnabled(look.shape == MapTool::Shape::Area);
    m_region->setEnabled(tool() == Tool::Region);
    const auto& terrains = m_workspace.view().rules().terrains;
    const auto terrain = terrains.find(m_terrain->currentData().toString());
    QColor colour = tool() == Tool::Road ? style::road : style::gold;
    if (tool() == Tool::River || tool() == Tool::RiverSide)
        colour = style::river;
    else if (tool() <= Tool::Fill && terrain != terrains.end())
        colour = QColor(terrain->second.colour);
    const MapTool chosen{look.shape, m_size->value() - 1, colour, [this](const Stroke& stroke) { apply(stroke); }};
    m_map.setTool(m_isActive && isEnabled() ? std::optional(chosen) : std::nullopt);
}

void MapEditor::apply(const Stroke& stroke)
{
    m_workspace.guarded([&] { tool() <= Tool::Region ? draw(stroke) : place(stroke); });
}

void MapEditor::draw(const Stroke& stroke)
{
    const QString terrain = stroke.isErasing ? QString() : m_terrain->currentData().toString();
    const QString region = stroke.isErasing ? QString() : m_region->currentText().trimmed();
    if (tool() == Tool::Region && !stroke.isErasing && region.isEmpty())
        refuse(Text::tr("Type a name for the region first."));
    const Link link = tool() == Tool::Road ? Link::Road : Link::River;
    auto steps = stroke.steps();
    // A right click clears the whole hex.
    for (int side = 0; side < hexSides && stroke.isErasing && stroke.path.size() == 1; ++side)
        steps.emplace_back(stroke.path[0], neighbour(stroke.path[0], side));
    m_workspace.session().perform(mapProposal([&](Draft& draft) {
        if (tool() == Tool::Brush)
            paintHexes(draft, stroke.covered(m_size->value() - 1), terrain);
        else if (tool() == Tool::Fill)
            paintHexes(draft, patchAround(draft.state.map, stroke.path.back()), terrain);
        else if (tool() == Tool::Region)
            paintRegion(draft, stroke.covered(m_size->value() - 1), region);
        else if (tool() == Tool::RiverSide)
            linkHexes(draft, stroke.sides, Link::RiverSide, !stroke.isErasing);
        else
            linkHexes(draft, steps, link, !stroke.isErasing);
    }));
}

void MapEditor::place(const Stroke& stroke)
{
    const World& world = m_workspace.view();
    const Hex hex = stroke.path.back();
    if (!world.map.contains(hex))
        return;
    const Army* army = stroke.piece ? world.armies.find(ArmyId{stroke.piece->key}) : nullptr;
    const Settlement* town = settlementAt(world, hex);
    if (tool() == Tool::Label) {
        showLabelForm(m_workspace, hex, this);
    } else if (tool() == Tool::Settlement && town) {
        showSettlementEditor(m_workspace, town->id, this);
    } else if (tool() == Tool::Settlement) {
        showNewSettlement(m_workspace, groundHex(world, hex), this);
    } else if (tool() == Tool::Army) {
        showArmyEditor(m_workspace, army ? editOf(*army) : ArmyEdit{.hex = groundHex(world, hex)}, this);
    } else if (tool() == Tool::Player) {
        showNewPlayer(m_workspace, groundHex(world, hex), this);
    } else if (const std::optional<Piece> piece = stroke.piece; piece && stroke.path.size() > 1) {
        m_workspace.session().perform(mapProposal([&](Draft& draft) { movePiece(draft, *piece, hex); }));
    }
}

} // namespace bg
