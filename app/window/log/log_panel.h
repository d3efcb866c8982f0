#pragma once

class QWidget;

namespace bg {

class Workspace;

// What happened and why, the newest turn first. While an army is selected, it shows that army's history.
QWidget* logPanel(Workspace& workspace);

} // namespace bg
