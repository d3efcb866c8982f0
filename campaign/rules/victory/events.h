#pragma once

#include "model/message.h"

namespace bg::events {

inline constexpr Kind<QString, qint64, QString, int> standingValue{
    "standing.value", QT_TRANSLATE_NOOP("Text", "{side}: {value} RV."), "side", "value", "key", "after", Tone::Figure};
inline constexpr Kind<QString, qint64, QString, int> standingPoints{
    "standing.points", QT_TRANSLATE_NOOP("Text", "{side}: {value:ap}."), "side", "value", "key", "after", Tone::Figure};
inline constexpr Kind<QString, int, int> victoryOutright{
    "victory.outright",
    QT_TRANSLATE_NOOP("Text", "Victory for {sides}, with {score} of all {total} RV."),
    "sides",
    "score",
    "total",
    Tone::Headline};
inline constexpr Kind<QString, int, int> victoryOnScore{
    "victory.on-score",
    QT_TRANSLATE_NOOP("Text", "The campaign is over. Victory for {sides}, with the best score: {score} of {total} RV."),
    "sides",
    "score",
    "total",
    Tone::Headline};

inline constexpr Kind<QString, int, Worded> victoryByLedger{
    "victory.by-ledger",
    QT_TRANSLATE_NOOP("Text", "The campaign is over. Victory for {sides}, with {score} {ledger}."),
    "sides",
    "score",
    "ledger",
    Tone::Headline};

inline constexpr auto victoryKinds =
    listOf(standingValue, standingPoints, victoryOutright, victoryOnScore, victoryByLedger);

} // namespace bg::events
