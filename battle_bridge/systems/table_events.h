#pragma once

#include "model/message.h"

namespace bg::events {

inline constexpr Kind<BattleId, int> battleRevised{
    "battle.revised",
    QT_TRANSLATE_NOOP("Text", "The setup of battle {battle} has changed, and is now at revision {revision}."), "battle",
    "revision"};
inline constexpr Kind<QString, QString, int> standKilled{
    "stand.killed",   QT_TRANSLATE_N_NOOP("Text", "Stand {stand} ({unit}): %n men killed."), "stand", "unit", "n",
    Tone::TableDetail};
inline constexpr Kind<QString, QString, int> standCaptured{
    "stand.captured", QT_TRANSLATE_N_NOOP("Text", "Stand {stand} ({unit}): %n men captured."), "stand", "unit", "n",
    Tone::TableDetail};
inline constexpr Kind<QString, QString> standRallied{
    "stand.rallied", QT_TRANSLATE_NOOP("Text", "Stand {stand} ({unit}): no further men are lost."), "stand", "unit",
    Tone::TableDetail};
inline constexpr Kind<QString, QString, int> standSurroundedKilled{
    "stand.surrounded-killed",
    QT_TRANSLATE_N_NOOP("Text", "Stand {stand} ({unit}) was surrounded: %n men killed."),
    "stand",
    "unit",
    "n",
    Tone::TableDetail};
inline constexpr Kind<QString, QString, int> standSurroundedCaptured{
    "stand.surrounded-captured",
    QT_TRANSLATE_N_NOOP("Text", "Stand {stand} ({unit}) was surrounded: %n men captured."),
    "stand",
    "unit",
    "n",
    Tone::TableDetail};
inline constexpr Kind<BattleId, Worded> fieldRolled{
    "field.rolled", QT_TRANSLATE_NOOP("Text", "Field of battle {battle}: {pieces}."), "battle", "pieces"};
inline constexpr Kind<BattleId, Worded> fieldNoRoom{
    "field.no-room", QT_TRANSLATE_NOOP("Text", "Field of battle {battle}: no room for a piece ({piece})."), "battle",
    "piece"};
inline constexpr Kind<BattleId, Worded> fieldMoved{
    "field.moved", QT_TRANSLATE_NOOP("Text", "Field of battle {battle}: a piece is moved to make it legal ({piece})."),
    "battle", "piece"};
inline constexpr Kind<BattleId, Worded> fieldAdded{
    "field.added", QT_TRANSLATE_NOOP("Text", "Field of battle {battle}: a piece is added to make it legal ({piece})."),
    "battle", "piece"};
inline constexpr Kind<BattleId, int> fieldRerolled{
    "field.rerolled",
    QT_TRANSLATE_NOOP("Text", "The field of battle {battle} is rolled again. Its sheet is now revision {revision}."),
    "battle", "revision"};
inline constexpr Kind<BattleId, int> fieldArranged{
    "field.arranged",
    QT_TRANSLATE_NOOP("Text", "The GM rearranges the field of battle {battle}. Its sheet is now revision {revision}."),
    "battle", "revision"};
inline constexpr Kind<BattleId, int> battleFoughtByApp{
    "battle.fought-by-app", QT_TRANSLATE_N_NOOP("Text", "The app fights battle {battle}, which lasts %n turns."),
    "battle", "n"};
inline constexpr Kind<ArmyRef, ArmyRef, BattleId> pursuitEnded{
    "pursuit.ended", QT_TRANSLATE_NOOP("Text", "{pursuers} pursues {column} from battle {battle}."), "pursuers",
    "column", "battle"};
inline constexpr Kind<PlayerRef, int> pursuitLoot{
    "pursuit.loot", QT_TRANSLATE_NOOP("Text", "{player} carries off carts worth {ap} AP more to recruit next winter."),
    "player", "ap"};
inline constexpr Kind<BattleId> beastsJoin{
    "beasts.join", QT_TRANSLATE_NOOP("Text", "Wild beasts will break in on battle {battle}."), "battle"};
inline constexpr Kind<BattleId> beastsNone{
    "beasts.none", QT_TRANSLATE_NOOP("Text", "No wild beasts come to battle {battle}."), "battle"};
inline constexpr Kind<QString, QString, int> standRouted{
    "stand.routed",
    QT_TRANSLATE_NOOP("Text", "{stand} ({unit}) was routed by beasts: {killed} killed, and none captured."),
    "stand",
    "unit",
    "killed",
    Tone::TableDetail};

inline constexpr auto tableKinds =
    listOf(battleRevised, standKilled, standCaptured, standRallied, standSurroundedKilled, standSurroundedCaptured,
           fieldRolled, fieldNoRoom, fieldMoved, fieldAdded, fieldRerolled, fieldArranged, battleFoughtByApp,
           pursuitEnded, pursuitLoot, beastsJoin, beastsNone, standRouted);

} // namespace bg::events
