#include "window/manual/manual_search.h"

#include "base/sorting.h"

#include <QRegularExpression>

#include <cmath>

namespace bg {
namespace {

QString withoutEnding(QString word)
{
    // These would become other words.
    static const QHash<QString, QString> apart{
        {"note", "note"}, {"notes", "note"}, {"ally", "ally"}, {"allies", "ally"}, {"allied", "ally"}};
    static const QRegularExpression plural("(?<=..[^s])s$");
    static const QRegularExpression ending("(?<=...)(?:ied?|ing|(?<!e)ed|e|y)$");
    if (apart.contains(word))
        return apart[word];
    word.remove(plural).remove(ending);
    // "splitting", and for its sake "roll"
    return word.size() > 3 && word.back() == word.at(word.size() - 2) ? word.chopped(1) : word;
}

// What a GM may say, after what the manual says.
QHash<QString, QString> synonyms()
{
    QHash<QString, QString> usual;
    for (const char* line : {"commander general leader",
                             "raise recruit recruitment levy reinforcement",
                             "ledger money cash treasury",
                             "mail email",
                             "no not never without forget forgot",
                             "send sent",
                             "wrong mistake error typo",
                             "march move movement",
                             "hunger starve starvation attrition food",
                             "siege besiege",
                             "settlement town city",
                             "prisoner captive",
                             "ally alliance",
                             "fight fought",
                             "win won winner",
                             "lose lost loss",
                             "join merge combine",
                             "quit resign",
                             "hand handover",
                             "computer laptop pc",
                             "phone mobile smartphone iphone",
                             "picture image photo scan",
                             "die dice",
                             "range distance far"}) {
        const QStringList words = QString(line).split(u' ');
        for (const QString& word : words)
            usual[withoutEnding(word)] = withoutEnding(words.front());
    }
    return usual;
}

QStringList stemsIn(const QString& text)
{
    QStringList stems;
    for (const SearchTerm& term : termsIn(text))
        stems << term.stem;
    return stems;
}

bool isIdle(const QString& stem)
{
    static const QStringList idle =
        stemsIn("a an and are at be can do does each for from get has have he her his how i if in is it like make me "
                "my of on or "
                "she should that the their there they this to too we what when where which who why will with you");
    return idle.contains(stem);
}

// With each two neighbours as one more stem, so that words count for more where they stand together.
QStringList withPairs(const QStringList& stems)
{
    QStringList all = stems;
    QString last;
    for (const QString& stem : stems) {
        if (isIdle(stem))
            continue;
        if (!last.isEmpty())
            all << std::min(last, stem) + u' ' + std::max(last, stem);
        last = stem;
    }
    return all;
}

} // namespace

std::vector<SearchTerm> termsIn(const QString& text)
{
    static const QRegularExpression word(R"((?:\b[eE]-)?[\p{L}\d_]+(?:['’]\p{L}+)?)");
    static const QRegularExpression negation("^.*n['’]t$");
    static const QRegularExpression clitic("['’].*|-");
    static const QHash<QString, QString> usual = synonyms();
    std::vector<SearchTerm> terms;
    for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
        const QString stem = withoutEnding(match.captured().toLower().replace(negation, "not").remove(clitic));
        terms.push_back({usual.value(stem, stem), static_cast<int>(match.capturedStart()),
                         static_cast<int>(match.capturedLength())});
    }
    return terms;
}

ManualSearch::ManualSearch(const ManualIndex& index)
{
    for (const Passage& passage : index.passages()) {
        if (passage.headingLevel > 0) {
            // Without its rule's ids.
            m_sections.push_back({.heading = stemsIn(passage.text.section(u'(', 0, 0))});
            m_sections.back().heading.removeIf(isIdle);
            for (const QString& stem : stemsIn(passage.title))
                m_sections.back().counts[stem] += 1;
        }
        Section& section = m_sections.back();
        section.passages.push_back(&passage);
        const QStringList stems = stemsIn(passage.text);
        for (const QString& stem : withPairs(stems))
            section.counts[stem] += passage.headingLevel > 0 ? 6 : 1;
        section.length += static_cast<double>(stems.size());
    }
    for (const Section& section : m_sections) {
        for (const QString& stem : section.counts.keys())
            ++m_sectionsWith[stem];
    }
}

QStringList ManualSearch::stemsOf(const QString& question) const
{
    QStringList stems = stemsIn(question);
    stems.removeDuplicates();
    if (!std::ranges::all_of(stems, isIdle))
        stems.removeIf(isIdle);
    // The last word may be half typed.
    if (const auto whole = stems.isEmpty() ? m_sectionsWith.end() : m_sectionsWith.lower_bound(stems.back());
        whole != m_sectionsWith.end() && whole->first.startsWith(stems.back()))
        stems.back() = whole->first;
    return stems;
}

double ManualSearch::rarityOf(const QString& stem) const
{
    return std::log(1 + static_cast<double>(m_sections.size()) / m_sectionsWith.at(stem));
}

// BM25: a rare word counts for more than a common one, and for less each time that it is repeated.
double ManualSearch::scoreOf(const Section& section, const QStringList& stems) const
{
    constexpr double usualLength = 120;
    const double damping = 1.6 * (0.5 + 0.5 * section.length / usualLength);
    double score = 0;
    for (const QString& stem : stems) {
        if (const double count = section.counts.value(stem); count > 0)
            score += (stem.contains(u' ') ? 0.4 : 1) * rarityOf(stem) * count / (count + damping);
    }
    // The more of its heading that was asked for, the likelier it is what was meant.
    const auto named =
        std::ranges::count_if(section.heading, [&](const QString& stem) { return stems.contains(stem); });
    score *= 1 + 0.5 * static_cast<double>(named) / static_cast<double>(section.heading.size() + 1);
    return section.passages.front()->isReference ? score / 2 : score;
}

const Passage& ManualSearch::bestIn(const Section& section, const QStringList& stems) const
{
    return **std::ranges::max_element(section.passages, {}, [&](const Passage* passage) {
        const QStringList held = stemsIn(passage->section + u' ' + passage->text);
        double score = 0;
        for (const QString& stem : stems)
            score += held.contains(stem) ? rarityOf(stem) : 0;
        return score;
    });
}

std::vector<Passage> ManualSearch::find(const QStringList& stems) const
{
    constexpr size_t most = 20;
    const QStringList sought = withPairs(stems);
    std::vector<std::pair<double, const Section*>> ranked;
    for (const Section& section : m_sections) {
        if (const double score = scoreOf(section, sought); score > 0)
            ranked.emplace_back(score, &section);
    }
    sortStably(ranked, {}, [](const auto& entry) { return -entry.first; });
    ranked.resize(std::min(most, ranked.size()));
    std::vector<Passage> found;
    found.reserve(ranked.size());
    for (const auto& [score, section] : ranked)
        found.push_back(bestIn(*section, stems));
    return found;
}

} // namespace bg
