#pragma once

#include "cli/invocation.h"

namespace bg {

std::vector<CommandSpec> commandTable();

// Its parts that have files of their own.
std::vector<CommandSpec> campaignCommands();
std::vector<CommandSpec> inboxCommands();
std::vector<CommandSpec> postCommands();
std::vector<CommandSpec> battleCommands();
std::vector<CommandSpec> sideGameCommands();
std::vector<CommandSpec> backupCommands();
std::vector<CommandSpec> botCommands();

} // namespace bg
