#include "model/world.h"
#include "orders/order_text.h"
#include "rules/couriers/events.h"
#include "rules/topics.h"

namespace bg {
namespace {

Guide guideToCouriers(const RuleSet& rules)
{
    if (!rules.couriers.isEnabled())
        return {};
    QStringList paragraphs{Text::tr("A courier rides %n hexes a turn. A letter takes as many turns as the ride between "
                                    "the two commanders needs. (X13)",
                                    nullptr, rules.couriers.hexesPerTurn)};
    if (rules.command.isEnabled)
        paragraphs << Text::tr(
            "An army beyond command range goes on with its march. A courier can bring it another, which it obeys as "
            "many turns later as the ride needs. It cannot split or join out there. (X13)");
    return {{Text::tr("Couriers"), paragraphs}};
}

std::vector<Message> recallCouriers(World& world)
{
    std::vector<Message> told;
    for (const CarriedOrder& dispatch : std::exchange(world.dispatches, {}))
        told.push_back(
            events::courierTooLate(refTo(world, dispatch.player), [&] { return orderText(world, dispatch.order()); }));
    for (Note& note : world.notes)
        note.arrives.reset();
    return told;
}

} // namespace

Topic couriersTopic()
{
    return {.events = events::courierKinds,
            .guide = guideToCouriers,
            .onOff = {.isOn = [](const RuleSet& rules) { return rules.couriers.isEnabled(); },
                      .whenSwitchedOff = recallCouriers}};
}

} // namespace bg
