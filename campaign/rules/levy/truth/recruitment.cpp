#include "rules/levy/truth/recruitment.h"
#include "base/names.h"
#include "base/sorting.h"
#include "model/calendar.h"
#include "rules/command/command.h"
#include "rules/ledgers/truth/accounts.h"
#include "rules/levy/events.h"
#include "rules/levy/levy.h"
#include "rules/movement/march.h"

#include <algorithm>

// R1 to R3, and the levies that T2 repeats and C3 keeps.
namespace bg {
namespace {

class Levy {
public:
    // `turn` is the one whose end is being settled.
    Levy(Draft& draft, Settlement& town, int turn)
        : m_draft(draft), m_town(town), m_owner(draft.state.players.at(*town.owner)), m_turn(turn)
    {
    }

    void raise(bool isRepeat)
    {
        Armies nearby;
        for (const Hex hex : m_draft.state.map.within(m_town.hex, 1))
            std::ranges::copy(m_draft.armiesAt(hex), std::back_inserter(nearby));
        if (isBlockaded(m_draft.state, m_town, nearby)) {
            stop(nearby);
            return;
        }
        // U10: loot is spent only by order.
        m_budget = wholePoints(m_town.value + (isRepeat ? 0 : m_owner.loot));
        const Points room = roomUnderCap(m_draft.state, m_owner.id).value_or(m_budget);
        const QString& ledger = m_draft.rules().recruitment.paidFrom;
        const std::optional<int> sum = sumOf(m_owner, ledger);
        const Points purse = sum ? wholePoints(*sum) : m_budget;
        bool isCapped = false;
        for (const Recruits& recruits : m_town.lastLevy) {
            const int men = affordable(recruits, std::min({m_budget, room, purse}));
            const bool isCutShort = men < affordable(recruits, m_budget);
            isCapped = isCapped || isCutShort;
            if (men == 0 && isCutShort)
                continue;
            const TroopType& type = m_draft.rules().troop(recruits.type);
            const Unit unit{recruits.unit.isEmpty() ? m_town.name + u' ' + type.name : recruits.unit, type.id, men};
            Army* army = men > 0 ? armyFor(recruits, unit) : nullptr;
            if (!army) {
                tell(events::levyFailed(m_town, recruits.type), "R1");
                continue;
            }
            addMen(*army, unit);
            m_spent += pointsOf(m_draft.rules(), unit);
            if (type.isRestricted)
                addReplacements(m_owner, type.id, -men / m_draft.rules().scale.menPerStand);
            tell((isRepeat ? events::levyRepeated : events::levyRaised)(m_town, amountOf(m_draft.rules(), unit),
                                                                        type.id, *army),
                 isRepeat ? "T2" : "R1");
        }
        if (sum)
            enterSum(m_draft, m_owner.id, ledger, -static_cast<int>((m_spent + wholePoints(1) - 1) / wholePoints(1)),
                     [&] { return fill(Text::tr("the levy of %1"), m_town.name); });
        if (isCapped && purse < room)
            tell(events::levyUnpaid(m_town), "X11");
        else if (isCapped)
            tell(events::levyCapped(m_town, m_draft.rules().armies.capAp), "X2");
        if (const int loot = lootNeeded(m_town, m_spent); loot > 0) {
            m_owner.loot -= loot;
            tell(events::levyLoot(m_town, loot), "U10");
        }
    }

private:
    void stop(Armies nearby)
    {
        const World& world = m_draft.state;
        std::erase_if(nearby, [&](const Army* army) { return army->hex == m_town.hex && army->battle; });
        if (!isBlockaded(world, m_town, nearby)) {
            m_town.isLevyKept = true;
            m_town.levyYear.reset();
            tell(events::levyWaiting(m_town), "L5");
            return;
        }
        // K4: who the enemies are is for the GM alone.
        QStringList inside;
        for (const Army* army : enemiesInside(world, m_town, nearby))
            inside << army->name;
        sortStably(inside, nameBefore);
        tell(events::levyBlockaded(m_town), "R3").aside =
            inside.isEmpty() ? events::blockadeAside(enemyPointsAround(world, m_town, nearby))
                             : events::occupiedAside(listText(inside));
    }

    Event& tell(const Message& message, const QString& rule)
    {
        return m_draft.log(message, rule, m_town.hex, m_draft.friendsOf(m_owner.id));
    }

    // A repeated levy, or one whose RV has since been edited, goes as far as it can.
    int affordable(const Recruits& recruits, Points budget) const
    {
        const TroopType& type = m_draft.rules().troop(recruits.type);
        const int menPerStand = m_draft.rules().scale.menPerStand;
        int men = std::min(recruits.men, menWorth(m_draft.rules(), type.id, budget - m_spent));
        if (type.isRestricted)
            men = std::min(men, replacementsOwed(m_owner, type.id) * menPerStand);
        return recruits.unit.isEmpty() || type.isSingle ? men - men % menPerStand : men;
    }

    Army* armyFor(const Recruits& recruits, const Unit& raised)
    {
        Army* named = m_draft.state.armies.find(recruits.into);
        if (named && (named->hex != m_town.hex || named->owner != m_owner.id || !hasRoomFor(*named, raised)))
            named = nullptr;
        if (!recruits.unit.isEmpty()) {
            const Unit* unit = named ? findUnit(*named, recruits.unit) : nullptr;
            return unit && unit->type == recruits.type ? named : nullptr;
        }
        if (!named && (!m_formed || !hasRoomFor(*m_formed, raised))) {
            const QString name = freeName(m_town.name + " Levy", [&](const QString& each) {
                return isArmyNameTaken(m_draft.state, m_owner.id, each);
            });
            m_formed = &m_draft.addArmy({.id = armyIdOf(m_owner.id, m_turn, "levy of " + m_town.id.key),
                                         .name = name,
                                         .owner = m_owner.id,
                                         .hex = m_town.hex});
        }
        return named ? named : m_formed;
    }

    Draft& m_draft;
    Settlement& m_town;
    Player& m_owner;
    int m_turn;
    Points m_budget = 0;
    Points m_spent = 0;
    Army* m_formed = nullptr;
};

// U10: loot lasts for one winter, or for as long as a levy is kept (C3).
void expireLoot(Draft& draft)
{
    for (Player& player : draft.state.players) {
        const auto isKept = [&](const Settlement& town) { return town.owner == player.id && town.isLevyKept; };
        if (player.loot > 0 && std::ranges::none_of(draft.state.settlements, isKept))
            draft.log(events::levyLootLapsed(player, std::exchange(player.loot, 0)), "U10", {},
                      draft.friendsOf(player.id));
    }
}

} // namespace

void raiseLevies(Draft& draft, const World& start)
{
    if (!draft.rules().recruitment.isEnabled)
        return;
    const OrdersByPiece orders = ordersByPiece(draft.state);
    const TurnKind turn = turnKind(start);
    std::vector<SettlementId> ids;
    for (const Settlement& town : draft.state.settlements)
        ids.push_back(town.id);
    // X2: under a cap, last winter's levies must not use up the room for those that were ordered.
    if (draft.rules().armies.capAp > 0 || !draft.rules().recruitment.paidFrom.isEmpty())
        putFirst(ids, [&](const SettlementId& id) { return orders.contains(pieceOf(id)); });
    for (const SettlementId& id : ids) {
        Settlement& town = draft.state.settlements.at(id);
        const Settlement& before = start.settlements.at(town.id);
        const auto own = orders.find(pieceOf(town.id));
        const bool isOrdered = own != orders.end() && town.owner == before.owner;
        if (isOrdered)
            town.lastLevy = recruitsIn(own->second);
        // In a winter of several turns, a player who has not ordered has until its last.
        if (!town.owner || town.owner != before.owner || !isLevyDue(start, before)
            || (!isOrdered && turn.recruits && !turn.endsLevy))
            continue;
        if (turn.recruits)
            town.levyYear = start.campaign.year;
        town.isLevyKept = !isOrdered && !controllerOf(start, before);
        if (town.isLevyKept)
            draft.log(events::levyKept(town), "C3", town.hex, draft.friendsOf(town.owner));
        else if (!town.lastLevy.empty())
            Levy(draft, town, draft.turn()).raise(!isOrdered);
        else if (town.value > 0)
            draft.log(events::levyUnused(town), "R1", town.hex, draft.friendsOf(town.owner));
    }
    if (turn.endsLevy)
        expireLoot(draft);
}

std::optional<SettlementId> endWaitOfLevy(Draft& draft, Hex field)
{
    const Settlement* found = settlementAt(draft.state, field);
    if (!found || !isLevyWaiting(draft.state, *found))
        return std::nullopt;
    Settlement& town = draft.state.settlements.at(found->id);
    const Campaign& now = draft.state.campaign;
    town.isLevyKept = false;
    town.levyYear = now.season == Season::Winter && now.turnOfSeason > 1 ? now.year : now.year - 1;
    return town.id;
}

void raiseLate(Draft& draft, Settlement& town)
{
    // A settlement that has changed hands has no levy left.
    if (!town.lastLevy.empty() && draft.rules().recruitment.isEnabled)
        Levy(draft, town, draft.turn() - 1).raise(false);
}

} // namespace bg
