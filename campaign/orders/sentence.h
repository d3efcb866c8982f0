#pragma once

#include "orders/clause.h"

namespace bg {

struct Statement {
    Order order;
    bool isCarryOn = false; // then only the order's piece counts
    bool isForAll = false;  // "all armies"
    bool isBlank = false;   // a form's line that was not filled in
};

// What one line says. With no statement and no refusal, it is chatter.
struct Sentence {
    std::vector<Statement> statements;
    QStringList remarks;
    std::optional<Refusal> refusal; // of the whole line: half of it is never obeyed
    std::optional<Piece> piece;     // the first that a refused line names
    bool startsWithPiece = false;   // and a colon, as in the form
    bool hasPreamble = false;       // a remark before its first order
};

// An army that the line splits off is added to the directory, so that the rest can name it.
Sentence readSentence(const QString& text, Directory& directory, const World& world,
                      const std::optional<PlayerId>& writer);

// Lists the army that "split NAME:" would form, so that no other line takes its name for the start of another's.
void foreseeSplits(const QString& text, Directory& directory, const World& world,
                   const std::optional<PlayerId>& writer);

// For a box that asks where a piece is to go, or for a hex. They refuse what they cannot read.
Order readMarch(const World& world, const Piece& piece, const QString& typed);
Hex readPlace(const World& world, const QString& typed);

} // namespace bg
