#pragma once

#include "model/message.h"

namespace bg::events {

inline constexpr Kind<SettlementRef, Amount, QString, ArmyRef> levyRaised{
    "levy.raised", QT_TRANSLATE_NOOP("Text", "{settlement} raises {n:amount} ({type:type}) for {army}."),
    "settlement",  "n",
    "type",        "army"};
inline constexpr Kind<SettlementRef, Amount, QString, ArmyRef> levyRepeated{
    "levy.repeated",
    QT_TRANSLATE_NOOP("Text", "{settlement} repeats its last levy: {n:amount} ({type:type}) for {army}."),
    "settlement",
    "n",
    "type",
    "army"};
inline constexpr Kind<SettlementRef, QString> levyFailed{
    "levy.failed",
    QT_TRANSLATE_NOOP("Text", "{settlement} cannot raise the troops asked for ({type:type}): their unit is away, or "
                              "none is owed or affordable."),
    "settlement", "type"};
inline constexpr Kind<SettlementRef> levyBlockaded{
    "levy.blockaded", QT_TRANSLATE_NOOP("Text", "{settlement} is blockaded by enemies, and raises nothing."),
    "settlement"};
inline constexpr Kind<SettlementRef> levyWaiting{
    "levy.waiting",
    QT_TRANSLATE_NOOP(
        "Text", "The battle at {settlement} stops its levy, which is raised after all if the battle is declined."),
    "settlement"};
inline constexpr Kind<SettlementRef> levyKept{
    "levy.kept",
    QT_TRANSLATE_NOOP("Text",
                      "Nobody could place the levy of {settlement}. It is kept for its owner's first free turn."),
    "settlement"};
inline constexpr Kind<SettlementRef> levyUnused{
    "levy.unused", QT_TRANSLATE_NOOP("Text", "{settlement} has no levy to raise this time."), "settlement"};
inline constexpr Kind<SettlementRef, int> levyCapped{
    "levy.capped",
    QT_TRANSLATE_NOOP("Text", "The levy of {settlement} is cut short: a player may have at most {ap} AP."),
    "settlement", "ap"};
inline constexpr Kind<qint64> blockadeAside{"aside.blockade",
                                            QT_TRANSLATE_NOOP("Text", "Enemies next to it: {around:ap}."), "around"};
inline constexpr Kind<QString> occupiedAside{"aside.occupied",
                                             QT_TRANSLATE_NOOP("Text", "Enemies in its own hex: {armies}."), "armies"};
inline constexpr Kind<SettlementRef, int> levyLoot{
    "levy.loot", QT_TRANSLATE_NOOP("Text", "The levy of {settlement} takes {ap} AP of loot."), "settlement", "ap"};
inline constexpr Kind<PlayerRef, int> levyLootLapsed{
    "levy.loot-lapsed", QT_TRANSLATE_NOOP("Text", "{player} left {ap} AP of loot unspent, and it is gone."), "player",
    "ap"};
inline constexpr Kind<SettlementRef> levyLapsed{
    "levy.lapsed", QT_TRANSLATE_NOOP("Text", "The levy that was kept for {settlement} lapses."), "settlement"};

inline constexpr Kind<SettlementRef> levyUnpaid{
    "levy.unpaid",
    QT_TRANSLATE_NOOP("Text", "The levy of {settlement} is cut short, since there is too little to pay it with."),
    "settlement"};

inline constexpr auto levyKinds =
    listOf(levyRaised, levyRepeated, levyFailed, levyBlockaded, levyWaiting, levyKept, levyUnused, levyCapped,
           levyUnpaid, blockadeAside, occupiedAside, levyLoot, levyLootLapsed, levyLapsed);

} // namespace bg::events
