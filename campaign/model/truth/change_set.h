#pragma once

#include "model/event.h"
#include "model/truth/state.h"

namespace bg {

// One record before and after. An empty object is no record.
struct RecordChange {
    QString table;
    QJsonObject before;
    QJsonObject after;

    bool operator==(const RecordChange&) const = default;
};
using Changes = std::vector<RecordChange>;

// One step of the campaign, as data. Not yet committed, it is a preview.
struct ChangeSet {
    Message title;
    int turn = 0;
    Changes changes;
    std::vector<Event> events;

    bool operator==(const ChangeSet&) const = default;
};

Changes changesBetween(const State& before, const State& after);
Changes inverted(Changes changes);
void applyChanges(State& state, const Changes& changes);

} // namespace bg
