#include "model/truth/invariants.h"

#include "base/names.h"
#include "map/hex_number.h"
#include "map/sea_route.h"
#include "model/each_value.h"

#include <algorithm>

namespace bg {
namespace {

template <class Record>
void checkHexes(const HexMap& map, const Record& record)
{
    forEachValue<Hex>(record, [&](Hex hex) {
        if (!map.contains(hex))
            refuse(fill(Text::tr("The table “%1” names a hex that is off the map."), Record::table));
    });
}

void checkArmy(const State& state, const Router& router, const Army& army)
{
    if (army.units.empty())
        refuse(fill(Text::tr("%1 has no men."), army.name), "P7");
    for (const Unit& unit : army.units) {
        checkUnit(state.rules(), unit);
        if (findUnit(army, unit.name) != &unit)
            refuse(fill(Text::tr("%1 has two units called %2."), army.name, unit.name), "P3");
    }
    if (army.isAtSea ? !isSea(state.map, state.rules(), army.hex) : !router.canStand(army.hex))
        refuse(fill(Text::tr("%1 stands in an impassable hex."), army.name), "M2");
    if (army.isNeutral != state.neutrals.contains(army.id) || (!army.owner && !army.isNeutral))
        refuse(fill(Text::tr("%1 has neither an owner nor a home."), army.name), "P1");
    if (army.battle) {
        const Battle& battle = state.battles.at(*army.battle);
        if (battle.hex != army.hex || !roleOf(state, battle, partyOf(state, army)))
            refuse(fill(Text::tr("%1 does not belong in battle %2."), army.name, battle.id), "M5");
    }
}

void checkHex(const State& state, Hex hex, const Armies& armies)
{
    const auto isFighting = [](const Army* army) { return army->battle.has_value(); };
    for (const Army* a : armies) {
        for (const Army* b : armies) {
            if (areEnemies(state, partyOf(state, *a), partyOf(state, *b)) && std::ranges::none_of(armies, isFighting))
                refuse(fill(Text::tr("Enemies share hex %1 without a battle."), hexNumber(state.map, hex)), "M4");
        }
    }
}

void checkBattle(const State& state, const Battle& battle)
{
    if (forceOf(state, battle, Role::Attacker).empty() || forceOf(state, battle, Role::Defender).empty()
        || !state.setups.contains(battle.id) || battle.id >= state.campaign.nextBattle)
        refuse(fill(Text::tr("Battle %1 lacks a side or a setup."), battle.id), "M5");
}

void checkPlayer(const State& state, const Player& player)
{
    const Commander& commander = state.commanders.at(player.id);
    const Army* army = state.armies.find(commander.army);
    if (commander.army && (!army || army->owner != player.id || commander.hex != army->hex))
        refuse(fill(Text::tr("The commander of %1 is not with his army."), player.name), "C5");
    std::set<QString> names;
    for (const Army* own : armiesOf(state, player.id)) {
        if (!names.insert(own->name.toCaseFolded()).second)
            refuse(fill(Text::tr("%1 has two armies called %2."), player.name, own->name), "P7");
    }
}

} // namespace

void checkReferences(const State& state)
{
    State::tables([&](auto table) {
        for (const auto& record : state.*table)
            checkHexes(state.map, record);
    });
    for (const QString& id : state.map.terrainIds().mid(1))
        state.rules().terrain(id);
    for (const Army& army : state.armies) {
        partyOf(state, army);
        pointsOf(state.rules(), army);
    }
    for (const Player& player : state.players) {
        state.commanders.at(player.id);
        state.diplomats.at(state.sides.at(player.side).id);
    }
}

QStringList brokenInvariants(const State& state)
{
    QStringList problems;
    const auto note = [&](const auto& check) {
        try {
            check();
        } catch (const Refusal& refusal) {
            problems << refusal.text();
        } catch (const MissingRecord& missing) {
            problems << missing.text();
        }
    };
    note([&] { checkReferences(state); });
    if (!problems.isEmpty())
        return problems;
    const Router router(state.map, state.rules());
    std::map<Hex, Armies> byHex;
    for (const Army& army : state.armies) {
        note([&] { checkArmy(state, router, army); });
        if (!army.isAtSea)
            byHex[army.hex].push_back(&army);
    }
    for (const auto& entry : byHex)
        note([&] { checkHex(state, entry.first, entry.second); });
    for (const Battle& battle : state.battles)
        note([&] { checkBattle(state, battle); });
    for (const Player& player : state.players)
        note([&] { checkPlayer(state, player); });
    return problems;
}

} // namespace bg
