#include "window/dialogs/player_ticks.h"

#include "base/text.h"

namespace bg {

PlayerTicks::PlayerTicks(const QString& name, const World& world, Qt::CheckState atFirst)
{
    setObjectName(name);
    for (const Player* player : playersInOrder(world)) {
        auto* item = new QListWidgetItem(
            player->person.isEmpty() ? player->name : fill("%1 (%2)", player->name, player->person), this);
        item->setData(Qt::UserRole, player->id.key);
        item->setCheckState(atFirst);
    }
}

std::set<PlayerId> PlayerTicks::ticked() const
{
    std::set<PlayerId> players;
    for (int row = 0; row < count(); ++row) {
        if (item(row)->checkState() == Qt::Checked)
            players.insert({item(row)->data(Qt::UserRole).toString()});
    }
    return players;
}

} // namespace bg
