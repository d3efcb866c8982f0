#include "orders/clause.h"
#include "orders/order_text.h"
#include "rules/topics.h"

namespace bg {
namespace {

using Fit = Directory::Fit;

std::optional<Order> readJoin(Clause& clause)
{
    std::vector<Piece> armies;
    bool isWith = false;
    bool isMutual = false;
    bool isAbsorbing = false;
    const auto isCommander = [&] {
        return !clause.pieces().empty() && clause.pieces().front().kind == PieceKind::Commander;
    };
    const auto takePart = [&] {
        if (clause.namesPiece() && armies.empty() && clause.words.take({Sense::Absorb}))
            return isAbsorbing = true;
        const bool isLinked = clause.words.sees({Sense::With, Sense::To, Sense::Into, Sense::At});
        isWith = armies.empty() ? clause.words.sees({Sense::With}) : isWith;
        const size_t most = clause.namesPiece() ? 1 : 2;
        const Named* army =
            armies.size() < most ? clause.takeArmy({Sense::With, Sense::To, Sense::Into, Sense::At}) : nullptr;
        if (army) {
            isMutual = !armies.empty() && !isLinked;
            armies.push_back(army->piece());
            return true;
        }
        const auto takeHex = [&] { return clause.takePlace({Sense::At}, Fit::Whole); };
        const std::optional<Hex> hex = armies.empty() ? std::nullopt : clause.peek(takeHex);
        return hex && hex == hexOf(clause.world(), armies.back()) && takeHex();
    };
    // A commander who goes to an army, or stays with it, joins it. An army that does so stays an army.
    clause.borrow(Verb::Move);
    clause.borrow(Verb::Hold);
    clause.borrow(Verb::Give);
    const bool isOfWriter = clause.words.sees({Sense::Writer}) && clause.context().writer;
    if (!clause.read({}, takePart))
        return std::nullopt;
    // "I ride with Silver Host"
    if (isOfWriter && !clause.namesPiece() && armies.size() == 1 && isWith)
        clause.assumePiece(commanderPiece(*clause.context().writer));
    if (!(clause.hasVerb() || isAbsorbing || (isCommander() && !armies.empty() && clause.mayLackVerb())))
        return std::nullopt;
    if (armies.size() == 2)
        clause.assumePiece(armies.front());
    Order order = clause.order();
    if (armies.empty() || isMutual)
        refuse(fill(Text::tr("Which is to join which? Write it as in “%1”."), ruleOf(Verb::Join).help().front().form),
               "T4");
    if (isAbsorbing)
        std::swap(order.piece, armies.back());
    order.army = ArmyId{armies.back().key};
    return order;
}

QString joinArguments(const World& world, const Order& order)
{
    return order.army ? armyName(world, *order.army) : QString();
}

void checkJoin(const World& world, Router&, const Order& order)
{
    const Army* joined = world.armies.find(order.army);
    if (order.piece.kind == PieceKind::Commander && (!joined || joined->owner != order.issuer))
        refuse(Text::tr("A commander can join only an army of his own."), "C5");
}

std::vector<VerbHelp> joinHelp()
{
    const OrderWording& words = orderWording();
    return {{words.line(Text::tr("ARMY"), Verb::Join, Text::tr("OTHER")),
             Text::tr("merge into an army of yours in the same hex")},
            {words.line(clubWording().commander, Verb::Join, Text::tr("ARMY")),
             Text::tr("ride to an army and travel with it")}};
}

} // namespace

VerbRule joinRule()
{
    return {.verb = Verb::Join,
            .pieces = {PieceKind::Army, PieceKind::Commander},
            .takesSeveral = true,
            .written = {"join", "vereine mit", "rejoindre"},
            .words = {"join/s/ing, rejoin/s, merge/s, merging, combine/s, unite/s, fold/s, amalgamate/s, attach/es, "
                      "attach/es himself",
                      "verein/e/en/t, eingegliedert, verschmilzt, verschmelzen, vereinig/e/en/t, schließ/e/en/t, "
                      "anschließen, begleit/e/en/et, eingliedern, zusammenlegen, zusammenschließen",
                      "rejoin/dre/s/t, rejoignez, rejoignent, fusionn/e/er/ez/ent, intègr/e/er, joint"},
            .read = readJoin,
            .check = checkJoin,
            .arguments = joinArguments,
            .help = joinHelp};
}

} // namespace bg
