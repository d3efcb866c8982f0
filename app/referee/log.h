#pragma once

#include "referee/session.h"

class QJsonArray;
class QTextStream;

// The whole log, a turn at a time, so that a long campaign needs no more memory than a short one.
namespace bg {

using TurnReader = std::function<void(const World& known, const std::vector<Event>& events)>;
// The log as it stood at the call. The file is not locked while `read` runs, which may wait on a pager.
void readLog(const Session& session, const std::optional<PlayerId>& viewer, const TurnReader& read);

QJsonArray eventsJson(const World& world, const std::vector<Event>& events);

void writeLogText(const Session& session, const std::optional<PlayerId>& viewer, QTextStream& out);
void writeLogJson(const Session& session, const std::optional<PlayerId>& viewer, QTextStream& out);

} // namespace bg
