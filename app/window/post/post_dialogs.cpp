#include "window/post/post_dialogs.h"

namespace bg {

void showInbox(Workspace&, QWidget*) {}
void showPacks(Workspace&, QWidget*) {}
void showHandover(Workspace&, QWidget*) {}
void showChronicle(Workspace&, QWidget*) {}
void showAmend(Workspace&, QWidget*) {}

} // namespace bg
