#include "forces/leaders.h"

#include "field/legality.h"
#include "field/outline.h"
#include "rules/battle/truth/battle_outcome.h"

namespace bg {
namespace {

// Stands are listed army by army, the largest first.
QString leadingStand(const TableForce& force, const BattleRules& rules, const std::optional<ArmyId>& army)
{
    return std::ranges::min(force.stands, {},
                            [&](const Stand& stand) {
                                return std::pair(army && stand.army != army, rules.neverLead.contains(stand.type));
                            })
        .id;
}

} // namespace

Leaders generalsOf(const Setup& setup, const BattleRules& rules)
{
    if (setup.options.system != System::Hott)
        return {};
    return {{leadingStand(setup.attacker, rules, {})}, {leadingStand(setup.defender, rules, {})}};
}

Leaders commandersOf(const World& world, const Setup& setup, const BattleRules& rules)
{
    const Battle& battle = world.battles.at(setup.battle);
    Leaders leaders;
    for (const Player* player : playersInOrder(world)) {
        if (!isCommanderPresent(world, battle, player->id))
            continue;
        const Role role = roleOf(world, battle, player->side).value_or(Role::Defender);
        leaders.push_back({leadingStand(setup.force(role), rules, world.commanders.at(player->id).army), player->name});
    }
    return leaders;
}

QStringList leadersOn(const Leaders& leaders, const QString& stand)
{
    QStringList titles;
    for (const Leader& leader : leaders) {
        if (leader.stand == stand)
            titles << (leader.player.isEmpty() ? Text::tr("general")
                                               : fill(Text::tr("commander of %1"), leader.player));
    }
    return titles;
}

QPoint placeOfStronghold(const Field& field, const QString& townPiece)
{
    constexpr int half = 45;
    const QPoint inward = inwardFrom(field.edgeOf(Role::Defender));
    const QPoint middle = QPoint(field.sizeMm, field.sizeMm) / 2 + inward * (half - field.sizeMm / 2 + 1);
    for (const Feature& piece : field.features) {
        if (piece.isWalls()
            || (piece.type == townPiece && field.zoneOf(Role::Defender).contains(centreOf(piece.outline))))
            return centreOf(piece.outline);
    }
    for (int step = 0; step * half < field.sizeMm; ++step) {
        const QPoint place = middle + QPoint(-inward.y(), inward.x()) * (step % 2 == 0 ? step : -step) * half / 2;
        if (hasRoomFor(field, movedBy({{-half, -half}, {half, -half}, {half, half}, {-half, half}}, place)))
            return place;
    }
    return middle;
}

} // namespace bg
