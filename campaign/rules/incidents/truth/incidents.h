#pragma once

#include "draft/draft.h"

#include <set>

namespace bg {

// X12. The key is the id of a record, or a region's name.
struct Target {
    Victim victim = Victim::Army;
    QString key;
};

QString nameOf(const World& world, const Target& target);
// Settlements and armies.
QStringList namesStruckBy(const World& world, const Target& target);

// The GM's own. Refuses an effect that would find nothing to act on. If `readers` names any players, they alone are
// told.
void springIncident(Draft& draft, const Target& target, const Incident& incident, const std::set<PlayerId>& readers);

// Ends the halts of this turn, and rolls the tables.
void rollIncidents(Draft& draft);

} // namespace bg
