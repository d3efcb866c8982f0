#include "orders/sentence.h"

#include "map/hex_number.h"
#include "model/lookup.h"
#include "orders/order_text.h"
#include "orders/remarks.h"
#include "orders/resemblance.h"

#include <QRegularExpression>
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
    const bool isLabel = words.next().key.size() <= (words.next().kind == Token::Kind::Number ? 3 : 1);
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

// What stands before the line's colon.
QString headOf(const Words& line)
{
    Words colon = line;
    while (colon.next().kind != Token::Kind::Mark)
        colon.skip();
    return colon.seesMark(u":") ? colon.typedSince(line).left(longestName) : QString();
}

// "No changes this turn, thanks."
bool saysNoChange(Words words)
{
    bool isSaid = false;
    while (!words.atEnd()) {
        if (words.take({Sense::NoChange}))
            isSaid = true;
        else if (!words.takeMark(u",.:-") && !words.take({Sense::Filler, Sense::Article, Sense::Orders, Sense::Being}))
            return false;
    }
    return isSaid;
}

enum class Relation { Adds, Repeats, Conflicts };

// Of two on one line. "March to 0507 and wait there" is a march; two marches would need more than one turn.
Relation relationOf(const Statement& earlier, const Statement& later)
{
    const Verb first = earlier.order.verb;
    const Verb second = later.order.verb;
    if (earlier.order.piece != later.order.piece || !usesMove(second))
        return Relation::Adds;
    const bool isUnderWay = first == Verb::Move || first == Verb::Sail || first == Verb::Support || first == Verb::Envoy
                            || (first == Verb::Join && earlier.order.piece.kind == PieceKind::Commander);
    if (second == Verb::Hold && (isUnderWay || (first == Verb::Hold && earlier.isCarryOn == later.isCarryOn)))
        return Relation::Repeats;
    // "Hold and support" is a support.
    if (first == Verb::Hold && second == Verb::Support)
        return Relation::Adds;
    return usesMove(first) ? Relation::Conflicts : Relation::Adds;
}

// What one verb makes of the words.
struct Candidate {
    const VerbRule* rule = nullptr;
    Words end;
    bool hasVerb = false;
    bool isForAll = false;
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
        if (saysNoChange(words))
            return read("all armies carry on");
        const NameMatch head = words.findName(Fit::Loose, ofKind(NameKind::Piece));
        // Unless those are a piece's initials.
        static const QRegularExpression postscript(R"(\AP\.?S\b[.:]*\s+)", QRegularExpression::CaseInsensitiveOption);
        if (const QRegularExpressionMatch mark = postscript.match(text);
            mark.hasMatch() && (text[1] == u'.' ? words.wholeNameLength() : head.length) == 0)
            return read(text.mid(mark.capturedEnd()));
        m_sentence.startsWithPiece = head.length > 0 && words.next(head.length).key == u':';
        const bool isRead = readAll(words);
        if (isRead && !m_sentence.statements.empty())
            return m_sentence;
        m_sentence.piece =
            m_sentence.statements.empty() ? pieceNamedIn(words) : m_sentence.statements.front().order.piece;
        if (m_sentence.piece || m_failure || (m_furthest && m_furthest->namesPiece() && m_furthest->hasVerb())
            || looksLikeOrder(words, m_context.world.map))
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
        Candidate candidate{&rule, start, clause.hasVerb(), clause.isForAll()};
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
            candidate.refusal = clause.refusalAsOff().value_or(all.refusal());
        return candidate;
    }

    bool takeClause(Words& words)
    {
        // In "to 0602 to talk to the Centaurs", the purpose is an order of its own.
        Words start = words;
        if (Words verb = words; m_context.previous && verb.take({Sense::Purpose}) && verb.sees({Sense::Verb})) {
            const auto movesOrStays = [](const Meaning& each) { return verbTable()[each.value].takesSeveral; };
            if (std::ranges::any_of(verb.meanings(Sense::Verb), movesOrStays))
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
        // "I accept the alliance" would pass for a remark, and its writer would wait in vain.
        if (best && best->refusal && best->rule->verb == Verb::Pact && m_context.world.rules().pacts.isEnabled)
            m_conflict = best->refusal;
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
            const Statement statement{order, !clause.rule->verb, clause.isForAll,
                                      !clause.rule->verb && !clause.hasVerb};
            if (isFiledBeside(statement))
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

    bool isFiledBeside(const Statement& later)
    {
        for (const Statement& earlier : m_sentence.statements) {
            const Relation relation = relationOf(earlier, later);
            if (relation == Relation::Repeats)
                return false;
            if (relation == Relation::Conflicts)
                m_conflict = Refusal(
                    fill(Text::tr("That is two orders for %1, which can follow only one in a turn. Which is meant?"),
                         pieceText(m_context.world, later.order.piece, m_context.writer)));
        }
        return true;
    }

    bool takeRemark(Words& words)
    {
        Words remark = remarkAt(words);
        Words after = remark;
        while (!after.atEnd())
            after.skip();
        const int length = after.position() - words.position();
        // In "Vanguard and Silver Host", the first is meant as a piece.
        Words next = words;
        next.skip(length);
        const bool isInList =
            !m_context.previous && next.take({Sense::And}) && next.findName(Fit::Whole, isOwnPiece).length > 0;
        if (isInList || !isHarmless(remark, m_context, words.next(length).key == u':')) {
            m_obstacle = m_context.previous ? words.typed(length) : QString();
            return false;
        }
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

    Refusal whyNot(const Words& line) const
    {
        if (const std::optional<Refusal> refusal = m_conflict ? m_conflict : reservationIn(line))
            return *refusal;
        if (const QString head = headOf(line); !m_sentence.piece && !m_sentence.startsWithPiece && !head.isEmpty()
                                               && !(m_furthest && m_furthest->namesPiece()))
            return Refusal(fill(Text::tr("You have no piece called “%1”. %2"), head,
                                suggestion(head, m_directory.names(isOwnPiece))));
        if (isAfterthought(line) && !m_sentence.piece)
            return Refusal(Text::tr(
                "This changes no order, since it names no piece. Write the piece and the order that is to stand."));
        if (m_failure)
            return *m_failure;
        if (m_furthest && m_furthest->words.next().kind != Token::Kind::Mark
            && (m_obstacle.isEmpty() || m_furthest->hasVerb()))
            return m_furthest->puzzle();
        if (!m_obstacle.isEmpty())
            return Refusal(fill(
                Text::tr("“%1” is not understood. Write it as an order on a line of its own, or put a # before it."),
                m_obstacle));
        if (m_sentence.piece && !isInUse(m_context.world.rules(), {}, m_sentence.piece->kind))
            return Refusal(whyOff(m_context.world.rules(), {}, m_sentence.piece->kind), "X2");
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
    QString m_obstacle; // after an order: words that are neither another nor a harmless remark
};

} // namespace

Sentence readSentence(const QString& text, Directory& directory, const World& world,
                      const std::optional<PlayerId>& writer)
{
    return SentenceReader(directory, world, writer).read(text);
}

void foreseeSplits(const QString& text, Directory& directory, const World& world, const std::optional<PlayerId>& writer)
{
    if (!isInUse(world.rules(), Verb::Split))
        return;
    const auto isSplit = [](const Meaning& verb) { return verbTable()[verb.value].verb == Verb::Split; };
    const Line line(text, directory);
    // What a deputy splits off is the owner's.
    std::optional<PlayerId> owner = writer;
    for (Words words(line); !words.atEnd(); words.skipTerm()) {
        const NameMatch named = words.findName(Fit::Whole, ofKind(NameKind::Piece));
        if (named.candidates.size() == 1 && named.candidates.front()->remoteness == 1)
            owner = ownerOf(world, named.candidates.front()->piece());
        if (std::ranges::none_of(words.meanings(Sense::Verb), isSplit))
            continue;
        words.take({Sense::Verb});
        while (words.isLowerCase()
               && words.take({Sense::Filler, Sense::Into, Sense::To, Sense::Called, Sense::Article})) {
        }
        const Words start = words;
        while (words.next().kind != Token::Kind::Mark)
            words.skip();
        const QString name = words.typedSince(start);
        const bool isNew =
            start.findName(Fit::Whole, ofKind(NameKind::Piece)).length < words.position() - start.position();
        if (words.seesMark(u":") && isNew && name.size() <= longestName)
            directory.addArmy({.id = newArmyId(world, owner, name), .name = name, .owner = owner});
    }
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
