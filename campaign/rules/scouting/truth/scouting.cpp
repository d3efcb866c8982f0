#include "rules/scouting/truth/scouting.h"
#include "base/arithmetic.h"
#include "base/sorting.h"
#include "rules/command/command.h"
#include "rules/scouting/events.h"
#include "rules/scouting/settings.h"
#include "rules/scouting/sightings.h"
#include "rules/scouting/truth/phantom.h"

#include <algorithm>

// K1 to K3.
namespace bg {
namespace {

bool seesAnything(const DiceTable::Row& row)
{
    return resultAs<ScoutingResult>(row.result) != ScoutingResult::Unseen;
}

int reachOf(const RuleSet& rules, const Army& army)
{
    const bool flies = std::ranges::any_of(army.units, [&](const Unit& unit) { return rules.troop(unit.type).flies; });
    return flies ? rules.scouting.flyingReach : rules.scouting.reach;
}

bool isFast(const RuleSet& rules, const Army& army)
{
    Points fast = 0;
    for (const Unit& unit : army.units)
        fast += rules.troop(unit.type).move >= rules.scouting.fastMove ? pointsOf(rules, unit) : 0;
    return fast * 100 >= pointsOf(rules, army) * rules.scouting.fastPercent;
}

// The strongest first.
QStringList typesOf(const RuleSet& rules, const Army& army)
{
    std::map<QString, Points> points;
    for (const Unit& unit : army.units)
        points[unit.type] += pointsOf(rules, unit);
    QStringList types;
    for (const auto& [type, sum] : points)
        types << type;
    sortStably(types, std::greater{}, [&](const QString& type) { return points[type]; });
    return types;
}

// Always in whole AP, since a fraction would show a report to be exact.
int estimate(Points truth, int errorPercent, int mostPercent)
{
    constexpr Points mostCounted = wholePoints(500'000'000);
    truth = std::min(truth, mostCounted);
    const auto lowest = static_cast<int>((truth * (100 - mostPercent) + 9999) / 10000);
    const auto highest = static_cast<int>(truth * (100 + mostPercent) / 10000);
    const int rough = divideRounded(truth * (100 + errorPercent), 10000);
    return std::max(1, lowest <= highest ? std::clamp(rough, lowest, highest) : divideRounded(truth, 100));
}

// `error` is in percent, and within the row's.
void describe(Sighting& seen, const DiceTable::Row& row, Points points, int error, const QStringList& types)
{
    const auto result = resultAs<ScoutingResult>(row.result);
    if (result != ScoutingResult::Position)
        seen.ap = estimate(points, error, row.percent);
    if (result == ScoutingResult::MainType || result == ScoutingResult::AllTypes)
        seen.types = result == ScoutingResult::MainType ? types.mid(0, 1) : types;
}

class Scouting {
public:
    explicit Scouting(Draft& draft)
        : m_draft(draft), m_state(draft.state), m_rules(draft.rules()), m_table(m_rules.table("scouting"))
    {
    }

    void run()
    {
        for (const Army& army : m_state.armies) {
            if (army.owner && !army.battle && !army.isAtSea)
                scoutWith(army, *army.owner);
        }
        const int memory = m_rules.scouting.memoryYears * m_rules.calendar.turnsInCycle();
        m_state.sightings.eraseIf([&](const Sighting& old) {
            const auto scouts = m_scouted.find(old.hex);
            const auto isFriend = [&](const PlayerId& scout) { return sharesKnowledge(m_state, scout, old.player); };
            return m_draft.turn() - old.turn >= memory
                   || (scouts != m_scouted.end() && std::ranges::any_of(scouts->second, isFriend));
        });
        std::vector<Sighting> reports = m_phantoms;
        for (const auto& [key, best] : m_best)
            reports.push_back(best.second);
        fileSightings(m_state, std::move(reports));
    }

private:
    void scoutWith(const Army& army, const PlayerId& owner)
    {
        const std::vector<Hex> reach = m_state.map.within(army.hex, reachOf(m_rules, army));
        for (const Hex hex : reach)
            m_scouted[hex].insert(owner);
        int found = 0;
        Message aside;
        if (!getsRoll(army)) {
            aside = events::tooSmallAside(m_rules.scouting.secretMinimum);
        } else {
            const Roll roll =
                m_draft.dice.roll(m_table, {{m_draft.turn(), "scouting", army.id.key}, namesOf(army)}, {speedOf(army)});
            for (const Hex hex : reach) {
                for (const Army* target : m_draft.armiesAt(hex))
                    found += look(army, owner, *target, roll.total) ? 1 : 0;
            }
            if (roll.die == m_rules.scouting.phantomDie && invent(army, owner, reach)) {
                ++found;
                aside = events::phantomAside(m_phantoms.back().hex);
            }
        }
        m_draft
            .log(found > 0 ? events::scoutsReport(army, found) : events::scoutsNothing(army), "K2", army.hex,
                 m_draft.friendsOf(owner))
            .aside = aside;
    }

    bool getsRoll(const Army& army) const
    {
        return pointsOf(m_rules, army) >= wholePoints(m_rules.scouting.secretMinimum);
    }
    Modifier speedOf(const Army& army) const { return isFast(m_rules, army) ? m_table.modifier("fast") : Modifier(); }
    int coverAt(Hex hex) const
    {
        return m_rules.terrain(m_state.map.terrainAt(hex)).conceals ? m_table.modifier("concealed").value : 0;
    }

    QStringList namesOf(const Army& army) const { return {army.name, nameOf(m_state, army.owner) + u'/' + army.name}; }

    bool look(const Army& scout, const PlayerId& owner, const Army& target, int total)
    {
        if (partyOf(m_state, target) == partyOf(m_state, owner))
            return false;
        total += coverAt(target.hex);
        const DiceTable::Row& row = m_table.rowFor(total);
        if (!seesAnything(row))
            return false;
        const RollFor subject{{m_draft.turn(), "estimate", keyOf(scout.id.key, target.id.key)}, namesOf(target)};
        const int error =
            row.percent == 0 ? 0 : m_draft.dice.draw(2 * row.percent + 1, "K2", subject) - 1 - row.percent;
        Sighting seen{.player = owner,
                      .turn = m_draft.turn(),
                      .hex = target.hex,
                      .side = partyOf(m_state, target),
                      .trueArmy = target.name,
                      .truePoints = pointsOf(m_rules, target)};
        describe(seen, row, seen.truePoints, error, typesOf(m_rules, target));
        // Of a player's several reports on one army, the best is kept.
        const auto [best, isFirst] = m_best.try_emplace({owner, target.id}, total, seen);
        if (!isFirst && total > best->second.first)
            best->second = {total, seen};
        return true;
    }

    Armies scoutsOf(const PlayerId& player) const
    {
        Armies scouts = armiesOf(m_state, player);
        std::erase_if(scouts, [&](const Army* army) { return army->battle || army->isAtSea || !getsRoll(*army); });
        return scouts;
    }

    // The total by which a real army in that hex might have been seen: the best of all the player's scouts in reach.
    std::optional<int> likelyTotal(const Army& scout, Hex hex, const Draw& draw) const
    {
        std::vector<int> totals;
        for (int face = 1; face <= m_table.die; ++face) {
            if (const int total = face + speedOf(scout).value + coverAt(hex); seesAnything(m_table.rowFor(total)))
                totals.push_back(total);
        }
        if (totals.empty())
            return std::nullopt;
        int best = totals[draw(countOf(totals))];
        for (const Army* other : scoutsOf(scout.owner.value())) {
            if (other == &scout || distance(other->hex, hex) > reachOf(m_rules, *other))
                continue;
            const int total = 1 + draw(m_table.die) + speedOf(*other).value + coverAt(hex);
            if (seesAnything(m_table.rowFor(total)))
                best = std::max(best, total);
        }
        return best;
    }

    // K3: it is seen by the same table, and described by the same code, as a real one.
    bool invent(const Army& scout, const PlayerId& owner, const std::vector<Hex>& reach)
    {
        int index = 0;
        const Draw draw = [&](int sides) {
            return m_draft.dice.draw(sides, "K2", {{m_draft.turn(), "phantom", scout.id.key, index++}, namesOf(scout)})
                   - 1;
        };
        std::set<Hex> watched;
        for (const Army* each : scoutsOf(owner))
            std::ranges::copy(m_state.map.within(each->hex, reachOf(m_rules, *each)),
                              std::inserter(watched, watched.end()));
        const std::optional<Phantom> phantom = phantomFor(m_draft, scout, reach, watched, draw);
        const std::optional<int> total = phantom ? likelyTotal(scout, phantom->hex, draw) : std::nullopt;
        if (!phantom || !total)
            return false;
        const DiceTable::Row& row = m_table.rowFor(*total);
        const int error = row.percent == 0 ? 0 : draw(2 * row.percent + 1) - row.percent;
        Sighting seen{.player = owner,
                      .turn = m_draft.turn(),
                      .hex = phantom->hex,
                      .side = phantom->side,
                      .source = SightingSource::Phantom};
        describe(seen, row, phantom->points, error, typesOf(m_rules, *phantom->likeness));
        m_phantoms.push_back(seen);
        return true;
    }

    Draft& m_draft;
    State& m_state;
    const RuleSet& m_rules;
    const DiceTable& m_table;
    std::map<Hex, std::set<PlayerId>> m_scouted;
    std::map<std::pair<PlayerId, ArmyId>, std::pair<int, Sighting>> m_best;
    std::vector<Sighting> m_phantoms;
};

} // namespace

void scout(Draft& draft)
{
    if (draft.rules().scouting.isEnabled)
        Scouting(draft).run();
}

} // namespace bg
