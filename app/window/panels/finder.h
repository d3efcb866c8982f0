#pragma once

class QLineEdit;
class QMenuBar;
class QWidget;

namespace bg {

class Workspace;

// One box that finds any piece, place or hex in the view, and any entry of the menus. The map then has the keys.
QLineEdit* finderBox(Workspace& workspace, QMenuBar& menus, QWidget& map);

} // namespace bg
