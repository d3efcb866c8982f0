#include "orders/reading/sentence.h"

#include "map/hex_number.h"
#include "model/lookup.h"
#include "orders/command.h"
#include "orders/order_book.h"
#include "orders/order_text.h"
#include "orders/reading/remarks.h"

#include <algorithm>

namespace bg {
namespace {

using Fit = Directory::Fit;

// "1.", "a)", "[x]"
void skipBullet(Words& words)
{
    while (words.takeMark(u"-(.,/")) {
    }
    Words after = words;
    after.skip();
    const bool isLabel = words.next().key.size() <= (words.next().kind == Token::Kind::Number ? 2 : 1);
    const bool isNumber = words.next().kind == Token::Kind::Number;
    if (isLabel && words.wholeNameLength() == 0
        && (after.takeMark(isNumber ? u".):-" : u".)")
            || (isNumber && after.findName(Fit::Whole, isOwnPiece).length > 0)))
        words = after;
}

bool takeSeparator(Words& words)
{
    return words.takeMark(u",.():-/") || (words.wholeNameLength() == 0 && words.take({Sense::And}));
}

// What one verb makes of the words.
struct Candidate {
    const VerbRule* rule = nullptr;
    Words end;
    bool hasVerb = false;
    std::vector<Order> orders; // one for each piece
    std::optional<Refusal> refusal;

    auto merit() const { return std::tuple(end.position(), !refusal, refusal && hasVerb); }
};

class SentenceReader {
public:
    SentenceReader(Directory& directory, const World& world, const std::optional<PlayerId>& writer)
        : m_directory(directory), m_context{world, writer}
    {
    }

    Sentence read(const QString& text)
    {
        const Words line(m_lines.emplace_back(text, m_directory));
        Words words = line;
        skipBullet(words);
        const NameMatch head = words.findName(Fit::Loose, ofKind(NameKind::Piece));
        m_sentence.startsWithPiece = head.length > 0 && words.next(head.length).key == u':';
        const bool isRead = readAll(words);
        if (isRead && !m_sentence.statements.empty())
            return m_sentence;
        m_sentence.piece =
            m_sentence.statements.empty() ? pieceNamedIn(words) : m_sentence.statements.front().order.piece;
        if (m_sentence.piece || looksLikeOrder(words))
            m_sentence.refusal = whyNot(words);
        m_sentence.statements.clear();
        m_sentence.remarks.clear();
        return m_sentence;
    }

private:
    bool readAll(Words words)
    {
        // A question may stand beside the orders only as a sentence of its own.
        bool isOwnSentence = false;
        bool isAfterStop = true;
        while (!words.atEnd()) {
            if (words.takeMark(u"?")) {
                if (!isOwnSentence)
                    return false;
            } else if (const bool isStop = words.seesMark(u"."); takeSeparator(words)) {
                isAfterStop = isAfterStop || isStop;
            } else if (takeClause(words)) {
                isOwnSentence = isAfterStop = false;
            } else if (m_conflict || !takeRemark(words)) {
                return false;
            } else {
                isOwnSentence = isAfterStop;
            }
        }
        return true;
    }

    std::optional<Candidate> tryRule(const VerbRule& rule, const Words& start)
    {
        Clause clause(m_context, rule, start);
        const auto outcome = attempt([&] { return rule.read(clause); });
        if (outcome && !outcome.value()) {
            const auto progress = [](const Clause& each) { return std::pair(each.words.position(), each.hasVerb()); };
            if (!m_furthest || progress(clause) > progress(*m_furthest))
                m_furthest.emplace(clause);
            const std::optional<int> shorter = clause.lastBreak();
            return shorter ? tryRule(rule, start.upTo(*shorter)) : std::nullopt;
        }
        Candidate candidate{&rule, start, clause.hasVerb()};
        candidate.end.skip(clause.words.position() - start.position());
        const auto all = attempt([&] {
            std::vector orders{*outcome.value()};
            for (size_t chosen = 1; chosen < clause.pieces().size(); ++chosen) {
                Clause again(m_context, rule, start, chosen);
                if (const std::optional<Order> order = rule.read(again))
                    orders.push_back(*order);
            }
            return orders;
        });
        if (all)
            candidate.orders = all.value();
        else
            candidate.refusal = all.refusal();
        return candidate;
    }

    bool takeClause(Words& words)
    {
        // In "to 0602 to talk to the Centaurs", the purpose is an order of its own.
        Words start = words;
        if (Words verb = words; m_context.previous && verb.take({Sense::Purpose}) && verb.sees({Sense::Verb})) {
            const auto isMarch = [](const Meaning& each) { return verbTable()[each.value].takesSeveral; };
            if (std::ranges::any_of(verb.meanings(Sense::Verb), isMarch))
                return false;
            start = verb;
        }
        std::optional<Candidate> best;
        for (const VerbRule& rule : verbTable()) {
            std::optional<Candidate> candidate = tryRule(rule, start);
            if (candidate && (!best || candidate->merit() > best->merit()))
                best = std::move(candidate);
        }
        if (best && best->refusal && !m_failure)
            m_failure = best->refusal;
        if (!best || best->refusal || best->end.position() == words.position())
            return false;
        words.skip(best->end.position() - words.position());
        return accept(*best, words);
    }

    bool accept(Candidate& clause, Words& rest)
    {
        m_failure.reset();
        m_context.pieces.clear();
        for (Order& order : clause.orders) {
            if (order.verb == Verb::Split)
                announce(order, rest);
            const Statement statement{order, !clause.rule->verb, !clause.rule->verb && !clause.hasVerb};
            if (!isRedundant(statement))
                m_sentence.statements.push_back(statement);
            // After a split, a bare "and march to" could mean either army.
            if (order.verb == Verb::Join && order.piece.kind == PieceKind::Army)
                m_context.pieces = {pieceOf(*order.army)};
            else if (order.verb != Verb::Split)
                m_context.pieces.push_back(order.piece);
        }
        m_context.previous = clause.orders.back();
        return !m_conflict;
    }

    void announce(Order& split, Words& rest)
    {
        const std::optional<PlayerId> owner = ownerOf(m_context.world, split.piece);
        split.army = newArmyId(m_context.world, owner, split.newName);
        m_context.split = split;
        if (rest.atEnd() || isArmyNameTaken(m_context.world, owner, split.newName))
            return;
        m_directory.addArmy({.id = *split.army, .name = split.newName, .owner = owner});
        rest = Words(m_lines.emplace_back(m_lines.back().text.mid(rest.next().from), m_directory));
        m_furthest.reset();
    }

    // "March to 0507 and wait there" is a march. Any other two for one piece would need more than one turn.
    bool isRedundant(const Statement& later)
    {
        const auto isMarch = [](const Statement& each) {
            return each.order.verb == Verb::Move || each.order.verb == Verb::Hold;
        };
        for (const Statement& earlier : m_sentence.statements) {
            if (earlier.order.piece != later.order.piece || !isMarch(later))
                continue;
            const bool isUnderWay =
                earlier.order.verb == Verb::Move || earlier.order.verb == Verb::Envoy
                || (earlier.order.verb == Verb::Join && earlier.order.piece.kind == PieceKind::Commander);
            if (later.order.verb == Verb::Hold && (isUnderWay || earlier.isCarryOn == later.isCarryOn)
                && (isUnderWay || isMarch(earlier)))
                return true;
            if (isMarch(earlier) && (later.order.verb == Verb::Move || !earlier.isCarryOn || !later.isCarryOn))
                m_conflict = Refusal(
                    fill(Text::tr("That is two orders for %1, which can follow only one in a turn. Which is meant?"),
                         pieceText(m_context.world, later.order.piece, m_context.writer)));
        }
        return false;
    }

    bool takeRemark(Words& words)
    {
        Words remark = remarkAt(words);
        Words after = remark;
        while (!after.atEnd())
            after.skip();
        const int length = after.position() - words.position();
        if (!isHarmless(remark, m_context.previous, words.next(length).key == u':'))
            return false;
        m_sentence.hasPreamble = m_sentence.hasPreamble || !m_context.previous;
        remark.skipFillers();
        if (!remark.atEnd() && m_context.previous)
            m_sentence.remarks << words.typed(length);
        words.skip(length);
        m_failure.reset();
        return true;
    }

    std::optional<Piece> pieceNamedIn(Words words) const
    {
        const NameMatch head = words.findName(Fit::Loose, isOwnPiece);
        if (head.length > 0 && words.next(head.length).key == u':' && head.candidates.size() == 1
            && words.next().key.size() > 2)
            return head.candidates.front()->piece();
        for (; !words.atEnd(); words.skipTerm()) {
            if (const NameMatch match = words.findName(Fit::Whole, isOwnPiece); match.length > 0)
                return match.candidates.front()->piece();
        }
        return std::nullopt;
    }

    // Though it names no piece rightly: "Sliver Host: hold", "move 0507", or the end of a wrapped line.
    bool looksLikeOrder(const Words& line) const
    {
        if (m_failure || (m_furthest && m_furthest->namesPiece() && m_furthest->hasVerb()))
            return true;
        for (Words words = line; !words.atEnd(); words.skipTerm()) {
            Words rest = words;
            const bool isVerb = rest.take({Sense::Verb});
            const bool isWritten =
                isVerb && writtenVerbs().contains(words.typed(rest.position() - words.position()), Qt::CaseInsensitive);
            const QString before = line.typed(std::max(1, words.position() - line.position()));
            const bool isAfterName = words.position() > line.position()
                                     && !similarNames(before, m_directory.names(isOwnPiece, before)).isEmpty();
            if (m_furthest && m_furthest->namesPiece() && words.position() > line.position() && startsArgument(words))
                return true;
            if (isAfterName
                && (isVerb || words.seesMark(u":") || words.sees({Sense::To})
                    || words.next().kind == Token::Kind::Number))
                return true;
            if (isWritten && (words.next(-1).key == u':' || (words.position() == line.position() && rest.atEnd())))
                return true;
            while (isVerb && rest.take({Sense::To, Sense::At, Sense::Article})) {
            }
            if (isVerb ? startsArgument(rest)
                       : rest.take({Sense::To}) && rest.next().kind == Token::Kind::Number && startsArgument(rest))
                return true;
        }
        return isLooseEnd(line);
    }

    bool startsArgument(Words words) const
    {
        if (words.findName(Fit::Whole, ofKind(NameKind::Place)).length > 0)
            return true;
        const std::optional<QString> number = Words(words).takeHexNumber(m_context.world.map);
        const std::optional<Hex> hex = number ? parseHexNumber(m_context.world.map, *number) : std::nullopt;
        return (hex && m_context.world.map.contains(*hex))
               || (words.takeCount() && words.findName(Fit::Whole, ofKind(NameKind::Troop)).length > 0);
    }

    // Nothing but hexes, troops and the words between them.
    bool isLooseEnd(Words words) const
    {
        bool hasArgument = false;
        for (; !words.atEnd(); words.skipTerm()) {
            hasArgument = hasArgument || startsArgument(words);
            if (words.next().kind == Token::Kind::Word && words.wholeNameLength() == 0
                && !words.sees({Sense::And, Sense::To, Sense::Via, Sense::Into}))
                return false;
        }
        return hasArgument;
    }

    Refusal whyNot(const Words& line) const
    {
        if (const std::optional<Refusal> refusal = m_conflict ? m_conflict : reservationIn(line))
            return *refusal;
        if (m_failure)
            return *m_failure;
        if (m_furthest && !m_furthest->words.atEnd())
            return m_furthest->puzzle();
        return Refusal(m_sentence.piece
                           ? Text::tr("This names a piece but gives it no order. Add one, such as “hold”.")
                           : Text::tr("Write the piece first and then its order, as in “Army name: move 0507”."));
    }

    Directory& m_directory;
    Context m_context;
    std::deque<Line> m_lines; // the line, and what is left of it after each new name
    Sentence m_sentence;
    std::optional<Clause> m_furthest; // the try that got furthest before it stuck
    std::optional<Refusal> m_failure;
    std::optional<Refusal> m_conflict;
};

} // namespace

Sentence readSentence(const QString& text, Directory& directory, const World& world,
                      const std::optional<PlayerId>& writer)
{
    return SentenceReader(directory, world, writer).read(text);
}

Order readMarch(const World& world, const Piece& piece, const QString& typed)
{
    const Directory directory(world, std::nullopt);
    const Line line(orderWording(english()).doing(Verb::Move, typed), directory);
    const Context context{world, std::nullopt, {piece}};
    Clause clause(context, ruleOf(Verb::Move), Words(line));
    const std::optional<Order> order = ruleOf(Verb::Move).read(clause);
    if (!order || !clause.words.atEnd())
        throw clause.puzzle();
    return *order;
}

Hex readPlace(const World& world, const QString& typed)
{
    const Directory directory(world, std::nullopt);
    const Line line(typed, directory);
    const Context context{world};
    Clause clause(context, ruleOf(Verb::Move), Words(line));
    const std::optional<Hex> hex = clause.takePlace({});
    clause.refuseIfObjected();
    if (hex && clause.words.atEnd())
        return *hex;
    if (!line.tokens.empty()
        && std::ranges::all_of(line.tokens, [](const Token& token) { return token.kind != Token::Kind::Word; }))
        return hexOnMap(world.map, typed);
    // Here a start of a name has no likelier meaning.
    const NameMatch match = Words(line).findName(Fit::Loose, ofKind(NameKind::Place));
    if (match.candidates.size() == 1 && match.length == std::ssize(line.tokens))
        return match.candidates.front()->hex;
    refuse(fill(Text::tr("There is no hex or settlement “%1”."), typed.trimmed().left(longestName)) + u' '
           + suggestion(typed, namesIn(world.settlements) + namesIn(world.neutrals)));
}

} // namespace bg
