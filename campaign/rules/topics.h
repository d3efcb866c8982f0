#pragma once

#include "model/message.h"
#include "orders/verb_table.h"
#include "rules/guide_section.h"

#include <span>

namespace bg {

// What the rest of the app knows of one folder of rules. Its phase is called by resolveTurn.
struct Topic {
    std::span<const MessageKind* const> events;
    Guide (*guide)(const RuleSet& rules) = nullptr;
};

// In the order of the guide.
const std::vector<Topic>& topics();

Topic commandTopic();
Topic movementTopic();
Topic contactTopic();
Topic diplomacyTopic();
Topic siegeTopic();
Topic levyTopic();
Topic supplyTopic();
Topic scoutingTopic();
Topic battleTopic();
Topic lossesTopic();
Topic armiesTopic();
Topic victoryTopic();

// Their rows of verbTable.
VerbRule holdRule();
VerbRule moveRule();
VerbRule cancelRule();
VerbRule splitRule();
VerbRule giveRule();
VerbRule joinRule();
VerbRule releaseRule();
VerbRule envoyRule();
VerbRule recruitRule();
VerbRule delegateRule();
VerbRule standInRule();

} // namespace bg
