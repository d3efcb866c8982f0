#include "base/club_words.h"

#include "base/language.h"
#include "base/per_thread.h"
#include "base/refusal.h"
#include "base/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <vector>

namespace bg {
namespace {

// Weak, since a scope may end in any order, and on another thread.
std::vector<std::weak_ptr<ClubWords>>& scopes()
{
    static const PerThread<std::vector<std::weak_ptr<ClubWords>>> all;
    return all.here();
}

// For each of languages(), and each term: the usual word for one, and for many.
constexpr std::array<std::array<const char*, 2 * allTerms.size()>, 3> usualWords{
    {{"[Mm]an", "[Mm]en", "[Ss]tand(?!-in)", "[Ss]tands", "AP", "AP", "RV", "RV", "[Dd]iplomat", "[Dd]iplomats",
      "[Cc]ommander", "[Cc]ommanders"},
     {"(?<=einem )Mann", "Mann|Männern?|Leuten?", "Base", "Basen", "AP", "AP", "RW", "RW",
      "Diplomat|(?<=[Dd]e[mns] |nen )Diplomaten", "Diplomaten", "Feldherrn?", "Feldherren"},
     {"[Hh]omme", "[Hh]ommes", "[Ss]ocle", "[Ss]ocles", "PA", "PA", "VR", "VR", "[Dd]iplomate", "[Dd]iplomates",
      "[Cc]ommandant", "[Cc]ommandants"}}};

// Group 1 is an article that depends on the next sound, and the groups after it are the usual words.
const QRegularExpression& usualWordPattern()
{
    static const std::vector<QRegularExpression> patterns = [] {
        constexpr std::array articles{"[Aa]n? ", "(?!)", "[LlDd](?:e |u |’)"};
        std::vector<QRegularExpression> made;
        for (size_t language = 0; language < usualWords.size(); ++language) {
            const QStringList words(usualWords.at(language).begin(), usualWords.at(language).end());
            made.emplace_back(fill(R"(“[^”]*”|„[^“]*“|«[^»]*»|\{[^}]*\}|\b(%1)?\b(?:(%2))\b)", articles.at(language),
                                   words.join(")|(")),
                              QRegularExpression::UseUnicodePropertiesOption);
        }
        return made;
    }();
    return patterns.at(languages().indexOf(currentLanguage()));
}

QString articleBefore(const QString& word, const QString& article)
{
    if (article.isEmpty())
        return {};
    const bool isVowel = QStringView(u"aeiouéèêâîô").contains(word.front(), Qt::CaseInsensitive);
    if (currentLanguage() == english())
        return article.front() + QString(isVowel && !word.startsWith("uni") ? "n " : " ");
    if (article.endsWith("u "))
        return isVowel ? article.front() + QString("e l’") : article;
    return article.front() + QString(isVowel ? "’" : "e ");
}

} // namespace

ClubWords::Forms ClubWords::formsOf(Term term) const
{
    const QString word = ruleWord((*this)[term]).simplified();
    if (word.contains(u'/'))
        return {word.section(u'/', 0, 0).trimmed(), word.section(u'/', 1).trimmed()};
    if (word.isEmpty() || term == Term::Ap || term == Term::Rv)
        return {word, word};
    if (term == Term::Diplomat || term == Term::Commander)
        return {word, word + u's'};
    for (const auto& [many, one] : {std::pair("ies", "y"), std::pair("men", "man"), std::pair("s", "")}) {
        if (word.endsWith(QLatin1String(many)) && word != "corps")
            return {word.chopped(QLatin1String(many).size()) + one, word};
    }
    // In German a plural need not end in s.
    const bool isOne =
        term == Term::Stands && currentLanguage() != "de" && !word.endsWith(u's') && !word.endsWith(u'x');
    return {word, !isOne ? word : word.endsWith("ry") || word.endsWith("ny") ? word.chopped(1) + "ies" : word + u's'};
}

void checkClubWord(const QString& written)
{
    constexpr int longest = 24;
    static const QRegularExpression form(
        fill(R"(^ *(?:%1(?:/ *%1)?)?$)", fill(R"(\p{L}[\p{L}\p{M} '’-]{0,%1})", longest - 1)));
    if (!written.contains(form))
        refuse(fill(Text::tr("Write a word of up to %1 letters, such as “brigades”, or one and many, as in "
                             "“company/companies”."),
                    longest),
               "X4");
}

void InWords::change(const ClubWords& words)
{
    if (m_words) {
        *m_words = words;
        return;
    }
    m_words = std::make_shared<ClubWords>(words);
    std::erase_if(scopes(), [](const auto& scope) { return scope.expired(); });
    scopes().push_back(m_words);
}

std::shared_ptr<const ClubWords> currentWords()
{
    for (; !scopes().empty(); scopes().pop_back()) {
        if (const auto words = scopes().back().lock())
            return std::ranges::all_of(words->written, &QString::isEmpty) ? nullptr : words;
    }
    return nullptr;
}

QString renamed(const QString& sentence, const ClubWords& words)
{
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : usualWordPattern().globalMatch(sentence)) {
        const int form = match.lastCapturedIndex() - 2;
        if (form < 0 || words[allTerms.at(form / 2)].trimmed().isEmpty())
            continue;
        const Term term = allTerms.at(form / 2);
        const ClubWords::Forms forms = words.formsOf(term);
        const bool isShort = term == Term::Ap || term == Term::Rv;
        const QString usual = match.captured(form + 2);
        QString word = form % 2 == 0 && !isShort ? forms.one : forms.many;
        const QStringView before = QStringView(sentence).left(match.capturedStart(form + 2));
        if (isShort ? before.isEmpty() || before.endsWith(u". ") : usual.front().isUpper())
            word = capitalised(word);
        // "des Feldherrn"
        if (currentLanguage() == "de" && term >= Term::Diplomat
            && QStringView(sentence).left(match.capturedStart()).endsWith(u"es "))
            word += u's';
        text += sentence.mid(done, match.capturedStart() - done) + articleBefore(word, match.captured(1)) + word;
        done = match.capturedEnd();
    }
    return text + sentence.mid(done);
}

} // namespace bg
