#include "rules/armies/truth/reorganisation.h"

#include "rules/armies/events.h"
#include "rules/armies/reorganise.h"
#include "rules/command/truth/dropped_orders.h"
#include "rules/losses/truth/losses.h"

namespace bg {

namespace {

Message messageOf(const Reorganised& done)
{
    if (done.order.verb == Verb::Join)
        return events::armyJoin(done.army, done.otherArmy, done.moved);
    return (done.order.verb == Verb::Split ? events::armySplit : events::armyGive)(done.army, done.moved,
                                                                                   done.otherArmy);
}

} // namespace

void reorganiseArmies(Draft& draft, const World& start)
{
    const ReorganisationReport report = reorganiseAll(draft.state);
    draft.reindexArmies();
    for (const Reorganised& done : report.done) {
        if (done.order.verb == Verb::Release) {
            draft.log(events::armyReleased(done.army), "L4", done.hex, draft.friendsOf(done.owner));
            freePrisoners(draft, done.released, done.hex);
        } else {
            draft.log(messageOf(done), "T4", done.hex, draft.friendsOf(done.owner));
        }
    }
    for (const Order& order : report.failed)
        dropOrder(draft, start, order, "T4");
    for (const Order& order : Records(draft.state.orders)) {
        const bool isCommanderJoin = order.piece.kind == PieceKind::Commander && order.verb == Verb::Join;
        const Army* joined = draft.state.armies.find(order.army);
        if (isCommanderJoin ? !joined || joined->owner != order.issuer
                            : order.verb == Verb::Move && !hexOf(draft.state, order.piece))
            dropOrder(draft, start, order, "T4");
    }
}

} // namespace bg
