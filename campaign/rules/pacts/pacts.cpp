#include "rules/pacts/pacts.h"

#include "model/lookup.h"
#include "orders/order_wording.h"

namespace bg {
namespace {

QString pactChoiceText(const World& world, const SideId& own, const SideId& other, Terms terms)
{
    const QString name = nameOf(world, other);
    const PactOffer* offer = world.offers.find(PactOffer::idOf(other, own));
    if (terms == Terms::End)
        return fill(!areEnemies(world, own, other) ? Text::tr("End the pact with %1")
                    : offer                        ? Text::tr("Turn down the offer of %1")
                                                   : Text::tr("Withdraw the offer to %1"),
                    name);
    const bool isAlliance = terms == Terms::Alliance;
    return fill(offer && (offer->isAlliance || !isAlliance) ? Text::tr("Accept %1 with %2")
                                                            : Text::tr("Offer %1 to %2"),
                pactText(isAlliance), name);
}

} // namespace

QString termsWord(Terms terms)
{
    constexpr std::array<std::array<const char*, 3>, 3> words{
        {{"truce", "alliance", "end"}, {"Waffenruhe", "Bündnis", "Ende"}, {"trêve", "alliance", "fin"}}};
    return QString::fromUtf8(words.at(orderWording().language).at(static_cast<size_t>(terms)));
}

QString pactText(bool isAlliance)
{
    return isAlliance ? Text::tr("an alliance") : Text::tr("a truce");
}

bool mayAlly(const World& world, const SideId& a, const SideId& b)
{
    return world.rules().pacts.sidesMayAlly || world.sides.at(a).isIndependent || world.sides.at(b).isIndependent;
}

int lastTurnOf(const World& world, const PactOffer& offer)
{
    return offer.turn + world.rules().calendar.turnsInCycle();
}

QString objectionTo(const World& world, const SideId& own, const SideId& other, Terms terms)
{
    const Truce* pact = world.truces.find(Truce::idOf(own, other));
    const bool isLasting = pact && !pact->endsIn;
    if (own == other)
        return Text::tr("That is your own side. Name a player of another.");
    if (terms == Terms::End) {
        const bool hasOffer =
            world.offers.contains(PactOffer::idOf(own, other)) || world.offers.contains(PactOffer::idOf(other, own));
        return isLasting || hasOffer
                   ? QString()
                   : fill(Text::tr("You have no pact with %1 that could be ended."), nameOf(world, other));
    }
    if (terms == Terms::Alliance && !mayAlly(world, own, other))
        return fill(Text::tr("%1 and %2 may make a truce, but never an alliance."), nameOf(world, own),
                    nameOf(world, other));
    if (isLasting && pact->isAlliance == (terms == Terms::Alliance))
        return fill(Text::tr("You have %1 with %2 already."), pactText(pact->isAlliance), nameOf(world, other));
    return {};
}

QStringList pactLines(const World& world, const std::set<SideId>& between)
{
    const auto isWanted = [&](const SideId& a, const SideId& b) {
        return between.empty() || between == std::set{a, b};
    };
    QStringList lines;
    for (const Truce& pact : world.truces) {
        if (!isWanted(pact.first, pact.second))
            continue;
        lines << fill(pact.isAlliance ? Text::tr("There is an alliance between %1 and %2.")
                                      : Text::tr("There is a truce between %1 and %2."),
                      nameOf(world, pact.first), nameOf(world, pact.second));
        if (pact.endsIn)
            lines.back() += u' ' + fill(Text::tr("It ends at the start of turn %1."), *pact.endsIn);
    }
    for (const PactOffer& offer : world.offers) {
        if (isWanted(offer.from, offer.to))
            lines << fill(Text::tr("%1 offers %2 %3. It can be taken up until turn %4."), nameOf(world, offer.from),
                          nameOf(world, offer.to), pactText(offer.isAlliance), lastTurnOf(world, offer));
    }
    return lines;
}

std::vector<PactChoice> pactChoices(const World& world, const SideId& own)
{
    std::vector<PactChoice> choices;
    for (const Side* side : world.rules().pacts.isEnabled ? sidesInOrder(world) : std::vector<const Side*>()) {
        const std::vector<const Player*> members = playersOf(world, side->id);
        for (const Terms terms : allTermsOfPacts) {
            if (!members.empty() && objectionTo(world, own, side->id, terms).isEmpty())
                choices.push_back({members.front()->id, terms, pactChoiceText(world, own, side->id, terms)});
        }
    }
    return choices;
}

} // namespace bg
