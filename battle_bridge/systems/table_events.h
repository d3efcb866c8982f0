#pragma once

#include "model/message.h"

namespace bg::events {

inline constexpr Kind<BattleId, int> battleRevised{
    "battle.revised",
    QT_TRANSLATE_NOOP("Text", "The setup of battle {battle} has changed, and is now at revision {revision}."), "battle",
    "revision"};
inline constexpr Kind<QString, QString, Amount> standKilled{
    "stand.killed",   QT_TRANSLATE_NOOP("Text", "Stand {stand} ({unit}): {n:amount} killed."), "stand", "unit", "n",
    Tone::TableDetail};
inline constexpr Kind<QString, QString, Amount> standCaptured{
    "stand.captured", QT_TRANSLATE_NOOP("Text", "Stand {stand} ({unit}): {n:amount} captured."), "stand", "unit", "n",
    Tone::TableDetail};
inline constexpr Kind<QString, QString> standRallied{
    "stand.rallied", QT_TRANSLATE_NOOP("Text", "Stand {stand} ({unit}): no further men are lost."), "stand", "unit",
    Tone::TableDetail};
inline constexpr Kind<QString, QString, Amount> standSurroundedKilled{
    "stand.surrounded-killed",
    QT_TRANSLATE_NOOP("Text", "Stand {stand} ({unit}) was surrounded: {n:amount} killed."),
    "stand",
    "unit",
    "n",
    Tone::TableDetail};
inline constexpr Kind<QString, QString, Amount> standSurroundedCaptured{
    "stand.surrounded-captured",
    QT_TRANSLATE_NOOP("Text", "Stand {stand} ({unit}) was surrounded: {n:amount} captured."),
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
inline constexpr Kind<BattleId> battleSettledByDice{
    "battle.settled-by-dice",
    QT_TRANSLATE_NOOP("Text", "The app settles battle {battle} with a die, by the ratio of AP."), "battle"};
inline constexpr Kind<BattleId, Worded, QString> battleMargin{
    "battle.margin", QT_TRANSLATE_NOOP("Text", "It is a {words}."), "battle", "words", "margin"};
inline constexpr Kind<BattleId, int, int> lossesByMargin{
    "battle.losses-by-margin", QT_TRANSLATE_NOOP("Text", "The winner loses {winner}%, and the loser {loser}%."),
    "battle", "winner", "loser"};
inline constexpr Kind<BattleId, int> lossesOfDraw{
    "battle.losses-of-draw", QT_TRANSLATE_NOOP("Text", "Each side loses {percent}%."), "battle", "percent"};
inline constexpr Kind<ArmyRef, ArmyRef, BattleId> pursuitEnded{
    "pursuit.ended", QT_TRANSLATE_NOOP("Text", "{pursuers} pursues {column} from battle {battle}."), "pursuers",
    "column", "battle"};
inline constexpr Kind<PlayerRef, int> pursuitLoot{
    "pursuit.loot", QT_TRANSLATE_NOOP("Text", "{player} carries off carts worth {ap} AP more for the next levy."),
    "player", "ap"};
inline constexpr Kind<BattleId> beastsJoin{
    "beasts.join", QT_TRANSLATE_NOOP("Text", "Wild beasts will break in on battle {battle}."), "battle"};
inline constexpr Kind<BattleId> beastsNone{
    "beasts.none", QT_TRANSLATE_NOOP("Text", "No wild beasts come to battle {battle}."), "battle"};
inline constexpr Kind<QString, QString, Amount> standRouted{
    "stand.routed",
    QT_TRANSLATE_NOOP("Text", "{stand} ({unit}) was routed by beasts: {killed:figure} killed, and none captured."),
    "stand",
    "unit",
    "killed",
    Tone::TableDetail};

inline constexpr auto tableKinds =
    listOf(battleRevised, standKilled, standCaptured, standRallied, standSurroundedKilled, standSurroundedCaptured,
           fieldRolled, fieldNoRoom, fieldMoved, fieldAdded, fieldRerolled, fieldArranged, battleFoughtByApp,
           battleSettledByDice, battleMargin, lossesByMargin, lossesOfDraw, pursuitEnded, pursuitLoot, beastsJoin,
           beastsNone, standRouted);

} // namespace bg::events
