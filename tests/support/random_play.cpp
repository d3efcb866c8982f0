#include "support/random_play.h"

#include "forces/setup.h"
#include "knowledge/view_builder.h"
#include "map/hex_number.h"
#include "model/lookup.h"
#include "referee/game_night.h"
#include "rules/sea/ports.h"
#include "support/options_of_war.h"

namespace bg::test {
namespace {

QStringList players()
{
    return {"Elves", "Dwarves", "Men", "Orcs", "Trolls", "Aztecs"};
}

} // namespace

Sketch RandomPlay::sketch()
{
    Sketch sketch;
    sketch.terrain.clear();
    QStringList land;
    for (int row = 1; row <= 7; ++row) {
        for (int column = 1; column <= 12; ++column) {
            const QChar letter = column == 12 ? u'.' : oneOf(QStringLiteral("......ffhdsm~~"));
            sketch.terrain += letter;
            if (letter != u'~')
                land << QString::asprintf("%02d%02d", column, row);
        }
        sketch.terrain += u'\n';
    }
    const auto anyHex = [&] { return land.takeAt(below(land.size())); };
    const auto units = [&] {
        QStringList types{"spears", "riders", "hordes", "flyers", "hero", "dragon", "artillery", "knights"};
        QStringList list;
        for (int count = 1 + below(3); count > 0; --count) {
            const QString type = types.takeAt(below(types.size()));
            list << fill("%1 %2", type, type == "hero" || type == "dragon" ? 100 : 1 + below(chance(25) ? 60 : 900));
        }
        return listText(list);
    };
    for (const QString& player : players()) {
        const QString home = anyHex();
        sketch.commanders[player] = home;
        sketch.town(player + " Town", home, 1 + below(8), player).army(player + " Host", player, home, units());
        sketch.army("Rearguard", player, anyHex(), units());
    }
    for (const QString side : {"Good", "Evil", "Aztecs"})
        sketch.diplomats[side] = anyHex();
    for (const QString name : {"Fenmen", "Ogres", "Reavers"}) {
        const QString home = anyHex();
        sketch.army(name, {}, home, units()).fort(name + " Keep", home, 1 + below(5), name);
    }
    if (chance(30))
        sketch.rule("shared_with_side = true", "shared_with_side = false");
    if (chance(25))
        sketch.rule("turns_per_season = 1", "turns_per_season = 2");
    if (chance(20))
        sketch.rule("fighting_bars_orders = true", "fighting_bars_orders = false");
    sketch.season = oneOf(QStringList{"autumn", "winter"});
    return sketch.town("Freehold", anyHex(), 4);
}

Sketch RandomPlay::clubSketch()
{
    return sketch()
        .with(chance(70) ? "[calendar]\nturns = ['A', 'B', 'C']\nrecruit = ['A', 'C']\nquarters = ['C']"
                         : "[calendar]\nstart = 1812-11-20\ndays_per_turn = 5\nrecruit_every = 2")
        .with(fill("[scale]\nmen_per_stand = %1\ncount = '%2'", oneOf(std::array{20, 50, 100}),
                   oneOf(allEnumNames<Count>())))
        .with("[movement.classes]\nwheeled = { marsh = false, hills = 3 }\nflying = { mountains = false }")
        .with("[troops]\nartillery = { class = 'wheeled' }")
        .with("[battle]\nsystem = 'mine'\n[systems.mine]\nname = 'Ours'\nlosses.crushing = { loser = 100, captured = "
              "50 }");
}

Sketch RandomPlay::warSketch(bool hasAll)
{
    Sketch war = sketch();
    for (const QString& option : optionsOfWar()) {
        if (hasAll || chance(50))
            war.with(option);
    }
    if (QString& reavers =
            *std::ranges::find_if(war.pieces, [](const QString& each) { return each.contains("Reavers"); });
        hasAll || chance(50))
        reavers += "hidden = true\n";
    return war;
}

// They come last, and so overrule an army's other march.
QStringList RandomPlay::optionOrders(const PlayerView& view)
{
    const RuleSet& rules = view.rules();
    QStringList lines;
    for (const Army& army : view.armies) {
        if (rules.sea.isEnabled && (army.isAtSea || portAt(view, army.hex, {})) && chance(60))
            lines << army.name + ": sail " + hexNumber(view.map, oneOf(view.map.within(army.hex, 3)));
        else if (rules.support.isEnabled && chance(30))
            lines << army.name + ": support";
        else if (rules.gifts.isEnabled && chance(8))
            lines << army.name + ": cede to " + oneOf(players());
    }
    if (rules.sea.isEnabled && chance(20))
        lines << "diplomat: sail " + oneOf(view.settlements).name;
    if (rules.gifts.isEnabled && chance(30))
        lines << oneOf(view.settlements).name + ": cede to " + oneOf(players());
    if (rules.pacts.isEnabled && chance(60))
        lines << fill("pact %1 with %2", oneOf(QStringList{"truce", "alliance", "alliance", "alliance", "end"}),
                      oneOf(QStringList{"Aztecs", "Elves", "Orcs"}));
    if (!rules.ledgers.empty() && chance(30))
        lines << fill("pay %1 %2 gold", oneOf(players()), 1 + below(6));
    if (rules.couriers.isEnabled() && chance(30))
        lines << fill("to %1: greetings", oneOf(players()));
    return lines;
}

QString RandomPlay::hexNear(const World& world, Hex hex)
{
    return hexNumber(world.map, oneOf(world.map.within(hex, 4)));
}

QString RandomPlay::armyOrder(const PlayerView& view, const Army& army)
{
    const QString other = oneOf(view.armies).name;
    const QString unit = oneOf(army.units).name + (chance(50) ? " 100" : "");
    switch (below(12)) {
    case 0:
        return fill("split Band %1: %2\nBand %1: move %3", below(4), unit, hexNear(view, army.hex));
    case 1:
        return chance(50) ? "join " + other : fill("give %1: %2", other, unit);
    case 2:
        return oneOf(QStringList{"release ", "delegate "}) + oneOf(players());
    case 3:
        return oneOf(QStringList{"hold", "cancel"});
    case 4:
        return fill("move %1 via %2", hexNear(view, army.hex), hexNear(view, army.hex));
    case 5:
    case 6:
        return "move " + oneOf(view.settlements).name;
    default:
        return "move " + hexNear(view, army.hex);
    }
}

QString RandomPlay::orders(const PlayerView& view)
{
    QStringList lines;
    for (const Army& army : view.armies) {
        if (chance(army.owner == view.viewer ? 80 : 15))
            lines << army.name + ": " + armyOrder(view, army);
    }
    for (const Settlement& town : view.settlements) {
        if (partyOf(view, town.owner) == partyOf(view, view.viewer) && chance(40))
            lines << town.name + ": recruit "
                         + oneOf(QStringList{"1 hordes", "2 spears", "1 hero", "30 men for Spears",
                                             "1 riders into Rearguard"});
    }
    if (chance(40))
        lines << "diplomat: envoy " + oneOf(view.neutrals).name;
    if (chance(20))
        lines << (chance(50) ? "commander: join Rearguard" : "commander: move " + oneOf(view.settlements).name);
    if (!view.battles.empty() && chance(30))
        lines << fill("battle %1: stand-in %2", oneOf(view.battles).id, oneOf(players()));
    return (lines + optionOrders(view)).join(u'\n');
}

Proposal RandomPlay::ending(const State& state, const Battle& battle)
{
    if (chance(15))
        return withdrawalProposal(battle.id, oneOf(bothRoles));
    TableResult result{.overrideReason = "any order will do"};
    if (chance(85))
        result.winner = oneOf(bothRoles);
    const Setup setup = setupOf(state, battle.id);
    if (setup.options.isOwn()) {
        result.margin = result.winner ? std::optional(oneOf(allMargins)) : std::nullopt;
        return chance(50) ? fightProposal(battle.id, result) : resultProposal(battle.id, result);
    }
    for (const Role role : bothRoles) {
        const bool isLoser = result.winner == other(role);
        const int odds = isLoser || !result.winner ? oneOf(std::array{40, 80, 100}) : 30;
        for (const Stand& stand : setup.force(role).stands) {
            if (isLoser && chance(20))
                result.surrounded[stand.id] = chance(50) ? Fate::Killed : Fate::Captured;
            else if (chance(odds))
                result.lost.insert(stand.id);
        }
    }
    return resultProposal(battle.id, result);
}

void RandomPlay::playTurn(Game& game, const std::function<void(const State&)>& watch)
{
    const auto step = [&](const std::function<void()>& work) {
        const State before = game.state;
        work();
        if (watch)
            watch(before);
    };
    for (const QString& player : players())
        step([&] { game.tell(player, orders(buildView(game.state, game.player(player)))); });
    step([&] { game.turn(); });
    for (const Battle& battle : Records(game.state.battles)) {
        const Proposal proposal = ending(game.state, battle);
        const auto tried = runProposal(game.state, proposal);
        if (!tried && tried.refusal().rule != "B5" && tried.refusal().rule != "L5")
            tried.throwIfRefused();
        if (tried && chance(70))
            step([&] { game.run(proposal); });
    }
}

} // namespace bg::test
