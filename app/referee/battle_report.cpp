#include "referee/battle_report.h"

#include "base/arithmetic.h"
#include "base/enum_names.h"
#include "map/hex_number.h"
#include "reports/words.h"
#include "turn/battle_order.h"

#include <QJsonArray>

namespace bg {
namespace {

double inAp(Points points)
{
    return static_cast<double>(points) / 100;
}

QJsonObject forceJson(const State& state, const Setup& setup, Role role)
{
    const TableForce& force = setup.force(role);
    QJsonArray stands;
    for (const Stand& stand : force.stands)
        stands.append(QJsonObject{{"id", stand.id},
                                  {"army", stand.armyName},
                                  {"unit", stand.unit},
                                  {"type", stand.type},
                                  {"men", stand.men},
                                  {"hits", stand.hits},
                                  {"ap", state.rules().troop(stand.type).cost}});
    QJsonArray offTable;
    for (const Reserve& men : force.offTable)
        offTable.append(QJsonObject{{"army", men.armyName}, {"unit", men.unit}, {"type", men.type}, {"men", men.men}});
    const Party& party = state.battles.at(setup.battle).party(role);
    QJsonObject json{{"side", party ? nameOf(state, party) : QJsonValue()},
                     {"ap", inAp(force.points)},
                     {"campaign_stands", force.campaignStands},
                     {"scale", scaleText(force)},
                     {"stands", stands},
                     {"off_table", offTable}};
    if (setup.options.system == System::Hott)
        json["breaks_at_ap"] = inAp(force.breaksAtPoints);
    else
        json["breaks_at"] = force.breaksAt;
    return json;
}

} // namespace

QString scaleText(const TableForce& force)
{
    const int stands = countOf(force.stands);
    const QString scale = stands == force.campaignStands
                              ? Text::tr("%n stands, at true size.", nullptr, stands)
                              : fill(Text::tr("%n stands, scaled from %1.", nullptr, stands), force.campaignStands);
    switch (force.shortfall) {
    case Shortfall::OnlySingles:
        return scale + u' ' + Text::tr("A force of nothing but single types cannot be scaled, so neither is.");
    case Shortfall::Singles:
        return scale + u' '
               + fill(Text::tr("The target was %1, but single types are never dropped."), force.targetStands);
    case Shortfall::TooFewMen:
        return scale + u' '
               + fill(Text::tr("The target was %1, but no unit has more stands than men."), force.targetStands);
    case Shortfall::None:
        break;
    }
    return QString(scale);
}

QString breakText(const Setup& setup, Role role)
{
    const TableForce& force = setup.force(role);
    if (setup.options.system == System::Hott)
        return fill(Text::tr("Breaks on losing %1."), apText(force.breaksAtPoints));
    return Text::tr("Breaks at %n stands left.", nullptr, force.breaksAt);
}

QString offTableText(const TableForce& force)
{
    QStringList parts;
    for (const Reserve& men : force.offTable)
        parts << fill(Text::tr("%1 of %2"), menText(men.men), men.unit);
    return parts.isEmpty() ? QString() : fill(Text::tr("Off the table, unharmed: %1."), listText(parts));
}

QJsonObject setupJson(const State& state, const Setup& setup)
{
    const Battle& battle = state.battles.at(setup.battle);
    QJsonArray earlier;
    for (const BattleId id : battlesBefore(state, battle.id))
        earlier.append(id);
    return {{"id", battle.id},
            {"revision", setup.revision},
            {"system", enumName(setup.options.system)},
            {"hex", hexNumber(state.map, battle.hex)},
            {"terrain", state.map.terrainAt(battle.hex)},
            {"after", earlier},
            {"overdue", isOverdue(state, battle)},
            {"attacker", forceJson(state, setup, Role::Attacker)},
            {"defender", forceJson(state, setup, Role::Defender)},
            {"field", fieldToJson(setup.field)}};
}

QString setupText(const State& state, const Setup& setup)
{
    const Battle& battle = state.battles.at(setup.battle);
    QStringList lines{
        fill(Text::tr("Battle %1, revision %2: %3"), battle.id, setup.revision, battleText(state, battle)),
        hexText(state, battle.hex),
        fill(Text::tr("Played under %1, on a board of %2 mm."), enumName(setup.options.system), setup.boardMm)};
    for (const BattleId id : battlesBefore(state, battle.id))
        lines << fill(Text::tr("To be fought after battle %1."), id);
    if (isOverdue(state, battle))
        lines << fill(Text::tr("Overdue: open since turn %1."), battle.openedTurn);
    for (const Role role : bothRoles) {
        const TableForce& force = setup.force(role);
        lines << QString()
              << fill("%1: %2, %3. %4 %5", roleText(role), partyText(state, battle.party(role)), apText(force.points),
                      scaleText(force), breakText(setup, role));
        for (const Stand& stand : force.stands) {
            QStringList facts{stand.unit, state.rules().troop(stand.type).name, menText(stand.men)};
            if (stand.hits > 0)
                facts << Text::tr("starts with %n hits", nullptr, stand.hits);
            lines << fill("  %1 %2 (%3)", stand.id.leftJustified(4), listText(facts), stand.armyName);
        }
        if (!force.offTable.empty())
            lines << "  " + offTableText(force);
    }
    return lines.join(u'\n');
}

} // namespace bg
