#include "model/calendar.h"
#include "orders/order_text.h"
#include "post/packs/report_parts.h"
#include "reports/words.h"
#include "rules/battle/events.h"
#include "rules/command/command.h"
#include "rules/levy/levy.h"
#include "rules/pacts/pacts.h"

#include <algorithm>

// "What must I do, and by when?"
namespace bg {
namespace {

void addBattleDuties(Section& section, const PackView& view, const Player& player)
{
    for (const Battle& battle : view.battles) {
        const auto own = std::ranges::find(battle.participants, player.id, &Participant::player);
        if (std::ranges::count(battle.participants, player.id, &Participant::fighter) > 0)
            section.bullets << fill(Text::tr("Fight battle %1 at %2: %3."), battle.id, placeText(view, battle.hex),
                                    battleText(view, battle));
        else if (own != battle.participants.end())
            section.bullets << fill(Text::tr("%1 fights battle %2 for you."), nameOf(view, own->standIn), battle.id);
        else
            continue;
        if (std::ranges::count(view.sheets, battle.id, &PackView::Sheet::battle) > 0) {
            section.bullets.back() += u' ' + Text::tr("Its sheet is at the end of this report.");
            section.buttons.push_back({fill(Text::tr("Battle %1"), battle.id), sheetAnchor(battle.id)});
        }
    }
    if (isBarred(view, player.id)) {
        section.bullets << (playersOf(view, player.side).size() > 1
                                ? Text::tr(
                                    "Until the result is in, you may neither direct nor advise on the map. You may "
                                    "delegate armies; other orders are kept until then.")
                                : Text::tr("Orders that you send are kept until the result is in."));
        section.rules << "C2";
    }
}

void addArmyDuties(Section& section, const PlayerView& view, const Player& player)
{
    QStringList idle;
    QStringList marching;
    QStringList beyond;
    QStringList lent;
    QStringList adrift;
    QStringList halted;
    for (const Army& army : view.armies) {
        if (army.battle || !army.owner || partyOf(view, army) != player.side || controllerOf(view, army) != player.id)
            continue;
        if (army.owner != player.id)
            lent << army.name;
        else if (army.isHalted)
            halted << army.name;
        else if (army.isAtSea && army.march.empty())
            adrift << army.name;
        else if (!army.isAtSea && !isInRange(view, player.id, army.hex))
            beyond << army.name;
        else if (!army.isAtSea)
            (army.march.empty() ? idle : marching) << army.name;
    }
    const auto tell = [&](const QStringList& armies, const QString& sentence, const QString& rule) {
        if (armies.isEmpty())
            return;
        section.bullets << fill(sentence, listText(armies));
        section.rules << rule;
    };
    if (turnKind(view).isQuarters) {
        tell(idle + marching, Text::tr("In quarters this turn, so any march waits until they end: %1."), "X3");
    } else {
        tell(idle, Text::tr("Standing still unless you give an order: %1."), {});
        tell(marching, Text::tr("Marching on unless you give an order: %1."), {});
    }
    tell(adrift, Text::tr("Lying at sea, and at the mercy of storms, until you say where to land: %1."), "X7");
    tell(halted, Text::tr("Held up, and unable to march this turn: %1."), "X12");
    if (view.rules().couriers.isEnabled())
        tell(beyond, Text::tr("So far from your commander that an order goes by courier: %1."), "X13");
    else
        tell(beyond, Text::tr("Too far from your commander to take an order: %1."), "C1");
    tell(lent, Text::tr("Yours to order while an ally is fighting: %1."), "C3");
}

void addPactDuties(Section& section, const PlayerView& view, const Player& player)
{
    for (const PactOffer& offer : view.offers) {
        const auto offering = playersOf(view, offer.from);
        if (offer.to != player.side || offering.empty())
            continue;
        const Order answer{.verb = Verb::Pact,
                           .player = offering.front()->id,
                           .term = enumName(offer.isAlliance ? Terms::Alliance : Terms::Truce)};
        section.bullets << fill(Text::tr("%1 offers you %2. To accept, write “%3”."), nameOf(view, offer.from),
                                pactText(offer.isAlliance), verbText(view, answer));
        section.rules << "X8";
    }
    for (const Truce& pact : view.truces) {
        if (pact.endsIn)
            section.bullets << fill(Text::tr("Beware: the pact with %1 is over before this turn's marches."),
                                    nameOf(view, pact.first == player.side ? pact.second : pact.first));
    }
}

void addSiegeDuties(Section& section, const PlayerView& view, const Player& player)
{
    for (const Settlement& fort : view.settlements) {
        if (fort.owner == player.id && fort.besieger)
            section.bullets << fill(Text::tr("%1 is besieged by %2, and may fall unless you relieve it."),
                                    placeText(view, fort.hex), nameOf(view, fort.besieger));
    }
}

void addLevyDuties(Section& section, const PlayerView& view, const Player& player)
{
    for (const Settlement& town : view.settlements) {
        if (partyOf(view, town.owner) != player.side || !isLevyDue(view, town) || town.value == 0
            || (town.owner != player.id && controllerOf(view, town) != player.id))
            continue;
        section.bullets << (isLevyOpen(view, town)
                                ? fill(Text::tr("Recruit at %1, for %2."), town.name, levyRoomText(view, town)) + u' '
                                      + repeatedLevyText(view, town)
                                : whyNoLevyText(view, town));
        if (isLevyOpen(view, town) && mayBeBlockaded(view, town))
            section.bullets.back() += u' ' + Text::tr("Enemies seen nearby may stop this levy.");
        section.rules << "R1";
    }
}

} // namespace

bool mayBeBlockaded(const PlayerView& view, const Settlement& town)
{
    const auto isBattleThere = [&](const Event& event) {
        return events::battleWon.is(event.message) && event.hex == town.hex;
    };
    const auto standsThere = [&](const Army& army) {
        return army.hex == town.hex && partyOf(view, army) == partyOf(view, town.owner);
    };
    return town.besieger || seemsBlockaded(view, town) || isBlockaded(view, town, armiesNear(view, town.hex))
           || (std::ranges::any_of(view.events, isBattleThere) && std::ranges::none_of(view.armies, standsThere));
}

void addDuties(Report& report, const PackView& view)
{
    const Player& player = view.players.at(*view.viewer);
    const Campaign& campaign = view.campaign;
    Section section{.heading = Text::tr("What you must do"),
                    .callout = campaign.deadline.isEmpty()
                                   ? fill(Text::tr("Send the GM your orders for turn %1."), campaign.turn)
                                   : fill(Text::tr("Send the GM your orders for turn %1 by %2."), campaign.turn,
                                          deadlineText(campaign)),
                    .buttons = {{Text::tr("Give your orders"), ordersAnchor}},
                    .smallPrint = termsText(view.rules())};
    if (view.commanders.at(player.id).isOut) {
        section.callout = Text::tr("You have no army and no settlement left, and so no orders to give.");
    } else if (campaign.decidedTurn) {
        section.paragraphs << Text::tr("If the GM plays on:") + u' ' + section.callout;
        section.callout = verdictText(view);
    }
    if (!campaign.replyTo.isEmpty())
        section.paragraphs << fill(Text::tr("The GM's address is %1"), campaign.replyTo);
    addBattleDuties(section, view, player);
    addSiegeDuties(section, view, player);
    addPactDuties(section, view, player);
    addArmyDuties(section, view, player);
    addLevyDuties(section, view, player);
    report.add(section);
}

} // namespace bg
