#pragma once

#include "base/names.h"
#include "base/refusal.h"
#include "orders/order_vocabulary.h"

#include <algorithm>

// Takes the words after a verb apart.
namespace bg {

// Without the punctuation and the "please" at its ends.
QString tidied(QString text);
QString withoutLinkWord(const Vocabulary& words, const QString& text);
// Without the "to the" before a name, unless that belongs to one of `names`.
QString bareName(const Vocabulary& words, const QString& text, const QStringList& names);

// Every way to cut the text in two at the separator, leftmost first.
std::vector<std::pair<QString, QString>> cuts(const QString& text, const QRegularExpression& separator);

// Names may hold commas or "and", so the longest run that is one whole item is taken as one.
template <class Read>
auto readList(const Vocabulary& words, const QString& text, const Read& readOne)
{
    constexpr size_t mostSeparatorsInName = 3;
    std::vector<decltype(readOne(text, Match::Whole))> items;
    for (QString rest = tidied(text); !rest.isEmpty();) {
        auto options = cuts(rest, words.separator);
        options.emplace_back(rest, QString());
        options.resize(std::min(options.size(), mostSeparatorsInName + 1));
        const auto whole = std::find_if(options.rbegin(), options.rend(), [&](const auto& option) {
            return static_cast<bool>(attempt([&] { return readOne(option.first, Match::Whole); }));
        });
        const auto& [item, after] = whole == options.rend() ? options.front() : *whole;
        items.push_back(readOne(item, Match::OrStart));
        rest = after;
    }
    return items;
}

// The first reading that is not refused, starting with that language's, whose refusal stands if all are.
template <class Read>
auto readInAnyLanguage(const QString& likeliest, const Read& read)
{
    const auto first = std::ranges::find(vocabularies(), likeliest, &Vocabulary::language);
    auto outcome = attempt([&] { return read(*first); });
    for (auto words = vocabularies().begin(); !outcome && words != vocabularies().end(); ++words) {
        if (words == first)
            continue;
        if (auto other = attempt([&] { return read(*words); }))
            outcome = std::move(other);
    }
    return std::move(outcome).value();
}

} // namespace bg
