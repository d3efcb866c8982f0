#include "support/game.h"

#include "io/scenario/scenario.h"
#include "knowledge/view_builder.h"
#include "map/hex_number.h"
#include "model/lookup.h"
#include "model/truth/invariants.h"
#include "referee/typed_input.h"
#include "reports/event_text.h"
#include "support/files.h"
#include "turn/order_intake.h"

#include <QTemporaryDir>

namespace bg::test {
namespace {

QString settlementToml(const QString& name, const QString& hex, const QString& kind, int value, const QString& owner)
{
    return fill("[[settlement]]\nname = '%1'\nhex = '%2'\nkind = '%3'\nvalue = %4\n", name, hex, kind, value)
           + (owner.isEmpty() ? QString() : fill("owner = '%1'\n", owner));
}

QString numberOf(const State& state, const std::optional<Hex>& hex)
{
    return hex ? hexNumber(state.map, *hex) : "off";
}

} // namespace

Sketch& Sketch::army(const QString& name, const QString& owner, const QString& hex, const QString& units)
{
    QStringList list;
    for (const QString& unit : units.split(", ")) {
        const QString type = unit.section(u' ', 0, 0);
        list << fill("{ name = '%1', type = '%2', men = %3 }", type.left(1).toUpper() + type.mid(1), type,
                     unit.section(u' ', 1));
    }
    pieces << fill("[[army]]\nname = '''%1'''\n%2\nhex = '%3'\nunits = [%4]\n", name,
                   owner.isEmpty() ? "neutral = true" : fill("owner = '%1'", owner), hex, listText(list));
    return *this;
}

Sketch& Sketch::town(const QString& name, const QString& hex, int value, const QString& owner)
{
    pieces << settlementToml(name, hex, "town", value, owner);
    return *this;
}

Sketch& Sketch::fort(const QString& name, const QString& hex, int value, const QString& owner)
{
    pieces << settlementToml(name, hex, "fortification", value, owner);
    return *this;
}

Sketch& Sketch::paint(const QString& hexes, QChar letter)
{
    for (const QString& hex : hexes.split(u' '))
        terrain[(hex.right(2).toInt() - 1) * (terrain.indexOf(u'\n') + 1) + hex.left(2).toInt() - 1] = letter;
    return *this;
}

Sketch& Sketch::rule(const QString& from, const QString& to)
{
    ruleChanges.emplace_back(from, to);
    return *this;
}

Sketch& Sketch::with(const QString& rules)
{
    ownRules += rules + u'\n';
    return *this;
}

QString Sketch::toml() const
{
    const auto placeIn = [](const std::map<QString, QString>& places, const QString& name) {
        return places.contains(name) ? places.at(name) : "1201";
    };
    QString text = fill("name = 'Test'\nrules = 'fantasy'\nseason = '%1'\n[map]\nterrain = '''\n%2'''\n%3\n", season,
                        terrain, mapKeys);
    for (const QString side : {"Good", "Evil"})
        text += fill("[[side]]\nname = '%1'\ndiplomat = '%2'\ndiplomacy_bonus = 1\n", side, placeIn(diplomats, side));
    for (const QString player : {"Elves:Good", "Dwarves:Good", "Men:Good", "Orcs:Evil", "Trolls:Evil", "Aztecs:"}) {
        const QString name = player.section(u':', 0, 0);
        const QString side = player.section(u':', 1);
        text += fill("[[player]]\nname = '%1'\ncommander = '%2'\n%3%4\n", name, placeIn(commanders, name),
                     commanders.contains(name) ? "" : "command = 99\n",
                     side.isEmpty() ? fill("diplomat = '%1'", placeIn(diplomats, name)) : fill("side = '%1'", side));
    }
    return text + pieces.join(QString());
}

Game::Game(const Sketch& sketch, const QString& seed)
{
    std::optional<QTemporaryDir> folder;
    const QString rules = sketch.ownRules.isEmpty() ? QString() : folder.emplace().filePath("own.toml");
    if (folder)
        writeBytes(rules, ("extends = 'fantasy'\n" + sketch.ownRules).toUtf8());
    Scenario scenario = readScenario(sketch.toml(), "test.toml", rules);
    for (const auto& [from, to] : sketch.ruleChanges) {
        if (!scenario.state.secrets.rulesText.contains(from))
            refuse("The rule set lacks " + from);
        scenario.state.secrets.rulesText.replace(from, to);
    }
    scenario.state.ruleSet = std::make_shared<RuleSet>(readRuleSet(scenario.state.secrets.rulesText, "rules"));
    Opening opening = openingOf(std::move(scenario), seedFrom(seed));
    state = std::move(opening.state);
    last = opening.changeSet;
    log = last.events;
}

void Game::run(const Proposal& proposal)
{
    last = runProposal(state, proposal).value();
    applyChanges(state, last.changes);
    log.insert(log.end(), last.events.begin(), last.events.end());
    QStringList problems = brokenInvariants(state);
    for (const Event& event : last.events) {
        if (!hasWording(event.message.kind) || (!event.aside.kind.isEmpty() && !hasWording(event.aside.kind)))
            problems << "No wording for " + event.message.kind;
    }
    if (!problems.isEmpty())
        throw std::logic_error(problems.join(u'\n').toStdString());
}

QString Game::tell(const QString& name, const QString& text)
{
    const PlayerView known = buildView(state, readViewer(state, name));
    const OrderReading reading = readOrders(known, text);
    run({{"step.orders", {}}, [&](Draft& draft) { storeOrders(draft, known, reading); }});
    return replyText(reading);
}

Game& Game::order(const QString& name, const QString& text)
{
    if (const QString reply = tell(name, text); reply.contains(" refused: ") || reply.contains(" ignored: "))
        refuse(reply);
    return *this;
}

Game& Game::turn(const QStringList& dice)
{
    run(turnProposal(state, readHand(state, {dice})));
    return *this;
}

void Game::result(int id, const biggame::BattleResult& typed)
{
    run(resultProposal(id, readResult(state, id, typed), readHand(state, typed.dice)));
}

void Game::edit(const QString& name, const biggame::ArmyChanges& changes)
{
    run(readEdit(state, name, changes, "a test"));
}

void Game::truce(const QString& a, const QString& b, bool isInForce)
{
    run(truceProposal(state, pickSide(state, a).id, pickSide(state, b).id, isInForce, {}));
}

PlayerId Game::player(const QString& name) const
{
    return pickPlayer(state, name).id;
}

Hex Game::hex(const QString& number) const
{
    return hexOnMap(state.map, number);
}

const Army& Game::army(const QString& name) const
{
    return pickArmy(state, name);
}

bool Game::has(const QString& name) const
{
    return namesIn(state.armies).contains(name);
}

QString Game::at(const QString& name) const
{
    return numberOf(state, army(name).hex);
}

int Game::men(const QString& name, const QString& unit) const
{
    const Unit* found = findUnit(army(name), unit);
    return unit.isEmpty() ? menOf(army(name)) : found ? found->men : 0;
}

QString Game::commanderAt(const QString& name) const
{
    return numberOf(state, state.commanders.at(player(name)).hex);
}

QString Game::diplomatAt(const QString& side) const
{
    return numberOf(state, state.diplomats.at(pickSide(state, side).id).hex);
}

QString Game::owner(const QString& settlement) const
{
    return nameOf(state, pickSettlement(state, settlement).owner);
}

QString Game::battle(int id) const
{
    const Battle* open = state.battles.find(id);
    if (!open)
        return "none";
    QStringList sides;
    for (const Role role : bothRoles) {
        QStringList names;
        for (const Army* each : forceOf(state, *open, role))
            names << each->name;
        sides << names.join(u'+');
    }
    return numberOf(state, open->hex) + ": " + sides.join(" v ");
}

PlayerView Game::view(const QString& name) const
{
    return buildView(state, readViewer(state, name), log);
}

QString Game::lastLog() const
{
    return logText(state, last.events);
}

std::vector<Roll> Game::lastRolls(const QString& kind) const
{
    std::vector<Roll> rolls;
    for (const Event& event : last.events)
        std::ranges::copy_if(event.rolls, std::back_inserter(rolls),
                             [&](const Roll& roll) { return roll.key.kind == kind; });
    return rolls;
}

} // namespace bg::test
