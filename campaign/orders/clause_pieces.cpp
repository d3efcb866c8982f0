#include "orders/clause.h"

// How a clause finds the pieces that it orders.
namespace bg {

namespace {

using Fit = Directory::Fit;

constexpr size_t mostPiecesInList = 20;

} // namespace

bool Clause::takePieces(Senses links)
{
    if (namesPiece())
        return false;
    const Words start = words;
    const bool isFirst = !m_hasVerb && !m_hasParts;
    // "Silver Host: ..." names a piece, however little of its name that is, and whatever else it could mean.
    const NameMatch head = isFirst ? words.findName(Fit::Loose, ofKind(NameKind::Piece)) : NameMatch();
    const bool isHead = head.length > 0 && words.next(head.length).key == u':' && !words.sees({Sense::Filler});
    std::optional<Piece> piece;
    if (!m_hasParts)
        piece = isHead ? takePiece(true) : takeArticleAndPiece();
    words = piece ? words : start;
    // "I stay with Silver Host" is no order for that army.
    if (!piece && (m_hasParts || isFirst || !words.sees({Sense::With})) && words.take(links))
        piece = takeArticleAndPiece();
    if (!piece)
        words = start;
    if (!piece && !isFirst && takeAddress())
        piece = takeArticleAndPiece();
    if (!piece && !m_hasParts && words.take({Sense::AllArmies})) {
        // "all armies in 0507 hold", but not "toutes les armées en 0507".
        const auto isBeforeVerb = [&] { return takePlace({Sense::At}, Fit::Whole) && words.sees({Sense::Verb}); };
        const bool isPosition = words.sees({Sense::At}) && (!words.sees({Sense::To}) || peek(isBeforeVerb));
        const std::optional<Hex> hex = isPosition ? takePlace({Sense::At}, Fit::Whole) : std::nullopt;
        m_isForAll = true;
        for (const Army& army : world().armies) {
            if (army.owner == m_context.writer && !army.battle && (!hex || army.hex == hex))
                m_pieces.push_back(pieceOf(army.id));
        }
    }
    while (piece && m_pieces.size() < mostPiecesInList) {
        m_pieces.push_back(*piece);
        Words list = words;
        piece.reset();
        const bool hasComma = m_rule.takesSeveral && words.takeMark(u",/");
        if ((m_rule.takesSeveral && words.take({Sense::And})) || hasComma)
            piece = takeArticleAndPiece();
        if (!piece)
            words = list;
    }
    if (!namesPiece())
        words = start;
    return namesPiece();
}

// The comma of "Hold the line, Silver Host!"
bool Clause::takeAddress()
{
    Words name = words;
    const int length = name.takeMark(u",") ? name.findName(Fit::Whole, isOwnMover).length : 0;
    name.skip(length);
    return length > 0 && (name.atEnd() || name.seesMark(u".")) && words.takeMark(u",");
}

std::optional<Piece> Clause::takeArticleAndPiece()
{
    std::optional<Piece> piece = takePiece(false);
    return piece || !words.take({Sense::Article}) ? piece : takePiece(false);
}

std::optional<Piece> Clause::takePiece(bool isSure)
{
    const bool isFirst = !m_hasVerb && !m_hasParts && !namesPiece();
    // "Hold Ashford" is said to an army.
    const auto fits = [&](const Named& named) {
        const bool isPlace = named.pieceKind == PieceKind::Settlement && !isFirst && m_rule.verb == Verb::Hold;
        return named.kind == NameKind::Piece && m_rule.takes(named.pieceKind) && !isPlace;
    };
    noteSought([](const Named& named) {
        return isOwnPiece(named) || (named.kind == NameKind::Piece && named.name.contains(u'/'));
    });
    NameMatch match = words.findName(Fit::Whole, fits);
    // "army Ashford" and "town Ashford"
    if (Words named = words; match.length == 0 && named.take({Sense::Army, Sense::Town})) {
        const PieceKind kind = words.sees({Sense::Army}) ? PieceKind::Army : PieceKind::Settlement;
        match = named.findName(Fit::Whole, [&](const Named& each) { return fits(each) && each.pieceKind == kind; });
        words = match.length > 0 ? named : words;
    }
    // Ashford Levy is not the town, though it cannot recruit.
    if (const NameMatch any = words.findName(Fit::Whole, ofKind(NameKind::Piece)); any.length > match.length) {
        if (!isFirst)
            return std::nullopt;
        match = any;
    }
    if (match.length == 0) {
        if (std::optional<Piece> piece = takePieceByWord())
            return piece;
        match = isSure ? words.findName(Fit::Loose, fits) : looseMatch(words, fits);
        // Nor is the "I" of "I go on Friday" the start of Iron Company; but IC is that army.
        if (!isSure && match.length == 1 && words.next().key.size() < 3
            && (words.next().key.size() < 2
                || match.candidates.front()->name.startsWith(words.next().key, Qt::CaseInsensitive)))
            match = {};
    }
    // "Silver Host's scouts" are not the army.
    const bool isOwnerOfSomething = match.length > 0 && words.next(match.length - 1).key.endsWith("'s")
                                    && !match.candidates.front()->name.endsWith(u's');
    if (Words thing = words; isOwnerOfSomething && m_rule.takesSeveral && m_rule.verb != Verb::Cancel) {
        thing.skip(match.length);
        if (!thing.sees({Sense::Orders}))
            return std::nullopt;
    }
    return match.length > 0 ? std::optional(choose(match)->piece()) : std::nullopt;
}

std::optional<Piece> Clause::takePieceByWord()
{
    const Party side = partyOf(world(), m_context.writer);
    if (m_context.writer && words.take({Sense::Commander}))
        return commanderPiece(*m_context.writer);
    if (side && words.take({Sense::Diplomat}))
        return diplomatPiece(*side);
    if (const std::optional<Order>& split = m_context.split; split && split->army) {
        if (split == m_context.previous && words.take({Sense::NewArmy}))
            return pieceOf(*split->army);
        if (words.take({Sense::TheRest}))
            return split->piece;
    }
    Words battle = words;
    if (!battle.take({Sense::Battle}))
        return std::nullopt;
    battle.take({Sense::NumberSign});
    battle.takeMark(u".");
    const std::optional<int> number = battle.takeCount();
    if (number)
        words = battle;
    return number ? std::optional(battlePiece(*number)) : std::nullopt;
}

// "Silver Host (0203) marches", "Silver Host at Ashford: hold"
bool Clause::takeStartingHex()
{
    if (!namesPiece() || m_hasParts || m_startingHex)
        return false;
    const Words start = words;
    const bool isInBrackets = words.takeMark(u"(");
    if (isInBrackets)
        words.skipFillers();
    const bool isPosition = !words.sees({Sense::To}) && (words.take({Sense::At}) || isInBrackets);
    m_startingHex = isPosition ? takePlace({}, Fit::Whole) : std::nullopt;
    // Anywhere else, "auf 0507" is where it is to go.
    if (!isInBrackets && m_startingHex != hexOf(world(), m_pieces.front()))
        m_startingHex.reset();
    if (!m_startingHex)
        words = start;
    return m_startingHex.has_value();
}

} // namespace bg
