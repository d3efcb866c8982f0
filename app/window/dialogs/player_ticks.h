#pragma once

#include "model/world.h"

#include <QListWidget>

#include <set>

namespace bg {

// The players, each with a box to tick.
class PlayerTicks : public QListWidget {
public:
    PlayerTicks(const QString& name, const World& world, Qt::CheckState atFirst);

    std::set<PlayerId> ticked() const;
};

} // namespace bg
