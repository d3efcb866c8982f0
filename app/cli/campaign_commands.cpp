#include "base/output_file.h"
#include "cli/command_table.h"
#include "edit/checklist.h"
#include "edit/map_edits.h"
#include "edit/pieces.h"
#include "io/generator/generator.h"
#include "io/maps/map_import.h"
#include "io/scenario/scenario.h"
#include "io/scenario/scenario_export.h"
#include "io/tables/sheet.h"
#include "referee/own_campaign.h"
#include "referee/session.h"
#include "reports/event_text.h"
#include "store/earlier_backups.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace bg {
namespace {

using biggame::Reply;

QString checklistText(const World& world)
{
    const QStringList items = checklistOf(world);
    return items.isEmpty() ? Text::tr("Ready to play.") : Text::tr("Still to do:") + "\n- " + items.join("\n- ");
}

Recipe recipeOf(const Invocation& call)
{
    static const QRegularExpression size(R"(^\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*$)");
    const auto match = size.match(call.required("generate"));
    if (!match.hasMatch())
        throw UsageError(Text::tr("Write the size as columns and rows, as in --generate 40x30."));
    call.required("players");
    const int players = std::clamp(call.number("players").value_or(0), 0, mostPlayers + 1);
    return {match.captured(1).toInt(), match.captured(2).toInt(), std::vector<Seat>(players), call.number("armies"),
            call.has("seed") ? seedFrom(call.text("seed")) : randomSeed()};
}

Reply create(const Invocation& call)
{
    call.forbidTogether("from", {"map", "generate", "rules", "terrain", "players", "armies", "name"});
    call.forbidTogether("map", {"generate", "players", "armies"});
    call.forbidTogether("generate", {"terrain"});
    if (!call.has("map") && !call.has("generate"))
        return call.referee().create(call.required("from"), call.optionalText("seed"));
    const QString file = call.argument(0);
    const QString stem = QFileInfo(file).completeBaseName().left(longestName);
    const QString name = attempt([&] { checkedName(stem); }) ? stem : Text::tr("My campaign");
    Scenario scenario =
        emptyScenario(call.optionalText("name").value_or(name), call.has("rules") ? call.required("rules") : "fantasy");
    State& state = scenario.state;
    QStringList lines;
    if (call.has("map")) {
        const SourceMap source = readSourceMap(call.required("map"));
        lines = importMap(state, source, chooseTerrain(source, state.rules(), call.all("terrain")));
    } else {
        generate(state, recipeOf(call));
    }
    lines << fill(Text::tr("Started “%1” in %2, on a map of %3 × %4."), state.campaign.name, file, state.map.columns(),
                  state.map.rows())
          << checklistText(state);
    createCampaign(file, std::move(scenario), call.optionalText("seed"));
    lines << earlierBackupsText(file);
    Reply reply{.text = lines.join(u'\n').trimmed()};
    if (call.has("seed") && isGuessableSeed(call.text("seed")))
        reply.error = Text::tr("Warning: players could guess so short a seed from its published fingerprint, and "
                               "foresee the dice. For a real campaign, give none.");
    return reply;
}

Reply perform(const Invocation& call, const Proposal& command)
{
    Session session(call.argument(0));
    const ChangeSet done = session.perform(command);
    return {.text = done.events.empty() ? Text::tr("Nothing was changed.")
                                        : logText(session.state(), done.events).trimmed()};
}

Reply wrote(const QStringList& paths)
{
    return {.text = fill(Text::tr("Wrote %1."), listText(paths))};
}

void addRosterCommands(std::vector<CommandSpec>& table, Roster roster, const QString& imports, const QString& exports)
{
    table.push_back({"import-" + enumName(roster), "FILE ROSTER", imports, [roster](const Invocation& call) {
                         return perform(call,
                                        rosterProposal(roster, readSheetFile(call.argument(1)), call.argument(1)));
                     }});
    table.push_back({"export-" + enumName(roster), "FILE --out OUT.csv|tsv", exports, [roster](const Invocation& call) {
                         const QString out = call.required("out");
                         exportRoster(Session(call.argument(0)).state(), roster, out);
                         return wrote({out});
                     }});
}

} // namespace

std::vector<CommandSpec> campaignCommands()
{
    std::vector<CommandSpec> table{
        {"new",
         "FILE (--from SCENARIO | --map MAP | --generate COLUMNSxROWS --players N ) [--armies N] [--rules SET] "
         "[--terrain SOURCE=TERRAIN]... [--name NAME] [--seed N]",
         Text::tr("start a campaign from a scenario (a file, big-game or outremer), or an imported or generated map"),
         create},
        {"checklist", "FILE", Text::tr("what the campaign still lacks"),
         [](const Invocation& call) { return Reply{.text = checklistText(Session(call.argument(0)).state())}; }},
        {"number-hexes", "FILE FIRST [--row-first]", Text::tr("number the hexes from FIRST: 0101, 0000, 01.01 or A1"),
         [](const Invocation& call) {
             return perform(
                 call, mapProposal([&](Draft& draft) { renumberMap(draft, call.argument(1), call.has("row-first")); }));
         }},
        {"import-rules", "FILE SET", Text::tr("replace the campaign's rules with a rule set"),
         [](const Invocation& call) {
             return perform(call, rulesProposal(ruleSetText(call.argument(1)), call.argument(1)));
         }},
        {"export-rules", "FILE --out OUT.toml", Text::tr("write the campaign's rule set"),
         [](const Invocation& call) {
             const QString out = call.required("out");
             writeOutputFile(out, Session(call.argument(0)).state().secrets.rulesText.toUtf8());
             return wrote({out});
         }},
        {"export-scenario", "FILE --out OUT.toml", Text::tr("write the present position as a scenario"),
         [](const Invocation& call) {
             const QString out = call.required("out");
             return wrote(exportScenario(Session(call.argument(0)).state(), out));
         }},
    };
    addRosterCommands(table, Roster::Forces, Text::tr("add armies from a table: player, army, hex, unit, type, men"),
                      Text::tr("write the armies as a table"));
    addRosterCommands(table, Roster::Players, Text::tr("add players from a table: player, side, commander"),
                      Text::tr("write the players as a table"));
    addRosterCommands(table, Roster::Settlements,
                      Text::tr("add settlements from a table: settlement, hex, kind, value, owner"),
                      Text::tr("write the settlements as a table"));
    return table;
}

} // namespace bg
