#include "referee/interventions.h"

#include "base/sorting.h"
#include "reports/steps.h"
#include "rules/incidents/events.h"
#include "rules/ledgers/purse.h"
#include "rules/ledgers/truth/accounts.h"

namespace bg {

Proposal ledgerProposal(const World& world, const PlayerId& player, const QString& ledger, int change,
                        const QString& reason)
{
    const auto rule = [=, why = checkedReason(reason)](Draft& draft) {
        const Player& holder = draft.state.players.at(player);
        const int sum = sumOf(holder, pickLedger(draft.rules().ledgers, ledger).id).value_or(0);
        if (change == 0 || qint64{sum} + change > largestSum)
            refuse(fill(Text::tr("Give a sum other than 0. A ledger holds at most %1."), largestSum), "X11");
        if (sum + change < 0)
            refuse(fill(Text::tr("%1 has only %2, and a ledger never goes below 0."), holder.name,
                        sumText(draft.rules(), ledger, sum)),
                   "X11");
        enterSum(draft, player, ledger, change, [&] { return why; });
    };
    return {events::ledgerStep(refTo(world, player)), rule};
}

Proposal incidentProposal(const World& world, const Target& target, const Incident& incident,
                          const std::set<PlayerId>& readers)
{
    return {events::incidentStep(nameOf(world, target)),
            [=](Draft& draft) { springIncident(draft, target, incident, readers); }};
}

QString incidentReadersText(const World& world, const std::vector<Event>& logged)
{
    Audience told;
    for (const Event& event : logged) {
        if (events::incidentOfArmy.read(event.message) || events::incidentOfPlace.read(event.message)
            || events::incidentNews.read(event.message))
            told = told + event.audience;
    }
    QStringList names;
    for (const Player* player : playersInOrder(world)) {
        if (std::ranges::count(told.players, player->id) > 0)
            names << player->name;
    }
    if (told.isEveryone)
        return Text::tr("Your words go into the news.");
    return names.isEmpty() ? Text::tr("No player reads your words.")
                           : fill(Text::tr("Your words go to: %1."), names.join(", "));
}

Proposal admissionProposal(const NewPlayer& player, const Portion& portion)
{
    return {events::peopleStep(player.name.simplified()), [=](Draft& draft) { admitPlayer(draft, player, portion); }};
}

Proposal changeOfSideProposal(const World& world, const PlayerId& player, const QString& side)
{
    return {events::peopleStep(nameOf(world, player)), [=](Draft& draft) { changeSide(draft, player, side); }};
}

Proposal retirementProposal(const World& world, const PlayerId& player, const std::optional<PlayerId>& heir)
{
    return {events::peopleStep(nameOf(world, player)), [=](Draft& draft) { retirePlayer(draft, player, heir); }};
}

QStringList regionsOf(const World& world)
{
    QStringList names = world.map.regionNames().mid(1);
    sortStably(names, nameBefore);
    return names;
}

} // namespace bg
