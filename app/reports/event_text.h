#pragma once

#include "model/event.h"
#include "model/world.h"

// Events are stored as a kind and arguments, and put into words here.
namespace bg {

// Of every topic, the edits, the table and the steps.
std::vector<const MessageKind*> messageKinds();
bool hasWording(const QString& kind);
QString messageText(const World& world, const Message& message, std::optional<Hex> hex = {});

// With the GM's aside, if the view has left it in, and without the rule.
QString eventText(const World& world, const Event& event);

Tone toneOf(const Event& event);
// False for the figures behind the standings chart.
bool isNews(const Event& event);

// "Scouting, Silver Host: D10 shows 6, +1 fast = 7: strength"
QString rollText(const Roll& roll);

// Turn by turn, each event with its rule and rolls.
QString logText(const World& world, const std::vector<Event>& events);

} // namespace bg
