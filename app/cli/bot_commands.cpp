#include "cli/command_table.h"
#include "model/lookup.h"
#include "referee/balance.h"
#include "referee/failure.h"
#include "referee/simulation.h"
#include "sheets/balance_sheet.h"
#include "turn/caretakers.h"

namespace bg {
namespace {

using biggame::Reply;

Reply simulateTurns(const Invocation& call)
{
    call.required("turns");
    const int turns = call.number("turns").value_or(0);
    if (turns < 1 || turns > mostSimulatedTurns)
        refuse(fill(Text::tr("The number of turns must be from 1 to %1."), mostSimulatedTurns));
    Session session(call.argument(0));
    Simulation simulation(session);
    const std::optional<QString> failure = failureOf([&] {
        while (simulation.turns() < turns)
            simulation.playTurn();
    });
    QStringList errors{failure.value_or(QString()), session.backupWarning()};
    errors.removeAll(QString());
    return {.ok = !failure, .text = simulation.text(), .error = errors.join(u'\n')};
}

Reply caretaker(const Invocation& call)
{
    Session session(call.argument(0));
    const Player player = pickPlayer(session.state(), call.argument(1));
    std::set<PlayerId> players = playersWithCaretakers(session.state());
    if (call.has("off"))
        players.erase(player.id);
    else
        players.insert(player.id);
    session.perform(caretakersProposal(players));
    return {.text = fill(call.has("off") ? Text::tr("%1 has no caretaker.")
                                         : Text::tr("A caretaker plays for %1 in any turn without orders."),
                         player.name)};
}

Reply balance(const Invocation& call)
{
    const int runs = call.number("runs").value_or(usualBalanceRuns);
    if (call.has("out") && !call.required("out").endsWith(".pdf", Qt::CaseInsensitive))
        refuse(Text::tr("The balance report is a PDF. Give a name that ends in .pdf."));
    const State start = balanceStart(call.argument(0));
    const Balance found = finishedBalance(startBalance(start, runs));
    if (call.has("out"))
        writeBalancePdf(call.text("out"), start, found);
    return {.text = balanceText(start, found), .json = balanceJson(start, found)};
}

} // namespace

std::vector<CommandSpec> botCommands()
{
    return {
        {"simulate", "FILE --turns N", Text::tr("let the app play every player and battle, in that file"),
         simulateTurns},
        {"caretaker", "FILE PLAYER [--off]", Text::tr("let a bot play for a player who sends no orders"), caretaker},
        {"balance", "SCENARIO|FILE [--runs N] [--out OUT.pdf] [--json]",
         Text::tr("let bots play it many times, and report who wins; changes nothing"), balance},
    };
}

} // namespace bg
