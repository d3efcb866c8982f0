#include "base/toml_node.h"
#include "base/toml_text.h"
#include "forces/bridge_rules.h"
#include "games/solo/solo_rules.h"
#include "referee/own_campaign.h"
#include "referee/simulation.h"
#include "support/files.h"
#include "support/game.h"
#include "support/paths.h"
#include "support/suite.h"

#include <QDir>
#include <QTemporaryDir>

using namespace bg;
using namespace bg::test;

namespace rule_files_test {

using namespace bg::solo;

class Shelf {
public:
    QString write(const QString& name, const QString& text) const
    {
        QDir(m_folder.path()).mkpath(QFileInfo(name).path());
        writeBytes(m_folder.filePath(name), text.toUtf8());
        return m_folder.filePath(name);
    }

    // Two armies in a battle, under those rules.
    State start(const QString& rules) const
    {
        write("mine.toml", rules);
        const QString sketch =
            Sketch().army("A", "Elves", "0505", "spears 300").army("D", "Orcs", "0505", "spears 300").toml();
        return openingOf(loadScenario(write("war.toml", QString(sketch).replace("'fantasy'", "'mine.toml'"))),
                         seedFrom("1"))
            .state;
    }

private:
    QTemporaryDir m_folder;
};

std::map<QStringList, QString> valuesIn(const QString& text)
{
    std::map<QStringList, QString> values;
    for (const TomlValue& value : tomlValues(text))
        values[value.path] = value.written;
    return values;
}

QString lastRelease()
{
    return bytesOf(fixture("rules-0.1.toml"));
}

class RuleFilesTest : public QObject {
    Q_OBJECT

private slots:
    void tablesMergeByKeyAndFalseRemoves()
    {
        const State state = Shelf().start("extends = 'fantasy'\n[command]\nvalue = 9 # ours\n"
                                          "[troops]\ngod = false\ndragon.flies = false\nhero = { ap = 5 }\n"
                                          "pikes = { ap = 2, move = 3, single = false }\n"
                                          "[tables.siege]\nrows = [{ result = 'falls' }]\n");
        const RuleSet& rules = state.rules();
        QCOMPARE(rules.command.value, 9);
        QCOMPARE(rules.command.commanderMove, 5);
        QVERIFY(!rules.troops.contains("god") && rules.troops.contains("pikes") && !rules.troop("dragon").flies);
        QVERIFY(rules.troop("hero").cost == 5 && rules.troop("hero").isSingle);
        QCOMPARE(rules.table("siege").rows.size(), 1U);
        QCOMPARE(rules.table("siege").modifier("earlier-turn").value, 1);
        CONTAINS(state.secrets.rulesText, QRegularExpression("value = 9 +# ours"));
    }

    void theCampaignStoresTheWhole()
    {
        const QString text = Shelf().start("extends = 'fantasy'").secrets.rulesText;
        QCOMPARE(text, ruleSetText("fantasy"));
        LACKS(text, "extends");
        for (const char* line : {"cap_ap = 0", "stand_hits = 4", "gap_mm = 250", "head_start = 3", "[tables.siege]"})
            CONTAINS(text, line);
        QCOMPARE(withDefaults(text), text);
    }

    void pathsStartFromTheFileThatNamesThem()
    {
        const Shelf shelf;
        shelf.write("club/season.toml", "extends = 'core.toml'\nvictory.years = 7");
        shelf.write("club/core.toml", "extends = 'Fantasy'\nname = 'club'\nvictory.years = 5\ndiplomacy.move = 2");
        const RuleSet rules = shelf.start("extends = 'club/season.toml'").rules();
        QCOMPARE(fill("%1 %2 %3", rules.name, rules.victory.years, rules.diplomacy.move), "club 7 2");
    }

    void faultsNameTheFileAndLineThatTheGmWrote()
    {
        const Shelf shelf;
        const std::vector<std::pair<QString, QString>> cases{
            {"[command]\nvalue = -1", "“value” must be"},
            {"[command]\nvalu = 1", "Did you mean value"},
            {"[movement]\nbrush_aside_ratio = false", "whole number"},
            {"[movement]\nbrush_aside_ratio = 1", "at least 2"},
            {"[troops.hero]\nap = 50000", "“ap” must be"},
            {"[troops]\ngood = false", "Did you mean god"},
            {"[battle]\nstand_hits = 0", "“stand_hits” must be"},
            {"[pursuit]\nlure = 999", "“lure” must be"},
            {"\nscouting = false", "enabled = false under [scouting]"},
            {"[terrain.clear]\nforage_limit = false", "no “forage_limit” to remove"},
            {"[tables.diplomacy]\nmodifiers = false", "no “modifiers” to remove"},
            {"[mini_amw.profiles.spears]\nweapon = false", "no “weapon” to remove"},
            {"[troops]\nheroes = false", "Did you mean hero "},
            {"[troops]\nheroes = { ap = 5 }", "Did you mean hero "},
            {"[victory]\nshare_denominator = 1", "more than “share_denominator”"},
            {"[victory]\nshare_numerator = 4", "from 1 to 3"},
            {"[command]\npursuit = false", "part of [command]. Move"},
            {"[troops]\nsolo = false", "part of [troops]. Move"},
            {"[troops]\nname = 'ours'", "part of [troops]. Move"},
            {"\ntables.siege = false", "cannot do without the dice table"},
            {"[command]\nvalue = ", "not valid TOML"}};
        for (const auto& [text, cause] : cases) {
            shelf.write("club.toml", "extends = 'fantasy'\n" + text + u'\n');
            const QString refusal = refusalOf([&] { shelf.start("extends = 'club.toml'\nname = 'mine'"); });
            CONTAINS(refusal, "club.toml, line 3: ");
            CONTAINS(refusal, cause);
        }
        REFUSED(shelf.start("\nextends = 'fantsy'"), QRegularExpression("mine.toml, line 2: .*Did you mean fantasy"));
    }

    void slipsWithTheWholeFileAreRecognised()
    {
        const Shelf shelf;
        REFUSED(shelf.start("name = 'ours'\n[troops]\ngod = false"), "begin it with the line extends =");
        REFUSED(shelf.start("extend = 'fantasy'"), "Did you mean extends");
        REFUSED(shelf.start("[troops]\ngod = false\nextends = 'fantasy'"), "line 3: Here “extends” counts as part of");
        REFUSED(shelf.start("extends = 'fantasy'\nfield.pieces.wood = false"),
                QRegularExpression("mine.toml removes or changes .* base, line .*“wood”"));
        const QString saved = shelf.write("club.toml.txt", "extends = 'fantasy'");
        REFUSED(shelf.start("extends = 'club.toml'"), QRegularExpression("line 1: .*but there is .*club.toml.txt"));
        REFUSED(ruleSetText(saved.chopped(4)), "but there is");
        REFUSED(loadScenario(saved), "is a rule set, not a scenario");
        REFUSED(ruleSetText(shelf.write("war.toml", Sketch().toml())), "is a scenario, not a rule set");
        QVERIFY(!shelf.start("extends = 'fantasy'\n[troops]\nbeasts = false").rules().troops.contains("beasts"));
    }

    void aRuleThatIsOffKeepsATableToBeSwitchedOnWith()
    {
        Game game(Shelf().start("extends = 'fantasy'\ndiplomacy.enabled = false\ntables.diplomacy = false"));
        game.run(rulesProposal(withTomlValue(game.state.secrets.rulesText, {"diplomacy", "enabled"}, "true"), {}));
        QCOMPARE(game.state.rules().table("diplomacy").rowFor(5).result, "joins");
    }

    void whoUsesARemovedTroopTypeIsNamed()
    {
        Game game(Sketch().army("Host", "Elves", "0101", "spears 100").army("Folk", {}, "0505", "spears 100"));
        const QString text = ruleSetText(Shelf().write("club.toml", "extends = 'fantasy'\ntroops.spears = false"));
        const QString refusal = refusalOf([&] { game.run(rulesProposal(text, {})); });
        CONTAINS(refusal, "Host (Elves)");
        CONTAINS(refusal, "Folk");
    }

    void circlesAndLongChainsAreRefused()
    {
        const Shelf shelf;
        shelf.write("other.toml", "extends = './mine.toml'");
        REFUSED(shelf.start("extends = 'other.toml'"), QRegularExpression("other.toml, line 1: .*extend itself"));
        for (int link = 1; link <= 10; ++link)
            shelf.write(fill("%1.toml", link),
                        link == 1 ? "extends = 'fantasy'" : fill("extends = '%1.toml'", link - 1));
        QCOMPARE(shelf.start("extends = '9.toml'").rules().name, "fantasy");
        REFUSED(shelf.start("extends = '10.toml'"), "At most 10 files");
    }

    void unusedTableGamesMayBeLeftOut()
    {
        State state = Shelf().start("extends = 'fantasy'\nsolo = false\npursuit = false\nbeasts = false\n"
                                    "mini_amw = false\nfield = false\nbattle.system = 'hott'");
        for (const char* word : {"solo", "pursuit", "beast-", "[beasts]"})
            LACKS(state.secrets.rulesText, word);
        REFUSED(readSoloRules(*parsedRules(state.secrets.rulesText)), "leave that game out");
        playTurn(state, {});
        QVERIFY(state.battles.empty());
    }

    void theLastReleasesRulesMeanWhatTheyDid()
    {
        const auto stored = valuesIn(Shelf().start(lastRelease()).secrets.rulesText);
        const auto now = valuesIn(ruleSetText("fantasy"));
        for (const auto& [path, written] : valuesIn(lastRelease())) {
            QCOMPARE(stored.at(path), written);
            // A file that extends the bundled set may remove any key that it has ever had.
            QVERIFY2(now.contains(path), qPrintable(path.join(u'.')));
        }
        // The table's house values have been tuned since. On the map, the bundled rules are the same.
        // Its table of events is new, and switched off.
        QVERIFY(std::ranges::none_of(readRuleSet(ruleSetText("fantasy"), {}).incidents, &IncidentTable::isEnabled));
        const QStringList tuned{"mini_amw", "field", "pursuit", "beasts", "events"};
        for (const auto& [path, written] : now) {
            if (!tuned.contains(path.first()) && path.last() != "never_lead")
                QCOMPARE(stored.at(path), written);
        }
    }

    void aTraitThatTuningDroppedCanStillBeRemoved()
    {
        const RuleSet rules = readRuleSet(
            Shelf().start("extends = 'fantasy'\nmini_amw.profiles.behemoth.traits = false").secrets.rulesText, "mine");
        QCOMPARE(rules.name, "fantasy");
        QVERIFY(valuesIn(ruleSetText("medieval")).contains({"mini_amw", "profiles", "foot-knights", "traits"}));
    }

    void anOlderCampaignsRulesGainTheirDefaultsInSilence()
    {
        Game game(Sketch{});
        game.state.secrets.rulesText = lastRelease();
        game.run(rulesProposal(withTomlValue(lastRelease(), {"victory", "years"}, "4"), {}));
        QCOMPARE(game.last.events.size(), 2U); // for the GM, and for the players
        CONTAINS(game.state.secrets.rulesText, "cap_ap = 0");
        CONTAINS(game.state.secrets.rulesText, "# Add forage_limit");
    }

    void anySpellingOfTomlSurvivesTheMerge()
    {
        const QString text = "a = { 'b c' = 'é😀#', d.e = [1, # one\n 2] } # beside\n[[f.g]]\nh = 1\n[[f.g]]\nh = 2\n";
        const QString written = TomlNode::parseToEdit(text, {}).toText();
        const TomlNode again = TomlNode::parse(written, {});
        QCOMPARE(again["a"]["b c"].text(), "é😀#");
        QCOMPARE(again["a"]["d"].list("e").size(), 2U);
        QCOMPARE(again["f"].list("g").at(1)["h"].integer(0, 9), 2);
        CONTAINS(written, "# beside");
    }
};

SUITE(RuleFilesTest)

} // namespace rule_files_test

#include "rule_files_test.moc"
