#pragma once

#include "model/message.h"

// What players are told when the GM changes the house rules.
namespace bg::events {

inline constexpr Kind<Worded, Worded, Worded> ruleChanged{
    "rule.changed", QT_TRANSLATE_NOOP("Text", "A house rule has changed: “{rule}” was {before}, and is now {after}."),
    "rule", "before", "after"};
inline constexpr Kind<Worded> ruleRevised{
    "rule.revised",
    QT_TRANSLATE_NOOP("Text", "A house rule has changed: “{part}”. The players' guide has the rules as they now are."),
    "part"};
inline constexpr Kind<Worded> ruleResumed{
    "rule.resumed",
    QT_TRANSLATE_NOOP("Text", "A house rule has changed: “{rule}” is now on. The players' guide says how it works."),
    "rule"};
inline constexpr Kind<QString> capReached{
    "rule.cap-reached",
    QT_TRANSLATE_NOOP(
        "Text",
        "Under the new cap, these players cannot raise any troops, or not all that they have ordered: {players}."),
    "players"};
inline constexpr Kind<PlayerRef, Worded, Worded> orderDropped{
    "order.dropped", QT_TRANSLATE_NOOP("Text", "{player:party}: the order “{order}” is dropped. {cause}"), "player",
    "order", "cause"};
inline constexpr Kind<int, int> scaleChanged{
    "rule.scale-changed",
    QT_TRANSLATE_NOOP("Text",
                      "Every unit keeps its men. A stand had {before} and now has {after}, so the armies' stands "
                      "and AP change."),
    "before", "after"};

inline constexpr auto houseKinds =
    listOf(scaleChanged, ruleChanged, ruleRevised, ruleResumed, capReached, orderDropped);

} // namespace bg::events
