#include "base/toml_text.h"
#include "forces/bridge_rules.h"
#include "games/beasts/beast_rules.h"
#include "games/pursuit/pursuit_rules.h"
#include "games/solo/solo_rules.h"
#include "support/suite.h"

using namespace bg;

namespace faulty_rules_test {

void readAll(const QString& text)
{
    const TomlNode root = TomlNode::parse(text, {});
    const RuleSet rules = readRuleSet(text, {});
    readFieldRules(root);
    readAmwRules(root, rules);
    solo::readSoloRules(root);
    beasts::readBeastRules(root);
    pursuit::readPursuitRules(root);
}

class FaultyRulesTest : public QObject {
    Q_OBJECT

private slots:
    // A reader that is left half way must not free anything twice, which the sanitizers would see.
    void aWrongValueOfAnyKindIsRefused()
    {
        const QString text = ruleSetText("fantasy");
        readAll(text);
        std::set<QStringList> tried;
        for (const TomlValue& value : tomlValues(text)) {
            // Of the rows of a table, one will do.
            QStringList kind = value.path;
            if (kind.size() < 3 || kind[0] == "tables")
                continue;
            kind.removeAt(kind.size() - 2);
            if (tried.insert(kind).second)
                QVERIFY2(!attempt([&] { readAll(withTomlValue(text, value.path, "1.5")); }),
                         qPrintable(value.path.join(u'.')));
        }
        QVERIFY(tried.size() > 50);
    }
};

SUITE(FaultyRulesTest)

} // namespace faulty_rules_test

#include "faulty_rules_test.moc"
