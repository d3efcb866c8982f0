#pragma once

#include "post/envelope/letter.h"

#include <functional>

namespace bg {

// "Cora: hello" and "Royal Army: hold" look alike, so the campaign must say what a name is.
enum class NameRole { Unknown, Sender, Gm, Piece };
using NameRoles = std::function<NameRole(const QString& name)>;

// The messages of a chat as WhatsApp, Discord, Signal or Telegram copy or export it, without the program's own lines.
// Empty if the text is no chat. Refuses too many.
std::vector<Letter> readChat(const QString& text, const NameRoles& roleOf,
                             const QDateTime& now = QDateTime::currentDateTime());

} // namespace bg
