#include "knowledge/view_builder.h"
#include "map_view/map_export.h"
#include "referee/commands/groups.h"
#include "referee/log.h"
#include "referee/session.h"
#include "referee/typed_input.h"

namespace bg {
namespace {

using biggame::Reply;

// An empty name from a script's unset variable must not fall back on the GM's view.
QString viewerName(const Invocation& call)
{
    return call.has("as") ? call.required("as") : QString();
}

Reply drawMap(const Invocation& call)
{
    const QString out = call.required("out");
    const std::optional<int> width = call.number("width");
    const QString player = viewerName(call);
    call.forbidTogether("public", {"as"});
    if ((call.has("paper") || call.has("sheets")) && !out.endsWith(".pdf", Qt::CaseInsensitive))
        refuse(Text::tr("Paper and sheets are for a PDF. Let the file's name end in .pdf."));
    const MapPaper paper{call.has("paper") ? paperNamed(call.text("paper")) : MapPaper().size,
                         call.number("sheets").value_or(1)};
    const Session session(call.argument(0));
    const PlayerView view =
        call.has("public") ? buildPublicView(session.state()) : session.view(readViewer(session.state(), player));
    exportMap(view, out, width, paper);
    return {.text = fill(Text::tr("Wrote %1."), out),
            .error = view.isGm()
                         ? Text::tr("Warning: it shows the GM's secrets. For the players, use --public or --as.")
                         : QString()};
}

Reply printLog(const Invocation& call)
{
    const QString player = viewerName(call);
    if (!call.output())
        return call.referee().log(player);
    const Session session(call.argument(0));
    (call.has("json") ? writeLogJson : writeLogText)(session, readViewer(session.state(), player), *call.output());
    return {};
}

} // namespace

CommandGroup playCommands()
{
    constexpr Parameter as{Use::Optional, "--as PLAYER", QT_TRANSLATE_NOOP("Text", "only what that player knows")};
    CommandGroup group{QT_TRANSLATE_NOOP("Text", "Playing")};
    group.commands = {
        {.name = "show",
         .summary = QT_TRANSLATE_NOOP("Text", "the GM's view, or one player's"),
         .parameters = {usual::file, as, usual::json},
         .example = {"show club.biggame --as Elves"},
         .run = [](const Invocation& call) { return call.referee().show(viewerName(call)); }},
        {.name = "turn",
         .summary = QT_TRANSLATE_NOOP("Text", "resolve the turn"),
         .parameters = {usual::file, usual::preview, usual::json, usual::die, usual::reroll, usual::optionalReason},
         .example = {"turn club.biggame --preview", "turn club.biggame --die diplomacy=5"},
         .place = {menus::campaign, QT_TRANSLATE_NOOP("Text", "&Resolve turn…")},
         .run = [](const Invocation& call) { return call.referee().turn(call.dice(), call.has("preview")); }},
        {.name = "map",
         .summary = QT_TRANSLATE_NOOP("Text", "draw the map"),
         .parameters = {usual::file,
                        drawn({Use::Needed, "--out OUT.png|svg|pdf", QT_TRANSLATE_NOOP("Text", "the file to write")}),
                        as,
                        {Use::Optional, "--public", QT_TRANSLATE_NOOP("Text", "only what every player knows")},
                        {Use::Optional, "--width PIXELS",
                         QT_TRANSLATE_NOOP("Text", "by default, wide enough to read the hex numbers")},
                        {Use::Optional, "--paper SIZE",
                         QT_TRANSLATE_NOOP("Text", "of a PDF: A4 to A0, Letter or Tabloid; by default A3")},
                        {Use::Optional, "--sheets N", QT_TRANSLATE_NOOP("Text", "a wall map, that many sheets wide")}},
         .example = {"map club.biggame --out elves.png --as Elves --width 1600"},
         .place = {menus::file, QT_TRANSLATE_NOOP("Text", "&Export map…")},
         .run = drawMap},
        {.name = "log",
         .summary = QT_TRANSLATE_NOOP("Text", "what happened, with rules and rolls"),
         .parameters = {usual::file, as, usual::json},
         .example = {"log club.biggame --as Elves"},
         .place = {menus::view, QT_TRANSLATE_NOOP("Text", "Log")},
         .run = printLog},
        {.name = "undo",
         .summary = QT_TRANSLATE_NOOP("Text", "take back the last step"),
         .parameters = {usual::file},
         .example = {"undo club.biggame"},
         .place = {menus::edit, QT_TRANSLATE_NOOP("Text", "&Undo")},
         .run = [](const Invocation& call) { return call.referee().undo(); }},
        {.name = "redo",
         .summary = QT_TRANSLATE_NOOP("Text", "do an undone step again"),
         .parameters = {usual::file},
         .example = {"undo club.biggame", "redo club.biggame"},
         .place = {menus::edit, QT_TRANSLATE_NOOP("Text", "&Redo")},
         .run = [](const Invocation& call) { return call.referee().redo(); }},
    };
    return group;
}

} // namespace bg
