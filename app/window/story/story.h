#pragma once

class QWidget;

namespace bg {

class Workspace;

// The GM's hand in the story.
void showIncident(Workspace& workspace, QWidget* parent);
void showLedgers(Workspace& workspace, QWidget* parent);
void showAdmission(Workspace& workspace, QWidget* parent);
void showChangeOfSide(Workspace& workspace, QWidget* parent);
void showRetirement(Workspace& workspace, QWidget* parent);

} // namespace bg
