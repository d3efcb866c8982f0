#pragma once

#include "packs/mail.h"
#include "referee/session.h"

namespace bg {

// By the address, else by the order form's first line, else by whose pieces it names.
std::optional<PlayerId> senderOf(const Session& session, const Letter& letter);

} // namespace bg
