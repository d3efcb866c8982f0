#pragma once

#include "post/envelope/letter.h"

namespace bg {

constexpr int deepestMimePart = 12;

// A mailbox gives each of its mails in order, and a mail first those that are attached to it and then itself. Anything
// else is one plain text. Refuses what is none of these.
std::vector<Letter> readLetters(const QByteArray& bytes, const QString& source);

} // namespace bg
