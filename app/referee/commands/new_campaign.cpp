#include "referee/commands/new_campaign.h"

#include "edit/checklist.h"
#include "edit/pieces.h"
#include "io/generator/generator.h"
#include "io/maps/map_import.h"
#include "io/scenario/scenario.h"
#include "map_view/map_picture.h"
#include "referee/own_campaign.h"
#include "reports/words.h"
#include "ruleset/rule_files.h"
#include "store/earlier_backups.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace bg {
namespace {

using biggame::Reply;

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

// Those lines, and what a GM should know of any new campaign.
Reply startedReply(const QString& file, QStringList lines, const std::optional<QString>& seed)
{
    lines << earlierBackupsText(file);
    Reply reply{.text = lines.join(u'\n').trimmed()};
    if (seed && isGuessableSeed(*seed))
        reply.error = Text::tr("Warning: players could guess so short a seed from its published fingerprint, and "
                               "foresee the dice. For a real campaign, give none.");
    return reply;
}

} // namespace

QString checklistText(const World& world)
{
    const QStringList items = checklistOf(world);
    return items.isEmpty() ? Text::tr("Ready to play.") : Text::tr("Still to do:") + "\n- " + items.join("\n- ");
}

Reply startFromScenario(const QString& file, const QString& scenario, const QString& rules,
                        const std::optional<QString>& seed, std::optional<System> system)
{
    auto outcome = attempt([&] { return loadScenario(scenario, rules, loadPicture); });
    if (!outcome && !rules.isEmpty() && attempt([&] { return ruleSetText(rules); })
        && attempt([&] { return loadScenario(scenario, {}); }))
        refuse(
            fill(Text::tr("The scenario %1 does not fit the rules %2. %3"), scenario, rules, outcome.refusal().text()));
    Scenario loaded = std::move(outcome).value();
    if (system)
        chooseSystem(loaded, *system);
    const QString text =
        fill(Text::tr("Started “%1” in %2. %3."), loaded.state.campaign.name, file, dateText(loaded.state));
    createCampaign(file, std::move(loaded), seed);
    return startedReply(file, {text}, seed);
}

Reply runNew(const Invocation& call)
{
    call.forbidTogether("from", {"map", "generate", "terrain", "players", "armies", "name"});
    call.forbidTogether("map", {"generate", "players", "armies"});
    call.forbidTogether("generate", {"terrain"});
    const QString file = call.argument(0);
    const QString rules = call.has("rules") ? call.required("rules") : QString();
    const auto system = call.has("system") ? enumNamed<System>(call.oneOf("system", knownSystems())) : std::nullopt;
    if (!call.has("map") && !call.has("generate"))
        return startFromScenario(file, call.required("from"), rules, call.optionalText("seed"), system);
    const QString stem = QFileInfo(file).completeBaseName().left(longestName);
    const QString name = attempt([&] { checkedName(stem); }) ? stem : Text::tr("My campaign");
    Scenario scenario = emptyScenario(call.optionalText("name").value_or(name), rules.isEmpty() ? "fantasy" : rules);
    if (system)
        chooseSystem(scenario, *system);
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
    return startedReply(file, lines, call.optionalText("seed"));
}

} // namespace bg
