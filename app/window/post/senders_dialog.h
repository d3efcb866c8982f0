#pragma once

#include "post/inbox.h"

class QWidget;

namespace bg {

class Workspace;

// Asks who the unknown senders of those piles and of the loose ends are, and lets the remembered ones be changed.
void askForSenders(Workspace& workspace, const std::vector<Pile>& piles,
                   const std::function<void(const InboxOptions&)>& apply, QWidget* parent);

} // namespace bg
