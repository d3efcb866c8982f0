#include "model/lookup.h"

namespace bg {

const Player& pickPlayer(const World& world, const QString& typed, Match match)
{
    return pickNamed(world.players, typed, Text::tr("There is no player “%1”."), match);
}

const Side& pickSide(const World& world, const QString& typed, Match match)
{
    return pickNamed(world.sides, typed, Text::tr("There is no side “%1”."), match);
}

const Settlement& pickSettlement(const World& world, const QString& typed)
{
    return pickNamed(world.settlements, typed, Text::tr("There is no settlement “%1”."));
}

const Army& pickArmy(const World& world, const QString& typed)
{
    QStringList qualified;
    for (const Army& army : world.armies)
        qualified << (army.owner ? nameOf(world, army.owner) + u'/' + army.name : army.name);
    if (const auto found = matchNames(typed, qualified, Match::Whole); found.size() == 1)
        return *std::next(world.armies.begin(), found.front());
    if (const auto found = matchNames(typed, namesIn(world.armies), Match::OrStart); found.size() > 1) {
        QStringList candidates;
        for (const int index : found)
            candidates << qualified[index];
        refuse(fill(Text::tr("“%1” could mean %2. Write the name in full."), typed, candidates.join(Text::tr(" or "))));
    }
    return pickNamed(world.armies, typed, Text::tr("There is no army “%1”."));
}

const Battle& pickBattle(const World& world, BattleId id)
{
    if (const Battle* battle = world.battles.find(id))
        return *battle;
    if (id >= 1 && id < world.campaign.nextBattle)
        refuse(fill(Text::tr("Battle %1 is closed: its result is in. The log tells how it ended."), id));
    QStringList open;
    for (const Battle& battle : world.battles)
        open << QString::number(battle.id);
    refuse(open.isEmpty() ? fill(Text::tr("There is no battle %1, and no other is open."), id)
                          : fill(Text::tr("There is no battle %1. The open ones are: %2."), id, listText(open)));
}

} // namespace bg
