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
    for (const Side* side : view.rules().pacts.isEnabled ? sidesInOrder(view) : std::vector<const Side*>()) {
        const std::vector<const Player*> members = playersOf(view, side->id);
        for (const Terms terms : allTermsOfPacts) {
            if (!members.empty() && objectionTo(view, own.side, side->id, terms).isEmpty())
                pacts.append(QJsonObject{{"player", members.front()->name},
                                         {"word", termsWord(terms)},
                                         {"label", pactChoiceText(view, own.side, side->id, terms)}});
        }
    }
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
