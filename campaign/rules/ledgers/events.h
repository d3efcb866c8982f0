#pragma once

#include "model/message.h"

namespace bg::events {

inline constexpr Kind<PlayerRef, Worded, QString, Worded, int> ledgerMoved{
    "ledger.moved", QT_TRANSLATE_NOOP("Text", "{player}: {change} {ledger} ({why}), which leaves {sum}."),
    "player",       "ledger",
    "change",       "why",
    "sum"};
inline constexpr Kind<PlayerRef, Worded> ledgerUnpaid{
    "ledger.unpaid", QT_TRANSLATE_NOOP("Text", "{player} cannot pay the whole upkeep in {ledger}, and men desert."),
    "player", "ledger", Tone::Headline};
inline constexpr Kind<ArmyRef, Amount> armyDeserted{
    "army.deserted", QT_TRANSLATE_NOOP("Text", "{army} loses {n:amount} for lack of pay."), "army", "n"};

inline constexpr auto ledgerKinds = listOf(ledgerMoved, ledgerUnpaid, armyDeserted);

} // namespace bg::events
