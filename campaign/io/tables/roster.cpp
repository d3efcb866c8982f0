#include "io/tables/roster.h"

#include "base/language.h"
#include "edit/edits.h"
#include "edit/events.h"
#include "edit/pieces.h"
#include "edit/setup_edits.h"
#include "io/name_guess.h"
#include "io/tables/army_list.h"
#include "io/tables/army_rows.h"
#include "io/tables/cells.h"
#include "io/tables/sheet.h"
#include "map/hex_number.h"
#include "model/lookup.h"
#include "rules/contact/truth/settle.h"

#include <QRegularExpression>

namespace bg {
namespace {

constexpr int mostFaultsListed = 100;

std::vector<SheetColumn> columnsOf(Roster roster)
{
    const SheetColumn hex{{"hex", "location", "position", "hex number"}};
    if (roster == Roster::Forces)
        return {{{"player", "owner", "faction"}},
                {{"army", "army name", "force"}},
                hex,
                {{"unit", "unit name", "regiment", "battalion", "brigade", "division"}, false},
                {{"type", "troop type", "unit type", "element type"}},
                {{"men", "strength", "soldiers", "stands", "elements", "bases", "number", "qty", "quantity", "count"}}};
    if (roster == Roster::Players)
        return {{{"player", "name", "faction"}},
                {{"side", "team", "alliance"}, false},
                {QStringList{"commander", "commander hex"} + hex.headings},
                {{"command", "command value"}, false},
                {{"diplomat", "diplomat hex"}, false},
                {{"colour", "color"}, false},
                {{"person", "played by"}, false},
                {{"email", "e mail", "email address", "e mail address"}, false},
                {{"language"}, false}};
    return {{{"settlement", "name", "town", "city", "place"}},
            hex,
            {{"kind", "type"}, false},
            {{"value", "rv", "recruitment value"}},
            {{"owner", "player"}, false}};
}

// Fewer are needed for an update, or where the options stand in for them.
std::vector<SheetColumn> columnsOf(Roster roster, const RuleSet& rules, const RosterOptions& options)
{
    std::vector<SheetColumn> columns = columnsOf(roster);
    if (roster == Roster::Forces)
        columns.back().headings = amountHeadings(rules, columns.back().headings);
    const std::map<QString, bool> spared{
        {"player", roster == Roster::Forces && !options.player.isEmpty()},
        {"army", !options.army.isEmpty()},
        {"hex", options.updates || (roster == Roster::Forces && !options.hex.isEmpty())},
        {"commander", options.updates},
        {"value", options.updates}};
    for (SheetColumn& column : columns) {
        if (const auto isSpared = spared.find(column.headings[0]); isSpared != spared.end() && isSpared->second)
            column.isRequired = false;
    }
    return columns;
}

Sheet sheetOfList(const QString& text, const RuleSet& rules, const RosterOptions& options)
{
    Sheet sheet = readArmyList(text, rules);
    if (sheet.rows.empty())
        refuse(Text::tr("Write how many stands and their type, as in “4 x Blades (Guards)”."));
    for (SheetRow& row : sheet.rows) {
        if (!options.army.isEmpty())
            row.cells["army"] = options.army;
    }
    if (options.player.isEmpty() || sheet.rows[0]["army"].isEmpty() || (options.hex.isEmpty() && !options.updates))
        refuse(Text::tr("That is the list of one army. Say whose it is, what it is called, and in which hex it stands "
                        "(--player, --army and --hex)."));
    return sheet;
}

Sheet rowsOf(Roster roster, const QString& text, const QString& source, const RuleSet& rules,
             const RosterOptions& options)
{
    if (roster == Roster::Forces && columnsFound(text, columnsOf(roster)) < 2
        && (isArmyList(text) || !options.player.isEmpty()))
        return sheetOfList(text, rules, options);
    auto sheet = attempt([&] { return readSheet(text, source, columnsOf(roster, rules, options)); });
    if (!sheet && !options.updates
        && attempt([&] { readSheet(text, source, columnsOf(roster, rules, {.updates = true})); }))
        refuse(sheet.refusal().text() + u' '
               + Text::tr("To change those that exist already, tick that box, or add --update."));
    return std::move(sheet).value();
}

void updatePlayer(Draft& draft, const Player& player, const SheetRow& row)
{
    Player edited = player;
    for (const auto& [heading, field] : {std::pair("person", &Player::person), std::pair("email", &Player::email),
                                         std::pair("language", &Player::language)}) {
        if (!row[heading].isEmpty())
            edited.*field = row[heading];
    }
    edited.language = checkedLanguage(edited.language);
    if (!row["command"].isEmpty())
        edited.command = readWholeNumber(row["command"], "command", 0, 2 * longestMapSide);
    if (edited != player)
        editPlayer(draft, edited, updateReason());
    if (!row["colour"].isEmpty())
        restylePlayer(draft, edited.id, edited.name, row["colour"]);
}

void readPlayer(Draft& draft, const SheetRow& row, bool updates)
{
    State& state = draft.state;
    // A row that could not be added is taken for a misspelt one.
    if (updates && (findNamed(state.players, row["player"]) || row["commander"].isEmpty())) {
        updatePlayer(draft, pickPlayer(state, required(row, "player"), Match::Whole), row);
        return;
    }
    NewPlayer player{.name = required(row, "player"),
                     .side = foldName(row["side"]) == "independent" ? QString() : row["side"],
                     .commander = readCellPlace(state, required(row, "commander")),
                     .colour = row["colour"],
                     .person = row["person"],
                     .email = row["email"],
                     .language = row["language"]};
    if (!row["diplomat"].isEmpty())
        player.diplomat = readCellPlace(state, row["diplomat"]);
    if (!row["command"].isEmpty())
        player.command = readWholeNumber(row["command"], "command", 0, 2 * longestMapSide);
    addPlayer(state, player);
}

void readSettlement(Draft& draft, const SheetRow& row, bool updates)
{
    State& state = draft.state;
    const Settlement* known = updates && (findNamed(state.settlements, row["settlement"]) || row["hex"].isEmpty())
                                  ? &pickNamed(state.settlements, required(row, "settlement"),
                                               Text::tr("There is no settlement “%1”."), Match::Whole)
                                  : nullptr;
    Settlement town =
        known ? *known
              : Settlement{.name = required(row, "settlement"), .hex = readCellPlace(state, required(row, "hex"))};
    if (!known || !row["value"].isEmpty())
        town.value = readWholeNumber(required(row, "value"), "value", 0, highestValue);
    if (const auto kind = guessSettlement(row["kind"]))
        town.kind = *kind;
    else if (!row["kind"].isEmpty())
        town.kind = static_cast<SettlementKind>(
            pickName(row["kind"], allEnumNames<SettlementKind>(), Text::tr("There is no kind “%1”."), Match::Whole));
    if (const QString owner = row["owner"]; !owner.isEmpty()) {
        town.owner.reset();
        const auto given = attempt([&] { setOwner(state, town, owner); });
        if (!sameName(owner, "none"))
            given.throwIfRefused();
    }
    if (!known)
        addSettlement(state, town);
    else if (town.value != known->value || town.kind != known->kind || town.owner != known->owner)
        editSettlement(draft, town, updateReason());
}

} // namespace

std::optional<Roster> rosterOf(const QString& text)
{
    std::multimap<int, Roster, std::greater<>> fits;
    for (const Roster roster : {Roster::Forces, Roster::Players, Roster::Settlements})
        fits.emplace(columnsFound(text, columnsOf(roster)), roster);
    const auto [columns, best] = *fits.begin();
    if (columns < 2)
        return isArmyList(text) ? std::optional(Roster::Forces) : std::nullopt;
    return fits.count(columns) == 1 ? std::optional(best) : std::nullopt;
}

bool lacksItsArmy(const QString& text)
{
    std::vector<SheetColumn> columns = columnsOf(Roster::Forces);
    std::erase_if(columns,
                  [](const SheetColumn& each) { return each.headings[0] != "player" && each.headings[0] != "army"; });
    return rosterOf(text) == Roster::Forces && columnsFound(text, columns) < 2;
}

RosterFile readRosterFile(const QString& path, std::optional<Roster> wanted)
{
    const QStringList sheets = readSheetFile(path);
    const auto fitOf = [&](const QString& sheet) {
        const std::optional<Roster> roster = rosterOf(sheet);
        return std::tuple(roster && roster == wanted, roster ? columnsFound(sheet, columnsOf(roster.value())) : 0,
                          !sheet.isEmpty());
    };
    const QString best = std::ranges::max(sheets, {}, fitOf);
    const bool hasTwin = std::get<int>(fitOf(best)) > 0 && std::ranges::count(sheets, fitOf(best), fitOf) > 1;
    return {best, hasTwin ? Text::tr("Several sheets hold such a table, and only the first is read. Copy the cells of "
                                     "the others, and paste them into the window.")
                          : QString()};
}

void importRoster(Draft& draft, Roster roster, const QString& text, const QString& source, const RosterOptions& options)
{
    const Sheet sheet = rowsOf(roster, text, source, draft.rules(), options);
    const std::array before{draft.state.armies.size(), draft.state.players.size(), draft.state.settlements.size()};
    std::optional<ArmyRows> armies;
    if (roster == Roster::Forces)
        armies.emplace(draft, sheet, options);
    QStringList faults;
    for (const SheetRow& row : sheet.rows) {
        const auto outcome = attempt([&] {
            if (!row.fault.isEmpty())
                refuse(row.fault);
            if (armies)
                armies->read(row);
            else if (roster == Roster::Players)
                readPlayer(draft, row, options.updates);
            else if (!meansTotal(row["settlement"]) || !row["hex"].isEmpty())
                readSettlement(draft, row, options.updates);
        });
        if (!outcome)
            faults << fill(Text::tr("%1, line %2: %3"), source, row.line, outcome.refusal().text());
        if (faults.size() == mostFaultsListed) {
            faults << Text::tr("The rows after that were not looked at.");
            break;
        }
    }
    if (!faults.isEmpty())
        refuse((faults << Text::tr("Nothing was added.")).join(u'\n'));
    const std::array after{draft.state.armies.size(), draft.state.players.size(), draft.state.settlements.size()};
    const auto index = static_cast<size_t>(roster);
    const auto& imported = roster == Roster::Forces    ? events::gmImportedArmies
                           : roster == Roster::Players ? events::gmImportedPlayers
                                                       : events::gmImportedSettlements;
    if (after.at(index) > before.at(index) || !options.updates)
        draft.log(imported(after.at(index) - before.at(index)), "T3", {}, Audience::gmOnly());
    if (roster == Roster::Forces && draft.turn() == 1)
        mountCommanders(draft.state);
    settle(draft, armies ? armies->arrivals() : Arrivals());
    for (const QString& note : (armies ? armies->finish() : QStringList()) + sheet.notes)
        draft.log(events::gmNote(note), {}, {}, Audience::gmOnly());
}

std::vector<QStringList> rosterRows(const World& world, Roster roster)
{
    const auto number = [&](const std::optional<Hex>& hex) {
        // 7.1 could be read back as 7.10.
        static const QRegularExpression lastDigit(R"(\.([0-9])$)");
        return hex ? hexNumber(world.map, *hex).replace(lastDigit, ".0\\1") : QString();
    };
    std::vector<QStringList> rows(1);
    for (const SheetColumn& column : columnsOf(roster))
        rows[0] << column.headings[0];
    if (roster == Roster::Forces) {
        const RuleSet& rules = world.rules();
        const InLanguage forSpreadsheets(english());
        const auto figure = [&](const Unit& unit) { return amountFigure(rules, amountOf(rules, unit)); };
        const bool readsBack = std::ranges::all_of(world.armies, [&](const Army& army) {
            return std::ranges::all_of(army.units, [&](const Unit& unit) {
                return menCounted(rules, unit.type, figure(unit).toDouble(), rules.scale.count) == unit.men;
            });
        });
        rows[0].back() = enumName(readsBack ? rules.scale.count : Count::Men);
        for (const Army& army : world.armies) {
            for (const Unit& unit : army.units)
                rows.push_back({army.owner ? nameOf(world, army.owner) : "neutral", army.name, number(army.hex),
                                unit.name, unit.type, readsBack ? figure(unit) : asText(unit.men)});
        }
    } else if (roster == Roster::Players) {
        for (const Player* player : playersInOrder(world)) {
            const Side& side = world.sides.at(player->side);
            rows.push_back({player->name, side.isIndependent ? QString() : side.name,
                            number(world.commanders.at(player->id).hex), asText(player->command),
                            number(world.diplomats.at(side.id).hex), player->colour, player->person, player->email,
                            player->language});
        }
    } else {
        for (const Settlement& town : world.settlements) {
            const Neutral* neutral = town.owner ? nullptr : world.neutrals.find(town.neutral);
            rows.push_back({town.name, number(town.hex), enumName(town.kind), asText(town.value),
                            neutral ? neutral->name : nameOf(world, town.owner)});
        }
    }
    return rows;
}

} // namespace bg
