#include "orders/clause.h"
#include "orders/common_checks.h"
#include "orders/order_text.h"
#include "orders/order_wording.h"
#include "rules/gifts/gifts.h"
#include "rules/topics.h"

namespace bg {
namespace {

std::optional<Order> readCede(Clause& clause)
{
    const Named* heir = nullptr;
    const auto takeHeir = [&] {
        return !heir && (heir = clause.takeName(ofKind(NameKind::Player), {Sense::To, Sense::At}));
    };
    clause.borrow(Verb::Give);
    if (!clause.read({}, takeHeir))
        return std::nullopt;
    // Not "lend" or "hand", which might mean only for a while.
    static const QStringList giving{"give", "gives", "gib", "gebe", "donne", "donner"};
    const bool isGiven =
        heir && giving.contains(clause.borrowedVerb()) && clause.namesPiece() && clause.world().rules().gifts.isEnabled;
    if (!clause.hasVerb() && !isGiven)
        return std::nullopt;
    Order order = clause.order();
    if (!heir)
        refuse(fill(Text::tr("Name the player, as in “%1”."), ruleOf(Verb::Cede).help().front().form), "X9");
    order.player = PlayerId{heir->key};
    return order;
}

std::vector<VerbHelp> cedeHelp()
{
    return {{orderWording().line(Text::tr("ARMY"), Verb::Cede, Text::tr("ALLY")),
             Text::tr("give it away for good; a settlement too")}};
}

} // namespace

VerbRule cedeRule()
{
    return {.verb = Verb::Cede,
            .pieces = {PieceKind::Army, PieceKind::Settlement},
            .written = {"cede to", "abtreten an", "céder à"},
            .words = {"cede/s, gift/s, donate/s", "abtreten, tritt, trete, schenk/e/en/t, überlass/e/en, überlässt",
                      "cèd/e/er/ez, offrir"},
            .read = readCede,
            .check = [](const World& world, Router&, const Order& order) { checkGift(world, order); },
            .arguments = [](const World& world, const Order& order) { return nameOf(world, order.player); },
            .help = cedeHelp};
}

} // namespace bg
