#include "support/entitlement.h"

#include "knowledge/view_builder.h"
#include "orders/order_text.h"

#include <algorithm>

// Written from K4, with no help from the rules' own idea of who is whose friend.
namespace bg::test {
namespace {

class Entitlement {
public:
    Entitlement(const State& before, const State& after, const std::vector<Event>& events, const Player& player)
        : m_states{&before, &after}, m_events(events), m_player(player), m_side(after.sides.at(player.side).name)
    {
    }

    bool covers(const Event& event) const
    {
        const auto is = [&](const char* kinds) { return QString(kinds).split(u' ').contains(event.message.kind); };
        const auto named = [&](const char* key) { return event.message.args[key].toString(); };
        if (is("campaign.started settlement.taken battle.opened battle.won battle.drawn battle.declined "
               "battle.called-off battle.reopened battle.stand-in standing.value victory.outright victory.on-score "
               "gm.renumbered gm.renamed gift.settlement incident.news victory.by-ledger"))
            return true;
        if (is("order.given order.stands orders.held orders.reread caretaker.ordered"))
            return named("player") == m_player.name;
        if (is("order.failed gift.failed"))
            return named("player") == m_player.name || hasOrdered(named("order"));
        if (is("rule.changed rule.revised rule.resumed"))
            return true;
        if (is("order.dropped letter.sent"))
            return named("player") == m_player.name;
        if (is("order.delegated player.out caretaker.appointed caretaker.dismissed"))
            return isOfOwnSide(named("player"));
        if (is("commander.moved commander.joined commander.fled commander.fell commander.succeeded levy.loot-lapsed"))
            return knowsPlayer(named("player"));
        if (is("diplomat.moved diplomat.fled diplomat.left diplomat.returned envoy.unheard envoy.refused envoy.nothing "
               "envoy.won"))
            return named("side") == m_side;
        if (is("standing.points"))
            return named("side") == m_side && (isShared() || after().sides.at(m_player.side).isIndependent);
        if (is("ledger.moved ledger.unpaid courier.too-late"))
            return knowsPlayer(named("player"));
        if (is("pact.offered pact.made pact.notice pact.ended pact.lapsed"))
            return named("first") == m_side || named("second") == m_side;
        if (is("gift.army"))
            return knowsPlayer(named("giver")) || knowsPlayer(named("player"));
        if (is("incident.named"))
            return knowsSettlement(named("name")) || knowsPlayer(named("name")) || hasArmyIn(named("name"));
        if (is("army.halted army.landed army.sailing army.took-ship army.deserted sea.no-port sea.too-large "
               "sea.port-full sea.calm "
               "sea.storm courier.sent courier.arrived incident.army incident.loss incident.halt"))
            return knowsArmyOf(event);
        if (is("truce.made truce.ended"))
            return named("side") == m_side || named("other") == m_side;
        if (is("army.split army.give army.join army.released army.marched army.marching army.no-way army.out-of-range "
               "army.retreated army.rearguard army.broke-off army.starved army.too-small supply.guest battle.waiting "
               "army.in-quarters neutral.beaten prisoners.freed"))
            return knowsArmyOf(event);
        if (is("scouts.nothing scouts.report"))
            return hasFog() && knowsArmyOf(event);
        if (is("levy.raised levy.repeated levy.failed levy.blockaded levy.kept levy.unused levy.loot siege.endured "
               "levy.waiting levy.capped levy.unpaid"))
            return knowsSettlement(named("settlement"));
        if (is("siege.lifted"))
            return knowsSettlement(named("settlement")) || any(&World::settlements, [&](const Settlement& town) {
                       return town.hex == event.hex && town.besieger == m_player.side;
                   });
        if (is("siege.holds siege.too-weak"))
            return hasSideStoodAt(event.hex);
        if (is("prisoners.dispersed prisoners.replaced"))
            return hasLostMenOf(named("unit"));
        if (is("contact.brushed battle.joined battle.revised battle.fought-by-app field.rerolled field.arranged "
               "stand.killed stand.captured stand.rallied stand.routed stand.surrounded-killed "
               "stand.surrounded-captured unit.losses beasts.join battle.settled-by-dice battle.margin "
               "battle.losses-by-margin battle.losses-of-draw support.joined"))
            return hasSideFoughtAt(event.hex);
        if (is("army.destroyed army.surrendered"))
            return !hasFog() || knowsArmyOf(event) || hasSideFoughtAt(event.hex);
        return false;
    }

    // A die of the player's own side, or one that both sides of a battle would see on the table.
    bool covers(const Event& event, const Roll& roll) const
    {
        const QString& kind = event.message.kind;
        if (!roll.key.subject.isEmpty() || !roll.reason.isEmpty())
            return false;
        if (roll.key.kind == "casualty" || roll.key.kind == "beasts" || roll.key.kind == "battle")
            return hasSideFoughtAt(event.hex);
        if (roll.key.kind == "siege")
            return kind == "siege.holds"
                   || (kind == "settlement.taken" && isOfOwnSide(event.message.args["player"].toString()));
        if (roll.key.kind == "storm")
            return knowsArmyOf(event);
        if (roll.key.kind == "diplomacy")
            return roll.subjectName == m_side && kind != "envoy.nothing";
        return roll.key.kind == "subsistence" && !hasFog();
    }

    // Of another side's army: it may be in the view without fog or in the side's own battle, and never with its plans.
    bool covers(const Army& army) const
    {
        if (isOfOwnSide(army.owner))
            return true;
        const bool hasPlans = !army.march.empty() || army.cameFrom || army.deputy || !army.prisoners.empty()
                              || army.isSailing || army.isHalted;
        return !hasPlans && (!hasFog() || (army.battle && hasSideFoughtAt(army.hex)));
    }

    bool hasFog() const { return after().rules().scouting.isEnabled; }

private:
    const State& after() const { return *m_states[1]; }
    bool isShared() const { return after().rules().scouting.sharedWithSide; }

    // Whether a record of that table passes the test before the step or after it.
    template <class Record, class Test>
    bool any(Records<Record> World::*table, const Test& test) const
    {
        return std::ranges::any_of(m_states,
                                   [&](const State* state) { return std::ranges::any_of(state->*table, test); });
    }

    bool isOfOwnSide(const std::optional<PlayerId>& id) const
    {
        return id && after().players.at(*id).side == m_player.side;
    }
    bool knows(const std::optional<PlayerId>& id) const { return id == m_player.id || (isShared() && isOfOwnSide(id)); }

    bool isOfOwnSide(const QString& name) const
    {
        return any(&World::players,
                   [&](const Player& each) { return each.name == name && each.side == m_player.side; });
    }

    bool knowsPlayer(const QString& name) const
    {
        return any(&World::players, [&](const Player& each) { return each.name == name && knows(each.id); });
    }

    // One that is split off may be gone again before the step is over.
    bool knowsArmyOf(const Event& event) const
    {
        const QString name = event.message.args["army"].toString();
        // Several players may have an army of one name, and a view drops the ids that it does not know.
        const auto isOriginal = [&](const Event& each) {
            return each.message.kind == event.message.kind && each.hex == event.hex
                   && each.message.args["army"] == name;
        };
        const QJsonObject& args =
            (event.message.args["ids"]["army"].isString() ? event : *std::ranges::find_if(m_events, isOriginal))
                .message.args;
        const ArmyId id{args["ids"]["army"].toString()};
        const bool isListed = any(&World::armies, [&](const Army& army) { return army.id == id; });
        const auto isMeant = [&](const Army& army) { return isListed ? army.id == id : army.name == name; };
        const auto isSplitOff = [&](const Order& order) {
            const Army* parent = m_states[0]->armies.find(ArmyId{order.piece.key});
            return order.newName == name && knows(parent ? parent->owner : order.issuer);
        };
        return any(&World::armies, [&](const Army& army) { return isMeant(army) && knows(army.owner); })
               || (!isListed && any(&World::orders, isSplitOff));
    }

    bool knowsSettlement(const QString& name) const
    {
        return any(&World::settlements, [&](const Settlement& town) { return town.name == name && knows(town.owner); });
    }

    bool hasArmyIn(const QString& settlement) const
    {
        return any(&World::settlements,
                   [&](const Settlement& town) { return town.name == settlement && hasSideStoodAt(town.hex); });
    }

    bool hasOrdered(const QString& text) const
    {
        return any(&World::orders, [&](const Order& order) {
            return order.issuer == m_player.id && orderText(*m_states[0], order) == text;
        });
    }

    bool hasLostMenOf(const QString& unit) const
    {
        return any(&World::armies, [&](const Army& army) {
            return (knows(army.owner) && findUnit(army, unit))
                   || std::ranges::any_of(army.prisoners,
                                          [&](const Prisoners& men) { return men.unit == unit && knows(men.owner); });
        });
    }

    bool hasSideStoodAt(const std::optional<Hex>& hex) const
    {
        return any(&World::armies, [&](const Army& army) { return army.hex == hex && isOfOwnSide(army.owner); })
               || hasSideFoughtAt(hex);
    }

    bool hasSideFoughtAt(const std::optional<Hex>& hex) const
    {
        const auto isOwnBattle = [&](const Battle& battle) {
            return battle.hex == hex && (battle.attacker == m_player.side || battle.defender == m_player.side);
        };
        const auto fightsAsAlly = [&](const Army& army) {
            return army.hex == hex && army.battle && isOfOwnSide(army.owner);
        };
        const bool isBesideAlly =
            any(&World::truces,
                [&](const Truce& pact) {
                    return pact.isAlliance && (pact.first == m_player.side || pact.second == m_player.side);
                })
            && any(&World::armies,
                   [&](const Army& army) { return hex && distance(army.hex, *hex) <= 1 && isOfOwnSide(army.owner); });
        const auto isOwnBrush = [&](const Event& event) {
            const QJsonObject& args = event.message.args;
            return event.message.kind == "contact.brushed" && event.hex == hex
                   && (args["weak"] == m_side || args["strong"] == m_side || isBesideAlly);
        };
        return any(&World::battles, isOwnBattle) || any(&World::armies, fightsAsAlly)
               || std::ranges::any_of(m_events, isOwnBrush);
    }

    std::array<const State*, 2> m_states;
    const std::vector<Event>& m_events;
    const Player& m_player;
    QString m_side;
};

} // namespace

QStringList leaksIn(const State& before, const State& after, const std::vector<Event>& events)
{
    QStringList leaks;
    for (const Player& player : after.players) {
        const Entitlement entitlement(before, after, events, player);
        const PlayerView view = buildView(after, player.id, events);
        for (const Army& army : view.armies) {
            if (!entitlement.covers(army))
                leaks << fill("%1 sees too much of %2", player.name, army.name);
        }
        for (const Neutral& neutral : view.neutrals) {
            if (after.neutrals.at(neutral.id).isHidden && !view.armies.contains(neutral.id))
                leaks << fill("%1 knows of %2", player.name, neutral.name);
        }
        if (!entitlement.hasFog() && view.armies.size() != after.armies.size())
            leaks << fill("%1 does not see every army", player.name);
        for (const Event& event : view.events) {
            if (!entitlement.covers(event))
                leaks << fill("%1 learns of %2 in turn %3", player.name, event.message.kind, event.turn);
            for (const Roll& roll : event.rolls) {
                if (!entitlement.covers(event, roll))
                    leaks << fill("%1 sees the %2 die of %3", player.name, roll.key.kind, event.message.kind);
            }
        }
    }
    return leaks;
}

} // namespace bg::test
