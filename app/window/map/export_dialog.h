#pragma once

class QWidget;

namespace bg {

class Workspace;

void showMapExport(Workspace& workspace, QWidget* parent);

} // namespace bg
