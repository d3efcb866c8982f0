#include "window/look/colour_button.h"

#include "base/text.h"
#include "edit/pieces.h"
#include "window/look/icons.h"

#include <QColorDialog>
#include <QToolButton>
#include <QWidgetAction>

namespace bg {
namespace {

constexpr int swatchesInRow = 6;

// Strong ones for counters and names, and pale ones for the ground under them.
QStringList swatchesFor(ColourButton::For use)
{
    if (use == ColourButton::For::Terrain)
        return {"#e6e2bf", "#f0dba6", "#d8c9a0", "#c2b7a5", "#d9d4c4", "#eef1f2", "#b4c79b", "#9db58a", "#bfd0b9",
                "#aac8d4", "#8fb1c4", "#cfe3e6", "#e0b9a0", "#c9a9a6", "#c7b6cf", "#a9a39a", "#e8d37f", "#d3dc9c"};
    QStringList colours;
    for (int index = 0; index < 3 * swatchesInRow; ++index)
        colours << defaultColour(index % swatchesInRow, index / swatchesInRow);
    return colours;
}

} // namespace

ColourButton::ColourButton(const QString& colour, For use) : QPushButton(Text::tr("Pick a colour"))
{
    setObjectName("colour");
    setAutoDefault(false);
    setColour(colour);
    setMenu(new QMenu(this));
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setSpacing(0);
    for (const QString& each : swatchesFor(use)) {
        auto* swatch = new QToolButton;
        swatch->setIcon(swatchIcon(QColor(each)));
        swatch->setIconSize({24, 24});
        swatch->setAccessibleName(each);
        swatch->setAutoRaise(true);
        connect(swatch, &QToolButton::clicked, this, [this, each] {
            setColour(each);
            menu()->close();
        });
        grid->addWidget(swatch, grid->count() / swatchesInRow, grid->count() % swatchesInRow);
    }
    auto* swatches = new QWidgetAction(this);
    swatches->setDefaultWidget(sheet);
    menu()->addAction(swatches);
    menu()->addAction(Text::tr("Another colour"), this, &ColourButton::pickAnother);
}

void ColourButton::pickAnother()
{
    auto* picker = new QColorDialog(QColor(m_colour), window());
    picker->setObjectName("colour-picker");
    picker->setAttribute(Qt::WA_DeleteOnClose);
    connect(picker, &QColorDialog::colorSelected, this, [this](const QColor& picked) { setColour(picked.name()); });
    picker->open();
}

void ColourButton::setColour(const QString& colour)
{
    m_colour = colour;
    setIcon(swatchIcon(QColor(colour)));
    setAccessibleDescription(colour);
}

} // namespace bg
