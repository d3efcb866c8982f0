#pragma once

#include "referee/commands/invocation.h"

// What `orders` and `inbox` do.
namespace bg {

biggame::Reply runOrders(const Invocation& call);
biggame::Reply runInbox(const Invocation& call);

} // namespace bg
