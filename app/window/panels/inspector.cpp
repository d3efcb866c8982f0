#include "window/panels/inspector.h"

#include "base/language.h"
#include "orders/common_checks.h"
#include "orders/order_text.h"
#include "reports/rounding.h"
#include "reports/view_text.h"
#include "reports/words.h"
#include "rules/command/command.h"
#include "rules/gifts/gifts.h"
#include "rules/ledgers/purse.h"
#include "rules/levy/levy.h"
#include "rules/movement/march.h"
#include "rules/pacts/pacts.h"
#include "rules/sea/ports.h"
#include "rules/supply/supply.h"
#include "ruleset/troop_names.h"
#include "window/dialogs/dialogs.h"
#include "window/markup.h"
#include "window/workspace.h"

#include <QPushButton>

namespace bg {

Inspector::Inspector(Workspace& workspace) : m_workspace(workspace)
{
    setObjectName("inspector");
    connect(&workspace, &Workspace::sceneChanged, this, &Inspector::rebuild);
    rebuild();
}

void Inspector::rebuild()
{
    clear();
    const World& world = m_workspace.planned();
    const auto& [piece, hex] = m_workspace.selection();
    if (!hex)
        showHelp();
    else if (!piece)
        showHex(*hex);
    else if (piece->kind == PieceKind::Army)
        showArmy(world.armies.at(ArmyId{piece->key}));
    else if (piece->kind == PieceKind::Commander)
        showCommander(world.commanders.at(PlayerId{piece->key}));
    else if (piece->kind == PieceKind::Diplomat)
        showDiplomat(world.diplomats.at(SideId{piece->key}));
    else if (piece->kind == PieceKind::Settlement)
        showSettlement(world.settlements.at(SettlementId{piece->key}));
    else
        showBattleFacts(world.battles.at(piece->key.toInt()));
}

void Inspector::showHelp()
{
    if (m_workspace.view().isPublic) {
        addText(Text::tr("Click a settlement or a hex to read what everyone knows of it."));
        return;
    }
    addHeading(Text::tr("Giving orders"));
    addText(
        Text::tr("Click an army to see how far it can march. Drag it, or right-click a hex, to order it there. Hold "
                 "Shift to add a waypoint."));
    addText(m_workspace.view().rules().diplomacy.isEnabled
                ? Text::tr("Send a diplomat to a neutral to win it over, or an army at an enemy for a battle. Then "
                           "resolve the turn.")
                : Text::tr("Send an army at an enemy for a battle. Then resolve the turn."));
    addText(Text::tr(
        "Drag the ground to pan, and turn the wheel to zoom. Every step is saved at once, and can be undone."));
}

void Inspector::addSightings(Hex hex)
{
    const PlayerView& view = m_workspace.view();
    for (const Sighting& seen : view.sightings) {
        if (seen.hex != hex)
            continue;
        const QString told =
            fill(Text::tr("Seen by %1 on turn %2: %3"), nameOf(view, seen.player), seen.turn, sightingText(view, seen));
        addHtml(escaped(told)
                + (view.isGm() ? u' ' + coloured(escaped(fill("(%1)", truthText(seen))), mutedColour(palette()))
                               : QString()));
        if (m_workspace.isGmAtWork())
            addWideButton("edit-sighting", Text::tr("Change this sighting…"),
                          [this, seen] { showSightingEditor(m_workspace, seen, this); });
    }
}

void Inspector::showHex(Hex hex)
{
    const PlayerView& view = m_workspace.view();
    addHeading(hexText(view, hex));
    const Terrain& terrain = view.rules().terrain(view.map.terrainAt(hex));
    addText(terrain.cost ? fill(Text::tr("Entering it costs %1."), *terrain.cost) : Text::tr("It is impassable."));
    for (const auto& [id, costs] : m_workspace.view().rules().movement.classes) {
        if (const auto own = costs.find(terrain.id); own != costs.end())
            addText(fill(Text::tr("%1: %2"), capitalised(classText(id)),
                         own->second > 0 ? asText(own->second) : Text::tr("impassable")));
    }
    for (const Neutral& neutral : view.neutrals) {
        if (neutral.home == hex)
            addText(fill(Text::tr("The home of %1."), neutral.name));
    }
    addSightings(hex);
    if (!m_workspace.isGmAtWork() || view.players.empty())
        return;
    addButton("add-army", Text::tr("New army…"), [this, hex] { showArmyEditor(m_workspace, {.hex = hex}, this); });
    if (view.rules().scouting.isEnabled)
        addButton("add-sighting", Text::tr("Write sighting…"),
                  [this, hex] { showSightingEditor(m_workspace, {.hex = hex}, this); });
}

void Inspector::addOrders(const Piece& piece)
{
    const PlayerView& view = m_workspace.view();
    for (const Order& order : view.orders) {
        if (order.piece == piece)
            addHtml("<b>"
                    + escaped(fill(Text::tr("Ordered by %1:"),
                                   order.issuer ? nameOf(view, order.issuer) : Text::tr("the GM")))
                    + "</b> " + escaped(verbText(view, order)));
    }
}

void Inspector::addOrderButton(const QString& name, const QString& text, const Order& order)
{
    addButton(name, text, [this, order] { m_workspace.guarded([&] { m_workspace.giveOrders({order}); }); });
}

void Inspector::addMarchButtons(const Piece& piece)
{
    const World& world = m_workspace.planned();
    const std::optional<Hex> hex = hexOf(world, piece);
    const auto party =
        piece.kind == PieceKind::Army ? std::optional(partyOf(world, ownerOf(world, piece))) : std::nullopt;
    if (!isAtSea(world, piece))
        addButton("march", Text::tr("Send to…"), [this, piece] { showMarch(m_workspace, piece, this); });
    if (takes(piece.kind, Verb::Sail) && hex && (isAtSea(world, piece) || portAt(world, *hex, party)))
        addButton("sail", Text::tr("Sail…"), [this, piece] { showVoyage(m_workspace, piece, this); });
    if (std::ranges::count(m_workspace.view().orders, piece, &Order::piece) > 0)
        addOrderButton("cancel", Text::tr("Cancel orders"), {.piece = piece, .verb = Verb::Cancel});
    else
        addOrderButton("hold", Text::tr("Hold"), {.piece = piece, .verb = Verb::Hold});
}

void Inspector::addGiftButton(const Piece& piece)
{
    const World& world = m_workspace.planned();
    if (const std::optional<PlayerId> owner = ownerOf(world, piece);
        owner && m_workspace.view().viewer.value_or(*owner) == *owner && !heirsOf(world, *owner).empty())
        addButton("cede", Text::tr("Cede…"), [this, piece] { showGift(m_workspace, piece, this); });
}

// X8 and X11: a player's own business is found with the commander.
void Inspector::addDealings(const Player& player)
{
    const World& world = m_workspace.planned();
    const Piece piece = factionPiece(player.id);
    if (!player.accounts.empty())
        addText(fill(Text::tr("%1 has %2."), player.name, accountsText(world.rules(), player)));
    for (const Side& side : world.sides) {
        for (const QString& line : pactLines(world, {player.side, side.id}))
            addText(line);
    }
    addOrders(piece);
}

void Inspector::addDealingButtons(const Player& player)
{
    const World& world = m_workspace.planned();
    const Piece piece = factionPiece(player.id);
    if (!m_workspace.takesOrders() || m_workspace.view().viewer.value_or(player.id) != player.id)
        return;
    if (world.rules().pacts.isEnabled)
        addButton("pact", Text::tr("Pact…"), [this, id = player.id] { showPact(m_workspace, id, this); });
    if (!payableLedgers(world.rules()).empty())
        addButton("pay", Text::tr("Pay…"), [this, id = player.id] { showPayment(m_workspace, id, this); });
    if (std::ranges::count(world.orders, piece, &Order::piece) > 0)
        addOrderButton("cancel-dealings", Text::tr("Cancel pacts and payments"),
                       {.piece = piece, .verb = Verb::Cancel});
}

void Inspector::showArmy(const Army& army)
{
    const World& world = m_workspace.planned();
    const Mobility mobility = mobilityOf(world.rules(), army);
    addHeading(army.name);
    addText(fill(mobility.gait == Gait::Flying ? Text::tr("%1 · %2 · flies %3") : Text::tr("%1 · %2 · move %3"),
                 ownerText(world, army.owner), strengthText(pointsOf(world.rules(), army)), mobility.points));
    addText(fill(Text::tr("At %1, %2."), placeText(world, army.hex), armyStatusText(world, army)));
    if (!army.march.empty() && !army.battle && !marchesOn(world, army))
        addText(fill(Text::tr("It keeps its march to %1."), placeText(world, army.march.back())));
    if (army.isNeutral && army.owner)
        addText(Text::tr("A neutral: it serves until it loses a battle."));
    if (const Neutral* neutral = world.neutrals.find(army.id); neutral && neutral->isHidden)
        addText(Text::tr("A hidden neutral: it has no public home") + u'.');
    const PlayerView& view = m_workspace.view();
    const bool isOurs = view.isGm() || partyOf(world, army) == partyOf(world, view.viewer);
    if (isOurs && army.owner && !army.battle && isBarred(world, *army.owner)) {
        const std::optional<PlayerId> deputy = controllerOf(world, army);
        addWarning(
            deputy ? fill(Text::tr("Its player is fighting, so it takes the orders of %1. (C3)"), nameOf(world, deputy))
                   : Text::tr("Its player is fighting, and no ally can order it. (C2)"));
    } else if (army.deputy) {
        addText(fill(Text::tr("Its deputy will be %1."), nameOf(world, army.deputy)));
    }
    addOrders(pieceOf(army.id));
    for (const CarriedOrder& dispatch : world.dispatches) {
        if (dispatch.army == army.id)
            addText(fill(Text::tr("A courier is carrying “%1”, for turn %2."), verbText(world, dispatch.order()),
                         dispatch.arrives));
    }
    if (isOurs && m_workspace.takesOrders())
        addArmyButtons(army);
    QList<QStringList> rows;
    for (const Unit& unit : army.units)
        rows << QStringList{unit.name, ruleWord(world.rules().troop(unit.type).name),
                            world.rules().scale.count == Count::Men ? asText(unit.men)
                                                                    : unitText(world.rules(), unit.type, unit.men)};
    addTable(rows);
    for (const Prisoners& held : army.prisoners)
        addText(fill(Text::tr("Prisoners: %1 of %2 (%3)."),
                     amountText(world.rules(), amountOf(world.rules(), held.type, held.men)), held.unit,
                     ownerText(world, held.owner)));
}

void Inspector::addArmyButtons(const Army& army)
{
    const World& world = m_workspace.planned();
    const ArmyId id = army.id;
    if (!army.battle)
        addMarchButtons(pieceOf(id));
    if (!army.battle && !army.isAtSea) {
        if (world.rules().support.isEnabled)
            addOrderButton("support", Text::tr("Support"), {.piece = pieceOf(id), .verb = Verb::Support});
        addGiftButton(pieceOf(id));
        const bool maySplit = world.rules().armies.maySplit;
        const auto isNeighbour = [&](const Army& other) {
            return other.hex == army.hex && other.owner == army.owner && other.id != id && !other.isNeutral;
        };
        if (!army.isNeutral && (maySplit || std::ranges::any_of(world.armies, isNeighbour)))
            addButton("reorganise", maySplit ? Text::tr("Split or join…") : Text::tr("Join…"),
                      [this, id] { showReorganise(m_workspace, id, this); });
        if (!army.prisoners.empty())
            addButton("release", Text::tr("Release…"), [this, id] { showRelease(m_workspace, id, this); });
        if (army.owner && playersOf(world, world.players.at(*army.owner).side).size() > 1)
            addButton("delegate", Text::tr("Deputy…"), [this, id] { showDelegate(m_workspace, pieceOf(id), this); });
    }
    if (!m_workspace.isGmAtWork())
        return;
    if (const std::optional<BattleId> battle = army.battle)
        addButton("open-battle", Text::tr("Open battle…"), [this, battle] { showBattle(m_workspace, *battle, this); });
    // The army as it is now, before this turn's reorganisations.
    if (const Army* real = m_workspace.view().armies.find(id))
        addButton("edit", Text::tr("Edit…"), [this, edit = editOf(*real)] { showArmyEditor(m_workspace, edit, this); });
}

void Inspector::showCommander(const Commander& commander)
{
    const World& world = m_workspace.planned();
    const Player& player = world.players.at(commander.id);
    addHeading(fill(Text::tr("Commander of %1"), player.name));
    if (m_workspace.takesOrders())
        addMarchButtons(commanderPiece(player.id));
    addDealingButtons(player);
    if (m_workspace.isGmAtWork())
        addButton("edit", Text::tr("Edit player…"),
                  [this, id = player.id] { showPlayerEditor(m_workspace, id, this); });
    if (world.rules().command.isEnabled)
        addText(Text::tr("He commands the armies within %n hexes.", nullptr, player.command));
    addText(commander.army ? fill(Text::tr("He travels with %1."), armyName(world, *commander.army))
                           : Text::tr("He travels alone. Send him to one of his armies to join it."));
    for (const Replacement& owed :
         world.rules().recruitment.isEnabled ? player.replacements : std::vector<Replacement>())
        addText(fill(Text::tr("May replace: %1 × %2."), owed.stands, ruleWord(world.rules().troop(owed.type).name)));
    for (const Captives& captives : m_workspace.view().captives) {
        if (captives.owner == player.id)
            addText(captivesText(world, captives));
    }
    addOrders(commanderPiece(player.id));
    addDealings(player);
}

void Inspector::showDiplomat(const Diplomat& diplomat)
{
    const World& world = m_workspace.planned();
    const Side& side = world.sides.at(diplomat.id);
    addHeading(fill(Text::tr("Diplomat of %1"), side.name));
    addText(fill(Text::tr("He travels %1 hexes a turn, and adds %2 to his roll."), world.rules().diplomacy.move,
                 side.diplomacyBonus));
    const std::vector<const Player*> players = diplomatPriority(world, side.id);
    if (players.size() > 1)
        addText(fill(Text::tr("This turn, the orders of %1 have priority."), players.front()->name));
    if (diplomat.envoyTo)
        addText(fill(Text::tr("He is going to %1, for %2."), armyName(world, *diplomat.envoyTo),
                     nameOf(world, diplomat.envoyFor)));
    for (const Neutral& neutral : world.neutrals) {
        if (const int until = neutral.attitudeTo(side.id).deafUntil; until >= world.campaign.turn)
            addWarning(fill(Text::tr("%1 will not hear him before turn %2."), neutral.name, until + 1));
    }
    addOrders(diplomatPiece(side.id));
    if (!m_workspace.takesOrders() || players.empty())
        return;
    addMarchButtons(diplomatPiece(side.id));
    addButton("envoy", Text::tr("Envoy…"), [this, id = side.id] { showEnvoy(m_workspace, id, this); });
    if (m_workspace.isGmAtWork())
        addButton("edit", Text::tr("Edit…"),
                  [this, id = players.front()->id] { showPlayerEditor(m_workspace, id, this); });
}

void Inspector::showSettlement(const Settlement& town)
{
    const PlayerView& view = m_workspace.view();
    addHeading(town.name);
    addText(fill(Text::tr("A %1 worth %2 RV, held by %3."), kindText(town.kind), town.value, holderText(view, town)));
    addText(hexText(view, town.hex));
    Supply supply(view);
    supply.addSightings(view);
    if (view.rules().subsistence.isEnabled) {
        const SupplyPool& pool = supply.pools().at(town.hex);
        const QString food = fill(Text::tr("It feeds %1 in and next to it; %2 are known to be there."),
                                  apText(pool.capacity), apText(pool.load));
        if (pool.load > pool.capacity)
            addWarning(food);
        else
            addText(food);
    }
    if (portAt(view, town.hex, {}))
        addText(fill(Text::tr("It is a port, and ships %1 in a turn."), apText(shippingOf(view, town))));
    if (town.besieger)
        addWarning(
            fill(Text::tr("Besieged by %1 for %n turns.", nullptr, town.siegeTurns), nameOf(view, town.besieger)));
    addSightings(town.hex);
    addOrders(pieceOf(town.id));
    const bool isOurs = town.owner && (view.isGm() || partyOf(view, town.owner) == partyOf(view, view.viewer));
    if (isOurs && m_workspace.takesOrders()) {
        addGiftButton(pieceOf(town.id));
        if (std::ranges::any_of(view.orders, [&](const Order& order) {
                return order.piece == pieceOf(town.id) && order.verb == Verb::Cede;
            }))
            addOrderButton("cancel", Text::tr("Cancel orders"), {.piece = pieceOf(town.id), .verb = Verb::Cancel});
    }
    if (isOurs && m_workspace.takesOrders() && view.rules().recruitment.isEnabled) {
        if (isLevyDue(view, town))
            addButton("recruit", Text::tr("Recruit…"),
                      [this, id = town.id] { showRecruitment(m_workspace, id, this); });
        if (playersOf(view, view.players.at(*town.owner).side).size() > 1)
            addButton("delegate", Text::tr("Deputy…"),
                      [this, id = town.id] { showDelegate(m_workspace, pieceOf(id), this); });
    }
    if (m_workspace.isGmAtWork())
        addButton("edit", Text::tr("Edit…"), [this, id = town.id] { showSettlementEditor(m_workspace, id, this); });
}

void Inspector::showBattleFacts(const Battle& battle)
{
    const PlayerView& view = m_workspace.view();
    addHeading(fill(Text::tr("Battle %1"), battle.id));
    addText(fill(Text::tr("%1, at %2, since turn %3."), battleText(view, battle), placeText(view, battle.hex),
                 battle.openedTurn));
    QList<QStringList> rows;
    for (const Role role : bothRoles) {
        for (const Army* army : forceOf(view, battle, role))
            rows << QStringList{army->name, roleText(role), strengthText(pointsOf(view.rules(), *army))};
    }
    addTable(rows);
    if (m_workspace.isGmAtWork())
        addWideButton("open-battle", Text::tr("Open battle…"),
                      [this, id = battle.id] { showBattle(m_workspace, id, this); });
}

} // namespace bg
