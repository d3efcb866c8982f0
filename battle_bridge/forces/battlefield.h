#pragma once

#include "field/generator.h"
#include "forces/setup.h"

namespace bg {

class Draft;

// An empty board of the setup's size, with the zones of its system.
Field blankField(const FieldRules& rules, const Setup& setup);

// The field that the campaign's dice give that battle, after so many re-rolls.
LaidField rollField(const State& state, const Setup& setup, std::optional<Procedure> procedure, int rerolls);

// Logs how the field came to be.
void logLaying(Draft& draft, const Battle& battle, const LaidField& laid);

// A piece for the GM to add: in a free place, if one is found.
Feature pieceWithRoom(const PieceRules& kind, const Field& field, DiceStream& dice);

// Refuses a field that breaks F1 or F2.
void requireLegal(const Field& field);

} // namespace bg
