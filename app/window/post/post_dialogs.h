#pragma once

#include <QString>

class QWidget;

// What comes from the players and goes to them.
namespace bg {

class Workspace;
struct Event;
struct PlayerView;

void showInbox(Workspace& workspace, QWidget* parent);
void pasteIntoInbox(Workspace& workspace, QWidget* parent);
// Whether the inbox of that widget's window holds a text that has not been accepted.
bool hasTextWaiting(QWidget* parent);
// Who is late, and for whom a caretaker plays.
QString awaitedOrdersText(const PlayerView& view);

void showPacks(Workspace& workspace, QWidget* parent);
// One click: this turn's packs, or the revisions that are due, into the campaign's folder for them.
void writeDuePacks(Workspace& workspace, QWidget* parent);
// Who plays each faction, and where and in which language the packs go.
void showAddresses(Workspace& workspace, QWidget* parent);
void showHandover(Workspace& workspace, QWidget* parent);
void showChronicle(Workspace& workspace, QWidget* parent);
bool endsBattle(const Event& event);
void showAmend(Workspace& workspace, QWidget* parent);

} // namespace bg
