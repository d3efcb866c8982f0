#include "edit/rule_effects.h"

#include "base/language.h"
#include "edit/events.h"
#include "knowledge/known_rules.h"
#include "orders/order_text.h"
#include "rules/house/events.h"
#include "rules/levy/levy.h"
#include "rules/topics.h"
#include "ruleset/declared_rules.h"
#include "ruleset/roll_words.h"

#include <algorithm>

namespace bg {
namespace {

QString settingValueText(const Setting& setting)
{
    const QVariant value = setting.member.get();
    const bool isFlag = setting.member.type == SettingType::Flag;
    if ((isFlag || setting.range.isZeroOff) && !value.toBool())
        return Text::tr("off");
    return isFlag ? Text::tr("on") : value.toString().isEmpty() ? QStringLiteral("–") : value.toString();
}

void announceSettings(Draft& draft, const RuleSet& knownBefore, const RuleSet& knownNow)
{
    const DeclaredRules before(knownBefore);
    const DeclaredRules now(knownNow);
    for (const SettingGroup& group : now.list.groups) {
        for (const Setting& setting : group.settings) {
            const Setting& old = before.list.at(fill("%1.%2", group.key, setting.key));
            if (old.member.get() == setting.member.get() || !now.list.meets(setting.needs))
                continue;
            const auto name = [&] { return settingName(group, setting); };
            // What it needs may have been changed unannounced while it was off.
            const bool isResumed = setting.key == QLatin1String("enabled") && setting.member.get().toBool();
            draft.log(isResumed
                          ? events::ruleResumed(name)
                          : events::ruleChanged(
                              name, [&] { return settingValueText(old); }, [&] { return settingValueText(setting); }),
                      "X2", {}, Audience::everyone());
        }
    }
}

// Those that differ or are new, as they now are, and then those that have gone.
template <class Entry, class Same>
std::vector<const Entry*> revisedAmong(const std::map<QString, Entry>& before, const std::map<QString, Entry>& now,
                                       const Same& isSame)
{
    std::vector<const Entry*> revised;
    for (const auto& [id, entry] : now) {
        if (!before.contains(id) || !isSame(before.at(id), entry))
            revised.push_back(&entry);
    }
    for (const auto& [id, entry] : before) {
        if (!now.contains(id))
            revised.push_back(&entry);
    }
    return revised;
}

void announceTables(Draft& draft, const RuleSet& before, const RuleSet& now)
{
    const auto announce = [&](const char* heading, const std::function<QStringList()>& names) {
        if (!names().isEmpty())
            draft.log(
                events::ruleRevised([&] { return fill(Text::tr("%1: %2"), Text::tr(heading), listText(names())); }),
                "X2", {}, Audience::everyone());
    };
    const auto namesOf = [](const auto& entries) {
        QStringList names;
        for (const auto* entry : entries)
            names << ruleWord(entry->name);
        return names;
    };
    const auto playsAlike = [&](const Terrain& a, const Terrain& b) {
        const auto costsAlike = [&](const auto& troop) {
            return before.classCost(troop.second, a.id) == now.classCost(troop.second, b.id);
        };
        return a.cost == b.cost && std::ranges::all_of(now.troops, costsAlike)
               && (a.conceals == b.conceals || !now.scouting.isEnabled)
               && (a.forageLimit == b.forageLimit || !now.subsistence.isEnabled);
    };
    const auto outline = [](const RuleSet& rules) {
        return std::tie(rules.calendar.turns, rules.calendar.firstDay, rules.calendar.firstYear);
    };
    if (outline(before) != outline(now))
        draft.log(events::ruleRevised([] { return Text::tr("Calendar"); }), "X3", {}, Audience::everyone());
    if (before.ownGame != now.ownGame)
        draft.log(events::ruleRevised([] { return Text::tr("Table game"); }), "X5", {}, Audience::everyone());
    if (before.incidents != now.incidents)
        draft.log(events::ruleRevised([] { return Text::tr("Events"); }), "X12", {}, Audience::everyone());
    announce(QT_TRANSLATE_NOOP("Text", "Ledgers"),
             [&] { return namesOf(revisedAmong(before.ledgers, now.ledgers, std::equal_to{})); });
    announce(QT_TRANSLATE_NOOP("Text", "Troops"),
             [&] { return namesOf(revisedAmong(before.troops, now.troops, std::equal_to{})); });
    announce(QT_TRANSLATE_NOOP("Text", "Terrain"),
             [&] { return namesOf(revisedAmong(before.terrains, now.terrains, playsAlike)); });
    announce(QT_TRANSLATE_NOOP("Text", "Dice tables"), [&] {
        const auto odds = [](const DiceTable& table) {
            return std::tie(table.die, table.modifiers, table.rows, table.isOneUnmodified);
        };
        QStringList names;
        for (const auto& [id, table] : now.tables) {
            if (before.tables.contains(id) && odds(before.table(id)) != odds(table))
                names << rollWord(id);
        }
        return names;
    });
}

// With those that were waiting for an army to be split off.
void dropOrdersSwitchedOff(Draft& draft, const World& start)
{
    const auto isOff = [&](const Order& order) { return !isInUse(draft.rules(), order.verb, order.piece.kind); };
    std::set<ArmyId> unformed;
    for (const Order& order : start.orders) {
        if (order.verb == Verb::Split && order.army && isOff(order))
            unformed.insert(*order.army);
    }
    const auto isUnformed = [&](const std::optional<ArmyId>& army) { return army && unformed.contains(*army); };
    for (const Order& order : start.orders) {
        if (!isOff(order) && !isUnformed(order.army) && !isUnformed(ArmyId{order.piece.key})
            && std::ranges::none_of(order.items, isUnformed, &OrderItem::into))
            continue;
        const auto cause = [&] {
            return isOff(order) ? whyOff(draft.rules(), order.verb, order.piece.kind)
                                : whyOff(draft.rules(), Verb::Split);
        };
        draft.log(events::orderDropped(
                      refTo(start, order.issuer), [&] { return orderText(start, order); }, cause),
                  "X2", {}, order.issuer ? Audience{false, {*order.issuer}} : Audience::gmOnly());
        draft.state.orders.erase(order.id);
    }
}

} // namespace

void announceRuleChanges(Draft& draft, const RuleSet& before)
{
    // Only what a view holds is compared, so nothing here can depend on a secret.
    const auto knownBefore = knownRules(before);
    const auto knownNow = knownRules(draft.rules());
    announceSettings(draft, *knownBefore, *knownNow);
    announceTables(draft, *knownBefore, *knownNow);
}

bool followSwitches(Draft& draft, const World& start)
{
    dropOrdersSwitchedOff(draft, start);
    bool hasSwitched = false;
    for (const Topic& topic : topics()) {
        const TopicSwitch& own = topic.onOff;
        const bool isOff = own.isOff(draft.rules());
        if (isOff == own.isOff(start.rules()))
            continue;
        hasSwitched = true;
        if (!isOff && own.whenSwitchedOn)
            own.whenSwitchedOn(draft.state);
        if (isOff && own.whenSwitchedOff) {
            for (const Message& message : own.whenSwitchedOff(draft.state))
                draft.log(message, "X2", {}, Audience::gmOnly());
        }
    }
    return hasSwitched;
}

void followScale(Draft& draft, const World& start)
{
    State& state = draft.state;
    const int before = start.rules().scale.menPerStand;
    const int now = draft.rules().scale.menPerStand;
    if (before == now)
        return;
    if (!state.battles.empty()
        || std::ranges::any_of(state.orders, [](const Order& order) { return !order.items.empty(); }))
        refuse(
            Text::tr("The men to a stand cannot change while a battle is open, or an order to split, give or recruit "
                     "is waiting. Change it at the start of a turn, once the results are in."),
            "X4");
    const auto keepStands = [&](auto& group) {
        group.men = static_cast<int>(std::min<qint64>(qint64{group.men} / before * now, mostMenInUnit / now * now));
    };
    const auto keepSingles = [&](auto& groups) {
        for (auto& group : groups) {
            if (start.rules().troop(group.type).isSingle)
                keepStands(group);
        }
    };
    for (Army& army : state.armies) {
        keepSingles(army.units);
        keepSingles(army.prisoners);
    }
    for (Settlement& town : state.settlements) {
        for (Recruits& recruits : town.lastLevy) {
            if (recruits.unit.isEmpty())
                keepStands(recruits);
        }
    }
    if (!state.armies.empty())
        draft.log(events::scaleChanged(before, now), "X4", {}, Audience::gmOnly());
}

std::vector<Event> sideEffectsAmong(std::vector<Event> all)
{
    std::erase_if(all, [](const Event& event) {
        return events::gmRule.is(event.message) || events::gmCommandValue.is(event.message)
               || events::ruleChanged.is(event.message) || events::ruleRevised.is(event.message)
               || events::ruleResumed.is(event.message);
    });
    return all;
}

void warnOfCap(Draft& draft, const World& start)
{
    const auto isHeldBack = [](const World& world, const PlayerId& player) {
        const std::optional<Points> room = roomUnderCap(world, player);
        return world.rules().recruitment.isEnabled && room && (*room == 0 || *room < pointsOrderedFor(world, player));
    };
    QStringList names;
    for (const Player* player : playersInOrder(draft.state)) {
        if (isHeldBack(draft.state, player->id) && !isHeldBack(start, player->id))
            names << player->name;
    }
    if (!names.isEmpty())
        draft.log(events::capReached(listText(names)), "X2", {}, Audience::gmOnly());
}

} // namespace bg
