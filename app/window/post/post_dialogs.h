#pragma once

class QWidget;

// What comes from the players and goes to them.
namespace bg {

class Workspace;

void showInbox(Workspace& workspace, QWidget* parent);
void showPacks(Workspace& workspace, QWidget* parent);
// One click: this turn's packs, or the revisions that are due, into the campaign's folder for them.
void writeDuePacks(Workspace& workspace, QWidget* parent);
void showHandover(Workspace& workspace, QWidget* parent);
void showChronicle(Workspace& workspace, QWidget* parent);
void showAmend(Workspace& workspace, QWidget* parent);

} // namespace bg
