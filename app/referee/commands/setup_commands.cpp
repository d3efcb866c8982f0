#include "base/output_file.h"
#include "edit/map_edits.h"
#include "edit/stray_commanders.h"
#include "io/scenario/scenario_export.h"
#include "io/tables/sheet.h"
#include "referee/commands/groups.h"
#include "referee/commands/new_campaign.h"
#include "referee/own_campaign.h"
#include "referee/session.h"
#include "reports/event_text.h"
#include "ruleset/rule_files.h"

namespace bg {
namespace {

using biggame::Reply;

Reply perform(const Invocation& call, const Proposal& proposal)
{
    Session session(call.argument(0));
    const bool isPreview = call.has("preview");
    const ChangeSet done = isPreview ? session.preview(proposal).changeSet : session.perform(proposal);
    if (done.events.empty())
        return {.text = Text::tr("Nothing was changed.")};
    const QString text = logText(session.state(), done.events).trimmed();
    return {.text = isPreview ? text + u'\n' + Text::tr("This is a preview: nothing was changed.") : text};
}

Reply wrote(const QStringList& paths)
{
    return {.text = fill(Text::tr("Wrote %1."), listText(paths))};
}

Reply numberHexes(const Invocation& call)
{
    return perform(call,
                   mapProposal([&](Draft& draft) { renumberMap(draft, call.argument(1), call.has("row-first")); }));
}

Reply readRoster(const Invocation& call, Roster roster)
{
    const RosterOptions options{call.has("update"), call.text("player"), call.text("army"), call.text("hex")};
    const RosterFile file = readRosterFile(call.argument(1), roster);
    Reply reply = perform(call, rosterProposal(roster, file.text, call.argument(1), options));
    reply.text = (reply.text + u'\n' + file.warning).trimmed();
    return reply;
}

Reply writeRoster(const Invocation& call, Roster roster)
{
    const QString out = call.required("out");
    exportRoster(Session(call.argument(0)).state(), roster, out);
    return wrote({out});
}

Reply readHouseRules(const Invocation& call)
{
    return perform(call, rulesProposal(ruleSetText(call.argument(1)), call.argument(1)));
}

Reply writeHouseRules(const Invocation& call)
{
    const QString out = call.required("out");
    writeOutputFile(out, withDefaults(Session(call.argument(0)).state().secrets.rulesText).toUtf8());
    return wrote({out});
}

Reply writeScenario(const Invocation& call)
{
    const QString out = call.required("out");
    return wrote(exportScenario(Session(call.argument(0)).state(), out));
}

} // namespace

CommandGroup setupCommands()
{
    constexpr Parameter roster{Use::Needed, "ROSTER",
                               QT_TRANSLATE_NOOP("Text", "the table's file; its first row names the columns")};
    constexpr Parameter update{Use::Optional, "--update",
                               QT_TRANSLATE_NOOP("Text", "change those that exist already, and move nothing")};
    constexpr Parameter sheet{Use::Needed, "--out OUT.csv|tsv", QT_TRANSLATE_NOOP("Text", "the file to write")};
    constexpr Parameter toml{Use::Needed, "--out OUT.toml", sheet.help};
    CommandGroup group{QT_TRANSLATE_NOOP("Text", "Setting a campaign up")};
    group.commands = {
        {.name = "new",
         .summary = QT_TRANSLATE_NOOP(
             "Text", "start a campaign from a scenario (a file, or a bundled one), or an imported or generated map"),
         .parameters =
             {{Use::Needed, "FILE", QT_TRANSLATE_NOOP("Text", "the campaign to make; nothing is overwritten")},
              {Use::Either, "--from SCENARIO",
               QT_TRANSLATE_NOOP("Text", "big-game, outremer, autumn-war, ember-crown, or a scenario's file")},
              {Use::Either, "--map MAP", QT_TRANSLATE_NOOP("Text", "an empty campaign on that map")},
              {Use::Either, "--generate COLUMNSxROWS",
               QT_TRANSLATE_NOOP("Text", "a playable campaign on a generated map")},
              {Use::Along, "--players N", QT_TRANSLATE_NOOP("Text", "the number of players, which --generate needs")},
              {Use::Optional, "--armies N",
               QT_TRANSLATE_NOOP("Text", "with --generate, the players' armies in all; by default, two each")},
              {Use::Optional, usual::ruleSet.form,
               QT_TRANSLATE_NOOP("Text", "fantasy, medieval, musket, warbands, or a rule set's file; by default the "
                                         "scenario's, or else fantasy")},
              {Use::Repeated, "--terrain SOURCE=TERRAIN",
               QT_TRANSLATE_NOOP("Text", "with --map, the terrain that a name or tile id stands for")},
              {Use::Optional, "--name NAME", QT_TRANSLATE_NOOP("Text", "the campaign's name; by default, the file's")},
              {Use::Optional, "--system mini-amw|hott", QT_TRANSLATE_NOOP("Text", "the rules played on the table")},
              {Use::Optional, "--seed N", QT_TRANSLATE_NOOP("Text", "fixes the dice; give none for a real campaign")}},
         .example = {"new ours.biggame --from big-game", "new island.biggame --generate 40x30 --players 6"},
         .place = {menus::file, QT_TRANSLATE_NOOP("Text", "&New campaign…")},
         .run = runNew},
        {.name = "checklist",
         .summary = QT_TRANSLATE_NOOP("Text", "what the campaign still lacks"),
         .parameters = {usual::file},
         .example = {"checklist club.biggame"},
         .place = {menus::edit, menus::mapEditor},
         .run = [](const Invocation& call) { return Reply{.text = checklistText(Session(call.argument(0)).state())}; }},
        {.name = "number-hexes",
         .summary = QT_TRANSLATE_NOOP("Text", "number the hexes from FIRST: 0101, 0000, 01.01 or A1"),
         .parameters = {usual::file,
                        {Use::Needed, "FIRST",
                         QT_TRANSLATE_NOOP("Text", "the top left hex, as the paper map writes it")},
                        {Use::Optional, "--row-first", QT_TRANSLATE_NOOP("Text", "the row comes before the column")}},
         .example = {"number-hexes club.biggame A1"},
         .place = {menus::edit, menus::mapEditor, QT_TRANSLATE_NOOP("Text", "Numbers…")},
         .run = numberHexes},
        {.name = "gather-commanders",
         .summary =
             QT_TRANSLATE_NOOP("Text", "in the first turn, put each commander who is alone with his largest army"),
         .parameters = {usual::file},
         .example = {"gather-commanders club.biggame"},
         .place = {menus::edit, menus::mapEditor, QT_TRANSLATE_NOOP("Text", "Commanders to their armies")},
         .run = [](const Invocation& call) { return perform(call, mapProposal(gatherCommanders)); }},
        {.name = "import-players",
         .summary = QT_TRANSLATE_NOOP("Text", "add players from a table: player, side, commander"),
         .parameters = {usual::file, roster, update},
         .example = {"import-players club.biggame players.csv"},
         .place = {menus::campaign, menus::spreadsheets},
         .run = [](const Invocation& call) { return readRoster(call, Roster::Players); }},
        {.name = "export-players",
         .summary = QT_TRANSLATE_NOOP("Text", "write the players as a table"),
         .parameters = {usual::file, sheet},
         .example = {"export-players club.biggame --out players.csv"},
         .place = {menus::campaign, menus::spreadsheets},
         .run = [](const Invocation& call) { return writeRoster(call, Roster::Players); }},
        {.name = "import-armies",
         .summary = QT_TRANSLATE_NOOP("Text", "add armies from a table: player, army, hex, unit, type, men"),
         .parameters = {usual::file,
                        roster,
                        update,
                        {Use::Optional, "--player PLAYER",
                         QT_TRANSLATE_NOOP("Text", "whose army a typed list is, or neutral")},
                        {Use::Optional, "--army NAME",
                         QT_TRANSLATE_NOOP("Text", "its name; by default, the list's title")},
                        {Use::Optional, "--hex HEX", QT_TRANSLATE_NOOP("Text", "where it stands")}},
         .example = {"import-armies club.biggame armies.csv"},
         .place = {menus::campaign, menus::spreadsheets},
         .run = [](const Invocation& call) { return readRoster(call, Roster::Forces); }},
        {.name = "export-armies",
         .summary = QT_TRANSLATE_NOOP("Text", "write the armies as a table"),
         .parameters = {usual::file, sheet},
         .example = {"export-armies club.biggame --out armies.csv"},
         .place = {menus::campaign, menus::spreadsheets},
         .run = [](const Invocation& call) { return writeRoster(call, Roster::Forces); }},
        {.name = "import-settlements",
         .summary = QT_TRANSLATE_NOOP("Text", "add settlements from a table: settlement, hex, kind, value, owner"),
         .parameters = {usual::file, roster, update},
         .example = {"import-settlements club.biggame settlements.csv"},
         .place = {menus::campaign, menus::spreadsheets},
         .run = [](const Invocation& call) { return readRoster(call, Roster::Settlements); }},
        {.name = "export-settlements",
         .summary = QT_TRANSLATE_NOOP("Text", "write the settlements as a table"),
         .parameters = {usual::file, sheet},
         .example = {"export-settlements club.biggame --out settlements.csv"},
         .place = {menus::campaign, menus::spreadsheets},
         .run = [](const Invocation& call) { return writeRoster(call, Roster::Settlements); }},
        {.name = "import-rules",
         .summary = QT_TRANSLATE_NOOP(
             "Text",
             "replace the campaign's rules; a rule switched off takes its orders, sightings or diplomats along"),
         .parameters = {usual::file,
                        {Use::Needed, "SET",
                         QT_TRANSLATE_NOOP("Text", "fantasy, medieval, musket, warbands, or a rule set's file")},
                        usual::preview},
         .example = {"export-rules club.biggame --out house.toml", "import-rules club.biggame house.toml"},
         .place = {menus::campaign, menus::houseRules, QT_TRANSLATE_NOOP("Text", "Import…")},
         .run = readHouseRules},
        {.name = "export-rules",
         .summary = QT_TRANSLATE_NOOP("Text", "write the campaign's rule set"),
         .parameters = {usual::file, toml},
         .example = {"export-rules club.biggame --out house.toml"},
         .place = {menus::campaign, menus::houseRules, QT_TRANSLATE_NOOP("Text", "Export…")},
         .run = writeHouseRules},
        {.name = "export-scenario",
         .summary = QT_TRANSLATE_NOOP("Text", "write the present position as a scenario"),
         .parameters = {usual::file, toml},
         .example = {"export-scenario club.biggame --out position.toml"},
         .place = {menus::file, QT_TRANSLATE_NOOP("Text", "Export as a &scenario…")},
         .run = writeScenario},
    };
    return group;
}

} // namespace bg
