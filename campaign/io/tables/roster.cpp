#include "io/tables/roster.h"

#include "base/arithmetic.h"
#include "edit/events.h"
#include "edit/pieces.h"
#include "io/name_guess.h"
#include "io/tables/sheet.h"
#include "map/hex_number.h"
#include "model/lookup.h"
#include "rules/contact/truth/settle.h"

#include <QRegularExpression>

#include <ranges>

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
                {{"unit", "unit name", "regiment"}},
                {{"type", "troop type", "unit type"}},
                {{"men", "strength", "soldiers"}}};
    if (roster == Roster::Players)
        return {{{"player", "name", "faction"}},
                {{"side", "team", "alliance"}, false},
                {QStringList{"commander", "commander hex"} + hex.headings},
                {{"command", "command value"}, false},
                {{"diplomat", "diplomat hex"}, false},
                {{"colour", "color"}, false},
                {{"person", "played by"}, false},
                {{"email", "e mail"}, false},
                {{"language"}, false}};
    return {{{"settlement", "name", "town"}},
            hex,
            {{"kind", "type"}, false},
            {{"value", "rv", "recruitment value"}},
            {{"owner", "player"}, false}};
}

QString required(const SheetRow& row, const QString& heading)
{
    if (row[heading].isEmpty())
        refuse(fill(Text::tr("“%1” is empty. Fill it in."), heading));
    return row[heading];
}

Hex readPlace(const World& world, QString cell)
{
    // What a spreadsheet makes of a hex that it takes for a number: 507.0, or 1,203.
    static const QRegularExpression decimal(R"(^'?([0-9]{3,6})(?:[.,]0+)?$)");
    static const QRegularExpression thousands(R"(^([0-9]{1,3})[,.' ]([0-9]{3})$)");
    static const QRegularExpression lostZero(R"(^[0-9]+\.[0-9]$)");
    if (cell.contains(lostZero) && world.map.contains(parseHexNumber(world.map, cell + u'0').value_or(Hex{-1, -1})))
        refuse(
            fill(Text::tr("Hex %1 may be %2 with its last zero lost. Format the column as text, and write %2 or %3."),
                 cell, cell + u'0', QString(cell).insert(cell.size() - 1, u'0')));
    if (world.map.numbering().style == NumberStyle::Run) {
        cell.replace(decimal, "\\1");
        if (hexDigits(world.map) == 2)
            cell.replace(thousands, "\\1\\2");
    }
    if (!parseHexNumber(world.map, cell) && !cell.front().isDigit() && !world.settlements.empty())
        return pickNamed(world.settlements, cell, Text::tr("There is no hex or settlement “%1”."), Match::Whole).hex;
    return groundHex(world, hexOnMap(world.map, cell));
}

class ArmyReader {
public:
    explicit ArmyReader(Draft& draft) : m_draft(draft), m_state(draft.state)
    {
        for (const Army& army : m_state.armies)
            m_owners.emplace(foldName(army.name), army.isNeutral ? std::nullopt : army.owner);
        for (const Neutral& neutral : m_state.neutrals)
            m_owners.emplace(foldName(neutral.name), std::nullopt);
    }

    void read(SheetRow row)
    {
        // Merged cells leave an army's later rows blank.
        const bool continues = (row["army"].isEmpty() || row["army"] == m_last["army"])
                               && (row["player"].isEmpty() || row["player"] == m_last["player"]);
        for (const char* heading : {"player", "army", "hex"}) {
            if (continues && row[heading].isEmpty())
                row.cells[heading] = m_last[heading];
        }
        m_last = row;
        const std::optional<PlayerId> owner = ownerNamed(row["player"]);
        const QString name = checkedName(required(row, "army"));
        const Hex hex = readPlace(m_state, required(row, "hex"));
        const TroopType& type = pickTroopType(m_state.rules(), required(row, "type"), Match::Whole);
        const Unit unit{row["unit"].isEmpty() ? type.name : checkedName(row["unit"]), type.id,
                        readWholeNumber(required(row, "men"), "men", 1, mostMenInUnit)};
        checkUnit(m_state.rules(), unit);
        Army& army = armyFor(owner, name, hex);
        if (army.hex != hex)
            refuse(fill(Text::tr("An earlier row puts %1 in hex %2. Use that hex, or another army's name."), name,
                        hexNumber(m_state.map, army.hex)));
        if (findUnit(army, unit.name))
            refuse(fill(Text::tr("Two units are called %1. Rename one."), unit.name), "P3");
        if (countOf(army.units) >= mostUnits)
            refuse(fill(Text::tr("An army may have at most %1 units."), mostUnits));
        army.units.push_back(unit);
    }

    Arrivals arrivals() const
    {
        Arrivals all;
        for (const ArmyId& id : std::views::values(m_added))
            all[id] = 1;
        return all;
    }

private:
    std::optional<PlayerId> ownerNamed(const QString& cell) const
    {
        if (cell.isEmpty())
            refuse(Text::tr("“player” is empty. Name a player, or write “neutral”."));
        const QStringList names = namesIn(m_state.players);
        if (QStringList{"neutral", "neutrals"}.contains(foldName(cell))
            && matchNames(cell, names, Match::Whole).empty())
            return std::nullopt;
        return pickPlayer(m_state, cell, Match::Whole).id;
    }

    Army& armyFor(const std::optional<PlayerId>& owner, const QString& name, Hex hex)
    {
        const QString folded = foldName(name);
        const std::pair key(owner, name.toCaseFolded());
        if (const auto added = m_added.find(key); added != m_added.end())
            return m_state.armies.at(added->second);
        for (auto [other, end] = m_owners.equal_range(folded); other != end; ++other) {
            if (!owner || !other->second || other->second == owner)
                refuse(fill(Text::tr("There is already an army called %1. Choose another name."), name), "P7");
        }
        if (m_state.armies.size() >= mostArmies)
            refuse(fill(Text::tr("A campaign may start with at most %1 armies."), mostArmies));
        ArmyId id = armyIdOf(owner, m_draft.turn(), "gm " + name);
        while (m_state.neutrals.contains(id))
            id.key += u'+';
        Army& army = m_draft.addArmy({.id = id, .name = name, .owner = owner, .isNeutral = !owner, .hex = hex});
        if (!owner)
            m_state.neutrals.put({army.id, name, hex});
        m_owners.emplace(folded, owner);
        m_added[key] = army.id;
        return army;
    }

    Draft& m_draft;
    State& m_state;
    SheetRow m_last;
    std::multimap<QString, std::optional<PlayerId>> m_owners;
    std::map<std::pair<std::optional<PlayerId>, QString>, ArmyId> m_added;
};

void readPlayer(State& state, const SheetRow& row)
{
    NewPlayer player{.name = required(row, "player"),
                     .side = foldName(row["side"]) == "independent" ? QString() : row["side"],
                     .commander = readPlace(state, required(row, "commander")),
                     .colour = row["colour"],
                     .person = row["person"],
                     .email = row["email"],
                     .language = row["language"]};
    if (!row["diplomat"].isEmpty())
        player.diplomat = readPlace(state, row["diplomat"]);
    if (!row["command"].isEmpty())
        player.command = readWholeNumber(row["command"], "command", 0, 2 * longestMapSide);
    addPlayer(state, player);
}

void readSettlement(State& state, const SheetRow& row)
{
    Settlement town{.name = required(row, "settlement"),
                    .hex = readPlace(state, required(row, "hex")),
                    .value = readWholeNumber(required(row, "value"), "value", 0, highestValue)};
    if (const auto kind = guessSettlement(row["kind"]))
        town.kind = *kind;
    else if (!row["kind"].isEmpty())
        town.kind = static_cast<SettlementKind>(
            pickName(row["kind"], allEnumNames<SettlementKind>(), Text::tr("There is no kind “%1”."), Match::Whole));
    if (const QString owner = row["owner"]; !owner.isEmpty()) {
        const auto given = attempt([&] { setOwner(state, town, owner); });
        if (!sameName(owner, "none"))
            given.throwIfRefused();
    }
    addSettlement(state, town);
}

} // namespace

void importRoster(Draft& draft, Roster roster, const QString& text, const QString& source)
{
    const Sheet sheet = readSheet(text, source, columnsOf(roster));
    const std::array before{draft.state.armies.size(), draft.state.players.size(), draft.state.settlements.size()};
    ArmyReader armies(draft);
    QStringList faults;
    for (const SheetRow& row : sheet.rows) {
        const auto outcome = attempt([&] {
            if (!row.fault.isEmpty())
                refuse(row.fault);
            if (roster == Roster::Forces)
                armies.read(row);
            else if (roster == Roster::Players)
                readPlayer(draft.state, row);
            else
                readSettlement(draft.state, row);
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
    draft.log(imported(after.at(index) - before.at(index)), "T3", {}, Audience::gmOnly());
    for (const QString& note : sheet.notes)
        draft.log(events::gmNote(note), {}, {}, Audience::gmOnly());
    if (roster == Roster::Forces && draft.turn() == 1)
        mountCommanders(draft.state);
    settle(draft, armies.arrivals());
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
        for (const Army& army : world.armies) {
            for (const Unit& unit : army.units)
                rows.push_back({army.owner ? nameOf(world, army.owner) : "neutral", army.name, number(army.hex),
                                unit.name, unit.type, asText(unit.men)});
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
