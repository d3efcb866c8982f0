#include "post/inbox.h"

#include "base/language.h"
#include "post/old_post.h"
#include "post/order_taker.h"
#include "post/packs/order_form.h"
#include "referee/loose_ends.h"
#include "referee/reading_reply.h"

#include <algorithm>
#include <set>

namespace bg {
namespace {

// Before anything is stored.
void checkSize(const Letter& letter)
{
    const QString what =
        letter.sender.isEmpty() ? Text::tr("The text") : fill(Text::tr("The text from %1"), letter.sender);
    if (letter.text.size() > largestOrderText)
        refuse(fill(Text::tr("%1 is larger than the limit of %2 KiB."), what, largestOrderText / 1024));
    if (letter.text.count(u'\n') >= mostOrderLines)
        refuse(fill(Text::tr("%1 has more than the limit of %2 lines."), what, mostOrderLines));
}

std::vector<LooseEnd> looseEndsOf(const Letter& letter, const std::optional<PlayerId>& player, const QStringList& signs,
                                  int turn)
{
    std::vector<LooseEnd> ends;
    for (const QString& name : letter.unread)
        ends.push_back(
            {.turn = turn, .kind = LooseEndKind::Unread, .player = player, .sender = letter.sender, .text = name});
    for (const QString& sign : signs)
        ends.push_back({.turn = turn, .kind = LooseEndKind::OtherSender, .player = player, .reason = sign});
    return ends;
}

std::vector<Order> ordersFor(const Piece& piece, const OrderReading& reading)
{
    std::vector<Order> orders;
    std::ranges::copy_if(reading.orders, std::back_inserter(orders),
                         [&](const Order& order) { return order.piece == piece; });
    return orders;
}

// A later text replaces a piece's orders, which somebody who sends one order at a time may not expect.
void warnOfReplaced(Pile& pile)
{
    const auto last = std::ranges::find(pile.answers.rbegin(), pile.answers.rend(), false, &LetterReading::isChatter);
    for (OrderReading LetterReading::*const which : {&LetterReading::reading, &LetterReading::forGm}) {
        std::set<Piece> orderedLater;
        for (auto answer = last; answer != pile.answers.rend(); ++answer) {
            OrderReading& reading = (*answer).*which;
            const InLanguage language(reading.language);
            std::set<Piece> ordered;
            for (LineReply& line : reading.lines) {
                if (!ordersItsPiece(line))
                    continue;
                // "Keep going" replaces nothing, and a delegation is done at once.
                if (const std::vector<Order> given = ordersFor(*line.piece, reading);
                    orderedLater.contains(*line.piece) && !given.empty()
                    && given != ordersFor(*line.piece, (*last).*which))
                    line.warnings = QStringList{Text::tr("A later message takes its place.")};
                ordered.insert(*line.piece);
            }
            orderedLater.merge(ordered);
        }
    }
}

// Of a chat, leaves only that player's messages: those under the player's name, or failing that under no known name.
// Returns what the GM must know.
QStringList keepOwnWords(Letter& letter, const PlayerId& player, const Senders& senders, const World& world)
{
    const std::vector<Letter> parts = senders.partsOf(letter);
    const auto isTimed = [](const Letter& part) { return part.medium == Medium::Chat && part.clock.isValid(); };
    const auto isOwn = [&](const Letter& part) {
        return part.medium == Medium::Chat && std::ranges::count(senders.playersCalled(part.sender), player) > 0;
    };
    const auto isStrange = [&](const Letter& part) {
        return isTimed(part) && senders.playersCalled(part.sender).empty() && !senders.isOnlooker(part.sender);
    };
    const bool hasOwn = std::ranges::any_of(parts, isOwn);
    const bool hasStrange = std::ranges::any_of(parts, isStrange);
    const auto isKept = [&](const Letter& part) { return hasOwn ? isOwn(part) : !hasStrange || isStrange(part); };
    QStringList others;
    for (const Letter& part : parts) {
        if (!isKept(part) && !part.sender.isEmpty())
            others << part.sender;
    }
    others.removeDuplicates();
    QStringList signs;
    QStringList texts;
    QStringList names;
    for (const Letter& part : parts) {
        if (!others.isEmpty() && !isKept(part))
            continue;
        signs += senders.signsOfAnother(part, player);
        texts << part.text;
        names << (hasOwn ? nameOf(world, player) : part.sender);
        if (part.medium == Medium::Chat)
            letter.unread += part.unread;
    }
    names.removeDuplicates();
    signs.removeDuplicates();
    if (!others.isEmpty() || std::ranges::any_of(parts, isTimed))
        letter.text = texts.join(u'\n');
    if (!others.isEmpty())
        signs << fill(Text::tr("Only the messages of %1 were read from a chat that also has some from: %2."),
                      listText(names), listText(others));
    return signs;
}

Nicknames nicknamesAfter(const Session& session, const InboxOptions& options)
{
    Nicknames nicknames = nicknamesOf(session);
    for (const QString& name : options.forgotten) {
        if (nicknames.erase(foldNickname(name)) == 0)
            refuse(fill(Text::tr("No sender called %1 is remembered."), name));
    }
    for (const auto& [folded, nickname] : options.nicknames)
        nicknames[folded] = nickname;
    return nicknames;
}

class Sorter {
public:
    Sorter(Session& session, const InboxOptions& options)
        : m_session(session), m_options(options), m_world(session.view({})),
          m_nicknames(nicknamesAfter(session, options)), m_senders(m_world, m_nicknames), m_old(session),
          m_taker(session, options.isCheck)
    {
        for (const Player& player : m_world.players)
            m_players.push_back(player.id);
        for (const LooseEnd& end : looseEnds(session)) {
            if (end.kind == LooseEndKind::UnknownSender && end.turn == m_world.campaign.turn)
                m_strangersWaiting.insert(foldNickname(end.sender));
        }
    }

    std::vector<Pile> sort(const std::vector<Letter>& given)
    {
        std::vector<Letter> letters;
        for (const Letter& letter : given)
            std::ranges::move(m_senders.partsOf(letter), std::back_inserter(letters));
        std::ranges::for_each(letters, checkSize);
        markLetters(letters);
        addWaiting(letters);
        const std::vector<bool> areOld = m_old.ofEarlierTurns(letters);
        for (size_t i = 0; i < letters.size(); ++i)
            sortOne(letters[i], areOld[i] && !m_options.readsOld);
        std::ranges::for_each(m_piles, warnOfReplaced);
        if (!m_options.isCheck
            && !(m_looseEnds.isEmpty() && m_options.nicknames.empty() && m_options.forgotten.isEmpty()))
            writeBesideHistory(m_session, [&](Database& database) {
                changeLooseEnds(database, m_looseEnds);
                replaceNicknames(database, m_nicknames);
            });
        return m_piles;
    }

private:
    // The messages of those who were unknown until now.
    void addWaiting(std::vector<Letter>& letters)
    {
        std::vector<Letter> waiting;
        for (const LooseEnd& end : m_options.nicknames.empty() ? std::vector<LooseEnd>() : looseEnds(m_session)) {
            if (end.kind != LooseEndKind::UnknownSender || !m_options.nicknames.contains(foldNickname(end.sender)))
                continue;
            m_looseEnds.dismissed.push_back(end.id);
            const auto isGivenAgain = [&](const Letter& letter) {
                return letter.sender == end.sender && letter.text == end.text;
            };
            if (end.turn == m_world.campaign.turn && std::ranges::none_of(letters, isGivenAgain))
                waiting.push_back({.sender = end.sender, .text = end.text, .mark = end.mark});
        }
        letters.insert(letters.begin(), waiting.begin(), waiting.end());
    }

    std::optional<PlayerId> senderOf(const Letter& letter)
    {
        const std::vector<PlayerId> called = m_senders.playersCalled(letter.sender);
        if (called.size() == 1)
            return called.front();
        const std::optional<PlayerId> headed = senderInHeader(m_world, letter.text);
        if (!called.empty())
            return headed && std::ranges::count(called, *headed) > 0 ? headed : m_taker.likeliest(called, letter.text);
        // In a chat, anybody may repeat another's orders, and the GM posts the forms.
        if (m_senders.isOnlooker(letter.sender) || (letter.medium != Medium::Mail && !letter.sender.isEmpty()))
            return std::nullopt;
        if (headed)
            return headed;
        if (const std::vector<PlayerId> named = m_senders.playersCalled(letter.displayName); named.size() == 1)
            return named.front();
        const std::optional<PlayerId> likeliest = m_taker.likeliest(m_players, letter.text);
        return likeliest && isFromStrangeAddress(letter, *likeliest) ? std::nullopt : likeliest;
    }

    bool isFromStrangeAddress(const Letter& letter, const PlayerId& player) const
    {
        return letter.sender.contains(u'@') && !m_world.players.at(player).email.isEmpty()
               && m_senders.playersCalled(letter.sender).empty();
    }

    Pile& pileOf(const std::optional<PlayerId>& player, const QString& sender)
    {
        const auto [place, isNew] =
            m_places.try_emplace({player, player ? QString() : foldNickname(sender)}, m_piles.size());
        if (isNew)
            m_piles.push_back({player, sender});
        return m_piles[place->second];
    }

    void sortOne(const Letter& letter, bool isOld)
    {
        const std::optional<PlayerId> player = senderOf(letter);
        Pile& pile = pileOf(player, letter.sender);
        // After a new message, those below it are read again, so that the last word stays the last.
        if (isOld || (player && !m_options.readsOld && m_old.wasRead(letter, *player) && !m_hasNews.contains(*player)))
            ++pile.oldMessages;
        else if (player)
            take(letter, *player, pile);
        else if (!m_senders.isOnlooker(letter.sender))
            keepUnknown(letter, pile);
    }

    void take(const Letter& letter, const PlayerId& player, Pile& pile)
    {
        QStringList signs = m_senders.signsOfAnother(letter, player);
        if (isFromStrangeAddress(letter, player))
            signs << fill(Text::tr("A text read as from %1 was sent by %2, which is not that player's address."),
                          nameOf(m_world, player), letter.sender);
        pile.answers.push_back(m_taker.take(player, letter, looseEndsOf(letter, player, signs, m_world.campaign.turn)));
        if (pile.answers.back().isChatter)
            return;
        pile.warnings += signs;
        pile.warnings.removeDuplicates();
        if (letter.medium == Medium::Chat)
            m_hasNews.insert(player);
    }

    void keepUnknown(const Letter& letter, Pile& pile)
    {
        // "Scratch that" matters only after an order.
        const bool hasOrdered = m_strangersWaiting.contains(foldNickname(letter.sender));
        const auto looksLikeOrder = [&](const LineReply& line) {
            return line.status == LineStatus::Understood
                   || (line.status == LineStatus::Refused && (hasOrdered || line.piece || line.text.contains(u':')));
        };
        const auto couldOrder = [&](const PlayerId& player) {
            return !m_taker.isSmallTalk(player, letter.text)
                   && std::ranges::any_of(m_taker.read(player, letter.text).lines, looksLikeOrder);
        };
        // Small talk, the GM's words above a forwarded mail, or a mail on another matter.
        const bool isChatter =
            letter.medium != Medium::Text && letter.unread.isEmpty() && std::ranges::none_of(m_players, couldOrder);
        pile.answers.push_back({.letter = letter, .isChatter = isChatter});
        if (isChatter)
            return;
        pile.isUnknown = true;
        m_strangersWaiting.insert(foldNickname(letter.sender));
        if (!pile.guess)
            pile.guess = m_taker.likeliest(m_players, letter.text);
        const int turn = m_world.campaign.turn;
        std::ranges::move(looseEndsOf(letter, {}, {}, turn), std::back_inserter(m_looseEnds.added));
        if (!letter.text.trimmed().isEmpty())
            m_looseEnds.added.push_back({.turn = turn,
                                         .kind = LooseEndKind::UnknownSender,
                                         .sender = letter.sender,
                                         .text = letter.text,
                                         .mark = letter.mark});
    }

    Session& m_session;
    const InboxOptions& m_options;
    const PlayerView m_world;
    const Nicknames m_nicknames;
    const Senders m_senders;
    const OldPost m_old;
    OrderTaker m_taker;
    std::vector<PlayerId> m_players;
    std::vector<Pile> m_piles;
    std::map<std::pair<std::optional<PlayerId>, QString>, size_t> m_places;
    std::set<PlayerId> m_hasNews;
    std::set<QString> m_strangersWaiting; // by foldNickname
    LooseEndChanges m_looseEnds;
};

} // namespace

std::vector<Pile> readPost(Session& session, const std::vector<Letter>& letters, const InboxOptions& options)
{
    session.refresh();
    return Sorter(session, options).sort(letters);
}

Pile readPostOf(Session& session, const std::optional<PlayerId>& player, const std::vector<Letter>& given, bool isCheck)
{
    session.refresh();
    std::vector<Letter> letters = given;
    std::ranges::for_each(letters, checkSize);
    markLetters(letters);
    const PlayerView world = session.view({});
    const Senders senders(world, nicknamesOf(session));
    OrderTaker taker(session, isCheck);
    Pile pile{player};
    for (Letter& letter : letters) {
        const QStringList signs = player ? keepOwnWords(letter, *player, senders, world) : QStringList();
        pile.answers.push_back(taker.take(player, letter, looseEndsOf(letter, player, signs, world.campaign.turn)));
        pile.warnings += signs;
    }
    pile.warnings.removeDuplicates();
    warnOfReplaced(pile);
    return pile;
}

} // namespace bg
