#include "io/scenario/scenario.h"

#include "base/language.h"
#include "base/text_file.h"
#include "base/toml_text.h"
#include "edit/pieces.h"
#include "io/scenario/scenario_map.h"
#include "model/amount.h"
#include "model/calendar.h"
#include "model/lookup.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <set>

namespace bg {
namespace {

constexpr qint64 largestScenario = qint64{8} * 1024 * 1024;

std::vector<TomlNode> listOfAtMost(const TomlNode& node, const QString& key, size_t most)
{
    std::vector<TomlNode> items = node.list(key);
    if (items.size() > most)
        items[most].fail(fill(Text::tr("There may be at most %1 of “%2”."), most, key));
    return items;
}

class PieceReader {
public:
    explicit PieceReader(State& state) : m_state(state) {}

    void read(const TomlNode& root)
    {
        for (const TomlNode& node : listOfAtMost(root, "side", mostSides)) {
            node.allowKeys({"name", "diplomat", "diplomacy_bonus"});
            addSide(node, false);
        }
        for (const TomlNode& node : listOfAtMost(root, "player", mostPlayers))
            addPlayer(node);
        for (const TomlNode& node : root.list("truce"))
            addTruce(node);
        for (const TomlNode& node : listOfAtMost(root, "army", mostArmies))
            addArmy(node);
        for (const TomlNode& node : listOfAtMost(root, "settlement", mostSettlements))
            addSettlement(node);
        for (Commander& commander : m_state.commanders)
            commander = commanderAt(m_state, commander.id, commander.hex.value_or(Hex()));
        chooseColours();
    }

private:
    Hex readGroundHex(const TomlNode& node) const
    {
        const Hex hex = readHex(node, m_state.map);
        return node.located([&] { return groundHex(m_state, hex); });
    }

    // `scope` is where the name must be unique.
    QString claimName(const TomlNode& node, const QString& scope)
    {
        QString name = node["name"].name();
        const auto [first, isNew] = m_names.try_emplace({scope, name.toCaseFolded()}, node["name"].line());
        if (!isNew)
            node["name"].fail(
                fill(Text::tr("The name “%1” is used already, on line %2. Choose another."), name, first->second));
        return name;
    }

    SideId addSide(const TomlNode& node, bool isIndependent)
    {
        const QString name = claimName(node, "side");
        SideId id{keyOf("side", name)};
        m_state.sides.put({id, name, isIndependent, node.integerOr("diplomacy_bonus", -10, 10, 0)});
        Diplomat& diplomat = m_state.diplomats.put({id});
        if (m_state.rules().diplomacy.isEnabled)
            diplomat.hex = readGroundHex(isIndependent && !node.has("diplomat") ? node["commander"] : node["diplomat"]);
        return id;
    }

    SideId sideOf(const TomlNode& player)
    {
        if (!player.has("side"))
            return addSide(player, true);
        for (const char* key : {"diplomat", "diplomacy_bonus"}) {
            if (player.has(key))
                player[key].fail(fill(Text::tr("Only an independent has its own “%1”. Move it to the [[side]]."), key));
        }
        const QString name = player["side"].text();
        const Side& side = *player["side"].located([&] { return &pickSide(m_state, name, Match::Whole); });
        if (side.isIndependent)
            player["side"].fail(
                fill(Text::tr("%1 is an independent, a side of one. Add a [[side]] for the two."), name));
        return side.id;
    }

    void addPlayer(const TomlNode& node)
    {
        node.allowKeys({"name", "side", "commander", "command", "diplomat", "diplomacy_bonus", "colour", "person",
                        "email", "language", "caretaker", "ledgers"});
        const QString name = claimName(node, "player");
        Player player{{keyOf("player", name)},
                      name,
                      sideOf(node),
                      node.integerOr("command", 0, 2 * longestMapSide, m_state.rules().command.value),
                      node.textOr("colour")};
        if (node.has("colour"))
            player.colour = node["colour"].located([&] { return checkedColour(player.colour); });
        if (!node.textOr("person").isEmpty())
            player.person = node["person"].name();
        if (const QString address = node.textOr("email"); !address.isEmpty())
            player.email = node["email"].located([&] { return checkedEmail(address); });
        if (const QString language = node.textOr("language"); !language.isEmpty())
            player.language = node["language"].located([&] { return checkedLanguage(language); });
        player.hasCaretaker = node.flag("caretaker");
        // It may be played under rules that lack them.
        for (const TomlNode& sum : node.has("ledgers") && !m_state.rules().ledgers.empty() ? node["ledgers"].entries()
                                                                                           : std::vector<TomlNode>())
            player.accounts.push_back({sum.located([&] { return pickLedger(m_state.rules().ledgers, sum.key()).id; }),
                                       sum.integer(0, largestSum)});
        m_state.commanders.put({player.id, readGroundHex(node["commander"])});
        m_state.players.put(player);
    }

    void addTruce(const TomlNode& node)
    {
        node.allowKeys({"sides", "alliance"});
        std::set<SideId> sides;
        for (const TomlNode& side : node.list("sides")) {
            const QString name = side.text();
            sides.insert(side.located([&] { return pickSide(m_state, name, Match::Whole).id; }));
        }
        if (sides.size() != 2)
            node.fail(Text::tr("A truce needs two different “sides”, as in [\"Good\", \"Aztecs\"]."));
        m_state.truces.put(
            {Truce::idOf(*sides.begin(), *sides.rbegin()), *sides.begin(), *sides.rbegin(), node.flag("alliance")});
    }

    Unit readUnit(const TomlNode& node, const ArmyId& army)
    {
        const QStringList counts = allEnumNames<Count>();
        node.allowKeys(QStringList{"name", "type"} + counts);
        const QString type = node["type"].text();
        Unit unit{claimName(node, "unit of " + army.key),
                  node["type"].located([&] { return pickTroopType(m_state.rules(), type, Match::Whole).id; })};
        if (std::ranges::count_if(counts, [&](const QString& key) { return node.has(key); }) > 1)
            node.fail(Text::tr("Give a unit only one of “men”, “stands” and “points”."));
        const Count count = node.has("stands") ? Count::Stands : node.has("points") ? Count::Ap : Count::Men;
        unit.men = menCounted(m_state.rules(), unit.type, node[enumName(count)].integer(1, mostMenInUnit), count);
        node.located([&] { checkUnit(m_state.rules(), unit); });
        return unit;
    }

    void addArmy(const TomlNode& node)
    {
        node.allowKeys({"name", "owner", "neutral", "hidden", "hex", "units"});
        Army army{.isNeutral = node.flag("neutral")};
        if (army.isNeutral == node.has("owner"))
            node.fail(Text::tr("An army needs either an “owner” or “neutral = true”, and not both."));
        if (!army.isNeutral) {
            const QString owner = node["owner"].text();
            army.owner = node["owner"].located([&] { return pickPlayer(m_state, owner, Match::Whole).id; });
        }
        // Anyone may win a neutral, so its name must be free for every player (P7).
        for (const Player& player : m_state.players) {
            if ((army.isNeutral && !node.flag("hidden")) || army.owner == player.id)
                claimName(node, "army of " + player.id.key);
        }
        army.name = army.isNeutral ? claimName(node, "neutral") : node["name"].name();
        army.id = armyIdOf(army.owner, 0, army.name);
        army.hex = readGroundHex(node["hex"]);
        for (const TomlNode& unit : listOfAtMost(node, "units", mostUnits))
            army.units.push_back(readUnit(unit, army.id));
        if (army.units.empty())
            node.fail(fill(Text::tr("The army %1 has no “units”. Give it at least one."), army.name));
        if (node.flag("hidden") && !army.isNeutral)
            node["hidden"].fail(Text::tr("Only a neutral can be hidden. Other armies have no public home."));
        if (army.isNeutral)
            m_state.neutrals.put({army.id, army.name, army.hex, {}, node.flag("hidden")});
        m_state.armies.put(army);
    }

    void addSettlement(const TomlNode& node)
    {
        node.allowKeys({"name", "hex", "kind", "value", "owner"});
        const QString name = claimName(node, "settlement");
        Settlement town{{keyOf("settlement", name)},
                        name,
                        readGroundHex(node["hex"]),
                        node["kind"].choice<SettlementKind>(),
                        node["value"].integer(0, highestValue)};
        if (const auto [first, isNew] = m_settledHexes.try_emplace(town.hex, name); !isNew)
            node["hex"].fail(fill(Text::tr("%1 is in that hex already. A hex holds one settlement."), first->second));
        if (const QString owner = node.textOr("owner"); !owner.isEmpty())
            node["owner"].located([&] { setOwner(m_state, town, owner); });
        m_state.settlements.put(town);
    }

    void chooseColours()
    {
        int sideIndex = 0;
        for (const Side* side : sidesInOrder(m_state)) {
            int playerIndex = 0;
            for (const Player* player : playersOf(m_state, side->id)) {
                if (player->colour.isEmpty())
                    m_state.players.at(player->id).colour = defaultColour(sideIndex, playerIndex);
                ++playerIndex;
            }
            ++sideIndex;
        }
    }

    State& m_state;
    std::map<std::pair<QString, QString>, int> m_names;
    std::map<Hex, QString> m_settledHexes;
};

void switchOnOptions(const TomlNode& root, Scenario& scenario)
{
    QString& text = scenario.state.secrets.rulesText;
    for (const TomlNode& option : root.list("options"))
        text = withOption(text, scenarioOptions()[option.choice(scenarioOptions())]);
    if (root.has("options"))
        scenario.state.ruleSet = std::make_shared<RuleSet>(readRuleSet(text, scenario.rulesSource));
}

QString rulesSourceOf(const TomlNode& node, const QString& scenarioPath)
{
    const QString written = node.text().trimmed();
    if (bundledRuleSets().contains(written.toLower()))
        return written.toLower();
    QString path = QFileInfo(scenarioPath).dir().filePath(written);
    node.located([&] { refuseIfSavedAsTxt(path); });
    if (!QFileInfo(path).isFile())
        node.fail(fill(Text::tr("“%1” is neither a bundled rule set nor a file beside the scenario. %2"), written,
                       suggestion(written, bundledRuleSets())));
    return path;
}

} // namespace

QStringList scenarioOptions()
{
    return {"sea", "pacts", "gifts", "support"};
}

QString withOption(const QString& rulesText, const QString& option)
{
    return withTomlValue(rulesText, {option, "enabled"}, "true");
}

QStringList bundledScenarios()
{
    return {"big-game", "outremer", "autumn-war", "ember-crown"};
}

Scenario loadScenario(const QString& nameOrPath, const QString& rules, const PictureReader& readPicture)
{
    const bool isBundled = bundledScenarios().contains(nameOrPath);
    if (!isBundled)
        refuseIfSavedAsTxt(nameOrPath);
    if (!isBundled && !QFileInfo::exists(nameOrPath))
        refuse(fill(Text::tr("There is no scenario file “%1”. Check the path, or name a bundled campaign: %2."),
                    nameOrPath, listText(bundledScenarios())));
    const QString path = isBundled ? ":/campaigns/" + nameOrPath + ".toml" : nameOrPath;
    return readScenario(readTextFile(path, largestScenario), path, rules, readPicture);
}

Scenario readScenario(const QString& text, const QString& source, const QString& rules,
                      const PictureReader& readPicture)
{
    const TomlNode root = TomlNode::parse(text, source);
    const auto isRuleKey = [](const TomlNode& node) {
        return node.key() == "extends" || (node.key() != "name" && ruleSetKeys().contains(node.key()));
    };
    if (!root.has("map") && !root.has("rules") && std::ranges::any_of(root.entries(), isRuleKey))
        refuse(fill(Text::tr("%1 is a rule set, not a scenario. Start from a scenario, and add --rules %1, or import "
                             "it in the House rules."),
                    source));
    root.allowKeys({"name", "description", "rules", "options", "year", "season", "map", "region", "side", "player",
                    "truce", "settlement", "army", "label", "picture"});
    Scenario scenario =
        emptyScenario(root["name"].name(), rules.isEmpty() ? rulesSourceOf(root["rules"], source) : rules);
    if (rules.isEmpty())
        switchOnOptions(root, scenario);
    readPosition(root, source, scenario.state, readPicture);
    return scenario;
}

void readPosition(const TomlNode& root, const QString& source, State& state, const PictureReader& readPicture)
{
    const CalendarRules& calendar = state.rules().calendar;
    state.campaign = {.name = root["name"].name(),
                      .description = root.textOr("description").simplified(),
                      .year = root.integerOr("year", 1, latestYear, calendar.firstYear.value_or(1))};
    if (const TomlNode* season = root.find("season")) {
        // A scenario may be played under another calendar than it was written for.
        const auto named = attempt([&] { return season->choice(calendar.turnNames()); });
        if (named)
            state.campaign.turnOfSeason = named.value() + 1;
        else if (!attempt([&] { state.campaign.season = season->choice<Season>(); }))
            season->choice(calendar.turns.empty() ? allEnumNames<Season>() : calendar.turnNames());
    }
    settleCalendar(calendar, state.campaign);
    setMap(state, readScenarioMap(root, state.rules()));
    readMapNotes(root, source, state, readPicture);
    PieceReader(state).read(root);
}

Scenario emptyScenario(const QString& name, const QString& rules)
{
    // Not in one initialiser: if that throws, GCC 12 destroys the state's base twice.
    Scenario scenario;
    scenario.rulesSource = bundledRuleSets().contains(rules.toLower()) ? rules.toLower() : rules;
    State& state = scenario.state;
    state.campaign.name = checkedName(name);
    state.secrets.rulesText = ruleSetText(scenario.rulesSource);
    state.ruleSet = std::make_shared<RuleSet>(readRuleSet(state.secrets.rulesText, scenario.rulesSource));
    state.campaign.year = state.rules().calendar.firstYear.value_or(1);
    settleCalendar(state.rules().calendar, state.campaign);
    return scenario;
}

} // namespace bg
