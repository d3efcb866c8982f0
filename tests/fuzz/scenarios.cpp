#include "checks.h"

#include "base/text_file.h"
#include "base/toml_node.h"
#include "edit/house_rules.h"
#include "edit/pieces.h"
#include "io/scenario/scenario.h"
#include "turn/turn.h"

namespace bg::fuzz {
namespace {

void tryScenario(const QString& text)
{
    // Reading a bundled rule set afresh would take most of each run.
    static const State fantasy = emptyScenario("Rules", "fantasy").state;
    static const State medieval = emptyScenario("Rules", "medieval").state;
    State state = text.contains("medieval") ? medieval : fantasy;
    if (!attempt([&] { readPosition(TomlNode::parse(text, "input"), "tests/fuzz/seeds/input", state); }))
        return;
    expect(throughScenario(state) == state, "The scenario is not the same after an export.");
    after(started(state), resolveTurn);
}

void tryRuleSet(const QString& text)
{
    static const State vale = started(loadScenario("tests/fixtures/vale.toml").state);
    const auto rules = attempt([&] { return readRuleSet(text, "input"); });
    if (!rules)
        return;
    const DiceTable& table = rules->tables.rbegin()->second;
    expect(facesByRow(readRuleSet(withTable(text, table), "edited").table(table.id), 1) == facesByRow(table, 1),
           "A table is not the same after the editor has written it.");
    if (const auto changed =
            attempt([&] { return after(vale, [&](Draft& draft) { changeRules(draft, text, "input"); }); })) {
        throughScenario(changed.value());
        after(changed.value(), resolveTurn);
    }
}

} // namespace

void tryInput(const QByteArray& bytes)
{
    if (const auto text = attempt([&] { return decodeText(bytes, "input"); }))
        (text->contains("[troops") ? tryRuleSet : tryScenario)(text.value());
}

} // namespace bg::fuzz
