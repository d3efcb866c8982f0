#include "io/scenario/scenario.h"
#include "model/lookup.h"
#include "referee/balance.h"
#include "referee/commands/groups.h"
#include "referee/failure.h"
#include "referee/matchup_report.h"
#include "referee/side_games.h"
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

Reply runCaretaker(const Invocation& call)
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

Reply runBalance(const Invocation& call)
{
    const int runs = call.number("runs").value_or(usualBalanceRuns);
    if (call.has("out") && !call.required("out").endsWith(".pdf", Qt::CaseInsensitive))
        refuse(Text::tr("The balance report is a PDF. Give a name that ends in .pdf."));
    const State start = balanceStart(call.argument(0));
    const InWords words(start.rules().words);
    const Balance found = finishedBalance(startBalance(start, runs));
    if (call.has("out"))
        writeBalancePdf(call.text("out"), start, found);
    return {.text = balanceText(start, found), .json = balanceJson(start, found)};
}

Reply runMatchups(const Invocation& call)
{
    const int ap = call.number("ap").value_or(amw::usualMatchupAp);
    const QString source = call.argument(0);
    QString rulesText;
    std::vector<Army> armies;
    if (call.has("armies") || bundledScenarios().contains(source)) {
        const State state = balanceStart(source);
        rulesText = state.secrets.rulesText;
        armies = call.has("armies") ? playersArmies(state) : amw::armiesOfEachType(state.rules());
    } else {
        rulesText = rulesTextOf(source);
        armies = amw::armiesOfEachType(readRuleSet(rulesText, source));
    }
    const amw::Matchups found =
        amw::startMatchups(rulesText, armies, ap, call.number("runs").value_or(amw::usualMatchupRuns)).result();
    return {.text = matchupsText(found, ap),
            .json = {{"ap", ap}, {"runs", found.runs}, {"forces", matchupsJson(found)}}};
}

} // namespace

CommandGroup botCommands()
{
    CommandGroup group{QT_TRANSLATE_NOOP("Text", "Bots")};
    group.commands = {
        {.name = "caretaker",
         .summary = QT_TRANSLATE_NOOP("Text", "let a bot play for a player who sends no orders"),
         .parameters = {usual::file,
                        usual::player,
                        {Use::Optional, "--off", QT_TRANSLATE_NOOP("Text", "take the caretaker away")}},
         .example = {"caretaker club.biggame Undead"},
         .place = {menus::campaign, QT_TRANSLATE_NOOP("Text", "Care&takers…")},
         .run = runCaretaker},
        {.name = "simulate",
         .summary = QT_TRANSLATE_NOOP("Text", "let the app play every player and battle, in that file"),
         .parameters = {usual::file, {Use::Needed, "--turns N", QT_TRANSLATE_NOOP("Text", "how many turns to play")}},
         .example = {"simulate club.biggame --turns 2"},
         .place = {menus::campaign, QT_TRANSLATE_NOOP("Text", "Let the app pla&y…")},
         .run = simulateTurns},
        {.name = "balance",
         .summary = QT_TRANSLATE_NOOP("Text", "let bots play it many times, and report who wins; changes nothing"),
         .parameters = {{Use::Needed, "SCENARIO|FILE",
                         QT_TRANSLATE_NOOP("Text", "a scenario, or a campaign as it stands")},
                        {Use::Optional, "--runs N", QT_TRANSLATE_NOOP("Text", "how many times to play it")},
                        drawn({Use::Optional, "--out OUT.pdf", QT_TRANSLATE_NOOP("Text", "also write it as a PDF")}),
                        usual::json},
         .example = {"balance outremer --runs 10 --out balance.pdf"},
         .place = {menus::campaign, QT_TRANSLATE_NOOP("Text", "&Balance report…")},
         .run = runBalance},
        {.name = "matchups",
         .summary = QT_TRANSLATE_NOOP("Text", "let every troop type fight every other at equal AP; changes nothing"),
         .parameters = {{Use::Needed, "RULES|FILE",
                         QT_TRANSLATE_NOOP("Text",
                                           "a rule set or a campaign; with --armies, a scenario or a campaign")},
                        {Use::Optional, "--armies",
                         QT_TRANSLATE_NOOP("Text", "match the players' armies, and not the troop types")},
                        {Use::Optional, "--ap N", QT_TRANSLATE_NOOP("Text", "the size of each force; by default, 24")},
                        {Use::Optional, "--runs N",
                         QT_TRANSLATE_NOOP("Text", "how often each pairing is fought; by default, 200")},
                        usual::json},
         .example = {"matchups medieval --runs 20"},
         .place = {menus::table, QT_TRANSLATE_NOOP("Text", "&Match-ups…")},
         .run = runMatchups},
    };
    return group;
}

} // namespace bg
