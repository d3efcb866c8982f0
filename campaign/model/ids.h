#pragma once

#include <QString>

#include <optional>

namespace bg {

// A piece's id is its key: made from its first name and origin, and never changed. Unlike a serial number, it tells
// nothing about other pieces, does not depend on the order of listing, and can key the dice.
template <class Tag>
struct Id {
    QString key;

    bool operator==(const Id&) const = default;
    bool operator<(const Id& other) const { return key < other.key; }
};

using SideId = Id<struct Side>;
using PlayerId = Id<struct Player>;
using ArmyId = Id<struct Army>;
using SettlementId = Id<struct Settlement>;
using BattleId = int;

// Whom an army fights for: a side, or none for the free neutrals.
using Party = std::optional<SideId>;

// Joins the parts of a key so that different parts never give the same key.
inline QString keyOf(const QString& origin, QString name)
{
    return origin + u'/' + name.replace(u'%', "%25").replace(u'/', "%2F");
}

// The first name of a piece that is gone.
inline QString nameInKey(const QString& key)
{
    return key.section(u'/', -1).replace("%2F", "/").replace("%25", "%");
}

// Turn 0 is the scenario.
inline ArmyId armyIdOf(const std::optional<PlayerId>& owner, int turn, const QString& name)
{
    return {keyOf((owner ? owner->key : QStringLiteral("neutral")) + u'/' + QString::number(turn), name)};
}

} // namespace bg
