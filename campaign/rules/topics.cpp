#include "rules/topics.h"

#include <algorithm>

namespace bg {

const std::vector<Topic>& topics()
{
    static const std::vector all{commandTopic(), movementTopic(), contactTopic(),  diplomacyTopic(), siegeTopic(),
                                 levyTopic(),    supplyTopic(),   scoutingTopic(), battleTopic(),    lossesTopic(),
                                 armiesTopic(),  victoryTopic(),  houseTopic(),    seaTopic(),       supportTopic(),
                                 pactsTopic(),   giftsTopic(),    ledgersTopic(),  incidentsTopic(), couriersTopic()};
    return all;
}

QStringList phaseNames(const RuleSet& rules)
{
    QStringList names;
    for (const Topic& topic :
         {pactsTopic(), armiesTopic(), movementTopic(), siegeTopic(), diplomacyTopic(), supplyTopic(), ledgersTopic(),
          levyTopic(), giftsTopic(), scoutingTopic(), victoryTopic()}) {
        if (topic.onOff.keepsPhase || !topic.onOff.isOff(rules))
            names << Text::tr(topic.phase);
    }
    return names;
}

QString whyOff(const RuleSet& rules, std::optional<Verb> verb, std::optional<PieceKind> piece)
{
    // X9: a settlement that raises nothing can still be ceded.
    if (rules.gifts.isEnabled && piece == PieceKind::Settlement && (verb == Verb::Cede || verb == Verb::Cancel))
        return {};
    for (const Topic& topic : topics()) {
        const TopicSwitch& own = topic.onOff;
        if (own.isOff(rules) && std::ranges::count(own.verbs, verb) + std::ranges::count(own.pieces, piece) > 0)
            return Text::tr(own.refusal);
    }
    return {};
}

const std::vector<VerbRule>& verbTable()
{
    static const std::vector table{holdRule(),    envoyRule(),  moveRule(),    carryOnRule(), splitRule(),
                                   giveRule(),    joinRule(),   releaseRule(), recruitRule(), delegateRule(),
                                   standInRule(), cancelRule(), sailRule(),    supportRule(), cedeRule(),
                                   pactRule(),    payRule()};
    return table;
}

} // namespace bg
