#include "cli/command_table.h"

namespace bg {

std::vector<CommandSpec> backupCommands()
{
    return {};
}

} // namespace bg
