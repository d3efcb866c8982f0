#pragma once

#include "base/enum_names.h"

#include <QJsonObject>

#include <array>
#include <vector>

// X5: a table game that the app does not know, as a rule set's [systems] describes it.
namespace bg {

class TomlNode;

constexpr int smallestBoardMm = 300;
constexpr int largestBoardMm = 5000;

enum class Margin { Narrow, Clear, Crushing };
constexpr auto enumNames(Margin)
{
    return std::array{"narrow", "clear", "crushing"};
}
inline constexpr std::array allMargins{Margin::Narrow, Margin::Clear, Margin::Crushing};

// What each side brings to the table: its units, or a fresh list up to what they are worth.
enum class Lists { OfUnits, OfPoints };
constexpr auto enumNames(Lists)
{
    return std::array{"units", "points"};
}

// In percent of a side's men.
struct MarginLosses {
    int winner = 0;
    int loser = 0;
    int captured = 0; // in percent of the loser's loss

    bool operator==(const MarginLosses&) const = default;
};

struct OwnGame {
    QString id = QStringLiteral("mine");
    QString name;
    int frontMm = 1800; // the edges by which the sides enter
    int depthMm = 1200;
    Lists lists = Lists::OfUnits;
    std::array<MarginLosses, allMargins.size()> losses{{{10, 15, 0}, {10, 25, 0}, {5, 40, 0}}};
    int drawPercent = 10;

    const MarginLosses& lossesAt(Margin margin) const { return losses.at(static_cast<size_t>(margin)); }
    bool operator==(const OwnGame&) const = default;
};

constexpr int mostWinnersPercent = 90;

// The results of the dice table "club-battle", for the attacker: three defeats, a draw and three victories.
const QStringList& ownBattleResults();

std::vector<OwnGame> readOwnGames(const TomlNode& root);
// Adds it, or replaces the one of that id.
QString withOwnGame(const QString& rulesText, const OwnGame& game);

// A battle keeps a copy, so that its result goes by the sheet that was played.
QJsonObject ownGameToJson(const OwnGame& game);
OwnGame ownGameFromJson(const QJsonObject& json);

QString marginText(Margin margin);
// What each margin costs, and then a draw.
QStringList marginLines(const OwnGame& game);

} // namespace bg
