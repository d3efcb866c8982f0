#include "base/language.h"
#include "post/packs/order_pad/pad_data.h"
#include "rules/ledgers/purse.h"
#include "rules/pacts/pacts.h"
#include "rules/sea/ports.h"

#include <QJsonArray>

namespace bg::pad {

QJsonValue seaData(const PlayerView& view)
{
    if (!view.rules().sea.isEnabled)
        return {};
    QJsonArray ports;
    for (const Settlement& town : view.settlements) {
        if (!portAt(view, town.hex, {}))
            continue;
        const bool isOwn = partyOf(view, town.owner) == partyOf(view, view.viewer);
        ports.append(QJsonObject{{"hex", view.map.indexOf(town.hex)}, {"ships", isOwn ? shippingOf(view, town) : 0}});
    }
    return QJsonObject{{"move", view.rules().sea.move}, {"ports", ports}};
}

QJsonObject dealingsData(const PlayerView& view)
{
    const Player& own = view.players.at(*view.viewer);
    QJsonArray pacts;
    for (const auto& [player, terms, label] : pactChoices(view, own.side))
        pacts.append(QJsonObject{{"player", nameOf(view, player)}, {"word", termsWord(terms)}, {"label", label}});
    QJsonArray ledgers;
    for (const Ledger* ledger : payableLedgers(view.rules()))
        ledgers.append(QJsonObject{{"word", ruleWord(ledger->name)},
                                   {"spare", spareOf(view, own.id, ledger->id).value_or(0)},
                                   {"paysLevies", ledger->id == view.rules().recruitment.paidFrom}});
    QJsonArray payees;
    for (const Player* player : playersInOrder(view)) {
        if (player != &own)
            payees.append(player->name);
    }
    return {{"pacts", pacts}, {"ledgers", ledgers}, {"payees", payees}};
}

} // namespace bg::pad
