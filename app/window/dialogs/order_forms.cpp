#include "base/language.h"
#include "base/sorting.h"
#include "orders/order_text.h"
#include "orders/sentence.h"
#include "reports/words.h"
#include "rules/command/command.h"
#include "window/dialogs/amount_box.h"
#include "window/dialogs/dialogs.h"
#include "window/dialogs/form_dialog.h"
#include "window/dialogs/telling.h"
#include "window/markup.h"
#include "window/workspace.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>

// The orders that a click on the map cannot give.
namespace bg {
namespace {

using UnitBoxes = std::vector<std::pair<Unit, QSpinBox*>>;

UnitBoxes addUnitBoxes(FormDialog& dialog, const World& world, const Army& army)
{
    UnitBoxes boxes;
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    for (const Unit& unit : army.units) {
        auto* men = new AmountBox(world.ruleSet, unit.type, unit.men);
        men->setObjectName("men-" + unit.name);
        men->setSuffix(fill(Text::tr(" of %1"), amountText(world.rules(), amountOf(world.rules(), unit))));
        men->setAccessibleName(unit.name);
        form->addRow(plainLabel(fill("%1 (%2)", unit.name, ruleWord(world.rules().troop(unit.type).name))), men);
        boxes.emplace_back(unit, men);
    }
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setWidget(page);
    dialog.body().addWidget(scroll);
    return boxes;
}

Order transferOrder(const Piece& piece, const UnitBoxes& boxes, const std::optional<ArmyId>& taker,
                    const QString& newName)
{
    Order order{.piece = piece,
                .verb = taker ? Verb::Give : Verb::Split,
                .army = taker,
                .newName = taker ? QString() : newName};
    bool isAll = true;
    for (const auto& [unit, men] : boxes) {
        isAll = isAll && men->value() == unit.men;
        if (men->value() > 0)
            order.items.push_back(
                {unit.name, {}, men->value() == unit.men ? std::nullopt : std::optional(men->value())});
    }
    return taker && isAll ? Order{.piece = piece, .verb = Verb::Join, .army = taker} : order;
}

} // namespace

void showMarch(Workspace& workspace, const Piece& piece, QWidget* parent)
{
    auto* dialog = new FormDialog("march", Text::tr("Send to a hex or settlement"), parent);
    QLineEdit* place = dialog->addLine("place", Text::tr("&To:"));
    place->setPlaceholderText(Text::tr("0507, or a name, or 0507 via 0403"));
    dialog->addConfirm(Text::tr("Give the order"), [=, &workspace] {
        workspace.giveOrders({readMarch(workspace.planned(), piece, place->text())});
    });
    dialog->open();
}

void showReorganise(Workspace& workspace, const ArmyId& id, QWidget* parent)
{
    const World& world = workspace.planned();
    const Army& army = world.armies.at(id);
    const bool maySplit = world.rules().armies.maySplit;
    auto* dialog = new FormDialog(
        "reorganise", fill(maySplit ? Text::tr("Split or join %1") : Text::tr("Hand over the men of %1"), army.name),
        parent);
    dialog->body().addWidget(plainLabel(Text::tr("How many men go? Whole units, or whole stands.")));
    const UnitBoxes boxes = addUnitBoxes(*dialog, world, army);
    auto* taker = new IdBox("taker");
    if (maySplit)
        taker->addItem(Text::tr("a new army"), QString());
    for (const Army& other : world.armies) {
        if (other.hex == army.hex && other.owner == army.owner && other.id != id && !other.isNeutral)
            taker->addItem(other.name, other.id.key);
    }
    dialog->addRow(Text::tr("They go &to:"), taker);
    QLineEdit* name = dialog->addLine("name", Text::tr("Its &name:"));
    dialog->form().setRowVisible(name, maySplit);
    QObject::connect(taker, &IdBox::currentIndexChanged, name, [name](int index) { name->setEnabled(index == 0); });
    dialog->addAction("all", Text::tr("All the men"), [boxes] {
        for (const auto& [unit, men] : boxes)
            men->setValue(unit.men);
    });
    dialog->addConfirm(Text::tr("Give the order"), [=, &workspace] {
        workspace.giveOrders({transferOrder(pieceOf(id), boxes, taker->chosen<Army>(), name->text())});
    });
    dialog->open();
}

void showRelease(Workspace& workspace, const ArmyId& id, QWidget* parent)
{
    const World& world = workspace.planned();
    auto* dialog = new FormDialog("release", Text::tr("Release prisoners"), parent);
    auto* whose = new QComboBox;
    std::vector<Order> orders;
    for (const Prisoners& held : world.armies.at(id).prisoners) {
        const Order order{.piece = pieceOf(id),
                          .verb = Verb::Release,
                          .army = held.owner ? std::nullopt : held.neutral,
                          .player = held.owner};
        if (std::ranges::count(orders, order) == 0) {
            orders.push_back(order);
            whose->addItem(order.army ? armyName(world, *order.army) : nameOf(world, order.player));
        }
    }
    dialog->addRow(Text::tr("Release the men &of:"), whose);
    dialog->addConfirm(Text::tr("Give the order"),
                       [=, &workspace] { workspace.giveOrders({orders.at(whose->currentIndex())}); });
    dialog->open();
}

void showDelegate(Workspace& workspace, const Piece& piece, QWidget* parent)
{
    const World& world = workspace.planned();
    const PlayerId owner = ownerOf(world, piece).value_or(PlayerId());
    auto* dialog = new FormDialog("delegate", Text::tr("Choose a deputy"), parent);
    dialog->body().addWidget(plainLabel(
        fill(Text::tr("While %1 is fighting a battle, an ally gives the orders (C3)."), nameOf(world, owner))));
    std::vector<const Player*> allies = playersOf(world, world.players.at(owner).side);
    std::erase_if(allies, [&](const Player* player) { return player->id == owner; });
    IdBox* deputy = playerBox("deputy", allies, Text::tr("the nearest commander"));
    deputy->choose(piece.kind == PieceKind::Army ? world.armies.at(ArmyId{piece.key}).deputy
                                                 : world.settlements.at(SettlementId{piece.key}).deputy);
    dialog->addRow(Text::tr("&Deputy:"), deputy);
    dialog->addConfirm(Text::tr("Delegate"), [=, &workspace] {
        workspace.giveOrders(
            {{.piece = piece, .verb = Verb::Delegate, .player = deputy->chosen<Player>().value_or(owner)}});
    });
    dialog->open();
}

void showEnvoy(Workspace& workspace, const SideId& side, QWidget* parent)
{
    const World& world = workspace.planned();
    const Piece piece = diplomatPiece(side);
    const Hex from = hexOf(world, piece).value_or(Hex());
    std::vector<Neutral> neutrals(world.neutrals.begin(), world.neutrals.end());
    std::erase_if(neutrals, [&](const Neutral& neutral) { return isKnownGone(world, neutral, side); });
    sortStably(neutrals, {}, [&](const Neutral& neutral) { return distance(neutral.home, from); });
    auto* dialog = new FormDialog("envoy", Text::tr("Send an envoy"), parent);
    auto* court = new IdBox("neutral");
    for (const Neutral& neutral : neutrals)
        court->addItem(fill(Text::tr("%1, %n hexes away", nullptr, distance(neutral.home, from)), neutral.name),
                       neutral.id.key);
    dialog->addRow(Text::tr("&To:"), court);
    IdBox* player = playerBox("player", playersOf(world, side));
    player->choose(workspace.view().viewer ? workspace.view().viewer : controllerOf(world, piece));
    dialog->addRow(Text::tr("To win it &for:"), player);
    dialog->addConfirm(Text::tr("Give the order"), [=, &workspace] {
        workspace.giveOrders(
            {{.piece = piece, .verb = Verb::Cancel},
             {.piece = piece, .verb = Verb::Envoy, .army = court->chosen<Army>(), .player = player->chosen<Player>()}});
    });
    dialog->open();
}

void showStandIn(Workspace& workspace, BattleId id, QWidget* parent)
{
    const World& world = workspace.view();
    auto* dialog = new FormDialog("stand-in", fill(Text::tr("Who fights battle %1?"), id), parent);
    dialog->body().addWidget(
        plainLabel(Text::tr("A stand-in is an ally whose commander has the battle in range (C4).")));
    std::vector<std::pair<Participant, IdBox*>> boxes;
    for (const Participant& participant : world.battles.at(id).participants) {
        IdBox* box = playerBox("for-" + nameOf(world, participant.player),
                               playersOf(world, world.players.at(participant.player).side));
        box->choose(std::optional(participant.fighter()));
        box->setAccessibleName(fill(Text::tr("For %1:"), nameOf(world, participant.player)));
        dialog->form().addRow(plainLabel(box->accessibleName()), box);
        boxes.emplace_back(participant, box);
    }
    addWhoSees(*dialog, [] { return Text::tr("The news tells every player who stands in."); });
    dialog->addConfirm(Text::tr("Confirm"), [=, &workspace] {
        for (const auto& [participant, box] : boxes) {
            if (const PlayerId chosen = box->chosen<Player>().value_or(participant.player);
                chosen != participant.fighter())
                workspace.session().perform(standInProposal(id, participant.player, chosen));
        }
    });
    dialog->open();
}

} // namespace bg
