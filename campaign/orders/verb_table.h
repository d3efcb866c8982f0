#pragma once

#include "model/world.h"
#include "orders/vocabulary.h"

namespace bg {

class Clause;

struct VerbHelp {
    QString form; // "ARMY: move HEX via HEX"
    QString meaning;
    std::optional<Count> onlyIn; // for campaigns that count so
};

// All that the app knows of one kind of order, until the turn carries it out.
struct VerbRule {
    std::optional<Verb> verb; // none: "carry on", which is understood and files nothing
    std::vector<PieceKind> pieces;
    bool takesSeveral = false; // "Silver Host and Vanguard: hold"
    bool isInstant = false;    // C2: a fighting player may give it, and it takes effect at once
    // How the app writes it. This is part of the order format, and so not in the translation files.
    InEachLanguage written;
    InEachLanguage words; // all that is understood
    // Nothing if the words are not this order. Refuses one that is only half understood.
    std::optional<Order> (*read)(Clause& clause) = nullptr;
    // Beyond what holds for every order to that kind of piece.
    void (*check)(const World& world, Router& router, const Order& order) = nullptr;
    // What follows the verb, such that `read` gives the same order.
    QString (*arguments)(const World& world, const Order& order) = nullptr;
    std::vector<VerbHelp> (*help)() = nullptr;

    bool takes(PieceKind kind) const;
};

// Listed in rules/topics.cpp. Where the same words fit two rows, the earlier one wins.
const std::vector<VerbRule>& verbTable();
const VerbRule& ruleOf(Verb verb);

// X2: why the campaign has no such order, or no orders for such a piece, in words for a player. Empty if it has. This
// too is in rules/topics.cpp.
QString whyOff(const RuleSet& rules, std::optional<Verb> verb, std::optional<PieceKind> piece = {});
bool isInUse(const RuleSet& rules, std::optional<Verb> verb, std::optional<PieceKind> piece = {});

// In every language, the current one first. Given rules, only those in use.
QStringList writtenVerbs(const RuleSet* rules = nullptr);
// "Its orders are: move, hold."
QString ordersOfPiece(const RuleSet& rules, PieceKind kind);

// The one row that the reader itself must know.
VerbRule carryOnRule();

} // namespace bg
