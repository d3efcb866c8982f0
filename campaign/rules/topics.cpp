#include "rules/topics.h"

namespace bg {

const std::vector<Topic>& topics()
{
    static const std::vector all{commandTopic(), movementTopic(), contactTopic(), diplomacyTopic(),
                                 siegeTopic(),   levyTopic(),     supplyTopic(),  scoutingTopic(),
                                 battleTopic(),  lossesTopic(),   armiesTopic(),  victoryTopic()};
    return all;
}

const std::vector<VerbRule>& verbTable()
{
    static const std::vector table{holdRule(),    envoyRule(),    moveRule(),    carryOnRule(),
                                   splitRule(),   giveRule(),     joinRule(),    releaseRule(),
                                   recruitRule(), delegateRule(), standInRule(), cancelRule()};
    return table;
}

} // namespace bg
