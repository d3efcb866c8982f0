#include "checks.h"

#include "base/text_file.h"
#include "base/toml_node.h"
#include "io/scenario/scenario.h"
#include "io/scenario/scenario_export.h"
#include "model/truth/invariants.h"
#include "rules/contact/truth/settle.h"

#include <cstdio>
#include <cstdlib>

namespace bg::fuzz {

void expect(bool holds, const QString& finding)
{
    if (holds)
        return;
    std::fprintf(stderr, "ERROR: %s\n", qUtf8Printable(finding));
    std::abort();
}

State started(const State& state)
{
    return after(state, [](Draft& draft) { settle(draft); });
}

State after(const State& state, const Rule& rule)
{
    State seeded = state;
    seeded.secrets.seed = seedFrom("1");
    Draft draft(seeded, {});
    rule(draft);
    // Setups are the battle bridge's, which is not built here.
    for (const Battle& battle : draft.state.battles)
        draft.state.setups.put({battle.id});
    const QStringList broken = brokenInvariants(draft.state);
    expect(broken.isEmpty(), "An invariant is broken: " + broken.value(0));
    return draft.state;
}

State throughScenario(const State& state)
{
    State again;
    again.ruleSet = state.ruleSet;
    again.secrets = state.secrets;
    const auto outcome = attempt([&] {
        const QString text = scenarioText(state, "rules");
        readPosition(TomlNode::parse(decodeText(text.toUtf8(), "export"), "export"), "export", again);
        // Records are listed by id, and ids are made afresh from names.
        QStringList before = text.trimmed().split("\n\n");
        QStringList now = scenarioText(again, "rules").trimmed().split("\n\n");
        before.sort();
        now.sort();
        expect(before == now, "The export changes when it is read again.");
    });
    expect(static_cast<bool>(outcome), outcome ? QString() : "The export is refused: " + outcome.refusal().text());
    return again;
}

} // namespace bg::fuzz

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    try {
        bg::fuzz::tryInput(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    } catch (const bg::Refusal& refusal) {
        bg::fuzz::expect(false, "Accepted, and refused later: " + refusal.text());
    }
    return 0;
}
