#pragma once

#include "io/scenario/scenario.h"
#include "support/files.h"

#include <QStringList>
#include <QTemporaryDir>

namespace bg::test {

// X7 to X13, each as the lines of a rule set that extends fantasy.
inline QStringList optionsOfWar()
{
    return {"[sea]\nenabled = true\nmove = 2\nport_factor = 8",
            "[pacts]\nenabled = true",
            "[gifts]\nenabled = true",
            "[support]\nenabled = true",
            R"([ledgers]
gold = { start = 8, per_rv = 1, per_ap = -0.5, settlement_taken = 2 }
fame = { public = true, battle_won = 3, ap_destroyed = 0.5 }
[recruitment]
paid_from = "gold")",
            R"([[events]]
name = "Camp"
for = "army"
die = 20
rows = [{ from = 1, text = "Fever.", loss = 20, halt = true }, { from = 2, text = "A comet.", tell = "everybody" }]
[[events]]
name = "Harvest"
for = "settlement"
when = "levy"
rows = [{ from = 1, text = "Blight.", loss = 5 }])",
            "[couriers]\nhexes_per_turn = 4"};
}

inline Scenario bigGameWith(const QStringList& options)
{
    const QTemporaryDir folder;
    writeBytes(folder.filePath("war.toml"), ("extends = 'fantasy'\n" + options.join(u'\n')).toUtf8());
    return loadScenario("big-game", folder.filePath("war.toml"));
}

} // namespace bg::test
