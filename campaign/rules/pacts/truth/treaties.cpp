#include "rules/pacts/truth/treaties.h"

#include "rules/pacts/events.h"
#include "rules/pacts/pacts.h"

namespace bg {
namespace {

template <class... Args>
void tellBoth(Draft& draft, const Kind<SideRef, SideRef, Args...>& kind, const SideId& first, const SideId& second,
              const std::type_identity_t<Args>&... args)
{
    draft.log(kind(refTo(draft.state, first), refTo(draft.state, second), args...), "X8", {},
              draft.membersOf(first) + draft.membersOf(second));
}

void withdrawOffer(Draft& draft, const SideId& from, const SideId& to)
{
    if (!draft.state.offers.contains(PactOffer::idOf(from, to)))
        return;
    draft.state.offers.erase(PactOffer::idOf(from, to));
    tellBoth(draft, events::pactLapsed, from, to);
}

// Where one offers a truce and the other an alliance, they agree on the truce, and the larger offer stands.
void conclude(Draft& draft, const SideId& first, const SideId& second)
{
    State& state = draft.state;
    const PactOffer* one = state.offers.find(PactOffer::idOf(first, second));
    const PactOffer* another = state.offers.find(PactOffer::idOf(second, first));
    if (!one || !another)
        return;
    const bool isAlliance = one->isAlliance && another->isAlliance;
    state.truces.put({Truce::idOf(first, second), std::min(first, second), std::max(first, second), isAlliance});
    state.offers.eraseIf([&](const PactOffer& offer) {
        return Truce::idOf(offer.from, offer.to) == Truce::idOf(first, second) && offer.isAlliance == isAlliance;
    });
    tellBoth(draft, events::pactMade, first, second, [&] { return pactText(isAlliance); });
}

// Of several players of one side, the most wary has his way.
std::map<std::pair<SideId, SideId>, Terms> wishesOf(const State& state)
{
    std::map<std::pair<SideId, SideId>, std::map<PlayerId, Terms>> lastOrders;
    for (const Order& order : state.orders) {
        const Player* own = state.players.find(order.issuer);
        const Player* other = state.players.find(order.player);
        if (order.verb == Verb::Pact && own && other && own->side != other->side)
            lastOrders[{own->side, other->side}][own->id] = enumNamed<Terms>(order.term).value_or(Terms::End);
    }
    std::map<std::pair<SideId, SideId>, Terms> wishes;
    for (const auto& [sides, byPlayer] : lastOrders) {
        for (const Terms terms : {Terms::Alliance, Terms::Truce, Terms::End}) {
            if (std::ranges::any_of(byPlayer, [&](const auto& each) { return each.second == terms; }))
                wishes[sides] = terms;
        }
    }
    return wishes;
}

} // namespace

void makePacts(Draft& draft)
{
    State& state = draft.state;
    const auto wishes = wishesOf(state);
    for (const auto& [sides, terms] : wishes) {
        const auto& [own, other] = sides;
        Truce* pact = state.truces.find(Truce::idOf(own, other));
        if (terms != Terms::End)
            continue;
        withdrawOffer(draft, own, other);
        withdrawOffer(draft, other, own);
        if (pact && !pact->endsIn) {
            pact->endsIn = draft.turn() + 1;
            tellBoth(draft, events::pactNotice, own, other, draft.turn() + 1);
        }
    }
    for (const auto& [sides, terms] : wishes) {
        const auto& [own, other] = sides;
        if (terms != Terms::End)
            state.offers.put({PactOffer::idOf(own, other), own, other,
                              terms == Terms::Alliance && mayAlly(state, own, other), draft.turn()});
    }
    for (const auto& [sides, terms] : wishes)
        conclude(draft, sides.first, sides.second);
    for (const PactOffer& offer : Records(state.offers)) {
        if (offer.turn == draft.turn())
            tellBoth(draft, events::pactOffered, offer.from, offer.to, [&] { return pactText(offer.isAlliance); });
        else if (lastTurnOf(state, offer) <= draft.turn())
            withdrawOffer(draft, offer.from, offer.to);
    }
    for (const Truce& pact : Records(state.truces)) {
        if (pact.endsIn && *pact.endsIn <= draft.turn()) {
            state.truces.erase(pact.id);
            tellBoth(draft, events::pactEnded, pact.first, pact.second);
        }
    }
}

} // namespace bg
