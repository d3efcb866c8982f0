#include "base/text.h"
#include "cli/command_table.h"

namespace bg {

std::vector<CommandSpec> campaignCommands()
{
    return {
        {"new", "FILE --from SCENARIO [--seed N]",
         Text::tr("start a campaign from a scenario file, big-game or outremer"),
         [](const Invocation& call) {
             return call.referee().create(call.required("from"), call.optionalText("seed"));
         }},
    };
}

} // namespace bg
