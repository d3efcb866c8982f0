#pragma once

#include "forces/battle_rules.h"
#include "model/world.h"
#include "referee/commands/invocation.h"

// What `new` does.
namespace bg {

biggame::Reply runNew(const Invocation& call);
// With no `rules`, under the scenario's own.
biggame::Reply startFromScenario(const QString& file, const QString& scenario, const QString& rules,
                                 const std::optional<QString>& seed, std::optional<System> system = {});

QString checklistText(const World& world);

} // namespace bg
