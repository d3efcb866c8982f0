#pragma once

#include "model/event.h"
#include "model/world.h"

#include <span>

// A turn's events as a GM would sort them, and the picking out of some.
namespace bg {

// In the order in which they are shown.
enum class LogKind { Battles, News, Conquests, Diplomacy, Hardship, Levies, Sums, Edits, Marches, Orders, Scouting };
constexpr int logKindCount = static_cast<int>(LogKind::Scouting) + 1;

QString logKindText(LogKind kind);

struct LogGroup {
    LogKind kind = LogKind::News;
    std::optional<BattleId> battle; // each has a group of its own
    std::vector<const Event*> events;
};

// Of one turn or one preview. The groups point into `events`.
std::vector<LogGroup> groupedEvents(std::span<const Event> events);

// The field, and what each stand and unit lost.
bool isBattleDetail(const Event& event);

// The player whose piece or deed it is, if the world shows one.
std::optional<PlayerId> playerBehind(const World& world, const Event& event);

struct LogFilter {
    QString words; // all of which must be there
    std::optional<LogKind> kind;
    std::optional<PlayerId> player;
    std::optional<ArmyId> army; // with its orders, and what happened where it came

    bool isEmpty() const { return *this == LogFilter(); }
    bool operator==(const LogFilter&) const = default;
};

// Leaves no empty group.
void applyFilter(std::vector<LogGroup>& groups, const World& world, const LogFilter& filter);

} // namespace bg
