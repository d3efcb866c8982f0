#include "base/language.h"
#include "map/hex_number.h"
#include "orders/order_text.h"
#include "post/packs/report_parts.h"
#include "reports/rounding.h"
#include "reports/view_text.h"
#include "reports/words.h"
#include "rules/command/command.h"
#include "rules/ledgers/purse.h"
#include "rules/levy/levy.h"
#include "rules/sea/ports.h"

// "What do I have?"
namespace bg {
namespace {

QString troopName(const World& world, const QString& type)
{
    return ruleWord(world.rules().troop(type).name);
}

// "250 Spears", or "Spears, 3 stands".
QString troopsText(const World& world, const QString& type, int men)
{
    const QString size = unitText(world.rules(), type, men);
    return size == menText(men) ? fill("%1 %2", men, troopName(world, type))
                                : fill("%1, %2", troopName(world, type), size);
}

TitledText armyEntry(const PlayerView& view, const Army& army)
{
    const bool isOwn = view.viewer && army.owner == view.viewer;
    QString text = fill(Text::tr("%1 at %2, with a move of %3; %4."), strengthText(pointsOf(view.rules(), army)),
                        placeText(view, army.hex), mobilityOf(view.rules(), army).points, armyStatusText(view, army));
    if (const auto deputy = isOwn && !army.battle ? controllerOf(view, army) : std::nullopt;
        deputy && deputy != view.viewer)
        text += u' ' + fill(Text::tr("%1 may order it while you fight."), nameOf(view, deputy));
    return {isOwn ? army.name : fill("%1 (%2)", army.name, ownerText(view, army.owner)),
            text + u'\n' + unitsText(view, army)};
}

Section commandSection(const PlayerView& view, const Player& player)
{
    QStringList facts;
    if (const auto hex = hexOf(view, commanderPiece(player.id)))
        facts << (view.rules().command.isEnabled ? fill(
                      Text::tr("Your commander is at %1, and commands the armies within %n hexes (shaded on the map).",
                               nullptr, player.command),
                      placeText(view, *hex))
                                                 : fill(Text::tr("Your commander is at %1."), placeText(view, *hex)));
    if (const auto hex = hexOf(view, diplomatPiece(player.side))) {
        facts << fill(Text::tr("The diplomat is at %1."), placeText(view, *hex));
        if (const Neutral* court = view.neutrals.find(view.diplomats.at(player.side).envoyTo))
            facts << fill(Text::tr("He is on an errand to %1."), court->name);
        if (const auto players = diplomatPriority(view, player.side); players.size() > 1)
            facts << fill(Text::tr("This turn he prefers the orders of %1."), players.front()->name);
    }
    for (const CarriedOrder& dispatch : view.dispatches) {
        if (dispatch.player == player.id)
            facts << fill(Text::tr("A courier is carrying “%1”, for turn %2."), orderText(view, dispatch.order()),
                          dispatch.arrives);
    }
    return {.heading = Text::tr("What you have"),
            .paragraphs = facts.isEmpty() ? facts : QStringList{facts.join(u' ')}};
}

QString levyText(const World& world, const Settlement& town)
{
    if (isLevyWaiting(world, town))
        return Text::tr("Its levy waits for the battle there. It is raised at once if that battle is declined, and is "
                        "lost if it is fought.");
    return (isLevyDue(world, town) ? Text::tr("It recruits now.")
            : hasSeasons(world)    ? Text::tr("It recruits next winter.")
                                   : nextLevyText(world))
           + u' ' + repeatedLevyText(world, town);
}

Section accountsSection(const PlayerView& view, const Player& player)
{
    Section section{.heading = Text::tr("Your ledgers"), .rank = Rank::Subsection, .rules = {"X11"}};
    for (const auto& [id, ledger] : view.rules().ledgers) {
        QString text = fill(Text::tr("You have %1."), sumOf(player, id).value_or(0));
        const int income = incomeOf(view, player.id, ledger);
        const int upkeep = upkeepOf(view, player.id, ledger);
        if (income != 0 || upkeep != 0)
            text += u' '
                    + fill(Text::tr("As things stand, the next levy brings %1 for your RV and %2 for your armies."),
                           signedText(income), signedText(upkeep));
        if (upkeep < 0 && sumOf(player, id).value_or(0) + income + upkeep < 0)
            text += u' ' + Text::tr("That is more than you can pay, so men would desert.");
        section.entries.push_back({capitalised(ruleWord(ledger.name)), text});
    }
    return section;
}

Section settlementsSection(const PlayerView& view, const Player& player)
{
    const RuleSet& rules = view.rules();
    Section section{.heading = Text::tr("Your settlements"), .rank = Rank::Subsection};
    for (const Settlement& town : view.settlements) {
        if (town.owner != player.id)
            continue;
        QStringList facts{fill(town.kind == SettlementKind::Town ? Text::tr("A town at %2, worth %1 RV.")
                                                                 : Text::tr("A fortification at %2, worth %1 RV."),
                               town.value, hexNumber(view.map, town.hex))};
        if (rules.subsistence.isEnabled) {
            facts << fill(Text::tr("It feeds %1."), apText(wholePoints(town.value) * rules.settlements.supportFactor));
            section.rules << "S2";
        }
        if (portAt(view, town.hex, {})) {
            facts << fill(Text::tr("It is a port, and ships %1 in a turn."), apText(shippingOf(view, town)));
            section.rules << "X7";
        }
        if (rules.recruitment.isEnabled && town.value > 0) {
            facts << levyText(view, town);
            section.rules << "R1";
        }
        section.entries.push_back({town.name, facts.join(u' ')});
    }
    if (!rules.recruitment.isEnabled)
        return section;
    if (rules.armies.capAp > 0)
        section.bullets << fill(Text::tr("Your armies have %1 of the %2 AP that a player may have."),
                                pointsText(roundedForReading(pointsOf(view, armiesOf(view, player.id)))),
                                rules.armies.capAp);
    for (const Replacement& owed : player.replacements)
        section.bullets << fill(Text::tr("You may replace %1 × %2."), owed.stands, troopName(view, owed.type));
    if (player.loot > 0)
        section.bullets << fill(Text::tr("Loot adds %1 to your next levies."), apText(wholePoints(player.loot)));
    return section;
}

} // namespace

QString unitsText(const World& world, const Army& army)
{
    QStringList units;
    for (const Unit& unit : army.units) {
        const QString type = troopName(world, unit.type);
        units << fill(Text::tr("%1: %2"), unit.name,
                      unit.name == type ? unitText(world.rules(), unit.type, unit.men)
                                        : troopsText(world, unit.type, unit.men));
    }
    return units.join("; ");
}

QString repeatedLevyText(const World& world, const Settlement& town)
{
    QStringList parts;
    for (const Recruits& recruits : town.lastLevy) {
        const QString men = troopsText(world, recruits.type, recruits.men);
        const Army* army = world.armies.find(recruits.into);
        parts << (army && army->hex == town.hex ? fill(Text::tr("%1 for %2"), men, army->name) : men);
    }
    return parts.isEmpty() ? Text::tr("Without an order it raises nothing.")
                           : fill(Text::tr("Without an order it repeats its last levy: %1."),
                                  parts.join(parts.filter(",").isEmpty() ? ", " : "; "));
}

Section armiesSection(const PlayerView& view, const QString& heading, Rank rank,
                      const std::function<bool(const Army&)>& isListed)
{
    Section section{.heading = heading, .rank = rank};
    for (const Army& army : view.armies) {
        if (isListed(army))
            section.entries.push_back(armyEntry(view, army));
    }
    return section;
}

void addHoldings(Report& report, const PlayerView& view)
{
    const Player& player = view.players.at(*view.viewer);
    Section prisoners{.heading = Text::tr("Prisoners"), .rank = Rank::Subsection};
    Section alliesPrisoners{.heading = Text::tr("Your allies' prisoners"), .rank = Rank::Folded};
    for (const Captives& captives : view.captives)
        (captives.owner == player.id || captives.heldBy == player.id ? prisoners : alliesPrisoners).bullets
            << captivesText(view, captives);
    const auto isOwn = [&](const Army& army) { return army.owner == player.id; };
    report.add(commandSection(view, player),
               {armiesSection(view, Text::tr("Your forces"), Rank::Subsection, isOwn), settlementsSection(view, player),
                accountsSection(view, player), prisoners, alliesPrisoners});
}

} // namespace bg
