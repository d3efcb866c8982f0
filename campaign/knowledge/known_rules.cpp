#include "knowledge/known_rules.h"

#include "ruleset/declared_rules.h"

namespace bg {

std::shared_ptr<const RuleSet> knownRules(const RuleSet& truth)
{
    auto known = std::make_shared<RuleSet>();
    const DeclaredRules all(truth);
    SettingList to;
    declareSettings(to, *known);
    copyKnownToPlayers(all.list, to);
    known->name = truth.name;
    known->calendar = truth.calendar;
    known->ownGame = truth.ownGame;
    known->ledgers = truth.ledgers;
    // What a table holds is a surprise.
    for (const IncidentTable& table : truth.incidents) {
        if (table.isEnabled)
            known->incidents.push_back({table.name, table.victim, table.isAtLevy});
    }
    known->movement.classes = truth.movement.classes;
    for (const auto& [id, troop] : truth.troops)
        known->troops[id] = {.id = id,
                             .name = troop.name,
                             .cost = troop.cost,
                             .move = troop.move,
                             .isSingle = troop.isSingle,
                             .isRestricted = troop.isRestricted,
                             .flies = troop.flies,
                             .moveClass = troop.moveClass};
    for (const auto& [id, terrain] : truth.terrains)
        known->terrains[id] = {.id = id,
                               .name = terrain.name,
                               .letter = terrain.letter,
                               .cost = terrain.cost,
                               .conceals = terrain.conceals,
                               .forageLimit = terrain.forageLimit,
                               .colour = terrain.colour,
                               .symbol = terrain.symbol};
    for (const DeclaredTable& table : all.list.tables) {
        if (table.knownTo == KnownTo::Players && all.list.meets(table.needs))
            known->tables.emplace(table.id, truth.table(table.id));
    }
    return known;
}

} // namespace bg
