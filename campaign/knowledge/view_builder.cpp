#include "knowledge/view_builder.h"

#include "draft/dice.h"
#include "knowledge/known_rules.h"
#include "knowledge/open_rolls.h"
#include "rules/command/command.h"

#include <algorithm>

// A player's view starts empty, and each field that the player may know is copied in. A new field is therefore
// secret until it is listed here. Only the records of the viewer's own side are copied whole.
namespace bg {
namespace {

Campaign publicPartOf(const Campaign& campaign)
{
    return {.id = campaign.id,
            .name = campaign.name,
            .description = campaign.description,
            .layout = campaign.layout,
            .columns = campaign.columns,
            .rows = campaign.rows,
            .turn = campaign.turn,
            .year = campaign.year,
            .season = campaign.season,
            .turnOfSeason = campaign.turnOfSeason,
            .wintersEnded = campaign.wintersEnded,
            .nextBattle = campaign.nextBattle,
            .decidedTurn = campaign.decidedTurn,
            .numbering = campaign.numbering,
            .deadline = campaign.deadline,
            .replyTo = campaign.replyTo};
}

std::vector<Unit> publicPartOf(const std::vector<Unit>& units)
{
    std::vector<Unit> known;
    known.reserve(units.size());
    for (const Unit& unit : units)
        known.push_back({.name = unit.name, .type = unit.type, .men = unit.men});
    return known;
}

Battle publicPartOf(const Battle& battle)
{
    Battle known{.id = battle.id,
                 .hex = battle.hex,
                 .openedTurn = battle.openedTurn,
                 .attacker = battle.attacker,
                 .defender = battle.defender};
    for (const Participant& each : battle.participants)
        known.participants.push_back({.player = each.player, .role = each.role, .standIn = each.standIn});
    return known;
}

class ViewBuilder {
public:
    ViewBuilder(const State& state, const Player& viewer) : m_state(state), m_viewer(viewer) {}

    PlayerView build(const std::vector<Event>& events)
    {
        m_view.viewer = m_viewer.id;
        addPublicFacts();
        addMapNotes();
        addPeople();
        addSettlements();
        addArmies();
        addSightings();
        addOrders();
        addNotes();
        addEvents(events);
        return std::move(m_view);
    }

    bool knowsPiecesOf(const std::optional<PlayerId>& owner) const
    {
        return sharesKnowledge(m_state, m_viewer.id, owner);
    }

private:
    void addPublicFacts()
    {
        m_view.campaign = publicPartOf(m_state.campaign);
        m_view.map = m_state.map;
        m_view.ruleSet = knownRules(m_state.rules());
        for (const Side& side : m_state.sides)
            m_view.sides.put({side.id, side.name, side.isIndependent, side.diplomacyBonus, side.hasWon});
        for (const Battle& battle : m_state.battles)
            m_view.battles.put(publicPartOf(battle));
        for (const Truce& truce : m_state.truces) {
            if (truce.first == m_viewer.side || truce.second == m_viewer.side)
                m_view.truces.put({truce.id, truce.first, truce.second, truce.isAlliance, truce.endsIn});
        }
        for (const PactOffer& offer : m_state.offers) {
            if (offer.from == m_viewer.side || offer.to == m_viewer.side)
                m_view.offers.put({offer.id, offer.from, offer.to, offer.isAlliance, offer.turn});
        }
        for (const Neutral& neutral : m_state.neutrals) {
            if (neutral.isHidden)
                continue;
            const Attitude own = neutral.attitudeTo(m_viewer.side);
            m_view.neutrals.put(
                {neutral.id, neutral.name, neutral.home, {{own.side, own.deafUntil, own.knowsDestroyed}}});
        }
    }

    void addMapNotes()
    {
        for (const Label& label : m_state.labels) {
            if (!label.isSecret)
                m_view.labels.put({label.id, label.hex, label.text});
        }
        const PictureFit* fit = m_state.pictureFits.find(1);
        if (!fit || fit->isSecret)
            return;
        m_view.pictureFits.put({fit->id, fit->left, fit->top, fit->width, fit->height});
        for (const Picture& picture : m_state.pictures)
            m_view.pictures.put({picture.id, picture.base64});
    }

    void addPeople()
    {
        for (const Player& player : m_state.players) {
            Player& known = m_view.players.put({player.id, player.name, player.side, 0, player.colour});
            for (const LedgerSum& account : player.accounts) {
                if (const auto ledger = m_state.rules().ledgers.find(account.ledger);
                    ledger != m_state.rules().ledgers.end() && (ledger->second.isPublic || knowsPiecesOf(player.id)))
                    known.accounts.push_back({account.ledger, account.sum});
            }
            if (player.id == m_viewer.id)
                known = player;
            if (player.side != m_viewer.side)
                continue;
            // Even where armies are not shared, deputies and stand-ins need these (C3, C4).
            known.command = player.command;
            known.hasCaretaker = player.hasCaretaker;
            if (knowsPiecesOf(player.id) || isBarred(m_state, player.id)) {
                known.replacements = player.replacements;
                known.loot = player.loot;
            }
            const Commander& commander = m_state.commanders.at(player.id);
            m_view.commanders.put(knowsPiecesOf(player.id) ? commander : Commander{commander.id, commander.hex});
        }
        m_view.diplomats.put(m_state.diplomats.at(m_viewer.side));
    }

    void addSettlements()
    {
        for (const Settlement& town : m_state.settlements) {
            Settlement known{town.id, town.name, town.hex, town.kind, town.value, town.owner};
            if (m_view.neutrals.find(town.neutral))
                known.neutral = town.neutral;
            if (partyOf(m_state, town.owner) == m_viewer.side) {
                known.deputy = town.deputy;
                known.levyYear = town.levyYear;
                known.isLevyKept = town.isLevyKept;
                if (knowsPiecesOf(town.owner) || controllerOf(m_state, town) == m_viewer.id)
                    known.lastLevy = town.lastLevy;
            }
            if (town.besieger == m_viewer.side || knowsPiecesOf(town.owner)) {
                known.besieger = town.besieger;
                known.siegeTurns = town.siegeTurns;
            }
            m_view.settlements.put(known);
        }
    }

    bool isInOwnBattle(const Army& army) const
    {
        const Battle* battle = m_state.battles.find(army.battle);
        return battle && roleOf(m_state, *battle, m_viewer.side);
    }

    void addArmies()
    {
        for (const Army& army : m_state.armies) {
            const bool isFriendly = partyOf(m_state, army) == m_viewer.side;
            if (knowsPiecesOf(army.owner) || (isFriendly && controllerOf(m_state, army) == m_viewer.id)) {
                m_view.armies.put(army);
            } else if (!m_state.rules().scouting.isEnabled || isInOwnBattle(army)) {
                // Its true key would tell when, and under what name, it was formed.
                m_view.armies.put({.id = army.isNeutral ? army.id : armyIdOf(army.owner, -1, army.name),
                                   .name = army.name,
                                   .owner = army.owner,
                                   .isNeutral = army.isNeutral,
                                   .hex = army.hex,
                                   .battle = army.battle,
                                   .units = publicPartOf(army.units),
                                   .isAtSea = army.isAtSea});
            }
        }
    }

    void addSightings()
    {
        for (const Sighting& seen : m_state.sightings) {
            if (knowsPiecesOf(seen.player))
                m_view.sightings.put({seen.id, seen.player, seen.turn, seen.hex, seen.side, seen.ap, seen.types});
        }
    }

    void addOrders()
    {
        for (const Order& order : m_state.orders) {
            const bool isByAlly = partyOf(m_state, order.issuer) == m_viewer.side;
            if (order.issuer == m_viewer.id
                || (isByAlly && order.piece.kind != PieceKind::Diplomat
                    && (ownerOf(m_state, order.piece) == m_viewer.id
                        || controllerOf(m_state, order.piece) == m_viewer.id)))
                m_view.orders.put(order);
        }
        for (const CarriedOrder& dispatch : m_state.dispatches) {
            if (knowsPiecesOf(dispatch.player))
                m_view.dispatches.put(dispatch);
        }
        for (const HeldText& held : m_state.heldTexts) {
            if (held.player == m_viewer.id)
                m_view.heldTexts.put(held);
        }
    }

    void addNotes()
    {
        for (const Note& note : m_state.notes) {
            // X13: the length of the ride would tell the writer where the other commander is.
            if ((note.isFor(m_viewer.id) && note.hasArrivedBy(m_state.campaign.turn)) || note.from == m_viewer.id)
                m_view.notes.put(note).arrives.reset();
        }
    }

    void addEvents(const std::vector<Event>& events)
    {
        OpenRolls rolls(m_state, m_viewer);
        for (const Event& event : events) {
            if (event.audience.isEveryone || std::ranges::count(event.audience.players, m_viewer.id) > 0)
                m_view.events.push_back({.turn = event.turn,
                                         .message = withIdsKnownIn(m_view, event.message),
                                         .rule = event.rule,
                                         .hex = event.hex,
                                         .audience = {event.audience.isEveryone},
                                         .rolls = rolls.behind(event)});
            else
                rolls.notice(event);
        }
    }

    const State& m_state;
    const Player& m_viewer;
    PlayerView m_view;
};

std::vector<Captives> captivesKnownTo(const State& state, const std::optional<PlayerId>& viewer)
{
    const auto knows = [&](const std::optional<PlayerId>& player) {
        return !viewer || sharesKnowledge(state, *viewer, player);
    };
    std::map<std::tuple<std::optional<PlayerId>, std::optional<PlayerId>, QString>, int> men;
    for (const Army& army : state.armies) {
        for (const Prisoners& held : army.prisoners) {
            if (knows(army.owner))
                men[{army.owner, held.owner, held.type}] += held.men;
            else if (knows(held.owner))
                men[{held.captor, held.owner, held.type}] += held.men;
        }
    }
    std::vector<Captives> captives;
    captives.reserve(men.size());
    for (const auto& [key, count] : men)
        captives.push_back({std::get<0>(key), std::get<1>(key), std::get<2>(key), count});
    return captives;
}

} // namespace

PlayerView buildView(const State& state, const std::optional<PlayerId>& viewer, const std::vector<Event>& events)
{
    PlayerView view;
    if (viewer) {
        view = ViewBuilder(state, state.players.at(*viewer)).build(events);
    } else {
        static_cast<World&>(view) = state;
        view.events = events;
    }
    // The march that is kept in case a battle is declined (L5) is not one that the army is on.
    for (Army& army : view.armies) {
        if (army.battle)
            army.march.clear();
    }
    view.captives = captivesKnownTo(state, viewer);
    view.seedFingerprint = seedFingerprint(state.secrets.seed);
    return view;
}

// What a stranger would know who had no piece and no friend.
PlayerView buildPublicView(const State& state, const std::vector<Event>& events)
{
    State withStranger = state;
    const Player& stranger = withStranger.players.put({.id = {"stranger"}, .side = {"strangers"}});
    withStranger.commanders.put({stranger.id});
    withStranger.diplomats.put({stranger.side});
    PlayerView view = buildView(withStranger, stranger.id, events);
    view.players.erase(stranger.id);
    view.commanders = {};
    view.diplomats = {};
    view.viewer.reset();
    view.isPublic = true;
    return view;
}

} // namespace bg
