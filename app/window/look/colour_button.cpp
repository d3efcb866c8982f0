#include "window/look/colour_button.h"

#include "base/text.h"
#include "window/look/icons.h"

#include <QColorDialog>

namespace bg {

ColourButton::ColourButton(const QString& colour) : QPushButton(Text::tr("Pick a colour"))
{
    setObjectName("colour");
    setAutoDefault(false);
    setColour(colour);
    connect(this, &QPushButton::clicked, this, [this] {
        auto* picker = new QColorDialog(QColor(m_colour), window());
        picker->setObjectName("colour-picker");
        picker->setAttribute(Qt::WA_DeleteOnClose);
        connect(picker, &QColorDialog::colorSelected, this, [this](const QColor& picked) { setColour(picked.name()); });
        picker->open();
    });
}

void ColourButton::setColour(const QString& colour)
{
    m_colour = colour;
    setIcon(swatchIcon(QColor(colour)));
    setAccessibleDescription(colour);
}

} // namespace bg
