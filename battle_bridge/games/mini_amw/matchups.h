#pragma once

#include "model/army.h"

#include <QFuture>

// A6: whether equal points are a fair fight. Every force of a list fights every other.
namespace bg::amw {

constexpr int usualMatchupAp = 24;
constexpr int usualMatchupRuns = 200;

struct Matchups {
    QStringList names;
    int runs = 0;                       // of each pairing
    std::vector<std::vector<int>> wins; // of the row against the column

    double chance(size_t own, size_t enemy) const { return static_cast<double>(wins.at(own).at(enemy)) / runs; }
    double againstTheField(size_t own) const;
    // The enemies that it beats most and least often.
    size_t prey(size_t own) const;
    size_t bane(size_t own) const;
};

// An army of each troop type, the dearest first.
std::vector<Army> armiesOfEachType(const RuleSet& rules);

// Each army is brought to that many AP, and fights at true size on several fields of open country, attacking in half
// of its battles. The future reports progress and can be cancelled.
QFuture<Matchups> startMatchups(const QString& rulesText, std::vector<Army> armies, int ap, int runs);

} // namespace bg::amw
