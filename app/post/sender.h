#pragma once

#include "post/envelope/chat.h"
#include "post/envelope/mail_reader.h"
#include "referee/session.h"
#include "store/nickname.h"

#include <set>

namespace bg {

Nicknames nicknamesOf(const Session& session);

// Who is who. It is a convenience, and proves nothing.
class Senders {
public:
    Senders(const World& world, Nicknames nicknames);

    // A chat's messages, or the forms of several players, one by one. Else the letter itself.
    std::vector<Letter> partsOf(const Letter& letter) const;

    // Those with that nickname, address, name or person. One person may play several.
    std::vector<PlayerId> playersCalled(const QString& name) const;
    // The GM, or somebody who does not play.
    bool isOnlooker(const QString& name) const;

    // For the GM: why a letter that is read as that player's may be somebody else's.
    QStringList signsOfAnother(const Letter& letter, const PlayerId& player) const;

private:
    NameRole roleOf(const QString& name) const;
    std::vector<Letter> formsIn(const Letter& letter) const;
    QString namesOf(const std::vector<PlayerId>& players) const;

    const World& m_world;
    Nicknames m_nicknames;
    // By foldNickname, and by foldName.
    std::map<QString, std::vector<PlayerId>> m_byAddress;
    std::map<QString, std::vector<PlayerId>> m_byName;
    std::set<QString> m_pieces;
};

} // namespace bg
