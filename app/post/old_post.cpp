#include "post/old_post.h"

#include <algorithm>
#include <set>

namespace bg {

OldPost::OldPost(const Session& session) : m_turn(session.state().campaign.turn)
{
    session.file().access().read([&](Database& database) {
        m_turnStart = startOfTurn(database, m_turn);
        for (const ReceivedText& text : receivedTextsIn(database, {})) {
            if (!text.mark.isEmpty())
                m_readings.emplace(stemOfMark(text.mark), Reading{text.mark, text.turn, text.player});
        }
    });
}

bool OldPost::hasReading(const Letter& letter, const std::function<bool(const Reading&)>& fits) const
{
    const auto [first, last] = m_readings.equal_range(stemOfMark(letter.mark));
    return std::any_of(
        first, last, [&](const auto& entry) { return sameMark(entry.second.mark, letter.mark) && fits(entry.second); });
}

std::vector<bool> OldPost::ofEarlierTurns(const std::vector<Letter>& letters) const
{
    // Most chats give no seconds.
    constexpr int leeway = 60;
    std::vector<bool> areOld(letters.size());
    // In a chat, what stands above a sender's message of an earlier turn is no newer, whether or not it has a date.
    std::set<QString> reachedBack;
    for (size_t i = letters.size(); i-- > 0;) {
        const Letter& letter = letters[i];
        const bool wasReadEarlier = hasReading(letter, [&](const Reading& reading) { return reading.turn < m_turn; });
        const bool isDatedEarlier =
            m_turnStart.isValid() && letter.sent.isValid() && letter.sent.secsTo(m_turnStart) >= leeway;
        const bool isInChat = letter.medium == Medium::Chat && letter.clock.isValid();
        areOld[i] = wasReadEarlier || isDatedEarlier || (isInChat && reachedBack.contains(letter.sender));
        if (wasReadEarlier && isInChat)
            reachedBack.insert(letter.sender);
    }
    return areOld;
}

bool OldPost::wasRead(const Letter& letter, const PlayerId& player) const
{
    return hasReading(letter, [&](const Reading& reading) { return reading.player == player; });
}

} // namespace bg
