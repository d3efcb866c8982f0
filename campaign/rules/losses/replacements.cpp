#include "rules/losses/replacements.h"

#include <algorithm>

namespace bg {

int replacementsOwed(const Player& player, const QString& type)
{
    const auto found = std::ranges::find(player.replacements, type, &Replacement::type);
    return found == player.replacements.end() ? 0 : found->stands;
}

void addReplacements(Player& player, const QString& type, int stands)
{
    const int owed = replacementsOwed(player, type) + stands;
    std::erase_if(player.replacements, [&](const Replacement& old) { return old.type == type; });
    if (owed > 0)
        player.replacements.push_back({type, owed});
    std::ranges::sort(player.replacements, {}, &Replacement::type);
}

} // namespace bg
