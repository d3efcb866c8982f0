#pragma once

#include <QStringList>

#include <functional>
#include <vector>

namespace bg {

constexpr int longestName = 80;

// Lower case, without accents or punctuation, one space between words: the form in which typed names are compared.
QString foldName(const QString& name);

// With ae for ä, as typed without that key. A name without such letters may come back as it is.
QString withUmlautsSpeltOut(const QString& name);

bool sameName(const QString& a, const QString& b);

// "First by name", the same on every platform and in every locale.
bool nameBefore(const QString& a, const QString& b);

enum class Match { Whole, OrStart };

// The indexes of the names that fit best: as typed, else folded, else (if allowed) by their start.
std::vector<int> matchNames(const QString& typed, const QStringList& names, Match match);

// The names that are a slip of the finger away, nearest first.
QStringList similarNames(const QString& typed, const QStringList& names);

// "Did you mean ...?", or the choices when nothing is near.
QString suggestion(const QString& typed, const QStringList& names);

// The index of the one name that fits. Refuses with the candidates; `unknown` is the sentence to use, with %1.
int pickName(const QString& typed, const QStringList& names, const QString& unknown, Match match = Match::OrStart);

// Trims a new name, and refuses one that is empty, too long or holds control characters.
QString checkedName(const QString& name);

// Trims an e-mail address, which may be empty, and refuses what is not one.
QString checkedEmail(const QString& address);

// `wanted`, or the first of "wanted 2", "wanted 3"... that is free.
QString freeName(const QString& wanted, const std::function<bool(const QString&)>& isTaken);

} // namespace bg
