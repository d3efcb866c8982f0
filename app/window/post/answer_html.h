#pragma once

#include "post/inbox.h"

class QPalette;

namespace bg {

// The answers for the GM's eyes. Its links are "copy:N" for the reply to pile N, and "senders:".
QString pilesHtml(const World& world, const std::vector<Pile>& piles, const QPalette& palette);

} // namespace bg
