#include "orders/clause.h"

#include "orders/common_checks.h"

#include <algorithm>

namespace bg {
namespace {

using Fit = Directory::Fit;

// Of a word that is neither known nor a name.
bool hasEnding(const Words& words, std::initializer_list<QStringView> endings)
{
    const auto fits = [&](QStringView ending) {
        return words.next().key.size() > ending.size() + 2 && words.next().key.endsWith(ending);
    };
    return !words.isKnownWord() && words.wholeNameLength() == 0 && words.isLowerCase()
           && std::ranges::any_of(endings, fits);
}

bool skipBreak(Words& words)
{
    return words.takeMark(u",:()-/") || words.take({Sense::And});
}

} // namespace

bool isClauseEnd(Words words)
{
    if (words.takeMark(u":"))
        return words.next().kind == Token::Kind::Mark;
    if (words.next().kind == Token::Kind::Mark || words.findName(Fit::Whole, isOwnMover).length > 0)
        return true;
    if (hasEnding(words, {u"ing"}) || words.take({Sense::And, Sense::Reason, Sense::Manner}))
        return true;
    // "with banners flying", "to cut the road"
    return words.take({Sense::Purpose, Sense::With, Sense::For}) && words.next().kind == Token::Kind::Word;
}

Clause::Clause(const Context& context, const VerbRule& rule, Words start, size_t chosen)
    : words(start), m_context(context), m_rule(rule), m_chosen(chosen)
{
}

bool Clause::read(Senses pieceLinks, const std::function<bool()>& takePart)
{
    const auto takeOwnPart = [&] {
        const bool isTaken = takePart();
        m_hasParts = m_hasParts || isTaken;
        m_isAfterBreak = m_isAfterBreak && !isTaken;
        m_isJustAfterVerb = m_isJustAfterVerb && !isTaken;
        return isTaken;
    };
    const auto takeOwnVerb = [&] {
        for (const Meaning& meaning : words.meanings(Sense::Verb)) {
            if (&verbTable()[meaning.value] == &m_rule && words.take({Sense::Verb})) {
                m_language = m_hasVerb ? m_language : meaning.language;
                return m_hasVerb = m_isJustAfterVerb = true;
            }
        }
        return false;
    };
    for (bool hasMoved = true; hasMoved && !words.atEnd();) {
        // A name such as Guard is a part after the verb, and the verb before it.
        hasMoved = m_hasVerb ? takeOwnPart() || takePieces(pieceLinks) || takeOwnVerb()
                             : takePieces(pieceLinks) || takeStartingHex() || takeOwnVerb() || takeOwnPart();
        hasMoved = hasMoved || takeBorrowedVerb() || takeFiller() || takeBreak();
    }
    if (m_isAfterBreak && !words.atEnd() && !words.seesMark(u".?"))
        return false;
    return isClauseEnd(words) && (m_hasParts || !pieces().empty());
}

bool Clause::takeFiller()
{
    const bool isStarted = m_hasVerb || m_hasParts;
    if (!isStarted && namesPiece() && words.take({Sense::Being}))
        return m_isStatement = true;
    if (!isStarted
        && (words.take({Sense::LeadIn}) || ((namesPiece() || m_context.previous) && words.take({Sense::Modal}))))
        return true;
    // "this winter"
    Words ahead = words;
    if (ahead.next().key == "this" || ahead.sees({Sense::At, Sense::For}))
        ahead.skip();
    const std::vector<Meaning> season = ahead.meanings(Sense::Season);
    if (!season.empty() && season.front().value == static_cast<int>(world().campaign.season)) {
        words = ahead;
        return words.take({Sense::Season});
    }
    // "Keep your orders" is no hold.
    if (words.sees({Sense::Orders}) && (m_rule.verb != Verb::Hold || words.next(1).key == u':'))
        return words.take({Sense::Orders});
    if ((!m_context.previous && words.take({Sense::Instead}))
        || ((namesPiece() || m_rule.verb == Verb::Recruit) && words.take({Sense::Fresh})))
        return true;
    if (hasEnding(words, {u"ly", u"ement"})) {
        words.skip();
        return true;
    }
    return words.take({Sense::Filler, Sense::Article, Sense::Army});
}

bool Clause::takeBreak()
{
    const int position = words.position();
    if (!m_hasVerb && !m_hasParts)
        return namesPiece() ? words.takeMark(u",:.()-/") || words.take({Sense::And}) : words.takeMark(u":");
    // "Wait, Silver Host" orders nothing.
    if (!m_hasParts && !namesPiece() && !words.seesMark(u":"))
        return false;
    const bool mayEnd = !words.seesMark(u":");
    if (!skipBreak(words))
        return false;
    while (skipBreak(words)) {
    }
    m_isAfterBreak = mayEnd;
    if (mayEnd)
        m_lastBreak = position;
    return true;
}

void Clause::refuseIfObjected() const
{
    if (m_objection)
        throw Refusal(*m_objection);
}

Order Clause::order() const
{
    refuseIfObjected();
    if (pieces().empty())
        refuse(Text::tr("Which piece is to do that? Write the piece first and then its order, as in “Army name: move "
                        "0507”."));
    const Order order{
        .issuer = m_context.writer, .piece = pieces().at(m_chosen), .verb = m_rule.verb.value_or(Verb::Hold)};
    checkVerb(world().rules(), order);
    if (m_startingHex)
        checkIsAt(world(), order.piece, *m_startingHex);
    return order;
}

Order Clause::orderOfFaction()
{
    if (!m_context.writer)
        refuse(Text::tr("Only a player can give that order."));
    if (!namesPiece())
        assumePiece(factionPiece(*m_context.writer));
    return order();
}

bool Clause::takeWritersName()
{
    const auto isWriter = [](const Named& named) { return named.kind == NameKind::Player && named.remoteness == 0; };
    const int length = m_hasVerb ? 0 : words.findName(Fit::Whole, isWriter).length;
    words.skip(length);
    return length > 0;
}

std::optional<Refusal> Clause::refusalAsOff() const
{
    const QString why = whyOff(world().rules(), m_hasVerb ? m_rule.verb : std::nullopt,
                               namesPiece() ? std::optional(m_pieces.front().kind) : std::nullopt);
    return why.isEmpty() ? std::nullopt : std::optional(Refusal(why, "X2"));
}

void Clause::object(const Refusal& refusal)
{
    if (!m_objection)
        m_objection = refusal;
}

bool Clause::takeBorrowedVerb()
{
    const auto isBorrowed = [&](const Meaning& meaning) {
        return std::ranges::count(m_borrowed, verbTable()[meaning.value].verb) > 0;
    };
    if (std::ranges::none_of(words.meanings(Sense::Verb), isBorrowed))
        return false;
    m_borrowedVerb = words.next().key;
    return words.take({Sense::Verb});
}

} // namespace bg
