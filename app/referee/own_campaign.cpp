#include "referee/own_campaign.h"

#include "base/output_file.h"
#include "base/toml_text.h"
#include "edit/house_rules.h"
#include "forces/bridge_rules.h"
#include "games/beasts/beast_rules.h"
#include "games/pursuit/pursuit_rules.h"
#include "games/solo/solo_rules.h"
#include "io/tables/sheet.h"
#include "referee/session.h"
#include "reports/steps.h"
#include "ruleset/setting.h"

namespace bg {

void checkRuleSet(const State& state, const QString& source)
{
    readRuleSet(state.secrets.rulesText, source);
    readRuleText(state.secrets.rulesText, source, [&](const TomlNode& root) {
        readBridgeRules(root, state.rules());
        if (root.has("solo"))
            solo::readSoloRules(root);
        if (root.has("pursuit"))
            pursuit::readPursuitRules(root);
        beasts::readBeastRules(root);
    });
}

const SettingList& tableGameSettings()
{
    static std::tuple<BattleRules, FieldRules, AmwRules, solo::SoloRules, pursuit::PursuitRules, beasts::BeastRules>
        unused;
    static const SettingList list = [] {
        SettingList declared;
        std::apply([&](auto&... rules) { (declareSettings(declared, rules), ...); }, unused);
        return declared;
    }();
    return list;
}

const SettingList& everySetting()
{
    static RuleSettings unused;
    static const SettingList list = [] {
        SettingList declared;
        declareSettings(declared, unused);
        std::ranges::copy(tableGameSettings().groups, std::back_inserter(declared.groups));
        return declared;
    }();
    return list;
}

void chooseSystem(Scenario& scenario, System system)
{
    QString& text = scenario.state.secrets.rulesText;
    text = withTomlValue(withDefaults(text), {"battle", "system"}, tomlString(enumName(system)));
}

void createCampaign(const QString& path, Scenario scenario, const std::optional<QString>& seed)
{
    const Opening opening = openingOf(std::move(scenario), seed ? seedFrom(*seed) : randomSeed());
    CampaignFile::create(path, opening.state, opening.changeSet);
}

Proposal mapProposal(const Rule& edit)
{
    return {events::mapStep(), edit};
}

Proposal setupProposal(const QString& name, const Rule& edit)
{
    return {events::editStep(name), edit};
}

Proposal rosterProposal(Roster roster, const QString& text, const QString& source, const RosterOptions& options)
{
    const auto& title = roster == Roster::Forces    ? events::importArmiesStep
                        : roster == Roster::Players ? events::importPlayersStep
                                                    : events::importSettlementsStep;
    return {title(), [=](Draft& draft) { importRoster(draft, roster, text, source, options); }};
}

Proposal rulesProposal(const QString& rulesText, const QString& source)
{
    const auto rule = [=](Draft& draft) {
        changeRules(draft, rulesText, source);
        checkRuleSet(draft.state, source);
    };
    return {events::rulesStep(), rule};
}

void exportRoster(const World& world, Roster roster, const QString& path)
{
    writeOutputFile(path,
                    writeSheet(rosterRows(world, roster), path.endsWith(".tsv", Qt::CaseInsensitive) ? u'\t' : u','));
}

} // namespace bg
