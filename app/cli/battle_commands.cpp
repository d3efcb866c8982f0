#include "cli/command_table.h"
#include "referee/session.h"
#include "sheets/battle_sheet.h"
#include "sheets/pages.h"

namespace bg {
namespace {

using biggame::Reply;

biggame::TableChanges tableChanges(const Invocation& call)
{
    call.forbidTogether("true-size", {"scaled"});
    biggame::TableChanges changes{call.text("system"), call.number("target"), call.number("at-hand")};
    if (call.has("true-size") || call.has("scaled"))
        changes.trueSize = call.has("true-size");
    changes.boardMm = call.number("board");
    changes.procedure = call.text("procedure");
    changes.rerollField = call.has("reroll-field");
    return changes;
}

// Before anything is changed.
void requirePdf(const Invocation& call, const QString& option)
{
    if (call.has(option) && !call.text(option).endsWith(".pdf", Qt::CaseInsensitive))
        refuse(fill(Text::tr("%1 must end in .pdf."), call.text(option)));
}

Reply withSheet(const Invocation& call, Reply reply, const std::function<TableBattle()>& battle)
{
    if (reply.ok && call.has("sheet")) {
        writeBattleSheet(call.text("sheet"), battle(), call.has("inches") ? Measure::Inches : Measure::Centimetres);
        reply.text += "\n\n" + fill(Text::tr("The sheet is in %1."), call.text("sheet"));
    }
    return reply;
}

Reply battle(const Invocation& call)
{
    const int id = call.numberArgument(1);
    requirePdf(call, "sheet");
    return withSheet(call, call.referee().battle(id, tableChanges(call)),
                     [&] { return describedBattle(Session(call.argument(0)).state(), id); });
}

Reply result(const Invocation& call)
{
    const int id = call.numberArgument(1);
    call.forbidTogether("withdraw", {"winner", "lost", "surrounded", "fell", "auto"});
    call.forbidTogether("auto", {"winner", "lost", "surrounded"});
    if (call.has("withdraw"))
        return call.referee().withdraw(id, call.oneOf("withdraw", {"attacker", "defender"}), call.text("retreat"),
                                       call.has("preview"), call.dice());
    biggame::BattleResult typed{{},
                                call.all("lost"),
                                call.all("surrounded"),
                                call.all("fell"),
                                call.text("retreat"),
                                call.number("revision"),
                                call.text("override"),
                                call.dice()};
    if (call.has("auto"))
        return call.referee().fight(id, typed, call.has("preview"));
    typed.winner = call.oneOf("winner", {"attacker", "defender", "draw"});
    return call.referee().result(id, typed, call.has("preview"));
}

Reply odds(const Invocation& call)
{
    return call.referee().odds(call.numberArgument(1), call.number("runs"));
}

Reply plan(const Invocation& call)
{
    const int tables = call.number("tables").value_or(1);
    requirePdf(call, "out");
    Reply reply = call.referee().plan(call.all("coming"), tables);
    if (reply.ok && call.has("out")) {
        const Session session(call.argument(0));
        const State& state = session.state();
        const auto sections = planSections(state, planNight(state, readComing(state, call.all("coming")), tables));
        writePagedPdf(call.text("out"), state.campaign.name,
                      [&](QPagedPaintDevice& device) { paintRunningOrder(device, state.campaign.name, sections); });
    }
    return reply;
}

Reply quickBattle(const Invocation& call)
{
    biggame::QuickBattle typed{call.argument(0), call.argument(1)};
    typed.terrain = call.optionalText("terrain").value_or(typed.terrain);
    typed.rules = call.optionalText("rules").value_or(typed.rules);
    typed.road = call.has("road");
    typed.river = call.has("river");
    typed.settlement = call.has("settlement");
    typed.seed = call.number("seed").value_or(typed.seed);
    typed.table = tableChanges(call);
    const std::optional<int> runs = call.has("odds") && !call.has("runs") ? usualRuns : call.number("runs");
    requirePdf(call, "sheet");
    return withSheet(call, biggame::Referee::quickBattle(typed, runs),
                     [&] { return quickBattleOf(readQuickBattle(typed)); });
}

} // namespace

std::vector<CommandSpec> battleCommands()
{
    const QString table = " [--json] [--sheet OUT.pdf] [--inches] [--system mini-amw|hott] [--target N] [--at-hand N] "
                          "[--board MM] [--procedure quarters|region]";
    return {
        {"battle", "FILE ID" + table + " [--reroll-field] [--true-size] [--scaled]",
         Text::tr("a battle's setup and sheet; the other options change it"), battle},
        {"result",
         "FILE ID (--winner attacker|defender|draw | --auto | --withdraw attacker|defender) [--lost A1,D2] "
         "[--surrounded D3=captured,D4=killed] [--fell PLAYER]... [--retreat HEX] [--revision N] [--override REASON] "
         "[--preview] [--json]"
             + diceSynopsis(),
         Text::tr("apply a battle's result, let the app fight it, or let a side decline it"), result},
        {"odds", "FILE ID [--runs N] [--json]", Text::tr("fight a battle many times, changing nothing"), odds},
        {"plan", "FILE [--coming PLAYER]... [--tables N] [--out OUT.pdf] [--json]",
         Text::tr("a running order for game night"), plan},
        {"quick-battle",
         "ATTACKER DEFENDER [--terrain TERRAIN] [--rules SET] [--road] [--river] [--settlement] [--seed N] [--odds] "
         "[--runs N]"
             + table,
         Text::tr("a battle without a campaign, between forces such as \"4 spears, 2 riders\""), quickBattle},
    };
}

} // namespace bg
