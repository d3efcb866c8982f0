#include "edit/house_rules.h"

#include "edit/events.h"
#include "edit/rule_effects.h"
#include "map/hex_number.h"
#include "map/sea_route.h"
#include "model/calendar.h"
#include "model/truth/invariants.h"
#include "rules/losses/truth/flight.h"

#include <algorithm>

namespace bg {
namespace {

QString inlineTable(const QStringList& pairs)
{
    return "{ " + pairs.join(", ") + " }";
}

void addFlag(QStringList& pairs, const QString& key, bool isSet)
{
    if (isSet)
        pairs << key + " = true";
}

void addNumber(QStringList& pairs, const QString& key, const std::optional<int>& number)
{
    if (number)
        pairs << tomlKey(key) + " = " + asText(*number);
}

// In words for the GM, the armies first.
QStringList usersOf(const State& state, const QString& type)
{
    QStringList users;
    const auto addIfIn = [&](const auto& items, const QString& user) {
        if (std::ranges::any_of(items, [&](const auto& item) { return item.type == type; }))
            users << user;
    };
    for (const Army& army : state.armies)
        addIfIn(army.units, army.owner ? fill("%1 (%2)", army.name, nameOf(state, army.owner)) : army.name);
    for (const Army& army : state.armies)
        addIfIn(army.prisoners, fill(Text::tr("the prisoners of %1"), army.name));
    for (const Player& player : state.players)
        addIfIn(player.replacements, fill(Text::tr("the replacements owed to %1"), player.name));
    for (const Settlement& town : state.settlements)
        addIfIn(town.lastLevy, fill(Text::tr("the last levy of %1"), town.name));
    for (const Order& order : state.orders)
        addIfIn(order.items, fill(Text::tr("an order of %1"), nameOf(state, order.issuer)));
    for (const Sighting& sighting : state.sightings) {
        if (std::ranges::count(sighting.types, type) > 0)
            users << fill(Text::tr("a sighting of %1"), nameOf(state, sighting.player));
    }
    users.removeDuplicates();
    return users;
}

void checkFit(const State& state, const RuleSet& before)
{
    constexpr int mostNamed = 8;
    for (const QString& type : before.troopIds()) {
        QStringList users = state.rules().troops.contains(type) ? QStringList() : usersOf(state, type);
        if (users.size() > mostNamed)
            users = users.mid(0, mostNamed) << QStringLiteral("…");
        if (!users.isEmpty())
            refuse(fill(Text::tr("The campaign uses the troop type “%1”, so the rules must keep it. It is in: %2."),
                        type, listText(users)));
    }
    for (const QString& id : state.map.terrainIds().mid(1)) {
        if (!state.rules().terrains.contains(id))
            refuse(
                fill(Text::tr("The map uses the terrain “%1”, so the rules must keep it. Paint over it first."), id));
    }
    const auto checkGround = [&](const std::optional<Hex>& hex) {
        if (hex && !canStand(state.map, state.rules(), *hex))
            refuse(fill(Text::tr("Something stands in hex %1, so %2 cannot become impassable."),
                        hexNumber(state.map, *hex), state.map.terrainAt(*hex)));
    };
    for (const Settlement& town : state.settlements)
        checkGround(town.hex);
    for (const Neutral& neutral : state.neutrals)
        checkGround(neutral.home);
    const auto ashore = [&](const std::optional<Hex>& hex) {
        return hex && isSea(state.map, before, *hex) ? std::nullopt : hex;
    };
    for (const Commander& commander : state.commanders)
        checkGround(ashore(commander.hex));
    for (const Diplomat& diplomat : state.diplomats)
        checkGround(ashore(diplomat.hex));
    if (const QStringList broken = brokenInvariants(state); !broken.isEmpty())
        refuse(fill(Text::tr("These rules do not fit the campaign: %1"), broken[0]));
}

// C1: those who had the rule set's value follow it, and those with a value of their own keep that.
void passOnCommandValue(Draft& draft, int before)
{
    const int value = draft.rules().command.value;
    QStringList names;
    for (const Player* player : playersInOrder(draft.state)) {
        if (player->command == before && value != before) {
            draft.state.players.at(player->id).command = value;
            names << player->name;
        }
    }
    if (!names.isEmpty())
        draft.log(events::gmCommandValue(value, listText(names)), "C1", {}, Audience::gmOnly());
}

// By key: before and after. A table that comes or goes as a whole, such as a troop type, counts as one.
using RuleValues = std::map<QString, std::array<QString, 2>>;

RuleValues valuesOf(const std::array<QString, 2>& texts)
{
    const std::array all{tomlValues(texts[0]), tomlValues(texts[1])};
    RuleValues values;
    for (const int when : {0, 1}) {
        std::set<QStringList> otherTables;
        for (const TomlValue& value : all.at(1 - when)) {
            for (qsizetype depth = 1; depth < value.path.size(); ++depth)
                otherTables.insert(value.path.mid(0, depth));
        }
        for (const TomlValue& value : all.at(when)) {
            qsizetype depth = value.path[0] == "ledgers" ? 2 : 1;
            while (depth < value.path.size() && otherTables.contains(value.path.mid(0, depth)))
                ++depth;
            values[value.path.mid(0, depth).join(u'.')].at(when) =
                depth < value.path.size() ? "{…}" : value.written.simplified();
        }
    }
    return values;
}

} // namespace

QString withTable(const QString& rulesText, const DiceTable& table)
{
    QStringList lines;
    if (!table.rule.isEmpty())
        lines << "rule = " + tomlString(table.rule);
    addFlag(lines, "house", table.isHouseDefault);
    addNumber(lines, "die", table.die);
    addFlag(lines, "natural_one", table.isOneUnmodified);
    QStringList modifiers;
    for (const auto& [name, value] : table.modifiers)
        addNumber(modifiers, name, value);
    if (!modifiers.isEmpty())
        lines << "modifiers = " + inlineTable(modifiers);
    lines << "rows = [";
    for (const DiceTable::Row& row : table.rows) {
        QStringList pairs;
        addNumber(pairs, "from", row.from);
        addNumber(pairs, "to", row.to);
        pairs << "result = " + tomlString(row.result);
        addNumber(pairs, "percent", row.percent != 0 ? std::optional(row.percent) : std::nullopt);
        lines << "  " + inlineTable(pairs) + u',';
    }
    return withTomlTable(rulesText, {"tables", table.id}, lines.join(u'\n') + "\n]");
}

QString withTroops(const QString& rulesText, const std::vector<TroopType>& troops)
{
    QString body;
    for (const TroopType& troop : troops) {
        QStringList pairs{"name = " + tomlString(troop.name)};
        addNumber(pairs, "ap", troop.cost);
        addNumber(pairs, "move", troop.move);
        addFlag(pairs, "single", troop.isSingle);
        addFlag(pairs, "restricted", troop.isRestricted);
        addFlag(pairs, "flies", troop.flies);
        if (!troop.moveClass.isEmpty())
            pairs << "class = " + tomlString(troop.moveClass);
        if (!troop.fightsAs.isEmpty())
            pairs << "fights_as = " + tomlString(troop.fightsAs);
        body += tomlKey(troop.id) + " = " + inlineTable(pairs) + u'\n';
    }
    return withTomlTable(rulesText, {"troops"}, body);
}

QString withTerrains(const QString& rulesText, const std::vector<Terrain>& terrains)
{
    QString body;
    for (const Terrain& terrain : terrains) {
        QStringList pairs{"name = " + tomlString(terrain.name), "letter = " + tomlString(terrain.letter)};
        addNumber(pairs, "cost", terrain.cost);
        addFlag(pairs, "impassable", !terrain.cost);
        addFlag(pairs, "conceals", terrain.conceals);
        addNumber(pairs, "forage_limit", terrain.forageLimit);
        pairs << "colour = " + tomlString(terrain.colour) << "symbol = " + tomlString(terrain.symbol);
        body += tomlKey(terrain.id) + " = " + inlineTable(pairs) + u'\n';
    }
    return withTomlTable(rulesText, {"terrain"}, body);
}

QString withCalendar(const QString& rulesText, const CalendarRules& calendar)
{
    QStringList lines;
    addNumber(lines, "turns_per_season", calendar.turnsPerSeason);
    addNumber(lines, "days_per_turn", calendar.firstDay ? calendar.daysPerTurn : 0);
    addNumber(lines, "recruit_every", calendar.recruitEvery);
    addNumber(lines, "start", calendar.firstYear);
    if (calendar.firstDay)
        lines << "start = " + calendar.firstDay->toString(Qt::ISODate);
    const auto addTurns = [&](const QString& key, bool NamedTurn::*mark) {
        QStringList names;
        for (const NamedTurn& turn : calendar.turns) {
            if (!mark || turn.*mark)
                names << tomlString(turn.name);
        }
        if (!calendar.turns.empty())
            lines << fill("%1 = [%2]", key, listText(names));
    };
    addTurns("turns", nullptr);
    addTurns("recruit", &NamedTurn::recruits);
    addTurns("quarters", &NamedTurn::isQuarters);
    return withTomlTable(rulesText, {"calendar"}, lines.join(u'\n'));
}

QString withClasses(const QString& rulesText, const std::map<QString, TerrainCosts>& classes)
{
    QStringList lines;
    for (const auto& [id, costs] : classes) {
        QStringList pairs;
        for (const auto& [terrain, cost] : costs)
            pairs << tomlKey(terrain) + " = " + (cost > 0 ? asText(cost) : "false");
        lines << tomlKey(id) + " = " + inlineTable(pairs);
    }
    return withTomlTable(rulesText, {"movement", "classes"}, lines.join(u'\n'));
}

std::vector<int> facesByRow(const DiceTable& table, int modifier)
{
    std::vector<int> faces(table.rows.size());
    for (int face = 1; face <= table.die && !faces.empty(); ++face)
        ++faces[&table.rowFor(face, face + modifier) - table.rows.data()];
    return faces;
}

void changeRules(Draft& draft, const QString& rulesText, const QString& source)
{
    State& state = draft.state;
    const auto rules = std::make_shared<RuleSet>(readRuleSet(rulesText, source));
    const QString whole = withDefaults(rulesText);
    // A key that an older campaign lacks is no change if it is given its default.
    const RuleValues values = valuesOf({withDefaults(state.secrets.rulesText), whole});
    const World start = static_cast<const World&>(state);
    state.ruleSet = rules;
    state.secrets.rulesText = whole;
    state.map.dropUnusedNames();
    for (const auto& [key, written] : values) {
        if (const auto& [before, after] = written;
            before != after && !QStringList{"[]", "false"}.contains(before + after))
            draft.log(events::gmRule(key, before.isEmpty() ? "–" : before, after.isEmpty() ? "–" : after), "T3", {},
                      Audience::gmOnly());
    }
    announceRuleChanges(draft, start.rules());
    passOnCommandValue(draft, start.rules().command.value);
    followCalendar(state, start.rules().calendar);
    followScale(draft, start);
    const bool hasSwitched = followSwitches(draft, start);
    draft.reindexArmies();
    checkFit(state, start.rules());
    warnOfCap(draft, start);
    // D3: whoever left the map with a rule comes back with it.
    if (hasSwitched)
        settlePeople(draft);
}

} // namespace bg
