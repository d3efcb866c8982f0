#pragma once

#include "orders/directory.h"
#include "orders/vocabulary.h"

namespace bg {

using Senses = std::initializer_list<Sense>;

// A line of orders up to its comment, with what each word could mean. Which it does mean is for the grammar to say: a
// unit may be called Guard, and an army March Lances.
struct Line {
    Line(QString typed, const Directory& known);

    struct Phrase {
        int length = 0; // of the longest phrase of the vocabulary that starts at a token
        const std::vector<Meaning>* meanings = nullptr;
        int nameLength = 0; // of the longest whole name that does
    };

    QString text;
    const Directory& directory;
    std::vector<Token> tokens;
    std::vector<Phrase> phrases;
};

// A place in a line, from which words are taken. Copy it to look ahead.
class Words {
public:
    explicit Words(const Line& line) : m_line(&line), m_end(static_cast<int>(line.tokens.size())) {}

    int position() const { return m_at; }
    Words upTo(int end) const;
    bool atEnd() const { return m_at >= m_end; }
    // Past the end, an empty mark.
    const Token& next(int ahead = 0) const;
    void skip(int tokens = 1) { m_at = std::min(m_end, m_at + tokens); }
    // A whole name or phrase, or else one token.
    void skipTerm();

    // As typed: the next few tokens, or all from an earlier place to this one. The second keeps emoji at its ends.
    QString typed(int tokens = 1) const;
    QString typedSince(const Words& start) const;
    // Not written as a name would be.
    bool isLowerCase() const;
    bool isUpperCase() const { return typed() == typed().toUpper(); }
    bool isKnownWord() const { return phrase().length > 0; }
    int wholeNameLength() const { return phrase().nameLength; }

    bool seesMark(QStringView marks) const;
    bool takeMark(QStringView marks);
    bool sees(Senses senses) const;
    bool take(Senses senses);
    // Empty where a longer name starts.
    std::vector<Meaning> meanings(Sense sense) const;
    void skipFillers();
    // In digits or words; "a" only before a word that is counted.
    std::optional<int> takeCount();
    // The ".5" that stands right after a number, or else 0.
    double takeFraction();
    // "men", "stands" or "AP".
    std::optional<Count> takeMeasure();
    // The digits or letters of a hex number, which may lie off the map.
    std::optional<QString> takeHexNumber(const HexMap& map);
    NameMatch findName(Directory::Fit fit, const NameFilter& accepts) const;
    const Directory& directory() const { return m_line->directory; }

private:
    Line::Phrase phrase() const;

    const Line* m_line;
    int m_at = 0;
    int m_end;
};

// Anywhere from there on, but not inside a name or a phrase.
bool holds(Words words, const std::function<bool(const Words&)>& isThere);

NameFilter ofKind(NameKind kind);
bool isOwnPiece(const Named& named);
// An army, the commander or the diplomat.
bool isOwnMover(const Named& named);

// A start of a name counts only where no likelier meaning exists: "north" is not Northsound.
NameMatch looseMatch(const Words& words, const NameFilter& accepts);

} // namespace bg
