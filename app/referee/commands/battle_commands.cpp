#include "base/enum_names.h"
#include "referee/amendment.h"
#include "referee/commands/groups.h"
#include "referee/corrections.h"
#include "referee/session.h"
#include "referee/typed_input.h"
#include "result/own_result.h"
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

Measure measureOf(const Invocation& call)
{
    return call.has("inches") ? Measure::Inches : Measure::Centimetres;
}

QPageSize::PageSizeId paperOf(const Invocation& call)
{
    return call.has("letter") ? QPageSize::Letter : QPageSize::A4;
}

Reply withSheet(const Invocation& call, Reply reply, const std::function<amw::TableBattle()>& battle)
{
    if (reply.ok && call.has("sheet")) {
        const amw::TableBattle described = battle();
        const InWords words(described.ruleSet->words);
        writeBattleSheet(call.text("sheet"), described, measureOf(call), paperOf(call));
        reply.text += "\n\n" + fill(Text::tr("The sheet is in %1."), call.text("sheet"));
    }
    return reply;
}

Reply runBattle(const Invocation& call)
{
    const int id = call.numberArgument(1);
    requirePdf(call, "sheet");
    return withSheet(call, call.referee().battle(id, tableChanges(call)),
                     [&] { return describedBattle(Session(call.argument(0)).state(), id); });
}

// All but the winner.
biggame::BattleResult typedResult(const Invocation& call)
{
    return {.lost = call.all("lost"),
            .surrounded = call.all("surrounded"),
            .fell = call.all("fell"),
            .retreat = call.text("retreat"),
            .revision = call.number("revision"),
            .overrideReason = call.text("override"),
            .dice = call.dice(),
            .margin = call.text("margin"),
            .killed = call.all("killed"),
            .captured = call.all("captured")};
}

QString typedWinner(const Invocation& call)
{
    return call.oneOf("winner", {"attacker", "defender", "draw"});
}

Reply runResult(const Invocation& call)
{
    const int id = call.numberArgument(1);
    call.forbidTogether("withdraw", {"winner", "lost", "surrounded", "fell", "auto", "margin", "killed", "captured"});
    call.forbidTogether("auto", {"winner", "lost", "surrounded", "margin", "killed", "captured"});
    if (call.has("withdraw"))
        return call.referee().withdraw(id, call.oneOf("withdraw", {"attacker", "defender"}), call.text("retreat"),
                                       call.has("preview"), call.dice());
    biggame::BattleResult typed = typedResult(call);
    if (call.has("auto"))
        return call.referee().fight(id, typed, call.has("preview"));
    typed.winner = typedWinner(call);
    return call.referee().result(id, typed, call.has("preview"));
}

// Without a winner, only the parts that are given replace those that were entered.
TableResult amendedResult(const Invocation& call, const Session& session, const State& reopened, BattleId id)
{
    biggame::BattleResult typed = typedResult(call);
    std::optional<TableResult> entered =
        call.has("winner") ? std::nullopt : resultAsEntered(session.file(), reopened, id);
    typed.winner = !entered ? typedWinner(call) : entered->winner ? enumName(*entered->winner) : "draw";
    TableResult given = readResult(reopened, id, typed);
    if (!entered)
        return given;
    if (call.has("surrounded")) {
        // One that was not surrounded after all is still lost.
        for (const auto& [stand, fate] : std::exchange(entered->surrounded, given.surrounded))
            entered->lost.insert(stand);
    }
    if (call.has("lost"))
        entered->lost = given.lost;
    if (call.has("margin"))
        entered->margin = given.margin;
    if (const Setup setup = setupOf(reopened, id);
        setup.options.isOwn() && (call.has("killed") || call.has("captured")))
        entered->entered = ownLosses(reopened.rules(), setup, *entered);
    for (const auto& [option, fate] :
         {std::pair("killed", &MenLost::killed), std::pair("captured", &MenLost::captured)}) {
        if (!call.has(option))
            continue;
        for (auto& [line, lost] : entered->entered)
            lost.*fate = 0;
        for (const auto& [line, lost] : given.entered)
            entered->entered[line].*fate = lost.*fate;
    }
    if (call.has("fell"))
        entered->fallen = given.fallen;
    if (call.has("retreat"))
        entered->retreatTo = given.retreatTo;
    return *entered;
}

Reply runAmend(const Invocation& call)
{
    const int id = call.numberArgument(1);
    const QString reason = call.required("reason");
    Session session(call.argument(0));
    Amendment amendment(session, id, reason);
    QStringList doubts;
    const QStringList parts{"winner", "lost", "surrounded", "margin", "killed", "captured", "fell", "retreat"};
    if (std::ranges::any_of(parts, [&](const QString& part) { return call.has(part); })) {
        const State reopened = amendment.reopened();
        const TableResult result = amendedResult(call, session, reopened, id);
        doubts = doubtsAbout(reopened, setupOf(reopened, id), result);
        amendment.replaceWith(result, readHand(session.state(), call.dice()));
    }
    return {.text = call.has("preview") ? amendment.preview() : amendment.perform(), .error = doubts.join(u'\n')};
}

Reply runOdds(const Invocation& call)
{
    return call.referee().odds(call.numberArgument(1), call.number("runs"));
}

Reply runPlan(const Invocation& call)
{
    const int tables = call.number("tables").value_or(1);
    requirePdf(call, "out");
    Reply reply = call.referee().plan(call.all("coming"), tables);
    if (reply.ok && call.has("out")) {
        const Session session(call.argument(0));
        const State& state = session.state();
        const NightsPapers papers =
            nightsPapers(state, planNight(state, readComing(state, call.all("coming")), tables));
        writePagedPdf(
            call.text("out"), state.campaign.name,
            [&](QPagedPaintDevice& device) { paintNightsPapers(device, papers, measureOf(call)); }, paperOf(call));
    }
    return reply;
}

Reply runQuickBattle(const Invocation& call)
{
    biggame::QuickBattle typed{call.argument(0), call.argument(1)};
    typed.terrain = call.optionalText("terrain").value_or(typed.terrain);
    typed.rules = call.optionalText("rules").value_or(typed.rules);
    typed.road = call.has("road");
    typed.river = call.has("river");
    typed.settlement = call.has("settlement");
    typed.fortification = call.has("fortification");
    typed.seed = call.number("seed").value_or(typed.seed);
    typed.table = tableChanges(call);
    const std::optional<int> runs = call.has("odds") && !call.has("runs") ? amw::usualRuns : call.number("runs");
    requirePdf(call, "sheet");
    return withSheet(call, biggame::Referee::quickBattle(typed, runs),
                     [&] { return quickBattleOf(readQuickBattle(typed)); });
}

} // namespace

CommandGroup battleCommands()
{
    constexpr Parameter id{Use::Needed, "ID", QT_TRANSLATE_NOOP("Text", "the battle's number")};
    constexpr Parameter sheet =
        drawn({Use::Optional, "--sheet OUT.pdf", QT_TRANSLATE_NOOP("Text", "write the sheet for the table")});
    constexpr Parameter inches{Use::Optional, "--inches",
                               QT_TRANSLATE_NOOP("Text", "give the sheet's distances in inches")};
    constexpr Parameter letter{Use::Optional, "--letter", QT_TRANSLATE_NOOP("Text", "for Letter paper, and not A4")};
    constexpr Parameter system{Use::Optional, "--system mini-amw|hott",
                               QT_TRANSLATE_NOOP("Text", "the rules played on the table")};
    constexpr Parameter target{Use::Optional, "--target N",
                               QT_TRANSLATE_NOOP("Text", "the number of stands to scale the smaller force to")};
    constexpr Parameter atHand{Use::Optional, "--at-hand N",
                               QT_TRANSLATE_NOOP("Text", "the most stands that a side can put on the table")};
    constexpr Parameter board{Use::Optional, "--board MM",
                              QT_TRANSLATE_NOOP("Text", "the board's width, in millimetres")};
    constexpr Parameter procedure{Use::Optional, "--procedure quarters|region",
                                  QT_TRANSLATE_NOOP("Text", "how the field is rolled")};
    constexpr Parameter winner{Use::Either, "--winner attacker|defender|draw",
                               QT_TRANSLATE_NOOP("Text", "who won on the table")};
    constexpr Parameter lost{Use::Optional, "--lost A1,D2", QT_TRANSLATE_NOOP("Text", "the stands that were lost")};
    constexpr auto surroundedHelp = QT_TRANSLATE_NOOP("Text", "the stands that were surrounded, and their fate");
    constexpr Parameter margin{
        Use::Optional, "--margin narrow|clear|crushing",
        QT_TRANSLATE_NOOP("Text", "in your own game: it sets the losses, unless those are given")};
    constexpr Parameter killed{
        Use::Repeated, "--killed UNIT=N",
        QT_TRANSLATE_NOOP("Text", "in your own game: what a unit lost; attacker or defender for a whole side")};
    constexpr Parameter captured{
        Use::Repeated, "--captured UNIT=N",
        QT_TRANSLATE_NOOP("Text", "in your own game: the prisoners taken from a beaten unit or side")};
    constexpr Parameter fell{Use::Repeated, "--fell PLAYER",
                             QT_TRANSLATE_NOOP("Text", "a player whose commander fell")};
    constexpr Parameter retreat{Use::Optional, "--retreat HEX", QT_TRANSLATE_NOOP("Text", "where the retreat goes")};
    constexpr Parameter runs{Use::Optional, "--runs N",
                             QT_TRANSLATE_NOOP("Text", "how many battles the odds are taken from")};
    constexpr auto aBattle = QT_TRANSLATE_NOOP("Text", "click a battle");
    constexpr auto open = QT_TRANSLATE_NOOP("Text", "Open battle…");
    CommandGroup group{QT_TRANSLATE_NOOP("Text", "Battles")};
    group.commands = {
        {.name = "battle",
         .summary = QT_TRANSLATE_NOOP("Text", "a battle's setup and sheet; the other options change it"),
         .parameters = {usual::file,
                        id,
                        usual::json,
                        sheet,
                        inches,
                        letter,
                        {Use::Optional, "--system GAME",
                         QT_TRANSLATE_NOOP("Text", "mini-amw, hott, or one of the rule set's own")},
                        target,
                        atHand,
                        board,
                        procedure,
                        {Use::Optional, "--reroll-field", QT_TRANSLATE_NOOP("Text", "roll a new field")},
                        {Use::Optional, "--true-size", QT_TRANSLATE_NOOP("Text", "do not scale the forces")},
                        {Use::Optional, "--scaled", QT_TRANSLATE_NOOP("Text", "scale the forces again")}},
         .example = {"battle club.biggame 1 --target 8 --sheet battle.pdf"},
         .place = {aBattle, open},
         .run = runBattle},
        {.name = "result",
         .summary =
             QT_TRANSLATE_NOOP("Text", "apply a battle's result, let the app fight it, or let a side decline it"),
         .parameters =
             {usual::file,
              id,
              winner,
              {Use::Either, "--auto", QT_TRANSLATE_NOOP("Text", "the app fights it")},
              {Use::Either, "--withdraw attacker|defender", QT_TRANSLATE_NOOP("Text", "that side declines the battle")},
              lost,
              {Use::Optional, "--surrounded D3=captured,D4=killed", surroundedHelp},
              margin,
              killed,
              captured,
              fell,
              retreat,
              {Use::Optional, "--revision N",
               QT_TRANSLATE_NOOP("Text", "the revision on the sheet; refused if the setup has changed since")},
              {Use::Optional, "--override REASON",
               QT_TRANSLATE_NOOP("Text", "accept a result that the rules would refuse")},
              usual::preview,
              usual::json,
              usual::die,
              usual::reroll,
              usual::optionalReason},
         .example = {"result club.biggame 1 --winner attacker --lost A1,D2 --surrounded D3=captured"},
         .place = {aBattle, open},
         .run = runResult},
        {.name = "odds",
         .summary = QT_TRANSLATE_NOOP("Text", "fight a battle many times, changing nothing"),
         .parameters = {usual::file, id, runs, usual::json},
         .example = {"odds club.biggame 1 --runs 500"},
         .place = {aBattle, open, QT_TRANSLATE_NOOP("Text", "Odds…")},
         .run = runOdds},
        {.name = "plan",
         .summary = QT_TRANSLATE_NOOP("Text", "a running order for game night"),
         .parameters = {usual::file,
                        {Use::Repeated, "--coming PLAYER",
                         QT_TRANSLATE_NOOP("Text", "who is coming; by default, everybody")},
                        {Use::Optional, "--tables N",
                         QT_TRANSLATE_NOOP("Text", "how many tables there are; by default, one")},
                        drawn({Use::Optional, "--out OUT.pdf",
                               QT_TRANSLATE_NOOP("Text", "also write it as a PDF, with every battle's sheet")}),
                        inches,
                        letter,
                        usual::json},
         .example = {"plan club.biggame --coming Crown --coming Orcs --tables 2"},
         .place = {menus::table, QT_TRANSLATE_NOOP("Text", "&Plan game night…")},
         .run = runPlan},
        {.name = "stand-in",
         .summary = QT_TRANSLATE_NOOP("Text", "let an ally fight a player's battle"),
         .parameters = {usual::file,
                        id,
                        {Use::Needed, "PLAYER", QT_TRANSLATE_NOOP("Text", "whose battle it is")},
                        {Use::Needed, "ALLY",
                         QT_TRANSLATE_NOOP("Text", "who fights it; the player's own name takes it back")}},
         .example = {"stand-in club.biggame 1 Orcs Undead"},
         .place = {aBattle, open, QT_TRANSLATE_NOOP("Text", "Stand-in…")},
         .run =
             [](const Invocation& call) {
                 return call.referee().standIn(call.numberArgument(1), call.argument(2), call.argument(3));
             }},
        {.name = "amend",
         .summary = QT_TRANSLATE_NOOP("Text", "change one result of this turn: all of it with --winner, else the parts "
                                              "given; with none, open the battle again"),
         .parameters = {usual::file,
                        id,
                        usual::reason,
                        {Use::Optional, winner.form, winner.help},
                        lost,
                        {Use::Optional, "--surrounded D3=captured", surroundedHelp},
                        margin,
                        killed,
                        captured,
                        fell,
                        retreat,
                        usual::die,
                        usual::preview},
         .example = {"result club.biggame 1 --winner attacker --lost D1",
                     R"(amend club.biggame 1 --lost D1,D2 --reason "one stand was missed")"},
         .place = {menus::campaign, QT_TRANSLATE_NOOP("Text", "&Amend a result…")},
         .run = runAmend},
        {.name = "quick-battle",
         .summary =
             QT_TRANSLATE_NOOP("Text", "a battle without a campaign, between forces such as \"4 spears, 2 riders\""),
         .parameters = {{Use::Needed, "ATTACKER", QT_TRANSLATE_NOOP("Text", "a force; a bare number counts stands")},
                        {Use::Needed, "DEFENDER", QT_TRANSLATE_NOOP("Text", "the other force")},
                        {Use::Optional, "--terrain TERRAIN",
                         QT_TRANSLATE_NOOP("Text", "a terrain or a region of the rule set; by default, clear")},
                        usual::ruleSet,
                        {Use::Optional, "--road", QT_TRANSLATE_NOOP("Text", "a road crosses the field")},
                        {Use::Optional, "--river", QT_TRANSLATE_NOOP("Text", "a river crosses the field")},
                        {Use::Optional, "--settlement",
                         QT_TRANSLATE_NOOP("Text", "there is a settlement on the field")},
                        {Use::Optional, "--fortification", QT_TRANSLATE_NOOP("Text", "the defender has walls")},
                        {Use::Optional, "--seed N", QT_TRANSLATE_NOOP("Text", "another number gives another field")},
                        {Use::Optional, "--odds", QT_TRANSLATE_NOOP("Text", "also give the odds")},
                        runs,
                        usual::json,
                        sheet,
                        inches,
                        letter,
                        system,
                        target,
                        atHand,
                        board,
                        procedure},
         .example = {R"(quick-battle "4 spears, 2 riders" "5 warband" --terrain hills --river --odds)"},
         .place = {menus::table, QT_TRANSLATE_NOOP("Text", "&Quick battle…")},
         .run = runQuickBattle},
    };
    return group;
}

} // namespace bg
