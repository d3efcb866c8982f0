#pragma once

#include "draft/draft.h"

namespace bg {

// X9: before anything moves.
void handOverGifts(Draft& draft, const World& start);

// For good, and under another name if the heir has an army of that one.
void handOver(Draft& draft, const Army& army, const PlayerId& heir, const QString& rule,
              const std::function<Message(const Army&)>& told);
void handOver(Draft& draft, Settlement& town, const std::optional<PlayerId>& heir);

} // namespace bg
