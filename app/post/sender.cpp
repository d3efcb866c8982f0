#include "post/sender.h"

#include "base/names.h"
#include "model/lookup.h"
#include "post/packs/order_form.h"

#include <QRegularExpression>

#include <algorithm>

namespace bg {

Nicknames nicknamesOf(const Session& session)
{
    Nicknames nicknames;
    session.file().access().read([&](Database& database) { nicknames = nicknamesIn(database); });
    return nicknames;
}

Senders::Senders(const World& world, Nicknames nicknames) : m_world(world), m_nicknames(std::move(nicknames))
{
    // Of a player who has since been removed.
    std::erase_if(m_nicknames,
                  [&](const auto& entry) { return entry.second.player && !world.players.find(entry.second.player); });
    for (const Player& player : world.players) {
        m_byAddress[foldNickname(player.email)].push_back(player.id);
        for (const QString& name : std::set{foldName(player.name), foldName(player.person)})
            m_byName[name].push_back(player.id);
    }
    m_byAddress.erase(QString());
    m_byName.erase(QString());
    const QStringList officers{"commander", "diplomat", "HQ", "Feldherr", "commandant", "diplomate"};
    for (const QString& name : namesIn(world.armies) + namesIn(world.settlements) + officers)
        m_pieces.insert(foldName(name));
    m_pieces.erase(QString());
}

std::vector<PlayerId> Senders::playersCalled(const QString& name) const
{
    if (const auto known = m_nicknames.find(foldNickname(name)); known != m_nicknames.end())
        return known->second.player ? std::vector{*known->second.player} : std::vector<PlayerId>();
    if (const auto known = m_byAddress.find(foldNickname(name)); known != m_byAddress.end())
        return known->second;
    if (const auto known = m_byName.find(foldName(name)); known != m_byName.end())
        return known->second;
    // "Cora (Crown)"
    static const QRegularExpression bracketed(R"([(\[]([^()\[\]]+)[)\]]$)");
    const auto known = m_byName.find(foldName(bracketed.match(name).captured(1)));
    return known == m_byName.end() ? std::vector<PlayerId>() : known->second;
}

bool Senders::isOnlooker(const QString& name) const
{
    // An export calls its maker "Me".
    static const QStringList gm{"gm",  "referee", "umpire", "spielleiter", "mj",  "me",
                                "you", "ich",     "du",     "moi",         "vous"};
    return playersCalled(name).empty() && (m_nicknames.contains(foldNickname(name)) || gm.contains(foldName(name)));
}

NameRole Senders::roleOf(const QString& name) const
{
    if (m_nicknames.contains(foldNickname(name)))
        return NameRole::Sender;
    if (m_pieces.contains(foldName(name)))
        return NameRole::Piece;
    if (isOnlooker(name))
        return NameRole::Gm;
    return playersCalled(name).empty() ? NameRole::Unknown : NameRole::Sender;
}

std::vector<Letter> Senders::formsIn(const Letter& letter) const
{
    static const QRegularExpression header(R"(^\s*#\s*(?:from|von|de)\s+(.{1,80})$)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression turnLine(R"(^\s*\p{L}+ \d+\s*$)");
    const QStringList lines = letter.text.split(u'\n');
    Letter blank = letter;
    blank.text.clear();
    std::vector<Letter> forms{blank};
    QString current;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const QString name = header.match(lines[i]).captured(1).trimmed();
        // "# from here on, we march" is a comment.
        if (!name.isEmpty() && !sameName(name, current)
            && (!playersCalled(name).empty() || lines.value(i + 1).contains(turnLine))) {
            if (!current.isEmpty())
                forms.push_back(blank);
            current = name;
            // A form that is headed with nobody's name, or a person's, has that for its sender.
            if (letter.sender.isEmpty() && !senderInHeader(m_world, lines[i]))
                forms.back().sender = name;
        }
        forms.back().text += lines[i] + (i + 1 < lines.size() ? "\n" : "");
    }
    return forms;
}

std::vector<Letter> Senders::partsOf(const Letter& letter) const
{
    std::vector<Letter> messages;
    if (letter.medium == Medium::Text)
        messages = readChat(letter.text, [this](const QString& name) { return roleOf(name); });
    if (messages.empty())
        return formsIn(letter);
    std::vector<Letter> parts;
    for (const Letter& message : messages)
        std::ranges::move(formsIn(message), std::back_inserter(parts));
    return parts;
}

QString Senders::namesOf(const std::vector<PlayerId>& players) const
{
    QStringList names;
    for (const PlayerId& player : players)
        names << nameOf(m_world, player);
    return listText(names);
}

QStringList Senders::signsOfAnother(const Letter& letter, const PlayerId& player) const
{
    const QString name = nameOf(m_world, player);
    const auto others = [&](const QString& sender) {
        const std::vector<PlayerId> players = playersCalled(sender);
        return std::ranges::count(players, player) > 0 ? QString() : namesOf(players);
    };
    QStringList signs;
    if (const QString other = others(letter.sender); !other.isEmpty())
        signs << fill(Text::tr("A text read as from %1 was sent by %2, who plays %3."), name, letter.sender, other);
    if (const QString other = others(letter.forwarder); !other.isEmpty())
        signs << fill(Text::tr("A text read as from %1 was forwarded by %2, who plays %3."), name, letter.forwarder,
                      other);
    if (const std::optional<PlayerId> headed = senderInHeader(m_world, letter.text); headed && headed != player)
        signs << fill(Text::tr("A text read as from %1 is headed as from %2."), name, nameOf(m_world, headed));
    return signs;
}

} // namespace bg
