#include "edit/checklist.h"

#include "edit/mainland.h"
#include "rules/command/command.h"

namespace bg {

QStringList checklistOf(const World& world)
{
    constexpr int mostNamed = 6;
    QStringList items;
    const auto add = [&](const QString& sentence, QStringList names) {
        names.removeDuplicates();
        if (!names.isEmpty())
            items << fill(sentence, listText(names.mid(0, mostNamed)) + (names.size() > mostNamed ? "…" : ""));
    };
    const Mainland land(world);
    if (land.hexes().empty())
        items << Text::tr("The map has no hex that can be entered. Paint some land.");
    std::set<SideId> sides;
    std::set<PlayerId> armed;
    std::set<PlayerId> settled;
    QStringList cutOff;
    QStringList outOfRange;
    for (const Army& army : world.armies) {
        armed.insert(army.owner.value_or(PlayerId()));
        if (!army.isAtSea && !land.contains(army.hex))
            cutOff << army.name;
        if (army.owner && !army.battle && !army.isAtSea && !world.rules().couriers.isEnabled()
            && !isInRange(world, *army.owner, army.hex))
            outOfRange << army.name;
    }
    for (const Settlement& town : world.settlements) {
        settled.insert(town.owner.value_or(PlayerId()));
        if (!land.contains(town.hex))
            cutOff << town.name;
    }
    QStringList unarmed;
    QStringList landless;
    QStringList overCap;
    const Points cap = wholePoints(world.rules().armies.capAp);
    for (const Player* player : playersInOrder(world)) {
        sides.insert(player->side);
        if (!armed.contains(player->id))
            unarmed << player->name;
        if (!settled.contains(player->id))
            landless << player->name;
        if (cap > 0 && pointsOf(world, armiesOf(world, player->id)) > cap)
            overCap << player->name;
    }
    QStringList emptySides;
    for (const Side& side : world.sides) {
        if (!sides.contains(side.id))
            emptySides << side.name;
    }
    if (sides.size() < 2)
        items << Text::tr("It takes players of at least two sides. Add players.");
    add(Text::tr("No players on the side: %1."), emptySides);
    add(Text::tr("No army yet: %1."), unarmed);
    const bool recruits = world.rules().recruitment.isEnabled;
    add(recruits ? Text::tr("No settlement to recruit from: %1.") : Text::tr("No settlement yet: %1."), landless);
    add(Text::tr("Over the cap on AP, so they raise no troops (X2): %1."), recruits ? overCap : QStringList());
    if (totalValue(world) == 0)
        items << Text::tr("No settlement has a recruitment value, so nobody can win (V1). Add settlements.");
    add(Text::tr("Out of their commander's range, so they take no orders (C1): %1."), outOfRange);
    add(Text::tr("Cut off from the main body of land (M2): %1."), cutOff);
    return items;
}

} // namespace bg
