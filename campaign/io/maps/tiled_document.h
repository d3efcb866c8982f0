#pragma once

#include <QJsonObject>

namespace bg {

// A Tiled map or tileset in the shape of its JSON form, whichever form it was saved in. From XML, every value is text.
QJsonObject readTiledDocument(const QString& text);

} // namespace bg
