#pragma once

#include "post/envelope/letter.h"
#include "referee/commands/invocation.h"

// What `orders` and `inbox` do.
namespace bg {

// An empty player is the GM, for the free neutrals.
biggame::Reply ordersReply(const QString& file, const QString& player, const std::vector<Letter>& letters,
                           const QString& source, bool isCheck);

biggame::Reply runOrders(const Invocation& call);
biggame::Reply runInbox(const Invocation& call);

} // namespace bg
