#pragma once

#include <QString>

#include <array>
#include <memory>

// X4: a club's own words for the game's. They replace the usual ones in a sentence before anything is filled into it,
// so that no name is touched.
namespace bg {

enum class Term { Men, Stands, Ap, Rv, Diplomat, Commander };
inline constexpr std::array allTerms{Term::Men, Term::Stands, Term::Ap, Term::Rv, Term::Diplomat, Term::Commander};

struct ClubWords {
    struct Forms {
        QString one;
        QString many;
    };

    // As the rule set has them: "brigades", or "Brigade/Brigaden". Empty for the usual word.
    std::array<QString, allTerms.size()> written;

    QString& operator[](Term term) { return written.at(static_cast<size_t>(term)); }
    const QString& operator[](Term term) const { return written.at(static_cast<size_t>(term)); }
    // In the current language, if a bundled rule set has the word.
    Forms formsOf(Term term) const;
};

// Refuses what could be taken for more than a word.
void checkClubWord(const QString& written);

// While it lives, and no later one does, the thread that made it speaks in those words.
class InWords {
public:
    explicit InWords(const ClubWords& words) { change(words); }
    InWords(const InWords&) = delete;
    InWords& operator=(const InWords&) = delete;
    ~InWords() = default;

    void change(const ClubWords& words);

private:
    std::shared_ptr<ClubWords> m_words;
};

// Null while this thread has no words of its own.
std::shared_ptr<const ClubWords> currentWords();

// Of a sentence in the current language. What stands in quotes or braces stays.
QString renamed(const QString& sentence, const ClubWords& words);

} // namespace bg
