#pragma once

#include "draft/dice.h"
#include "model/truth/change_set.h"

#include <functional>

namespace bg {

// The private copy on which a rule works, with its dice and its log. The campaign changes only if the change set that
// comes of it is committed.
class Draft {
public:
    Draft(State start, GmHand hand);

    State state;
    Dice dice;

    const RuleSet& rules() const { return state.rules(); }
    int turn() const { return state.campaign.turn; }
    Router& router() { return m_router; }

    // Armies come, go and move through these, which keep the index by hex and the commanders who ride with them.
    // X7: an army at sea is not in the index, and so meets nobody.
    Armies armiesAt(Hex hex) const;
    Army& edit(const Army& army) { return state.armies.at(army.id); }
    Army& addArmy(Army army);
    void moveArmy(const Army& army, Hex to, bool isAtSea = false);
    void eraseArmy(const ArmyId& id);
    void reindexArmies();

    // The rolls made since the last event belong to this one.
    Event& log(Message message, const QString& rule, std::optional<Hex> hex, Audience audience);
    const std::vector<Event>& events() const { return m_events; }

    // K4: those who know about this player's pieces.
    Audience friendsOf(const std::optional<PlayerId>& player) const;
    Audience membersOf(const Party& party) const;
    // With the allies who have joined them.
    Audience sidesIn(const Battle& battle) const;

private:
    Router m_router;
    std::map<Hex, std::set<ArmyId>> m_armiesByHex;
    std::vector<Event> m_events;
};

using Rule = std::function<void(Draft&)>;

Result<ChangeSet> runRule(const State& state, const Message& title, const Rule& rule, const GmHand& hand = {});

} // namespace bg
