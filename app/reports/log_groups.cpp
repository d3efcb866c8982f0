#include "reports/log_groups.h"

#include "base/names.h"
#include "edit/events.h"
#include "reports/event_text.h"
#include "rules/command/events.h"

namespace bg {
namespace {

// By the event's stored name, or else by its first part.
LogKind kindOf(const Event& event)
{
    static const QHash<QString, LogKind> kinds = [] {
        using enum LogKind;
        const std::vector<std::pair<LogKind, QString>> lists{
            {Battles, "battle contact support stand field unit prisoners pursuit beasts gm.override neutral.beaten "
                      "army.retreated army.rearguard army.broke-off army.surrendered army.destroyed army.took-ship "
                      "commander.fled commander.fell"},
            {Conquests, "settlement siege army.too-small"},
            {Diplomacy, "envoy pact truce gift letter diplomat.recalled"},
            {Hardship, "supply army.starved army.deserted sea.storm sea.calm"},
            {Levies, "levy prisoners.replaced"},
            {Sums, "ledger"},
            {Edits, "gm rule sightings"},
            {Marches, "army commander diplomat neutral sea courier"},
            {Orders, "order orders caretaker"}};
        QHash<QString, LogKind> all{{"order.failed", News}, {"order.dropped", News}};
        for (const auto& [kind, names] : lists) {
            for (const QString& name : names.split(u' '))
                all.insert(name, kind);
        }
        return all;
    }();
    const QString& id = event.message.kind;
    return id.startsWith("scouts.") ? LogKind::Scouting
                                    : kinds.value(id, kinds.value(id.left(id.indexOf(u'.')), LogKind::News));
}

// Losses and retreats name no battle. The stands' fates come just before the result, and the rest just after it.
std::vector<std::optional<BattleId>> battlesOf(std::span<const Event> events)
{
    std::vector<std::optional<BattleId>> battles(events.size());
    for (size_t i = 0; i < events.size(); ++i) {
        const Message& message = events[i].message;
        if (kindOf(events[i]) != LogKind::Battles)
            continue;
        battles[i] = battleOf(message);
        if (!battles[i] && i > 0 && !message.kind.startsWith("contact."))
            battles[i] = battles[i - 1];
        for (size_t next = i; next > 0 && battleOf(message) && events[next - 1].message.kind.startsWith("stand.");
             --next)
            battles[next - 1] = battles[i];
    }
    return battles;
}

// An army that is no more still has its first owner in its id.
std::optional<PlayerId> playerOfKey(const World& world, const QString& key)
{
    if (const Army* army = world.armies.find(ArmyId{key}))
        return army->owner;
    if (const Settlement* town = world.settlements.find(SettlementId{key}))
        return town->owner;
    for (const Player& player : world.players) {
        if (key == player.id.key || key.startsWith(player.id.key + u'/'))
            return player.id;
    }
    return std::nullopt;
}

bool concerns(const World& world, const Event& event, const Player& player)
{
    const auto isHis = [&](const QString& key) {
        return key == player.side.key || playerOfKey(world, key) == player.id;
    };
    // A battle lists its players as text.
    const auto listsHim = [&](const QJsonValue& argument) {
        return argument.toString().split(", ").contains(player.name);
    };
    return std::ranges::any_of(idsIn(event.message), isHis) || event.audience.players == std::vector{player.id}
           || (battleOf(event.message) && std::any_of(event.message.args.begin(), event.message.args.end(), listsHim));
}

// Orders and edits have an army only by its name, at their start.
bool concerns(const World& world, const Event& event, const Army& army, const QStringList& names)
{
    const QJsonObject& args = event.message.args;
    if (idsIn(event.message).contains(army.id.key))
        return true;
    if (args.contains(u"order")) {
        const QString piece = args[u"order"].toString().section(u':', 0, 0);
        // A deputy writes "Elves/Silver Host".
        const bool isOwners = piece.contains(u'/')
                                  ? piece.section(u'/', 0, 0) == nameOf(world, army.owner)
                                  : playerBehind(world, event).value_or(army.owner.value_or(PlayerId())) == army.owner;
        return isOwners && names.contains(piece.section(u'/', -1));
    }
    return (events::gmEdited.is(event.message) || events::gmAdded.is(event.message))
           && names.contains(args[u"after"].toString().section(", ", 0, 0));
}

void keepThoseOfArmy(std::vector<LogGroup>& groups, const World& world, const Army& army)
{
    QStringList names{army.name};
    std::set<Hex> reached;
    for (const LogGroup& group : groups) {
        for (const Event* event : group.events) {
            if (argument::keyOfPiece(event->message.args, "army") != army.id.key)
                continue;
            names << event->message.args[u"army"].toString();
            if (event->hex)
                reached.insert(*event->hex);
        }
    }
    for (LogGroup& group : groups) {
        const auto isOwn = [&](const Event* event) { return concerns(world, *event, army, names); };
        const bool hasFought =
            group.battle && (group.battle == army.battle || std::ranges::any_of(group.events, isOwn));
        const bool isOfPlace = group.kind == LogKind::Battles || group.kind == LogKind::Conquests;
        std::erase_if(group.events, [&](const Event* event) {
            if (isOwn(event))
                return false;
            const bool isOfAnother = event->message.args.contains(u"army");
            return isOfAnother || isBattleDetail(*event)
                   || !(hasFought || (isOfPlace && event->hex && reached.contains(*event->hex)));
        });
    }
}

} // namespace

QString logKindText(LogKind kind)
{
    return QStringList{
        Text::tr("Battles"),           Text::tr("News"),        Text::tr("Settlements"),    Text::tr("Diplomacy"),
        Text::tr("Hunger and storms"), Text::tr("Recruitment"), Text::tr("Ledgers"),        Text::tr("The GM's edits"),
        Text::tr("Marches"),           Text::tr("Orders"),      Text::tr("Scouts' reports")}
        .at(static_cast<int>(kind));
}

std::vector<LogGroup> groupedEvents(std::span<const Event> events)
{
    const std::vector<std::optional<BattleId>> battles = battlesOf(events);
    // The GM has the exact change, and need not read what the players are told of it too.
    const bool hasRuleChanges =
        std::ranges::any_of(events, [](const Event& event) { return events::gmRule.is(event.message); });
    const QStringList announcements{"rule.changed", "rule.revised", "rule.resumed"};
    std::map<std::tuple<LogKind, bool, std::optional<BattleId>>, std::vector<const Event*>> sorted;
    for (size_t i = 0; i < events.size(); ++i) {
        if (isNews(events[i]) && !(hasRuleChanges && announcements.contains(events[i].message.kind)))
            sorted[{kindOf(events[i]), !battles[i], battles[i]}].push_back(&events[i]);
    }
    std::vector<LogGroup> groups;
    groups.reserve(sorted.size());
    for (auto& [key, members] : sorted)
        groups.push_back({std::get<0>(key), std::get<2>(key), std::move(members)});
    // A battle that is yet to be fought matters more than one that is over.
    std::ranges::stable_partition(groups, [](const LogGroup& group) {
        return group.battle && group.events.front()->message.kind == "battle.opened";
    });
    return groups;
}

bool isBattleDetail(const Event& event)
{
    const QString& id = event.message.kind;
    return id.startsWith("stand.") || id.startsWith("field.") || id == "battle.fought-by-app" || id == "unit.losses";
}

std::optional<PlayerId> playerBehind(const World& world, const Event& event)
{
    for (const char* name : {"army", "giver", "player", "settlement"}) {
        if (const QString key = argument::keyOfPiece(event.message.args, name); !key.isEmpty())
            return playerOfKey(world, key);
    }
    const QStringList keys = idsIn(event.message);
    return keys.isEmpty() ? std::nullopt : playerOfKey(world, keys.front());
}

void applyFilter(std::vector<LogGroup>& groups, const World& world, const LogFilter& filter)
{
    if (const Army* army = world.armies.find(filter.army))
        keepThoseOfArmy(groups, world, *army);
    const Player* player = world.players.find(filter.player);
    const QStringList words = foldName(filter.words).split(u' ', Qt::SkipEmptyParts);
    const auto isPlayers = [&](const Event* event) { return concerns(world, *event, *player); };
    const auto lacksWord = [&](const Event* event) {
        const QString text = foldName(eventText(world, *event) + u' ' + event->rule);
        return std::ranges::any_of(words, [&](const QString& word) { return !text.contains(word); });
    };
    for (LogGroup& group : groups) {
        if (filter.kind.value_or(group.kind) != group.kind)
            group.events.clear();
        else if (player && !(group.battle && std::ranges::any_of(group.events, isPlayers))) // a battle is shown whole
            std::erase_if(group.events, std::not_fn(isPlayers));
        if (!words.isEmpty())
            std::erase_if(group.events, lacksWord);
    }
    std::erase_if(groups, [](const LogGroup& group) { return group.events.empty(); });
}

} // namespace bg
