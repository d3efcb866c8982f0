#include "base/language.h"
#include "orders/sentence.h"
#include "reports/words.h"
#include "rules/gifts/gifts.h"
#include "rules/ledgers/purse.h"
#include "rules/pacts/pacts.h"
#include "rules/sea/ports.h"
#include "window/dialogs/dialogs.h"
#include "window/dialogs/form_dialog.h"
#include "window/markup.h"
#include "window/workspace.h"

#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QVBoxLayout>

// The orders of X7 to X11 that need a form.
namespace bg {

void showVoyage(Workspace& workspace, const Piece& piece, QWidget* parent)
{
    const World& world = workspace.planned();
    auto* dialog = new FormDialog("voyage", Text::tr("Go by sea"), parent);
    const std::optional<Hex> hex = hexOf(world, piece);
    if (const Settlement* port = hex && piece.kind == PieceKind::Army ? portAt(world, *hex, {}) : nullptr)
        dialog->body().addWidget(
            plainLabel(fill(Text::tr("%1 ships %2 in a turn."), port->name, apText(shippingOf(world, *port)))));
    QLineEdit* place = dialog->addLine("place", Text::tr("&Land at:"));
    place->setPlaceholderText(Text::tr("a hex on the shore, or a settlement"));
    dialog->addConfirm(Text::tr("Give the order"), [=, &workspace] {
        if (place->text().trimmed().isEmpty())
            refuse(Text::tr("Say where it is to land."), "X7");
        workspace.giveOrders(
            {{.piece = piece, .verb = Verb::Sail, .waypoints = {readPlace(workspace.planned(), place->text())}}});
    });
    dialog->open();
}

void showGift(Workspace& workspace, const Piece& piece, QWidget* parent)
{
    const World& world = workspace.planned();
    auto* dialog = new FormDialog("gift", Text::tr("Cede to an ally"), parent);
    dialog->body().addWidget(plainLabel(Text::tr("It changes hands for good, at the end of the turn.")));
    IdBox* heir = playerBox("heir", heirsOf(world, ownerOf(world, piece).value()));
    dialog->addRow(Text::tr("&To:"), heir);
    dialog->addConfirm(Text::tr("Give the order"), [=, &workspace] {
        workspace.giveOrders({{.piece = piece, .verb = Verb::Cede, .player = heir->chosen<Player>()}});
    });
    dialog->open();
}

void showPact(Workspace& workspace, const PlayerId& player, QWidget* parent)
{
    const World& world = workspace.planned();
    const SideId& own = world.players.at(player).side;
    auto* dialog = new FormDialog("pact", fill(Text::tr("A pact for %1"), nameOf(world, player)), parent);
    dialog->body().addWidget(plainLabel(Text::tr("A pact binds both sides once each has sent it.")));
    auto* choice = new IdBox("terms");
    std::vector<Order> orders;
    for (const auto& [other, terms, label] : pactChoices(world, own)) {
        choice->addItem(label);
        orders.push_back({.piece = factionPiece(player), .verb = Verb::Pact, .player = other, .term = enumName(terms)});
    }
    dialog->addRow(Text::tr("&Order:"), choice);
    dialog->addConfirm(Text::tr("Give the order"), [=, &workspace] {
        if (!orders.empty())
            workspace.giveOrders({orders.at(choice->currentIndex())});
    });
    dialog->open();
}

void showPayment(Workspace& workspace, const PlayerId& player, QWidget* parent)
{
    const World& world = workspace.planned();
    auto* dialog = new FormDialog("payment", fill(Text::tr("A payment by %1"), nameOf(world, player)), parent);
    std::vector<const Player*> others = playersInOrder(world);
    std::erase(others, &world.players.at(player));
    IdBox* payee = playerBox("payee", others);
    dialog->addRow(Text::tr("&To:"), payee);
    QSpinBox* sum = dialog->addNumber("sum", Text::tr("&Sum:"), 1, largestSum, 1);
    auto* ledger = new IdBox("ledger");
    for (const Ledger* each : payableLedgers(world.rules()))
        ledger->addItem(
            fill(Text::tr("%1, of %2 to spare"), ruleWord(each->name), spareOf(world, player, each->id).value_or(0)),
            each->id);
    dialog->addRow(Text::tr("&Ledger:"), ledger);
    dialog->addConfirm(Text::tr("Give the order"), [=, &workspace] {
        workspace.giveOrders({{.piece = factionPiece(player),
                               .verb = Verb::Pay,
                               .player = payee->chosen<Player>(),
                               .term = ledger->currentData().toString(),
                               .sum = sum->value()}});
    });
    dialog->open();
}

} // namespace bg
