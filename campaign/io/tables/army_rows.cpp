#include "io/tables/army_rows.h"

#include "base/arithmetic.h"
#include "base/language.h"
#include "edit/pieces.h"
#include "io/tables/army_list.h"
#include "io/tables/cells.h"
#include "map/hex_number.h"
#include "model/lookup.h"

#include <ranges>

namespace bg {
namespace {

// Few units of men are this small, and few of stands are larger.
constexpr int mostLikelyStands = 30;

// "Red Fang total" counts too, in a row without a type.
bool isTotal(const SheetRow& row)
{
    const auto endsInTotal = [](const QString& cell) { return meansTotal(cell) || meansTotal(cell.section(u' ', -1)); };
    return meansTotal(row["type"])
           || (row["type"].isEmpty() && std::ranges::any_of(std::views::values(row.cells), endsInTotal));
}

// "Strength" has always counted men, so it is doubted only where that is absurd.
bool leavesOpenWhatItCounts(const Sheet& sheet)
{
    constexpr int absurdlyFewMen = 20;
    const auto isUpTo = [](int most) {
        return [most](const SheetRow& row) {
            return !isTotal(row) && attempt([&] { return readWholeNumber(row["men"], {}, 0, most); });
        };
    };
    const QString heading = sheet.headings.at("men");
    if (heading == "strength")
        return std::ranges::all_of(sheet.rows,
                                   [&](const SheetRow& row) { return isTotal(row) || isUpTo(absurdlyFewMen)(row); });
    return std::ranges::any_of(sheet.rows, isUpTo(mostLikelyStands));
}

QStringList headingsOf(const RuleSet& rules, Count count)
{
    const std::array<QStringList, 3> usual{
        {{"men", "soldiers"}, {"stands", "elements", "bases"}, {"points", "pts", "ap"}}};
    const auto index = static_cast<size_t>(count);
    const QString own = foldName(rules.words.formsOf(allTerms.at(index)).many);
    return own.isEmpty() ? usual.at(index) : usual.at(index) + QStringList{own};
}

Count countIn(const RuleSet& rules, const Sheet& sheet)
{
    for (const Count count : {Count::Men, Count::Stands, Count::Ap}) {
        if (headingsOf(rules, count).contains(sheet.headings.at("men")))
            return count;
    }
    return rules.scale.count;
}

} // namespace

QStringList amountHeadings(const RuleSet& rules, QStringList usual)
{
    usual << headingsOf(rules, Count::Men) << headingsOf(rules, Count::Stands);
    // Elsewhere such a column is a sum beside the amounts. Here a quantity may be one of figures.
    if (rules.scale.count == Count::Ap)
        usual = usual.mid(0, 1) + headingsOf(rules, Count::Ap) + usual.mid(1);
    return usual;
}

ArmyRows::ArmyRows(Draft& draft, const Sheet& sheet, RosterOptions options)
    : m_draft(draft), m_state(draft.state), m_options(std::move(options)), m_count(countIn(draft.rules(), sheet))
{
    if (m_count == Count::Men && !headingsOf(draft.rules(), Count::Men).contains(sheet.headings.at("men"))
        && leavesOpenWhatItCounts(sheet))
        refuse(fill(Text::tr("Does “%1” count stands, or men? Head that column “stands” or “men”. Nothing was added."),
                    sheet.headings.at("men")));
    for (const Army& army : m_state.armies)
        m_owners.emplace(foldName(army.name), army.isNeutral ? std::nullopt : army.owner);
    for (const Neutral& neutral : m_state.neutrals)
        m_owners.emplace(foldName(neutral.name), std::nullopt);
}

void ArmyRows::read(SheetRow row)
{
    if (isTotal(row))
        return;
    // Merged cells leave a player's and an army's later rows blank.
    if (row["player"].isEmpty() && m_options.player.isEmpty())
        row.cells["player"] = m_last["player"];
    const bool continues = (row["army"].isEmpty() || row["army"] == m_last["army"])
                           && (row["player"].isEmpty() || row["player"] == m_last["player"]);
    for (const auto& [heading, given] :
         {std::pair("player", m_options.player), std::pair("army", m_options.army), std::pair("hex", m_options.hex)}) {
        if (row[heading].isEmpty())
            row.cells[heading] = continues && !m_last[heading].isEmpty() ? m_last[heading] : given.simplified();
    }
    m_last = row;
    std::vector<Unit>& units = unitsFor(row);
    const QString typeName = required(row, "type");
    const TroopType& type = pickListedType(m_state.rules(), typeName);
    const int men = menIn(row, type);
    const auto isTaken = [&](const QString& name) {
        return std::ranges::any_of(units, [&](const Unit& unit) { return sameName(unit.name, name); });
    };
    const Unit unit{freeName(row["unit"].isEmpty() ? type.name : checkedName(row["unit"]), isTaken), type.id, men};
    checkUnit(m_state.rules(), unit);
    if (countOf(units) >= mostUnits)
        refuse(fill(Text::tr("An army may have at most %1 units."), mostUnits));
    units.push_back(unit);
}

int ArmyRows::menIn(const SheetRow& row, const TroopType& type) const
{
    const RuleSet& rules = m_state.rules();
    const QString cell = required(row, "men");
    // Stands and points may be fractions.
    if (m_count != Count::Men) {
        const TypedAmount amount = readAmount(cell, m_count);
        return menCounted(rules, type.id, amount.number, amount.count);
    }
    return readWholeNumber(cell, enumName(m_count), 1, mostMenInUnit);
}

std::vector<Unit>& ArmyRows::unitsFor(const SheetRow& row)
{
    const std::optional<PlayerId> owner = ownerNamed(row["player"]);
    const QString name = checkedName(required(row, "army"));
    if (m_options.updates && !m_added.contains({owner, name.toCaseFolded()})) {
        for (const Army& army : m_state.armies) {
            if (army.owner == owner && sameName(army.name, name))
                return m_updated[army.id];
        }
    }
    const Hex hex = readCellPlace(m_state, required(row, "hex"));
    Army& army = armyFor(owner, name, hex);
    if (army.hex != hex)
        refuse(fill(Text::tr("An earlier row puts %1 in hex %2. Use that hex, or another army's name."), name,
                    hexNumber(m_state.map, army.hex)));
    return army.units;
}

QStringList ArmyRows::finish()
{
    // An army may be gone by now, if what arrived has overrun it.
    QStringList notes;
    const auto check = [&](const Army& army) {
        const RuleSet& rules = m_state.rules();
        const int menPerStand = rules.scale.menPerStand;
        if (!m_options.player.isEmpty())
            notes << fill(Text::tr("%1 has %2, worth %3 AP."), army.name,
                          rules.scale.count == Count::Men ? menText(menOf(army)) : standsText(rules, menOf(army)),
                          pointsText(pointsOf(m_state.rules(), army)));
        const int largest = std::ranges::max(army.units, {}, &Unit::men).men;
        if (m_count == Count::Stands && largest > mostLikelyStands * menPerStand)
            notes << fill(
                Text::tr(
                    "%1 has a unit of %2 stands. If men were meant, undo this, and use a table with a column “men”."),
                army.name, largest / menPerStand);
        if (m_count == Count::Men && largest <= mostLikelyStands && largest < menPerStand)
            notes << fill(
                Text::tr("%1 has only %2 men. If stands were meant, undo this, and head the column “stands”."),
                army.name, menOf(army));
    };
    for (const ArmyId& id : std::views::values(m_added)) {
        const Army* army = m_state.armies.find(id);
        if (!army)
            continue;
        if (m_options.updates)
            notes << fill(
                Text::tr("%1 is a new army. If one that exists was meant, undo this, and check its name and player."),
                army->name);
        check(*army);
    }
    for (const auto& [id, units] : m_updated) {
        const Army* army = m_state.armies.find(id);
        if (!army || army->units == units)
            continue;
        Army edited = *army;
        edited.units = units;
        check(edited);
        editArmy(m_draft, editOf(edited), updateReason());
    }
    return notes;
}

Arrivals ArmyRows::arrivals() const
{
    Arrivals all;
    for (const ArmyId& id : std::views::values(m_added))
        all[id] = 1;
    return all;
}

std::optional<PlayerId> ArmyRows::ownerNamed(const QString& cell) const
{
    if (cell.isEmpty())
        refuse(Text::tr("“player” is empty. Name a player, or write “neutral”."));
    const QStringList names = namesIn(m_state.players);
    if (QStringList{"neutral", "neutrals"}.contains(foldName(cell)) && matchNames(cell, names, Match::Whole).empty())
        return std::nullopt;
    return pickPlayer(m_state, cell, Match::Whole).id;
}

Army& ArmyRows::armyFor(const std::optional<PlayerId>& owner, const QString& name, Hex hex)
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

} // namespace bg
