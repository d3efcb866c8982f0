#pragma once

#include <QIcon>

namespace bg {

// By its id in data/icons/window.svg. It takes the colour of the text, in whichever theme is on when it is drawn.
QIcon themeIcon(const QString& name);
QPixmap iconPixmap(const QString& name, const QColor& colour, int pixels);
QIcon swatchIcon(const QColor& colour);

} // namespace bg
