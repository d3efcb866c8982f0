#pragma once

#include "model/message.h"
#include "orders/verb_table.h"
#include "rules/guide_section.h"

#include <span>

namespace bg {

// X2: what goes when a house rule is off. The reader, the checks, the guide and a change of rules all go by this.
struct TopicSwitch {
    bool (*isOn)(const RuleSet& rules) = nullptr; // none: the topic has no switch
    std::vector<Verb> verbs;
    std::vector<PieceKind> pieces; // that then take no orders
    const char* refusal = nullptr; // untranslated: why, in words for a player
    bool keepsPhase = false;
    // In mid-campaign, once the orders are dropped. The GM is warned with what this returns.
    std::vector<Message> (*whenSwitchedOff)(World& world) = nullptr;
    void (*whenSwitchedOn)(World& world) = nullptr;

    bool isOff(const RuleSet& rules) const { return isOn && !isOn(rules); }
};

// What the rest of the app knows of one folder of rules.
struct Topic {
    std::span<const MessageKind* const> events;
    Guide (*guide)(const RuleSet& rules) = nullptr;
    const char* phase = nullptr; // untranslated: what the guide calls its phase, which resolveTurn plays
    TopicSwitch onOff;
};

// In the order of the guide.
const std::vector<Topic>& topics();
// Of those that are played under these rules, in the order of the turn.
QStringList phaseNames(const RuleSet& rules);

// How the guide begins.
QString calendarText(const RuleSet& rules);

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
Topic houseTopic();
Topic seaTopic();
Topic pactsTopic();
Topic giftsTopic();
Topic supportTopic();
Topic ledgersTopic();
Topic incidentsTopic();
Topic couriersTopic();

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
VerbRule sailRule();
VerbRule supportRule();
VerbRule cedeRule();
VerbRule pactRule();
VerbRule payRule();

} // namespace bg
