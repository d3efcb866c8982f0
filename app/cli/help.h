#pragma once

#include "referee/biggame.h"

namespace bg {

// Every command in a line or two, by groups.
QString generalHelp();
// One command, with each of its options and an example.
QString helpOn(const biggame::CommandInfo& command);
// Its synopsis and summary.
QString usageOf(const biggame::CommandInfo& command);

// "--as PLAYER"
QString formOf(const biggame::ParameterInfo& parameter);
// "In the window: File → Export map…", or empty.
QString windowHint(const biggame::CommandInfo& command);

} // namespace bg
