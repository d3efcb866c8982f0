#include "order_book/text_reader.h"

#include "order_book/letters.h"
#include "order_book/order_answer.h"
#include "order_book/order_check.h"
#include "orders/common_checks.h"
#include "orders/layout.h"
#include "orders/letter_layout.h"
#include "orders/order_text.h"
#include "orders/sentence.h"
#include "orders/turn_line.h"
#include "rules/command/command.h"

#include <algorithm>

namespace bg {
namespace {

struct Entry {
    TextLine line;
    std::vector<Answer> answers;       // one for each statement, or one for the line
    std::vector<Statement> statements; // once the line is read
    bool isSettled = false;
    bool isInForm = false; // below a form's "# from" line
    bool followsLetter = false;
    int tries = 0;
    int filedAtLastTry = -1;

    void answer(LineStatus status, const QString& text, const std::optional<Piece>& piece = {})
    {
        answers = {{.reply = {line.number, line.typed, status, text, {}, piece}}};
        statements.clear();
    }
    void settle(LineStatus status, const QString& text)
    {
        answer(status, text);
        isSettled = true;
    }
};

// The lines of a text, with those settled that give no order whatever else it says.
struct Outline {
    std::vector<Entry> entries;
    bool isForThisTurn = false;
    std::vector<Note> letters;
};

bool isSenderLine(const QString& text)
{
    return std::ranges::any_of(
        languages(), [&](const QString& code) { return text.startsWith("# " + orderWording(code).from + u' '); });
}

void settleWrongTurn(Outline& outline, const PlayerView& view, Directory& directory, int written, int depth)
{
    for (Entry& entry : outline.entries) {
        const bool isLetter = entry.line.kind == TextLine::Kind::Letter;
        if (entry.line.depth < depth || entry.line.text.startsWith(u'#')
            || (entry.line.kind != TextLine::Kind::Words && !isLetter))
            continue;
        if (depth > 0) {
            entry.settle(LineStatus::Ignored, fill(Text::tr("It is quoted from turn %1."), written));
            continue;
        }
        // Only the turn line and the orders wait to be mended.
        const Sentence sentence = readSentence(entry.line.text, directory, view, view.viewer);
        const Statement* first = sentence.statements.empty() ? nullptr : &sentence.statements.front();
        const bool matters = entry.isSettled || isLetter || sentence.refusal || (first && !first->isBlank);
        entry.answer(
            matters ? LineStatus::Refused : LineStatus::Ignored,
            fill(Text::tr("This text is for turn %1, and it is turn %2. Check the orders, and correct the turn line."),
                 written, view.campaign.turn),
            first ? first->order.piece : sentence.piece);
        entry.isSettled = true;
    }
}

void settleLetters(Outline& outline, const PlayerView& view, const Directory& directory)
{
    Postbag bag(view);
    bool isBelowLetter = false;
    for (Entry& entry : outline.entries) {
        const bool isLetter = entry.line.kind == TextLine::Kind::Letter && !entry.isSettled;
        entry.followsLetter = std::exchange(isBelowLetter, isLetter) && !entry.line.followsGap;
        if (!isLetter)
            continue;
        entry.settle(LineStatus::Ignored, Text::tr("It is quoted, and so is not sent again."));
        // A letter may be written into this turn's quoted form.
        if (entry.line.depth == 0 || (entry.isInForm && entry.line.depth == 1 && outline.isForThisTurn))
            bag.post(letterIn(entry.line.text, directory).value_or(LetterLine()), entry.answers.front().reply);
    }
    outline.letters = bag.letters();
}

Outline outlineOf(const PlayerView& view, const QString& text, Directory& directory)
{
    Outline outline;
    std::map<int, int> wrongTurns; // by depth
    std::optional<int> formDepth;
    const std::vector<TextLine> lines = joinLetters(quotedLines(text, directory), directory, view, view.viewer);
    for (const TextLine& line : wholeLines(lines, directory, view.campaign.season)) {
        Entry& entry = outline.entries.emplace_back(Entry{line});
        formDepth = isSenderLine(line.text) ? line.depth : formDepth;
        entry.isInForm = formDepth == line.depth;
        if (line.kind == TextLine::Kind::TooLong) {
            entry.settle(line.depth > 0 ? LineStatus::Ignored : LineStatus::Refused,
                         fill(Text::tr("A line may have at most %1 characters."), longestOrderLine));
        } else if (line.kind == TextLine::Kind::StruckOut) {
            entry.settle(LineStatus::Ignored, Text::tr("It is struck out."));
        } else if (line.kind == TextLine::Kind::UnclearLetter) {
            entry.settle(line.depth > 0 ? LineStatus::Ignored : LineStatus::Refused,
                         Text::tr("It is not clear where this letter ends, so none of it is sent or obeyed. Give each "
                                  "of its paragraphs a line “to NAME:” above it and an empty line below, and put a # "
                                  "before any other remark."));
        } else if (line.kind == TextLine::Kind::Letter) {
            continue;
        } else if (line.kind == TextLine::Kind::MailHeader) {
            entry.settle(LineStatus::Ignored, Text::tr("It is part of a mail's heading."));
        } else if (Line(line.text, directory).tokens.empty()) {
            entry.settle(LineStatus::Ignored, Text::tr("It is a comment, or holds no words."));
        } else if (const std::optional<TurnHeading> heading = turnHeadingIn(line.text, directory)) {
            if (heading->turn != view.campaign.turn)
                wrongTurns.emplace(line.depth, heading->turn);
            outline.isForThisTurn = outline.isForThisTurn || heading->turn == view.campaign.turn;
            const Sentence rest = readSentence(heading->rest, directory, view, view.viewer);
            if (rest.statements.empty() && !rest.refusal)
                entry.settle(LineStatus::Understood, orderWording().turnLine(heading->turn));
            entry.line.text = entry.isSettled ? line.text : heading->rest;
        }
    }
    if (const auto wrong = wrongTurns.begin(); wrong != wrongTurns.end()) {
        settleWrongTurn(outline, view, directory, wrong->second, wrong->first);
        outline.isForThisTurn = outline.isForThisTurn && wrong->first > 0;
    }
    settleLetters(outline, view, directory);
    return outline;
}

// Lines that failed, by their words. A later line may form the army that one names, or march it to the settlement.
class WaitingRoom {
public:
    void add(Entry& entry)
    {
        for (const Token& token : tokenise(entry.line.text))
            m_byWord[token.key].insert(&entry);
    }

    // Those that may name it leave the room. Looking only under its rarest word keeps a long text quick.
    std::set<Entry*> callFor(const QString& name)
    {
        std::set<Entry*>* fewest = nullptr;
        for (const Token& token : tokenise(name)) {
            std::set<Entry*>& entries = m_byWord[token.key];
            fewest = !fewest || entries.size() < fewest->size() ? &entries : fewest;
        }
        return fewest ? std::exchange(*fewest, {}) : std::set<Entry*>();
    }

private:
    std::map<QString, std::set<Entry*>> m_byWord;
};

// One reading of a text, on the assumption that it replaces the earlier orders of certain pieces.
class TextReader {
public:
    using Refusals = std::map<Piece, QString>;

    TextReader(const PlayerView& view, Directory& directory, Outline outline, const std::set<Piece>& replaced,
               const Refusals& refused)
        : m_view(view), m_outline(std::move(outline)), m_refused(refused), m_book(view, replaced),
          m_directory(directory)
    {
        for (const Army& army : m_book.planned().armies)
            m_directory.addArmy(army);
        for (const Entry& entry : m_outline.entries) {
            if (!entry.isSettled && entry.line.depth == 0)
                foreseeSplits(entry.line.text, m_directory, m_book.planned(), view.viewer);
        }
        for (const Order& order : view.orders)
            m_ordered.insert(order.piece);
        // The shallowest first, since it overrules the others.
        std::map<int, std::vector<Entry*>> byDepth;
        for (Entry& entry : m_outline.entries)
            byDepth[entry.line.depth].push_back(&entry);
        for (const auto& [depth, entries] : byDepth) {
            readAll(entries);
            // Once more, for those that cut the name short.
            readAll(entries);
        }
    }

    // The pieces with earlier orders of which the text speaks; for each that got no new one, why.
    std::map<Piece, std::optional<QString>> reorderedPieces() const
    {
        std::map<Piece, std::optional<QString>> pieces;
        for (const Entry& entry : m_outline.entries) {
            for (const Answer& answer : entry.answers) {
                if (answer.filed && !isInstant(answer.filed->verb) && m_ordered.contains(answer.filed->piece))
                    pieces[answer.filed->piece].reset();
                else if (answer.reply.status == LineStatus::Refused && answer.reply.piece
                         && m_ordered.contains(*answer.reply.piece))
                    pieces.emplace(*answer.reply.piece, answer.reply.answer);
            }
        }
        return pieces;
    }

    OrderReading close()
    {
        std::vector<Answer> answers;
        for (const Entry& entry : m_outline.entries)
            answers.insert(answers.end(), entry.answers.begin(), entry.answers.end());
        OrderReading reading = closeSitting(m_book, answers);
        reading.heldText = m_held.join(u'\n');
        const bool isAnswer = m_outline.isForThisTurn || std::ranges::any_of(answers, &Answer::isCarryOn);
        if (isAnswer && reading.isEmpty() && reading.count(LineStatus::Refused) == 0)
            putInAllLanguages(reading.wordings.emplace_back(), "order", carryOnText);
        reading.letters = m_outline.letters;
        return reading;
    }

private:
    void readAll(const std::vector<Entry*>& entries)
    {
        constexpr int mostTries = 8;
        m_queue.assign(entries.begin(), entries.end());
        for (; !m_queue.empty(); m_queue.pop_front()) {
            Entry& entry = *m_queue.front();
            // With no order filed since, it would fare no better.
            if (entry.isSettled || std::exchange(entry.filedAtLastTry, m_filed) == m_filed)
                continue;
            if (std::ranges::none_of(entry.answers, [](const Answer& answer) { return answer.filed.has_value(); }))
                readLine(entry);
            for (size_t i = 0; i < entry.statements.size(); ++i)
                carryOut(entry.statements[i], entry, entry.answers[i]);
            const auto isRefused = [](const Answer& answer) { return answer.reply.status == LineStatus::Refused; };
            entry.isSettled =
                entry.isSettled || (!entry.statements.empty() && std::ranges::none_of(entry.answers, isRefused));
            if (!entry.isSettled && ++entry.tries < mostTries)
                m_waiting.add(entry);
        }
    }

    void readLine(Entry& entry)
    {
        const Sentence sentence = readSentence(entry.line.text, m_directory, m_book.planned(), m_view.viewer);
        // What is quoted may be a report, or the answer to earlier orders.
        const bool isProse =
            entry.line.depth > 0 && !sentence.startsWithPiece && (sentence.refusal || sentence.hasPreamble);
        const auto mustWait = [](const Statement& each) { return !each.isCarryOn && !isInstant(each.order.verb); };
        const std::optional<Piece> piece =
            sentence.statements.empty() ? sentence.piece : sentence.statements.front().order.piece;
        if (entry.line.isInSignature && sentence.statements.empty() && !sentence.startsWithPiece) {
            entry.answer(LineStatus::Ignored, Text::tr("It is part of the signature."));
        } else if (isProse || (entry.line.depth > 0 && sentence.statements.empty() && !sentence.refusal)) {
            entry.answer(LineStatus::Ignored, Text::tr("It is quoted, and is no plain order."));
        } else if (sentence.statements.empty() && !sentence.refusal) {
            entry.answer(LineStatus::Ignored,
                         entry.followsLetter
                             ? Text::tr("It is no order, and is not sent with the letter above. A letter is one line.")
                             : chatterText());
        } else if (const QString why =
                       piece && sentence.statements.size() < 2 ? whyOverruled(entry, *piece) : QString();
                   !why.isEmpty()) {
            entry.answer(changesOrderInForm(entry, sentence) ? LineStatus::Refused : LineStatus::Ignored, why, piece);
            entry.isSettled = true;
        } else if (m_view.viewer && isBarred(m_view, *m_view.viewer)
                   && (sentence.refusal || std::ranges::any_of(sentence.statements, mustWait))) {
            hold(entry, sentence, piece);
        } else if (sentence.refusal) {
            entry.answer(LineStatus::Refused, sentence.refusal->text(), piece);
            noteSpokenOf(entry, piece);
        } else {
            entry.answer(LineStatus::Refused, {});
            entry.statements = sentence.statements;
            entry.answers.resize(entry.statements.size(), entry.answers.front());
            for (const QString& remark : sentence.remarks)
                entry.answers.back().reply.warnings
                    << fill(Text::tr("“%1” is taken as a remark, not as an order."), remark);
        }
    }

    // C2
    void hold(Entry& entry, const Sentence& sentence, const std::optional<Piece>& piece)
    {
        if (!sentence.statements.empty() && isFormsOwnHold(entry, sentence.statements.front()))
            return entry.settle(LineStatus::Ignored, Text::tr("It is quoted from the form, and changes nothing."));
        m_held << QString(entry.line.depth, u'>') + entry.line.text;
        entry.settle(LineStatus::Refused, barredRefusal(m_view, *m_view.viewer).text() + u' '
                                              + Text::tr("The line is kept, and will be read then."));
        if (const Army* army = piece ? m_view.armies.find(ArmyId{piece->key}) : nullptr; army && army->battle)
            entry.answers.front().reply.warnings
                << Text::tr("To decline a battle, tell the GM: it is no order on the map.");
        entry.answers.front().reply.piece = piece;
        entry.answers.front().reply.isHeld = true;
        noteSpokenOf(entry, piece);
    }

    void noteSpokenOf(const Entry& entry, const std::optional<Piece>& piece)
    {
        if (piece)
            m_shallowest.emplace(*piece, entry.line.depth);
    }

    // Empty unless the line is quoted, and the player has spoken since.
    QString whyOverruled(const Entry& entry, const Piece& piece) const
    {
        if (const auto spoken = m_shallowest.find(piece);
            spoken != m_shallowest.end() && spoken->second < entry.line.depth)
            return Text::tr("It is quoted, and another line orders the same piece.");
        return entry.line.depth > 0 && m_ordered.contains(piece) ? Text::tr(
                   "It is quoted, and that piece has its orders already. To change them, write above the quotation.")
                                                                 : QString();
    }

    // It cannot count, but the player must hear of it.
    bool changesOrderInForm(const Entry& entry, const Sentence& sentence) const
    {
        if (!entry.isInForm || sentence.statements.empty())
            return false;
        const Statement& statement = sentence.statements.front();
        const auto isSame = [&](const Order& old) {
            return orderText(m_view, old) == orderText(m_view, statement.order);
        };
        return !statement.isCarryOn && !isFormsOwnHold(entry, statement)
               && !m_shallowest.contains(statement.order.piece) && std::ranges::none_of(m_view.orders, isSame);
    }

    // Older forms wrote this for every army that stood still.
    bool isFormsOwnHold(const Entry& entry, const Statement& statement) const
    {
        const Army* army = m_view.armies.find(ArmyId{statement.order.piece.key});
        return entry.line.depth > 0 && entry.isInForm && statement.order.verb == Verb::Hold && !statement.isCarryOn
               && army && army->march.empty();
    }

    // A line that had to wait must not undo a later one.
    bool isSuperseded(const Entry& entry, const Order& order) const
    {
        const auto later = m_lastMarches.find(order.piece);
        if (later == m_lastMarches.end() || later->second.first <= entry.line.number)
            return false;
        const Verb verb = later->second.second;
        return verb == Verb::Cancel || isMarch(order) || (verb == Verb::Hold && order.piece.kind != PieceKind::Army);
    }

    void carryOut(const Statement& statement, const Entry& entry, Answer& answer)
    {
        const Order& order = statement.order;
        const auto ignore = [&](const QString& why) {
            answer.reply.status = LineStatus::Ignored;
            answer.reply.answer = why;
        };
        if (answer.reply.status != LineStatus::Refused)
            return;
        answer.reply.piece = order.piece;
        if (const QString why = whyOverruled(entry, order.piece); !why.isEmpty())
            return ignore(why);
        if (isFormsOwnHold(entry, statement))
            return ignore(Text::tr("It is quoted from the form, and changes nothing."));
        if (statement.isForAll && order.verb != Verb::Cancel && m_lastMarches.contains(order.piece))
            return ignore(
                fill(Text::tr("%1 has a line of its own."), pieceText(m_book.planned(), order.piece, m_view.viewer)));
        if (isSuperseded(entry, order))
            return ignore(Text::tr("A later line takes its place."));
        answer.reply.isBlank = statement.isBlank;
        if (!statement.isBlank)
            noteSpokenOf(entry, order.piece);
        if (statement.isCarryOn)
            return carryOn(order.piece, answer);
        const auto refusal = m_refused.find(order.piece);
        const auto outcome = attempt([&] {
            if (refusal != m_refused.end())
                refuse(refusal->second);
            fileAndAnswer(m_book, order, answer);
        });
        if (answer.filed)
            noteFiled(entry, *answer.filed);
        else
            answer.reply.answer = outcome.refusal().text();
    }

    void carryOn(const Piece& piece, Answer& answer)
    {
        // A caretaker steps in for a player who has no order at all.
        const Army* army = m_view.armies.find(ArmyId{piece.key});
        const Player* player = m_view.players.find(m_view.viewer);
        if (army && player && player->hasCaretaker
            && std::ranges::count(m_book.orders(), player->id, &Order::issuer) == 0)
            static_cast<void>(attempt([&] {
                m_book.add({.piece = piece,
                            .verb = army->march.empty() ? Verb::Hold
                                    : army->isSailing   ? Verb::Sail
                                                        : Verb::Move,
                            .waypoints = army->march});
            }));
        answer.isCarryOn = true;
        answer.reply.status = LineStatus::Understood;
        answer.reply.answer = pieceText(m_book.planned(), piece, m_view.viewer) + orderWording().colon + carryOnText();
    }

    void noteFiled(const Entry& entry, const Order& order)
    {
        ++m_filed;
        if (isMarch(order) || order.verb == Verb::Cancel)
            m_lastMarches[order.piece] = {entry.line.number, order.verb};
        for (const Army* army :
             {m_book.planned().armies.find(order.army), m_book.planned().armies.find(ArmyId{order.piece.key})}) {
            if (!army)
                continue;
            if (order.army == army->id)
                m_directory.addArmy(*army);
            for (Entry* waiting : m_waiting.callFor(army->name))
                m_queue.push_back(waiting);
        }
    }

    const PlayerView& m_view;
    Outline m_outline;
    const Refusals& m_refused;
    OrderBook m_book;
    Directory& m_directory;
    std::set<Piece> m_ordered;                           // before this text
    std::map<Piece, int> m_shallowest;                   // the least depth at which the text speaks of it
    std::map<Piece, std::pair<int, Verb>> m_lastMarches; // or cancel, with its line
    std::deque<Entry*> m_queue;
    WaitingRoom m_waiting;
    int m_filed = 0;

    QStringList m_held;
};

} // namespace

// A text replaces the earlier orders of the pieces for which it has an accepted line, and whether a line is accepted
// depends on what is replaced. So it first supposes all that it speaks of, and then reads again without those that
// failed.
OrderReading readOrderText(const PlayerView& view, const QString& text)
{
    Directory directory(view, view.viewer);
    const Outline outline = outlineOf(view, text, directory);
    std::set<Piece> replaced;
    TextReader::Refusals refused;
    for (;;) {
        TextReader reader(view, directory, outline, replaced, refused);
        bool isStable = true;
        for (const auto& [piece, refusal] : reader.reorderedPieces()) {
            if (refused.contains(piece))
                continue;
            if (replaced.insert(piece).second) {
                isStable = false;
            } else if (refusal) {
                replaced.erase(piece);
                refused[piece] = *refusal;
                isStable = false;
            }
        }
        if (isStable)
            return reader.close();
    }
}

} // namespace bg
