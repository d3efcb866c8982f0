#include "orders/clause.h"
#include "orders/common_checks.h"
#include "orders/order_text.h"
#include "orders/order_wording.h"
#include "rules/topics.h"

namespace bg {
namespace {

std::optional<Order> readSupport(Clause& clause)
{
    // Whom it is meant for changes nothing.
    const auto isFriend = [](const Named& named) {
        return (named.kind == NameKind::Player || named.kind == NameKind::Piece) && named.remoteness < 2;
    };
    // "Stays in support"
    clause.borrow(Verb::Hold);
    const auto takeFriend = [&] {
        return clause.hasVerb() && !clause.pieces().empty() && clause.isJustAfterVerb()
               && clause.takeName(isFriend, {}, Directory::Fit::Whole);
    };
    return clause.read({Sense::With}, takeFriend) && clause.hasVerb() ? std::optional(clause.order()) : std::nullopt;
}

std::vector<VerbHelp> supportHelp()
{
    return {{orderWording().line(Text::tr("ARMY"), Verb::Support),
             Text::tr("hold, and join a battle that opens next to it this turn")}};
}

} // namespace

VerbRule supportRule()
{
    return {.verb = Verb::Support,
            .pieces = {PieceKind::Army},
            .takesSeveral = true,
            .written = {"support", "unterstütze", "soutenir"},
            .words = {"support/s, in support", "unterstütz/e/en/t", "soutenir, soutien/s/t, en soutien"},
            .read = readSupport,
            .help = supportHelp};
}

} // namespace bg
