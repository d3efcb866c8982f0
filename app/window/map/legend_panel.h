#pragma once

class QWidget;

namespace bg {

class Workspace;

// What the map's symbols mean, as a list beside it.
QWidget* legendPanel(Workspace& workspace);

} // namespace bg
