#include "orders/clause.h"

#include "base/names.h"
#include "map/hex_number.h"
#include "orders/common_checks.h"
#include "orders/order_text.h"

#include <algorithm>

namespace bg {
namespace {

using Fit = Directory::Fit;

constexpr int mostWordsBeforeName = 4;
constexpr size_t mostPiecesInList = 20;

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

// A start of a name counts only where no likelier meaning exists: "north" is not Northsound.
NameMatch looseMatch(const Words& words, const NameFilter& accepts)
{
    const NameMatch match = words.findName(Fit::Loose, accepts);
    if (match.length == 0 || (match.length == 1 && words.next().kind == Token::Kind::Number))
        return {};
    const bool isPlace = match.candidates.front()->kind == NameKind::Place;
    const bool isCapitalised = words.position() > 0 && !words.isLowerCase() && words.next().key.size() > 2;
    const bool mayBeName = isCapitalised
                               ? words.sees({Sense::Terrain, Sense::Count}) || (!isPlace && words.sees({Sense::Filler}))
                               : !isPlace && words.sees({Sense::Terrain, Sense::Turn});
    const bool isWord = match.length == 1 && words.isKnownWord() && !mayBeName;
    return isWord || (isPlace && words.wholeNameLength() >= match.length) ? NameMatch() : match;
}

QStringList namesNear(const Words& words, const NameFilter& accepts, int fewestWords = 1)
{
    constexpr int mostWordsTried = 4;
    for (int length = mostWordsTried; length >= fewestWords; --length) {
        const QString typed = words.typed(length);
        if (QStringList near = similarNames(typed, words.directory().names(accepts, typed)); !near.isEmpty())
            return near;
    }
    return {};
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
    checkVerb(order);
    if (m_startingHex)
        checkIsAt(world(), order.piece, *m_startingHex);
    return order;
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

// The nearest to the writer, and of those the one that is spelt as typed.
const Named* Clause::choose(const NameMatch& match)
{
    const QString typed = words.typed(match.length);
    m_cutShort.reset();
    if (words.wholeNameLength() < match.length)
        m_cutShort = {words, match.candidates.front()->kind};
    words.skip(match.length);
    const auto rank = [&](const Named* named) {
        const bool isUnformed =
            named->kind == NameKind::Piece && !hexOf(world(), named->piece()) && named->pieceKind == PieceKind::Army;
        return std::tuple(named->remoteness, !sameName(named->name, typed), isUnformed && sameName(named->name, typed));
    };
    const Named* best = *std::ranges::min_element(match.candidates, {}, rank);
    QStringList rivals;
    for (const Named* other : match.candidates) {
        const bool isSame = other->key == best->key || (other->kind == NameKind::Place && other->hex == best->hex);
        if (rank(other) != rank(best) || (isSame && other != best))
            continue;
        // A neutral's home gives way to a settlement of its name.
        if (other != best && other->kind == NameKind::Place && sameName(other->name, best->name))
            continue;
        rivals << (other->kind == NameKind::Piece ? pieceText(world(), other->piece(), m_context.writer) : other->name);
    }
    rivals.removeDuplicates();
    if (rivals.size() > 1)
        object(Refusal(
            fill(Text::tr("“%1” could mean %2. Write the name in full."), typed, rivals.join(Text::tr(" or ")))));
    return best;
}

const Named* Clause::takeName(const NameFilter& accepts, Senses links, Fit fit)
{
    const Words start = words;
    int passed = 0;
    do {
        noteSought(accepts);
        NameMatch match = words.findName(Fit::Whole, accepts);
        if (match.length == 0 && fit == Fit::Loose)
            match = looseMatch(words, accepts);
        if (match.length > 0)
            return choose(match);
    } while (++passed <= mostWordsBeforeName && (words.take(links) || words.take({Sense::Article})));
    words = start;
    return nullptr;
}

const Named* Clause::takeArmy(Senses links, Fit fit)
{
    const std::optional<PlayerId> owner = pieces().empty() ? m_context.writer : ownerOf(world(), pieces().front());
    return takeName(
        [&world = world(), owner](const Named& named) {
            const bool isArmy = named.kind == NameKind::Piece && named.pieceKind == PieceKind::Army;
            const Army* army = isArmy ? world.armies.find(ArmyId{named.key}) : nullptr;
            return isArmy && (army ? army->owner == owner : named.remoteness == 0);
        },
        links, fit);
}

std::optional<Hex> Clause::takeHex()
{
    const std::optional<QString> number = words.takeHexNumber(world().map);
    if (!number)
        return std::nullopt;
    const auto hex = attempt([&] { return hexOnMap(world().map, *number); });
    if (!hex)
        object(hex.refusal());
    return hex ? hex.value() : Hex();
}

// A number is its hex, even if some settlement has it for a name.
std::optional<Hex> Clause::takeOnePlace(Fit fit)
{
    const Words start = words;
    const int nameLength = words.findName(Fit::Whole, ofKind(NameKind::Place)).length;
    if (Words number = words; number.takeHexNumber(world().map) && number.position() - start.position() >= nameLength)
        return takeHex();
    if (nameLength == 0 && words.sees({Sense::Article}))
        return std::nullopt;
    const Named* named = takeName(ofKind(NameKind::Place), {}, fit);
    return named ? std::optional(named->hex) : std::nullopt;
}

// "Ashford (0203)", "0203 Ashford", "Ashford at 0203"
void Clause::takeRestatement(const Words& first, Hex hex)
{
    const Words end = words;
    const bool isInBrackets = words.takeMark(u"(");
    words.take({Sense::At});
    words.take({Sense::Hexes});
    const bool isOtherForm = (words.next().kind == Token::Kind::Number) != (first.next().kind == Token::Kind::Number);
    const bool isBare = words.position() == end.position();
    const std::optional<Hex> again = isInBrackets || isOtherForm ? takeOnePlace(Fit::Whole) : std::nullopt;
    if (!again || (isInBrackets && !words.takeMark(u")")) || (isBare && again != hex))
        words = end;
    else if (again != hex)
        object(Refusal(fill(Text::tr("“%1” names two different hexes. Keep one of them."), words.typedSince(first))));
}

std::optional<Hex> Clause::takePlace(Senses links, Fit fit)
{
    const Words start = words;
    for (int passed = 0; passed <= mostWordsBeforeName; ++passed) {
        const Words first = words;
        if (const std::optional<Hex> hex = takeOnePlace(fit)) {
            takeRestatement(first, *hex);
            return hex;
        }
        if (words.take({Sense::Town}))
            words.take({Sense::Of});
        else if (words.take(links))
            words.takeMark(u":(");
        else if (!words.take({Sense::Article, Sense::Hexes, Sense::Enemy}))
            break;
    }
    words = start;
    return std::nullopt;
}

void Clause::noteSought(const NameFilter& accepts)
{
    constexpr size_t mostKept = 64;
    if (m_sought.size() == mostKept)
        m_sought.erase(m_sought.begin(), m_sought.begin() + mostKept / 2);
    m_sought.emplace_back(words.position(), accepts);
}

Refusal Clause::puzzle() const
{
    // "to the" is not what is amiss in "to the Blakc Tower".
    Words amiss = words;
    while (amiss.take(
               {Sense::To, Sense::At, Sense::Via, Sense::From, Sense::With, Sense::Into, Sense::For, Sense::Article})
           || amiss.takeCount()) {
    }
    if (amiss.next().kind == Token::Kind::Mark)
        amiss = words;
    QStringList near;
    for (const auto& [position, accepts] : m_sought) {
        if (near.isEmpty() && amiss.wholeNameLength() == 0 && position >= words.position()
            && position <= amiss.position())
            near = namesNear(amiss, accepts);
    }
    // "Green Compnay" is stuck after Green.
    if (near.isEmpty() && m_cutShort && !words.isKnownWord() && words.position() <= m_cutShort->first.position() + 2)
        near = namesNear(m_cutShort->first, ofKind(m_cutShort->second), 2);
    if (near.isEmpty() && !m_hasVerb && !amiss.isKnownWord())
        near = similarNames(amiss.typed(), writtenVerbs());
    const QString puzzle = fill(Text::tr("“%1” is not understood here."), amiss.typed().left(longestName)) + u' ';
    if (!near.isEmpty())
        return Refusal(puzzle + fill(Text::tr("Did you mean %1?"), near.join(Text::tr(" or "))));
    if (m_hasVerb && m_rule.verb)
        return Refusal(puzzle + fill(Text::tr("Write it as in “%1”."), m_rule.help().front().form));
    if (namesPiece())
        return Refusal(puzzle + ordersOfPiece(m_pieces.front().kind));
    return Refusal(puzzle + Text::tr("Write the piece first and then its order, as in “Army name: move 0507”."));
}

} // namespace bg
