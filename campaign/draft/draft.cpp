#include "draft/draft.h"
#include "model/common_events.h"

namespace bg {

Draft::Draft(State start, GmHand hand)
    : state(std::move(start)), dice(state.secrets.seed, std::move(hand)), m_router(state.map, state.rules())
{
    reindexArmies();
}

Armies Draft::armiesAt(Hex hex) const
{
    Armies armies;
    if (const auto found = m_armiesByHex.find(hex); found != m_armiesByHex.end()) {
        for (const ArmyId& id : found->second)
            armies.push_back(&state.armies.at(id));
    }
    return armies;
}

Army& Draft::addArmy(Army army)
{
    while (state.armies.contains(army.id))
        army.id.key += u'+';
    m_armiesByHex[army.hex].insert(army.id);
    return state.armies.put(std::move(army));
}

void Draft::moveArmy(const Army& army, Hex to, bool isAtSea)
{
    m_armiesByHex[army.hex].erase(army.id);
    if (!isAtSea)
        m_armiesByHex[to].insert(army.id);
    edit(army).isAtSea = isAtSea;
    edit(army).hex = to;
    if (Commander* commander = state.commanders.find(army.owner); commander && commander->army == army.id)
        commander->hex = to;
}

void Draft::eraseArmy(const ArmyId& id)
{
    m_armiesByHex[state.armies.at(id).hex].erase(id);
    state.armies.erase(id);
}

void Draft::reindexArmies()
{
    m_armiesByHex.clear();
    for (const Army& army : state.armies) {
        if (!army.isAtSea)
            m_armiesByHex[army.hex].insert(army.id);
    }
}

Event& Draft::log(Message message, const QString& rule, std::optional<Hex> hex, Audience audience)
{
    m_events.push_back({turn(), std::move(message), rule, hex, std::move(audience), {}, dice.takeRolls()});
    return m_events.back();
}

Audience Draft::friendsOf(const std::optional<PlayerId>& player) const
{
    if (player && !rules().scouting.sharedWithSide)
        return {false, {*player}};
    return membersOf(partyOf(state, player));
}

Audience Draft::membersOf(const Party& party) const
{
    Audience audience;
    for (const Player& player : state.players) {
        if (player.side == party)
            audience.players.push_back(player.id);
    }
    return audience;
}

Audience Draft::sidesIn(const Battle& battle) const
{
    Audience audience = membersOf(battle.attacker) + membersOf(battle.defender);
    for (const Player& player : state.players) {
        if (player.side != battle.attacker && player.side != battle.defender && roleOf(state, battle, player.side))
            audience.players.push_back(player.id);
    }
    return audience;
}

Result<ChangeSet> runRule(const State& state, const Message& title, const Rule& rule, const GmHand& hand)
{
    return attempt([&] {
        Draft draft(state, hand);
        rule(draft);
        for (const QString& unused : draft.dice.unusedRealDice())
            draft.log(events::gmDieUnused(unused), "T3", {}, Audience::gmOnly());
        for (const QString& unused : draft.dice.unusedRerolls())
            draft.log(events::gmRerollUnused(unused), "T3", {}, Audience::gmOnly());
        return ChangeSet{title, state.campaign.turn, changesBetween(state, draft.state), draft.events()};
    });
}

} // namespace bg
