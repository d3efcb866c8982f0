#pragma once

#include "orders/verb_table.h"
#include "orders/words.h"

#include <QScopeGuard>

namespace bg {

// What the words before a clause have settled.
struct Context {
    const World& world; // with the reorganisations ordered so far
    std::optional<PlayerId> writer;
    std::vector<Piece> pieces;     // meant if the clause names none
    std::optional<Order> previous; // on this line
    std::optional<Order> split;    // the last on this line
};

// One try at reading some words as one verb's order. The piece, the verb and the parts may come in any order that a
// language allows, and every word must be accounted for: it stops at the first that is not.
class Clause {
public:
    // Of several pieces named together, this reading is for the one at `chosen`.
    Clause(const Context& context, const VerbRule& rule, Words start, size_t chosen = 0);

    Words words;

    // `takePart` takes one of the verb's own parts, if one is next. `pieceLinks` may bring in the piece after those:
    // "attack 0507 *with* Silver Host". True if that ended where a clause may end.
    bool read(Senses pieceLinks, const std::function<bool()>& takePart);

    const World& world() const { return m_context.world; }
    const Context& context() const { return m_context; }
    bool hasVerb() const { return m_hasVerb; }
    // Without a verb, "Silver Host to 0507" orders, and "Silver Host is in 0507" does not.
    bool mayLackVerb() const { return namesPiece() && m_hasParts && !m_isStatement; }
    bool namesPiece() const { return !m_pieces.empty(); }
    bool isForAll() const { return m_isForAll; }
    int language() const { return m_language; }
    // As named, or else those of the context.
    const std::vector<Piece>& pieces() const { return namesPiece() ? m_pieces : m_context.pieces; }
    void assumePiece(const Piece& piece) { m_pieces = {piece}; }
    // For what is ordered for the writer as a whole, which needs no piece in front.
    Order orderOfFaction();
    // "Elves: pay ...", from the Elves.
    bool takeWritersName();
    // Refuses whatever was objected to, and a piece that is missing or cannot take this verb.
    Order order() const;

    // Notes a fault, which counts only if this proves to be the right reading.
    void object(const Refusal& refusal);
    void refuseIfObjected() const;
    // Lets another order's verb stand in this one: "*send* the diplomat to the Centaurs". Call it before `read`.
    void borrow(Verb verb) { m_borrowed.push_back(verb); }
    // As typed.
    const QString& borrowedVerb() const { return m_borrowedVerb; }
    // Each passes over articles and those links, and takes nothing unless it finds its thing.
    const Named* takeName(const NameFilter& accepts, Senses links = {}, Directory::Fit fit = Directory::Fit::Loose);
    std::optional<Hex> takePlace(Senses links, Directory::Fit fit = Directory::Fit::Loose);
    // One of the piece's owner's.
    const Named* takeArmy(Senses links, Directory::Fit fit = Directory::Fit::Loose);

    // What `take` would give, with nothing taken.
    template <class Take>
    auto peek(const Take& take)
    {
        const auto restore = qScopeGuard([this, start = words, objection = m_objection] {
            words = start;
            m_objection = objection;
        });
        return take();
    }
    bool isJustAfterVerb() const { return m_isJustAfterVerb; }

    // Where it passed a comma or "and", if it did: the clause may have ended there.
    std::optional<int> lastBreak() const { return m_lastBreak; }
    // Why the next word is in the way, with the names that were looked for there.
    Refusal puzzle() const;
    // X2: if its verb or its piece is switched off, there is no use in telling how to mend it.
    std::optional<Refusal> refusalAsOff() const;

private:
    bool takePieces(Senses links);
    bool takeAddress();
    std::optional<Piece> takeArticleAndPiece();
    std::optional<Piece> takePiece(bool isSure);
    std::optional<Piece> takePieceByWord();
    bool takeStartingHex();
    bool takeBorrowedVerb();
    bool takeFiller();
    bool takeBreak();
    std::optional<Hex> takeHex();
    std::optional<Hex> takeOnePlace(Directory::Fit fit);
    void takeRestatement(const Words& first, Hex hex);
    void noteSought(const NameFilter& accepts);
    const Named* choose(const NameMatch& match);

    const Context& m_context;
    const VerbRule& m_rule;
    size_t m_chosen;
    std::vector<Verb> m_borrowed;
    std::vector<Piece> m_pieces;
    std::optional<Hex> m_startingHex;
    bool m_hasVerb = false;
    QString m_borrowedVerb;
    bool m_isJustAfterVerb = false;
    bool m_isForAll = false;
    bool m_hasParts = false;
    bool m_isStatement = false;
    int m_language = 0;
    std::optional<int> m_lastBreak;
    bool m_isAfterBreak = false; // with no part since
    std::optional<Refusal> m_objection;
    std::vector<std::pair<int, NameFilter>> m_sought;
    std::optional<std::pair<Words, NameKind>> m_cutShort; // the last name, if it was not written in full
};

bool isClauseEnd(Words words);

} // namespace bg
