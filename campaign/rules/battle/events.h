#pragma once

#include "model/message.h"

namespace bg::events {

inline constexpr Kind<BattleId> battleReopened{
    "battle.reopened",
    QT_TRANSLATE_NOOP(
        "Text", "Correction: the result given above for battle {battle} is taken back, with all that came of it."),
    "battle"};
inline constexpr Kind<BattleId, QString, QString> battleWon{
    "battle.won",
    QT_TRANSLATE_NOOP("Text", "Battle {battle} at {here}: victory for {winner:party} over {loser:party}."),
    "battle",
    "winner",
    "loser",
    Tone::Headline};
inline constexpr Kind<BattleId, QString> battleDrawn{
    "battle.drawn",
    QT_TRANSLATE_NOOP("Text", "Battle {battle} at {here} is a draw. The field stays with {winner:party}."), "battle",
    "winner", Tone::Headline};
inline constexpr Kind<BattleId, QString> battleDeclined{
    "battle.declined", QT_TRANSLATE_NOOP("Text", "Battle {battle} at {here} is declined by {players:party}."), "battle",
    "players"};
inline constexpr Kind<BattleId, QString> gmOverride{
    "gm.override", QT_TRANSLATE_NOOP("Text", "The GM let battle {battle} be fought out of turn. Reason: {reason}"),
    "battle", "reason"};

inline constexpr auto battleKinds = listOf(battleReopened, battleWon, battleDrawn, battleDeclined, gmOverride);

} // namespace bg::events
