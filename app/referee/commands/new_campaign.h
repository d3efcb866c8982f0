#pragma once

#include "model/world.h"
#include "referee/commands/invocation.h"

// What `new` does.
namespace bg {

biggame::Reply runNew(const Invocation& call);

// Those lines, and what a GM should know of any new campaign.
biggame::Reply startedReply(const QString& file, QStringList lines, const std::optional<QString>& seed);
QString checklistText(const World& world);

} // namespace bg
