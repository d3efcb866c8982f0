#include "cli/command_table.h"
#include "referee/side_games.h"
#include "sheets/side_game_reference.h"

namespace bg {
namespace {

using biggame::Reply;

RuleSet rulesOf(const Invocation& call)
{
    return readRuleSet(rulesTextOf(call.text("rules")), call.has("rules") ? call.text("rules") : Text::tr("rule set"));
}

Reply roll(const Invocation& call)
{
    const Roll made = rollOnTable(rulesOf(call), call.argument(0), call.number("die"), call.all("with"));
    QJsonObject modifiers;
    for (const Modifier& modifier : made.modifiers)
        modifiers[modifier.name] = modifier.value;
    return {.text =
                fill("%1: %2", made.key.kind, lookUpText(made)) + (made.rule.isEmpty() ? "" : " (" + made.rule + ")"),
            .json = {{"table", made.key.kind},
                     {"rule", made.rule},
                     {"sides", made.sides},
                     {"die", made.die},
                     {"modifiers", modifiers},
                     {"total", made.total},
                     {"result", made.result},
                     {"percent", made.percent}}};
}

Reply tables(const Invocation& call)
{
    QStringList lines;
    for (const auto& [id, table] : rulesOf(call).tables)
        lines << fill("%1 (%2): %3", id, table.rule, diceTableText(table, TermStyle::Ids));
    return {.text = lines.join(u'\n')};
}

} // namespace

std::vector<CommandSpec> sideGameCommands()
{
    return {
        {"roll", "TABLE [--die N] [--with MODIFIER]... [--rules SET] [--json]",
         Text::tr("one look-up in a rule table; SET is a bundled rule set, a .toml file or a campaign"), roll},
        {"tables", "[--rules SET]", Text::tr("every rule table, with its rows and modifiers"), tables},
    };
}

} // namespace bg
