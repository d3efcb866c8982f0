#pragma once

#include "referee/side_games.h"

class QWidget;

namespace bg {

class Workspace;

// Opens the umpire's screen and returns at once. `workspace` is null without a campaign.
void showSideGame(const OpenedGame& game, Workspace* workspace, QWidget* parent);

} // namespace bg
