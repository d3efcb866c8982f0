#include "cli/command_table.h"

namespace bg {

std::vector<CommandSpec> botCommands()
{
    return {};
}

} // namespace bg
