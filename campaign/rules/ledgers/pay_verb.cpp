#include "base/language.h"
#include "orders/clause.h"
#include "orders/common_checks.h"
#include "orders/order_text.h"
#include "orders/order_wording.h"
#include "rules/ledgers/purse.h"
#include "rules/topics.h"

namespace bg {
namespace {

// By its id, or its name in any language.
const Ledger* takeLedger(Words& words, const RuleSet& rules)
{
    constexpr int mostWords = 6;
    Words name = words;
    name.take({Sense::Of, Sense::At});
    for (const Words& start : {words, name}) {
        for (int length = mostWords; length > 0 && !start.atEnd(); --length) {
            for (const auto& [id, ledger] : rules.ledgers) {
                QStringList keys{nameKey(id)};
                for (const QString& code : languages()) {
                    const InLanguage language(code);
                    keys << nameKey(ruleWord(ledger.name));
                }
                if (start.next(length - 1).kind != Token::Kind::Mark && keys.contains(nameKey(start.typed(length)))) {
                    words = start;
                    words.skip(length);
                    return &ledger;
                }
            }
        }
    }
    return nullptr;
}

[[noreturn]] void refuseAsNoPayment()
{
    refuse(fill(Text::tr("Say whom to pay, how much and of what, as in “%1”."), ruleOf(Verb::Pay).help().front().form),
           "X11");
}

std::optional<Order> readPay(Clause& clause)
{
    const RuleSet& rules = clause.world().rules();
    const Named* payee = nullptr;
    const Ledger* ledger = nullptr;
    std::optional<int> sum;
    bool isNegative = false;
    const auto takePayee = [&](Directory::Fit fit) {
        return !payee && (payee = clause.takeName(ofKind(NameKind::Player), {Sense::To, Sense::At}, fit));
    };
    const auto takePart = [&] {
        if (!clause.hasVerb() && clause.borrowedVerb().isEmpty())
            return clause.takeWritersName();
        if (takePayee(Directory::Fit::Whole) || (!ledger && (ledger = takeLedger(clause.words, rules))))
            return true;
        if (const Token& before = clause.words.next(-1); before.key == u'-' && before.to == clause.words.next().from
                                                         && clause.words.next().kind == Token::Kind::Number)
            isNegative = true;
        return (!sum && !clause.words.sees({Sense::To}) && (sum = clause.words.takeCount()))
               || takePayee(Directory::Fit::Loose);
    };
    // "Send the Orcs 5 gold" is a payment because it names the ledger.
    clause.borrow(Verb::Move);
    clause.borrow(Verb::Give);
    if (!clause.read({}, takePart) || !(clause.hasVerb() || (ledger && payee && sum)))
        return std::nullopt;
    Order order = clause.orderOfFaction();
    if (const std::vector<const Ledger*> payable = payableLedgers(rules); !ledger && payable.size() == 1)
        ledger = payable.front();
    if (!payee || !sum || !ledger || isNegative)
        refuseAsNoPayment();
    order.player = PlayerId{payee->key};
    order.term = ledger->id;
    order.sum = *sum;
    return order;
}

void checkPay(const World& world, Router&, const Order& order)
{
    if (!order.issuer || !world.players.find(order.player) || order.sum < 1
        || !world.rules().ledgers.contains(order.term))
        refuseAsNoPayment();
    if (order.player == order.issuer)
        refuse(Text::tr("Name another player than yourself."), "X11");
    if (order.term == world.rules().victory.ledger)
        refuse(Text::tr("What decides the campaign cannot be paid to another player."), "X11");
    if (const int spare = spareOf(world, *order.issuer, order.term).value_or(0); order.sum > spare)
        refuse(
            fill(Text::tr("You will have only %1 to pay with this turn."), sumText(world.rules(), order.term, spare)),
            "X11");
}

QString payArguments(const World& world, const Order& order)
{
    return nameOf(world, order.player) + u' ' + sumText(world.rules(), order.term, order.sum);
}

std::vector<VerbHelp> payHelp()
{
    return {{orderWording().doing(Verb::Pay, fill("%1 5 %2", Text::tr("PLAYER"), Text::tr("LEDGER"))),
             Text::tr("pay another player")}};
}

} // namespace

VerbRule payRule()
{
    return {.verb = Verb::Pay,
            .pieces = {PieceKind::Faction},
            .written = {"pay", "zahle", "payer"},
            .words = {"pay/s", "zahle/n, zahlt, bezahl/e/en/t", "pay/e/er/ez, paie, verse/r"},
            .read = readPay,
            .check = checkPay,
            .arguments = payArguments,
            .help = payHelp};
}

} // namespace bg
