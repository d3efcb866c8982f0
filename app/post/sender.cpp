#include "post/sender.h"

#include "base/names.h"
#include "packs/order_form.h"

namespace bg {

std::optional<PlayerId> senderOf(const Session& session, const Letter& letter)
{
    const State& state = session.state();
    std::vector<PlayerId> byAddress;
    for (const Player& player : state.players) {
        if (!letter.sender.isEmpty() && sameName(player.email, letter.sender))
            byAddress.push_back(player.id);
    }
    if (byAddress.size() == 1)
        return byAddress.front();
    if (std::optional<PlayerId> named = senderInHeader(state, letter.text))
        return named;
    // Only if one player, and no other, could have given most of these orders.
    std::multimap<qsizetype, PlayerId, std::greater<>> fits;
    for (const Player& player : state.players) {
        if (const auto reading = attempt([&] { return readOrders(session.view(player.id), letter.text); }))
            fits.emplace(reading->understood.size(), player.id);
    }
    const bool isClear = !fits.empty() && fits.begin()->first > 0 && fits.count(fits.begin()->first) == 1;
    return isClear ? std::optional(fits.begin()->second) : std::nullopt;
}

} // namespace bg
