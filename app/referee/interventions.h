#pragma once

#include "edit/people.h"
#include "referee/proposals.h"
#include "rules/incidents/truth/incidents.h"

namespace bg {

// What the GM does to the story in mid-campaign: sums, events, and players who come and go.

Proposal ledgerProposal(const World& world, const PlayerId& player, const QString& ledger, int change,
                        const QString& reason);
Proposal incidentProposal(const World& world, const Target& target, const Incident& incident,
                          const std::set<PlayerId>& readers = {});
// Who reads the GM's words, by the lines that an event has logged.
QString incidentReadersText(const World& world, const std::vector<Event>& logged);

Proposal admissionProposal(const NewPlayer& player, const Portion& portion);
Proposal changeOfSideProposal(const World& world, const PlayerId& player, const QString& side);
Proposal retirementProposal(const World& world, const PlayerId& player, const std::optional<PlayerId>& heir);

// Those of the map, by name.
QStringList regionsOf(const World& world);

} // namespace bg
