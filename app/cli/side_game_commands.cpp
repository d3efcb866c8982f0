#include "cli/command_table.h"

namespace bg {

std::vector<CommandSpec> sideGameCommands()
{
    return {};
}

} // namespace bg
