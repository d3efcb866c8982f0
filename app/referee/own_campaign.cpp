#include "referee/own_campaign.h"

#include "base/output_file.h"
#include "beasts/beast_rules.h"
#include "forces/bridge_rules.h"
#include "import/house_rules.h"
#include "import/sheet.h"
#include "pursuit/pursuit_rules.h"
#include "referee/session.h"
#include "solo/solo_rules.h"

namespace bg {

void checkRuleSet(const State& state, const QString& source)
{
    readRuleSet(state.secrets.rulesText, source);
    const TomlNode root = TomlNode::parse(state.secrets.rulesText, source);
    readBridgeRules(root, state.rules());
    readSoloRules(root);
    readPursuitRules(root);
    readBeastRules(root);
}

void createCampaign(const QString& path, Scenario scenario, const std::optional<QString>& seed)
{
    const Opening opening = openingOf(std::move(scenario), seed ? seedFrom(*seed) : randomSeed());
    CampaignFile::create(path, opening.state, opening.changeSet);
}

Command mapCommand(const Rule& edit)
{
    return {{"step.map", {}}, edit};
}

Command setupCommand(const QString& name, const Rule& edit)
{
    return {{"step.edit", {{"name", name}}}, edit};
}

Command rosterCommand(Roster roster, const QString& text, const QString& source)
{
    return {{"step.import-" + enumName(roster), {}}, [=](Draft& draft) { importRoster(draft, roster, text, source); }};
}

Command rulesCommand(const QString& rulesText, const QString& source)
{
    const auto rule = [=](Draft& draft) {
        changeRules(draft, rulesText, source);
        checkRuleSet(draft.state, source);
    };
    return {{"step.rules", {}}, rule};
}

void exportRoster(const World& world, Roster roster, const QString& path)
{
    writeOutputFile(path,
                    writeSheet(rosterRows(world, roster), path.endsWith(".tsv", Qt::CaseInsensitive) ? u'\t' : u','));
}

} // namespace bg
