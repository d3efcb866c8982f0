#pragma once

#include "model/ids.h"
#include "store/database.h"

// The chat names and further addresses that the GM has told the inbox about. They are kept outside undo.
namespace bg {

struct Nickname {
    QString name;
    std::optional<PlayerId> player; // none: the GM, or an onlooker
};

// By foldNickname.
using Nicknames = std::map<QString, Nickname>;

// Unlike foldName it keeps punctuation and emoji, which may be all that tells two nicknames or addresses apart.
QString foldNickname(const QString& name);

Nicknames nicknamesIn(Database& database);
void replaceNicknames(Database& database, const Nicknames& nicknames);

} // namespace bg
