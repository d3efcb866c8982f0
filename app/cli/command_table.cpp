#include "cli/command_table.h"

#include "base/language.h"
#include "map_view/map_export.h"
#include "referee/log.h"
#include "referee/session.h"
#include "referee/typed_input.h"
#include "reports/translations.h"

#include <QSettings>

namespace bg {
namespace {

using biggame::Reply;

// An empty name from a script's unset variable must not fall back on the GM's view.
QString viewer(const Invocation& call)
{
    return call.has("as") ? call.required("as") : QString();
}

Reply map(const Invocation& call)
{
    const QString out = call.required("out");
    const std::optional<int> width = call.number("width");
    const QString player = viewer(call);
    const Session session(call.argument(0));
    exportMap(session.view(readViewer(session.state(), player)), out, width);
    return {.text = fill(Text::tr("Wrote %1."), out)};
}

Reply printLog(const Invocation& call)
{
    const QString player = viewer(call);
    const Session session(call.argument(0));
    (call.has("json") ? writeLogJson : writeLogText)(session, readViewer(session.state(), player), call.output());
    return {};
}

Reply language(const Invocation& call)
{
    if (call.has("set")) {
        chooseLanguage(sameName(call.required("set"), "system") ? QString() : checkedLanguage(call.required("set")));
        QSettings settings;
        settings.sync();
        if (settings.status() == QSettings::AccessError)
            refuse(fill(Text::tr("%1 cannot be written. Check that it and its folder are not read-only."),
                        settings.fileName()));
    }
    return biggame::Referee::setLanguage(gmLanguage());
}

std::vector<CommandSpec> playCommands()
{
    return {
        {"show", "FILE [--as PLAYER] [--json]", Text::tr("the GM's view, or one player's"),
         [](const Invocation& call) { return call.referee().show(viewer(call)); }},
        {"turn", "FILE [--preview] [--json]" + diceSynopsis(), Text::tr("resolve the turn"),
         [](const Invocation& call) { return call.referee().turn(call.dice(), call.has("preview")); }},
        {"map", "FILE --out OUT.png|svg|pdf [--as PLAYER] [--width PIXELS]", Text::tr("draw the map"), map},
        {"undo", "FILE", Text::tr("take back the last step"),
         [](const Invocation& call) { return call.referee().undo(); }},
        {"redo", "FILE", Text::tr("do an undone step again"),
         [](const Invocation& call) { return call.referee().redo(); }},
        {"log", "FILE [--as PLAYER] [--json]", Text::tr("what happened, with rules and rolls"), printLog},
        {"check", "FILE", Text::tr("verify the file, its invariants and its dice"),
         [](const Invocation& call) { return call.referee().check(); }},
        {"rules", "SET|FILE", Text::tr("print a bundled rule set, or a campaign's"),
         [](const Invocation& call) { return biggame::Referee::rules(call.argument(0)); }},
        {"language", "[--set en|de|fr|system] [--json]", Text::tr("show or choose the GM's language"), language},
    };
}

std::vector<CommandSpec> gmCommands()
{
    return {
        {"edit-army",
         "FILE ARMY --reason TEXT [--add] [--remove] [--name NAME] [--owner PLAYER|none] [--hex HEX] [--unit "
         "NAME=TYPE:MEN]...",
         Text::tr("change, add or remove an army"),
         [](const Invocation& call) {
             call.forbidTogether("add", {"remove"});
             return call.referee().editArmy(call.argument(1),
                                            {call.has("add"), call.has("remove"), call.text("name"), call.text("owner"),
                                             call.text("hex"), call.all("unit")},
                                            call.required("reason"));
         }},
        {"edit-settlement",
         "FILE SETTLEMENT --reason TEXT [--name NAME] [--owner PLAYER|none] [--kind KIND] [--value RV]",
         Text::tr("change a settlement"),
         [](const Invocation& call) {
             return call.referee().editSettlement(
                 call.argument(1), {call.text("name"), call.text("owner"), call.text("kind"), call.number("value")},
                 call.required("reason"));
         }},
        {"edit-player",
         "FILE PLAYER --reason TEXT [--command N] [--commander HEX] [--diplomat HEX] [--person NAME] [--email ADDRESS] "
         "[--language en|de|fr|gm]",
         Text::tr("change a player, or move a commander or diplomat"),
         [](const Invocation& call) {
             return call.referee().editPlayer(call.argument(1),
                                              {call.number("command"), call.text("commander"), call.text("diplomat"),
                                               call.optionalText("person"), call.optionalText("email"),
                                               call.optionalText("language")},
                                              call.required("reason"));
         }},
        {"edit-sighting", "FILE PLAYER HEX --reason TEXT [--side SIDE] [--ap N] [--types TYPE,TYPE] [--remove]",
         Text::tr("write, change or remove a player's sighting"),
         [](const Invocation& call) {
             return call.referee().editSighting(
                 call.argument(1), call.argument(2),
                 {call.has("remove"), call.text("side"), call.number("ap"), call.all("types")},
                 call.required("reason"));
         }},
        {"truce", "FILE SIDE SIDE [--end] [--reason TEXT]", Text::tr("record a truce, or its end"),
         [](const Invocation& call) {
             return call.referee().truce(call.argument(1), call.argument(2), !call.has("end"), call.text("reason"));
         }},
        {"stand-in", "FILE ID PLAYER ALLY", Text::tr("let an ally fight a player's battle"),
         [](const Invocation& call) {
             return call.referee().standIn(call.numberArgument(1), call.argument(2), call.argument(3));
         }},
    };
}

} // namespace

std::vector<CommandSpec> commandTable()
{
    std::vector<CommandSpec> table = campaignCommands();
    for (const auto& more : {playCommands(), inboxCommands(), postCommands(), battleCommands(), sideGameCommands(),
                             gmCommands(), botCommands(), backupCommands()})
        std::ranges::copy(more, std::back_inserter(table));
    return table;
}

} // namespace bg
