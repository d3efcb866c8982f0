#pragma once

class QWidget;

namespace bg {

class Workspace;

void showCaretakers(Workspace& workspace, QWidget* parent);
void showSimulation(Workspace& workspace, QWidget* parent);
void showBalance(Workspace& workspace, QWidget* parent);

} // namespace bg
