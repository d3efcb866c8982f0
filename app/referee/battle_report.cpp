#include "referee/battle_report.h"

#include "base/arithmetic.h"
#include "base/enum_names.h"
#include "base/language.h"
#include "field/outline.h"
#include "map/hex_number.h"
#include "referee/game_night.h"
#include "referee/table_words.h"
#include "reports/words.h"
#include "rules/battle/truth/battle_order.h"

#include <QJsonArray>

namespace bg {
namespace {

double inAp(Points points)
{
    return static_cast<double>(points) / 100;
}

QJsonObject forceJson(const amw::TableBattle& battle, Role role)
{
    const RuleSet& rules = *battle.ruleSet;
    const Setup& setup = battle.setup;
    const TableForce& force = setup.force(role);
    QJsonArray stands;
    for (const Stand& stand : force.stands)
        stands.append(QJsonObject{{"id", stand.id},
                                  {"army", stand.armyName},
                                  {"unit", stand.unit},
                                  {"type", stand.type},
                                  {"men", stand.men},
                                  {"hits", stand.hits},
                                  {"ap", rules.troop(stand.type).cost}});
    QJsonArray offTable;
    for (const Reserve& men : force.offTable)
        offTable.append(QJsonObject{{"army", men.armyName}, {"unit", men.unit}, {"type", men.type}, {"men", men.men}});
    QJsonObject json{{"ap", inAp(force.points)},
                     {"campaign_stands", force.campaignStands},
                     {"scale", scaleText(setup, role)},
                     {"stands", stands},
                     {"off_table", offTable}};
    QJsonArray commanders;
    for (const Leader& leader : battle.leaders) {
        if (std::ranges::count(force.stands, leader.stand, &Stand::id) == 0)
            continue;
        if (leader.player.isEmpty())
            json["general"] = leader.stand;
        else
            commanders.append(QJsonObject{{"player", leader.player}, {"stand", leader.stand}});
    }
    json["commanders"] = commanders;
    if (setup.options.system == System::Hott)
        json["breaks_at_ap"] = inAp(force.breaksAtPoints);
    else if (!setup.options.isOwn())
        json["breaks_at"] = force.breaksAt;
    return json;
}

} // namespace

QString leadersText(const Leaders& leaders, const TableForce& force)
{
    QStringList parts;
    for (const Stand& stand : force.stands) {
        if (const QStringList titles = leadersOn(leaders, stand.id); !titles.isEmpty())
            parts << "★ " + fill(Text::tr("%1: %2"), stand.id, titles.join(", ")) + u'.';
    }
    return parts.join(u' ');
}

QString scaleText(const Setup& setup, Role role)
{
    const TableForce& force = setup.force(role);
    const int stands = countOf(force.stands);
    if (setup.options.isOwn())
        return setup.options.ownGame.lists == Lists::OfPoints
                   ? fill(Text::tr("Picks a fresh list of up to %1."), apText(force.points / 100 * 100))
                   : Text::tr("%n stands in all.", nullptr, force.campaignStands);
    if (setup.options.system == System::Hott && stands == force.campaignStands)
        return Text::tr("%n elements.", nullptr, stands);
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
    case Shortfall::KeepsPoints:
        return scale + u' '
               + fill(Text::tr("The target was %1, but single types are never multiplied, and this number keeps the "
                               "ratio of AP."),
                      force.targetStands);
    case Shortfall::None:
        break;
    }
    return QString(scale);
}

QString offTableText(const RuleSet& rules, const TableForce& force)
{
    QStringList parts;
    for (const Reserve& men : force.offTable)
        parts << fill(Text::tr("%1 of %2"), amountText(rules, amountOf(rules, men.type, men.men)), men.unit);
    return parts.isEmpty() ? QString() : fill(Text::tr("Off the table, unharmed: %1."), listText(parts));
}

QJsonObject tableJson(const amw::TableBattle& battle)
{
    const InLanguage forPrograms(english());
    QJsonObject json{{"revision", battle.setup.revision},
                     {"system", battle.setup.options.systemId()},
                     {"attacker", forceJson(battle, Role::Attacker)},
                     {"defender", forceJson(battle, Role::Defender)},
                     {"field", fieldToJson(battle.setup.field)}};
    if (battle.setup.options.isOwn())
        json["own_game"] = ownGameToJson(battle.setup.options.ownGame);
    if (const auto stronghold = strongholdOf(battle))
        json["stronghold"] = QJsonArray{stronghold->x(), stronghold->y()};
    return json;
}

QJsonObject setupJson(const State& state, const Setup& setup)
{
    const InLanguage forPrograms(english());
    const Battle& battle = state.battles.at(setup.battle);
    QJsonArray earlier;
    for (const BattleId id : battlesBefore(state, battle.id))
        earlier.append(id);
    QJsonObject json = tableJson(describedBattle(state, setup.battle));
    json["id"] = battle.id;
    json["hex"] = hexNumber(state.map, battle.hex);
    json["terrain"] = state.map.terrainAt(battle.hex);
    json["after"] = earlier;
    json["overdue"] = isOverdue(state, battle);
    for (const Role role : bothRoles) {
        QJsonObject force = json.value(enumName(role)).toObject();
        force["side"] = battle.party(role) ? nameOf(state, battle.party(role)) : QJsonValue();
        json[enumName(role)] = force;
    }
    return json;
}

QStringList latecomerLines(const amw::TableBattle& battle)
{
    QStringList lines;
    for (const Latecomer& late : battle.latecomers) {
        QStringList stands;
        for (const Stand& stand : battle.setup.force(late.role).stands) {
            if (stand.army == late.id)
                stands << stand.id;
        }
        lines << fill(Text::tr("%1 (%2) comes in support: it is not deployed, and enters by the %3 edge in turn %4."),
                      late.army, roleText(late.role), edgeText(late.edge), battle.ruleSet->support.lateTurn);
        if (!stands.isEmpty())
            lines.back() += u' ' + fill(Text::tr("That is %1."), listText(stands));
    }
    return lines;
}

QString tableText(const amw::TableBattle& battle)
{
    const RuleSet& rules = *battle.ruleSet;
    const Setup& setup = battle.setup;
    QStringList lines{fill(
        Text::tr("Played under %1, on a board of %2 mm. The attacker enters from the %3."), systemText(setup.options),
        setup.frontMm() == setup.boardMm ? asText(setup.boardMm) : fill("%1 × %2", setup.frontMm(), setup.boardMm),
        edgeText(setup.field.attackerEdge))};
    for (const Feature& feature : setup.field.features) {
        const QPoint middle = boundsOf(feature.outline).center();
        lines << "  "
                     + (feature.isFixed() ? ruleWord(feature.name)
                                          : fill(Text::tr("%1, %2 mm from the west and %3 mm from the north"),
                                                 ruleWord(feature.name), middle.x(), middle.y()));
    }
    if (const auto stronghold = strongholdOf(battle))
        lines << "  "
                     + fill(Text::tr("%1, %2 mm from the west and %3 mm from the north"), Text::tr("Stronghold"),
                            stronghold->x(), stronghold->y());
    lines << latecomerLines(battle);
    for (const Role role : bothRoles) {
        const TableForce& force = setup.force(role);
        QStringList who{battle.sideOf(role), apText(force.points)};
        who.removeAll(QString());
        lines << QString()
              << fill("%1: %2. %3 %4", roleText(role), who.join(", "), scaleText(setup, role), breakText(setup, role))
                     .trimmed();
        for (const Stand& stand : force.stands) {
            QStringList facts{stand.unit, ruleWord(rules.troop(stand.type).name),
                              setup.options.isOwn() ? unitText(rules, stand.type, stand.men)
                                                    : amountText(rules, amountOf(rules, stand.type, stand.men))};
            if (stand.hits > 0)
                facts << Text::tr("starts with %n hits", nullptr, stand.hits);
            facts << leadersOn(battle.leaders, stand.id);
            lines << fill("  %1 %2 (%3)", stand.id.leftJustified(4), listText(facts), stand.armyName);
        }
        if (!force.offTable.empty())
            lines << "  " + offTableText(rules, force);
    }
    return lines.join(u'\n');
}

QString setupText(const State& state, const Setup& setup)
{
    const Battle& battle = state.battles.at(setup.battle);
    QStringList lines{
        fill(Text::tr("Battle %1, revision %2: %3"), battle.id, setup.revision, battleText(state, battle)),
        hexText(state, battle.hex)};
    for (const BattleId id : battlesBefore(state, battle.id))
        lines << fill(Text::tr("To be fought after battle %1."), id);
    if (isOverdue(state, battle))
        lines << fill(Text::tr("Overdue: open since turn %1."), battle.openedTurn);
    lines << tableText(describedBattle(state, setup.battle));
    return lines.join(u'\n');
}

QString edgeText(Edge edge)
{
    const std::array texts{Text::tr("north"), Text::tr("east"), Text::tr("south"), Text::tr("west")};
    return texts.at(static_cast<size_t>(edge));
}

} // namespace bg
