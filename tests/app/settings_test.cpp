#include "base/toml_node.h"
#include "base/toml_text.h"
#include "referee/own_campaign.h"
#include "rules/topics.h"
#include "ruleset/setting.h"
#include "support/files.h"
#include "support/game.h"
#include "support/generated_page.h"
#include "support/paths.h"
#include "support/suite.h"

using namespace bg;
using namespace bg::test;

namespace settings_test {

QString valuesText(const Setting& setting)
{
    const SettingRange& range = setting.range;
    switch (setting.member.type) {
    case SettingType::Number:
        return fill(range.isZeroOff ? "0, or %1 to %2" : "%1 to %2", range.least, range.most);
    case SettingType::Flag:
        return "`true`, `false`";
    case SettingType::Choice:
        return u'`' + setting.member.choices.join("`, `") + u'`';
    case SettingType::Name:
        break;
    }
    return "text";
}

QString manualPage()
{
    QString page = "# Settings\n\n"
                   "Every number, switch and choice of a rule set. One that is left out has its default.\n"
                   "[House rules](own-campaign.md#house-rules) says how to change them. This page is written from the "
                   "program's own list.\n\nThe brackets name each setting's rule. **G** marks a default of the game as "
                   "published, and **H** a house default.\nA *secret* setting is in no player's guide or report, and a "
                   "change to it is not announced.\n";
    for (const SettingGroup& group : everySetting().groups) {
        page += fill("\n## %1: `[%2]`\n\n| key | default | values | meaning |\n|---|---|---|---|\n", group.label,
                     group.key);
        for (const Setting& setting : group.settings)
            page +=
                fill("| `%1` | `%2` | %3 | **%6.** %7%8 (%4%5) |\n", setting.key, setting.written(setting.byDefault),
                     valuesText(setting), setting.rule, setting.knownTo == KnownTo::Players ? "" : ", secret",
                     setting.label, setting.help, setting.needs ? fill(" Only with `%1`.", setting.needs) : QString());
    }
    return page;
}

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    void theManualIsWrittenFromTheDeclarations() { compareOrRenew("docs/settings.md", manualPage()); }

    void soAreTheTableGamesDefaults()
    {
        compareOrRenew(
            "data/rules/table_defaults.toml",
            "# Written from the declarations in battle_bridge; see tests/app/settings_test.cpp. Do not edit.\n"
                + defaultsText(tableGameSettings()));
    }

    void everyNumberIsHeldToItsRange()
    {
        const State sound = emptyScenario("Test", "fantasy").state;
        for (const SettingGroup& group : everySetting().groups) {
            for (const Setting& setting : group.settings) {
                if (setting.member.type != SettingType::Number)
                    continue;
                for (const int number : {setting.range.least - 1, setting.range.most + 1}) {
                    if (number == 0 && setting.range.isZeroOff)
                        continue;
                    State state = sound;
                    state.secrets.rulesText =
                        withTomlValue(sound.secrets.rulesText, group.path() << setting.key, asText(number));
                    REFUSED(checkRuleSet(state, "mine.toml"), fill("“%1” must be", setting.key));
                }
            }
        }
    }

    void whatASettingOrTableNeedsIsASwitchThatPlayersKnow()
    {
        const SettingList& all = everySetting();
        const auto isSound = [&](const char* needs) {
            return !needs
                   || (all.at(needs).member.type == SettingType::Flag && all.at(needs).knownTo == KnownTo::Players);
        };
        for (const SettingGroup& group : all.groups)
            QVERIFY2(std::ranges::all_of(group.settings, isSound, &Setting::needs), group.key);
        QVERIFY(std::ranges::all_of(all.tables, isSound, &DeclaredTable::needs));
    }

    void everyDeclaredTableIsInTheBaseAndHeldToItsResults()
    {
        const QString text = ruleSetText("fantasy");
        QVERIFY(!everySetting().tables.empty());
        for (const DeclaredTable& table : everySetting().tables) {
            QString changed = withTomlValue(text, {"tables", table.id, "rows"}, "[{ result = 'odd' }]");
            if (table.needs)
                changed = withTomlValue(changed, QString(table.needs).split(u'.'), "true");
            REFUSED(readRuleSet(changed, {}), "no result “odd”");
        }
    }

    void everyPhaseHasItsPlaceInTheGuide()
    {
        const RuleSet rules = readRuleSet(ruleSetText("fantasy"), {});
        for (const Topic& topic : topics()) {
            if (topic.phase && !topic.onOff.isOff(rules))
                QVERIFY2(phaseNames(rules).contains(topic.phase), topic.phase);
        }
    }

    void aPlayerKnowsOnlyTheSettingsThatSaySo()
    {
        const Game game(Sketch{});
        const RuleSet known = game.view("Elves").rules();
        QCOMPARE(known.scouting.reach, 2);
        QVERIFY(known.command.fightingBarsOrders);
        QCOMPARE(known.scouting.secretMinimum, 0);
        QCOMPARE(known.scouting.phantomDie, 0);
        QVERIFY(known.tables.contains("siege") && !known.tables.contains("scouting"));
        QCOMPARE(game.view().rules().scouting.secretMinimum, 16);
    }
};

SUITE(SettingsTest)

} // namespace settings_test

#include "settings_test.moc"
