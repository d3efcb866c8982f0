#include "referee/side_games.h"

#include "base/language.h"
#include "forces/bridge_rules.h"
#include "games/pursuit/pursuit.h"
#include "games/table/earlier_games.h"
#include "model/lookup.h"
#include "referee/game_night.h"
#include "referee/game_shelf.h"
#include "reports/steps.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace bg {
namespace {

QString compact(const QJsonObject& json)
{
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

void resume(OpenedGame& opened, const QJsonObject& document, const EarlierGames& earlier = {})
{
    const auto resumed = attempt([&] {
        if (auto* game = dynamic_cast<TableGame*>(&opened.table->game()); game && document.isEmpty())
            opened.table->resume(historyOf(*game, earlier));
        opened.table->resume(document);
    });
    if (!resumed)
        opened.warning = resumed.refusal().text();
}

// Its dice follow from the campaign's seed, so that starting again is no way to roll again.
OpenedGame inCampaign(const State& state, const QString& title, const QString& dice, std::unique_ptr<SideGame> game,
                      const GameTable::Saver& save)
{
    return {
        title, state.secrets.rulesText,
        std::make_shared<GameTable>(std::move(game), state.ruleSet, save, seedFrom(state.secrets.seed + u'/' + dice))};
}

// Its battle may be closed and have no setup, so a pursuit is shelved under the figures that it starts with.
QString shelfKeyOf(const State& state, const pursuit::Chase& chase)
{
    const InLanguage sameForEveryGm(english());
    const pursuit::PursuitState start =
        columnOf(state, chase, pursuit::readPursuitRules(*parsedRules(state.secrets.rulesText)));
    QJsonObject json = recordToJson(start);
    // Games that were shelved before these were added must still be found.
    for (const char* later : {"places", "charged", "witnesses"})
        json.remove(QLatin1String(later));
    return fill("%1/pursuit/%2", chase.battle, seedFrom(compact(json)).left(16));
}

} // namespace

QString sideGameTitle(SideGameKind kind)
{
    return QStringList{Text::tr("Solo opponent"), Text::tr("Pursuit"), Text::tr("Wild beasts")}.at(int(kind));
}

OpenedGame openSideGame(SideGameKind kind)
{
    const QString text = rulesTextOf({});
    const TomlNode root = *parsedRules(text);
    std::unique_ptr<SideGame> game;
    if (kind != SideGameKind::Pursuit) {
        game = std::make_unique<TableGame>(
            kind == SideGameKind::Solo ? TableGame::Alone::Solo : TableGame::Alone::Beasts, root);
    } else {
        const pursuit::PursuitRules rules = pursuit::readPursuitRules(root);
        game = std::make_unique<pursuit::Pursuit>(rules, standardColumn(rules));
    }
    const GameShelf shelf = GameShelf::standalone(enumName(kind));
    OpenedGame opened{sideGameTitle(kind), text,
                      std::make_shared<GameTable>(std::move(game),
                                                  std::make_shared<RuleSet>(readRuleSet(text, Text::tr("rule set"))),
                                                  [shelf](const QJsonObject& json) { shelf.save(json); })};
    const QJsonObject saved = shelf.load();
    if (kind == SideGameKind::Pursuit || saved["state"].toObject().contains("markers"))
        resume(opened, saved);
    else
        resume(opened, {}, kind == SideGameKind::Solo ? EarlierGames{.solo = saved} : EarlierGames{.beasts = saved});
    return opened;
}

OpenedGame openTable(const amw::TableBattle& battle, const QString& rulesText)
{
    const QString fingerprint = QString::fromLatin1(
        QCryptographicHash::hash(compact(setupToJson(battle.setup)).toUtf8(), QCryptographicHash::Sha256).toHex());
    const GameShelf shelf = GameShelf::standalone("quick-umpire");
    OpenedGame opened{battle.title, rulesText,
                      std::make_shared<GameTable>(std::make_unique<TableGame>(battle, *parsedRules(rulesText)),
                                                  battle.ruleSet, [shelf, fingerprint](const QJsonObject& json) {
                                                      shelf.save({{"setup", fingerprint}, {"game", json}});
                                                  })};
    if (const QJsonObject saved = shelf.load(); saved["setup"] == fingerprint)
        resume(opened, saved["game"].toObject(), {.umpire = saved});
    return opened;
}

OpenedGame openTable(const CampaignFile& file, BattleId battle)
{
    const State& state = file.state();
    const amw::TableBattle described = describedBattle(state, battle);
    auto game = std::make_unique<TableGame>(described, *parsedRules(state.secrets.rulesText));
    game->likelyOpponent = pickBattle(state, battle).attacker ? Role::Defender : Role::Attacker;
    const auto shelf = [&](const char* name) { return GameShelf::forBattle(file, battle, name); };
    OpenedGame opened = inCampaign(state, described.title, fill("table/%1", battle), std::move(game),
                                   [own = shelf("table")](const QJsonObject& json) { own.save(json); });
    resume(opened, shelf("table").load(), {shelf("mini-amw").load(), shelf("solo").load(), shelf("beasts").load()});
    return opened;
}

OpenedGame openPursuit(const CampaignFile& file, const pursuit::Chase& chase)
{
    const pursuit::PursuitRules rules = pursuit::readPursuitRules(*parsedRules(file.state().secrets.rulesText));
    auto game = std::make_unique<pursuit::Pursuit>(rules, columnOf(file.state(), chase, rules));
    const pursuit::Pursuit* pursuit = game.get();
    const QString key = shelfKeyOf(file.state(), chase);
    OpenedGame opened =
        inCampaign(file.state(), fill(Text::tr("%1: battle %2"), sideGameTitle(SideGameKind::Pursuit), chase.battle),
                   fill("pursuit/%1", chase.battle), std::move(game),
                   [&file, key](const QJsonObject& json) { file.keepTableGame(key, compact(json)); });
    resume(opened, QJsonDocument::fromJson(file.tableGame(key).toUtf8()).object());
    opened.result = [pursuit, chase, keptAlive = opened.table] {
        return Proposal{(chase.withdrawing ? events::withdrawalStep : events::pursuitStep)(chase.battle),
                        [chase, end = pursuit->state()](Draft& draft) { enterPursuit(draft, chase, end); }};
    };
    return opened;
}

std::vector<pursuit::Chase> chasesOnOffer(const CampaignFile& file)
{
    std::vector<pursuit::Chase> chases;
    for (const EndedBattle& ended : file.state().endedBattles) {
        if (const auto chase = pursuit::chaseAfter(file.state(), ended.id))
            chases.push_back(*chase);
    }
    return chases;
}

bool callsForPursuit(const State& state, const ChangeSet& step)
{
    return endsItsBattle(step.title) && pursuit::chaseAfter(state, *battleOf(step.title))
           && pursuit::readPursuitRules(*parsedRules(state.secrets.rulesText)).isOffered;
}

QString rulesTextOf(const QString& nameOrPath)
{
    if (nameOrPath.isEmpty())
        return ruleSetText("fantasy");
    if (namesRuleSet(nameOrPath))
        return ruleSetText(nameOrPath);
    return CampaignFile(nameOrPath).state().secrets.rulesText;
}

Roll rollOnTable(const RuleSet& rules, const QString& table, std::optional<int> die, const QStringList& modifiers)
{
    QStringList ids;
    for (const auto& [id, each] : rules.tables)
        ids << id;
    const DiceTable& found = rules.table(ids[pickName(table, ids, Text::tr("There is no table “%1”."), Match::Whole)]);
    Roll roll = lookUp(found, die ? *die : keyedDie(randomSeed(), {}, 0, found.die), modifiers);
    roll.key.kind = found.id;
    return roll;
}

} // namespace bg
