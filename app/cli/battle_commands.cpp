#include "base/text.h"
#include "cli/command_table.h"

namespace bg {
namespace {

using biggame::Reply;

Reply battle(const Invocation& call)
{
    call.forbidTogether("true-size", {"scaled"});
    biggame::TableChanges changes{call.text("system"), call.number("target"), call.number("at-hand")};
    if (call.has("true-size") || call.has("scaled"))
        changes.trueSize = call.has("true-size");
    return call.referee().battle(call.numberArgument(1), changes);
}

Reply result(const Invocation& call)
{
    const int id = call.numberArgument(1);
    call.forbidTogether("withdraw", {"winner", "lost", "surrounded", "fell"});
    if (call.has("withdraw"))
        return call.referee().withdraw(id, call.oneOf("withdraw", {"attacker", "defender"}), call.text("retreat"),
                                       call.has("preview"));
    return call.referee().result(id,
                                 {call.oneOf("winner", {"attacker", "defender", "draw"}), call.all("lost"),
                                  call.all("surrounded"), call.all("fell"), call.text("retreat"),
                                  call.number("revision"), call.text("override"), call.dice()},
                                 call.has("preview"));
}

} // namespace

std::vector<CommandSpec> battleCommands()
{
    return {
        {"battle", "FILE ID [--json] [--system mini-amw|hott] [--target N] [--at-hand N] [--true-size] [--scaled]",
         Text::tr("a battle's setup; the other options change it"), battle},
        {"result",
         "FILE ID (--winner attacker|defender|draw | --withdraw attacker|defender) [--lost A1,D2] [--surrounded "
         "D3=captured,D4=killed] [--fell PLAYER]... [--retreat HEX] [--revision N] [--override REASON] [--preview] "
         "[--json]"
             + diceSynopsis(),
         Text::tr("apply a battle's result, or let a side decline it"), result},
    };
}

} // namespace bg
