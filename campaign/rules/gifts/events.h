#pragma once

#include "model/message.h"

namespace bg::events {

inline constexpr Kind<PlayerRef, ArmyRef, PlayerRef> armyCeded{
    "gift.army",   QT_TRANSLATE_NOOP("Text", "{giver} cedes {army} to {player}."), "giver", "army", "player",
    Tone::Headline};
inline constexpr Kind<PlayerRef, SettlementRef, PlayerRef> settlementCeded{
    "gift.settlement", QT_TRANSLATE_NOOP("Text", "{giver} cedes {settlement} to {player}."),
    "giver",           "settlement",
    "player",          Tone::Headline};
inline constexpr Kind<Worded, Worded> giftFailed{
    "gift.failed", QT_TRANSLATE_NOOP("Text", "The order “{order}” could not be carried out. {cause}"), "order",
    "cause"};

inline constexpr auto giftKinds = listOf(armyCeded, settlementCeded, giftFailed);

} // namespace bg::events
