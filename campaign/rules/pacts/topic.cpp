#include "model/world.h"
#include "rules/pacts/events.h"
#include "rules/topics.h"

namespace bg {
namespace {

Guide guideToPacts(const RuleSet& rules)
{
    if (!rules.pacts.isEnabled)
        return {};
    QStringList paragraphs{
        Text::tr("A pact is in force once both have sent it, from that turn's marches on. It binds both players' "
                 "sides, and nobody else is told. An offer stands for %n turns. (X8)",
                 nullptr, rules.calendar.turnsInCycle()),
        Text::tr("Under a truce you do not fight each other. Allies also fight side by side when they share a hex. If "
                 "you end a pact, the other side is told, and it holds for the turn of that order. (X8)")};
    if (!rules.pacts.sidesMayAlly)
        paragraphs << Text::tr("Two sides may ally only if one of them is an independent.");
    return {{Text::tr("Pacts"), paragraphs}};
}

// What is in force stays, as a truce that the GM has made.
std::vector<Message> withdrawOffers(World& world)
{
    std::vector<Message> told;
    for (const PactOffer& offer : std::exchange(world.offers, {}))
        told.push_back(events::pactLapsed(refTo(world, offer.from), refTo(world, offer.to)));
    for (Truce& pact : world.truces)
        pact.isAlliance = false;
    return told;
}

} // namespace

Topic pactsTopic()
{
    return {.events = events::pactKinds,
            .guide = guideToPacts,
            .phase = QT_TRANSLATE_NOOP("Text", "pacts"),
            .onOff = {.isOn = [](const RuleSet& rules) { return rules.pacts.isEnabled; },
                      .verbs = {Verb::Pact},
                      .refusal = QT_TRANSLATE_NOOP("Text", "In this campaign only the GM makes truces."),
                      .whenSwitchedOff = withdrawOffers}};
}

} // namespace bg
