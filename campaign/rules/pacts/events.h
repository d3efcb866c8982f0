#pragma once

#include "model/message.h"

namespace bg::events {

inline constexpr Kind<SideRef, SideRef, Worded> pactOffered{
    "pact.offered", QT_TRANSLATE_NOOP("Text", "{first} offers {second} {pact}."), "first", "second", "pact"};
inline constexpr Kind<SideRef, SideRef, Worded> pactMade{
    "pact.made",   QT_TRANSLATE_NOOP("Text", "{first} and {second} now have {pact}."), "first", "second", "pact",
    Tone::Headline};
inline constexpr Kind<SideRef, SideRef, int> pactNotice{
    "pact.notice",
    QT_TRANSLATE_NOOP("Text",
                      "{first} ends the pact with {second}. They are enemies again from the start of turn {turn}."),
    "first",
    "second",
    "turn",
    Tone::Headline};
inline constexpr Kind<SideRef, SideRef> pactEnded{
    "pact.ended", QT_TRANSLATE_NOOP("Text", "The pact between {first} and {second} is over."), "first", "second"};
inline constexpr Kind<SideRef, SideRef> pactLapsed{
    "pact.lapsed", QT_TRANSLATE_NOOP("Text", "The offer of {first} to {second} no longer stands."), "first", "second"};

inline constexpr auto pactKinds = listOf(pactOffered, pactMade, pactNotice, pactEnded, pactLapsed);

} // namespace bg::events
