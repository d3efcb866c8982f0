#pragma once

#include "post/envelope/letter.h"

#include <optional>

// What the head of a mail tells, whether it is the mail's own or as a program has printed it.
namespace bg {

// A mail without its text, from the values of its From and Date.
Letter mailFrom(const QString& from, const QString& date);

// A mail that was saved or copied as text, under a block such as Von, Gesendet, An and Betreff.
std::optional<Letter> readPrintedMail(const QString& text);

// Notes an attachment as unread, unless it cannot hold orders.
void noteUnread(Letter& letter, const QString& fileName);
// A signature, or a part of a pack that was sent back.
bool isNoOrders(const QString& fileName);

} // namespace bg
