#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace bg {

struct Token {
    enum class Kind { Word, Number, Mark };

    Kind kind = Kind::Word;
    QString key; // a word folded, a number in ASCII digits, or one of : , . ? ( ) - / #
    int from = 0;
    int to = 0;
};

// The length of the name that starts there, if it holds signs that would otherwise be lost or taken for marks; or 0.
using OddNameFinder = std::function<int(int position)>;

// Emoji and chat mark-up fall away, and arrows become "to".
std::vector<Token> tokenise(const QString& text, const OddNameFinder& oddNameAt = {});

// Whether tokenise needs an OddNameFinder to keep this name in one piece.
bool isOddName(const QString& name);
// The form in which names are looked up: folded, and run together.
QString nameKey(const QString& name);

} // namespace bg
