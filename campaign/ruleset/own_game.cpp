#include "ruleset/own_game.h"

#include "base/text.h"
#include "base/toml_node.h"
#include "base/toml_text.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace bg {
namespace {

void readBoard(const TomlNode& node, OwnGame& game)
{
    constexpr int mostOblong = 4;
    const std::vector<TomlNode> sides = node.list("board_mm");
    if (sides.empty() || sides.size() > 2)
        node["board_mm"].fail(Text::tr("Write the board's two sides in millimetres, as in [1800, 1200]."));
    const int first = sides.front().integer(smallestBoardMm, largestBoardMm);
    const int second = sides.back().integer(smallestBoardMm, largestBoardMm);
    game.frontMm = std::max(first, second);
    game.depthMm = std::min(first, second);
    if (game.frontMm > mostOblong * game.depthMm)
        node["board_mm"].fail(fill(Text::tr("A board may be at most %1 times as long as it is wide."), mostOblong));
}

void readLosses(const TomlNode& node, OwnGame& game)
{
    node.allowKeys(allEnumNames<Margin>() << "draw");
    for (const Margin margin : allMargins) {
        MarginLosses& losses = game.losses.at(static_cast<size_t>(margin));
        const TomlNode* given = node.find(enumName(margin));
        if (!given)
            continue;
        if (const std::vector<TomlNode> pair = node.list(given->key()); pair.size() == 2) {
            losses = {pair[0].integer(0, mostWinnersPercent), pair[1].integer(0, 100)};
            continue;
        }
        if (!given->isTable())
            given->fail(fill(Text::tr("Write the percentages as in %1 = { winner = 10, loser = 25 }."), given->key()));
        given->allowKeys({"winner", "loser", "captured"});
        losses = {given->integerOr("winner", 0, mostWinnersPercent, losses.winner),
                  given->integerOr("loser", 0, 100, losses.loser), given->integerOr("captured", 0, 100, 0)};
    }
    game.drawPercent = node.integerOr("draw", 0, mostWinnersPercent, game.drawPercent);
}

OwnGame readOwnGame(const TomlNode& node)
{
    static const QRegularExpression id("^[a-z][a-z0-9-]*$");
    if (!node.isTable() || !node.key().contains(id) || node.key() == "mini-amw" || node.key() == "hott")
        node.fail(Text::tr("Give your game a heading of its own, in small letters, as in [systems.mine]."));
    node.allowKeys({"name", "board_mm", "lists", "losses"});
    OwnGame game{node.key(), node["name"].name()};
    if (node.has("board_mm"))
        readBoard(node, game);
    if (node.has("lists"))
        game.lists = node["lists"].choice<Lists>();
    if (node.has("losses"))
        readLosses(node["losses"], game);
    return game;
}

} // namespace

const QStringList& ownBattleResults()
{
    static const QStringList results{"crushing-defeat", "clear-defeat",  "narrow-defeat",   "draw",
                                     "narrow-victory",  "clear-victory", "crushing-victory"};
    return results;
}

std::vector<OwnGame> readOwnGames(const TomlNode& root)
{
    constexpr size_t mostOwnGames = 20;
    std::vector<OwnGame> games;
    if (!root.has("systems"))
        return games;
    for (const TomlNode& node : root["systems"].entries()) {
        if (games.size() == mostOwnGames)
            node.fail(fill(Text::tr("There may be at most %1 of “%2”."), mostOwnGames, "systems"));
        games.push_back(readOwnGame(node));
    }
    return games;
}

QString withOwnGame(const QString& rulesText, const OwnGame& game)
{
    QStringList lines{"name = " + tomlString(game.name), fill("board_mm = [%1, %2]", game.frontMm, game.depthMm),
                      "lists = " + tomlString(enumName(game.lists)), fill("[systems.%1.losses]", game.id)};
    for (const Margin margin : allMargins) {
        const MarginLosses& losses = game.lossesAt(margin);
        lines << fill("%1 = { winner = %2, loser = %3, captured = %4 }", enumName(margin), losses.winner, losses.loser,
                      losses.captured);
    }
    return withTomlTable(rulesText, {"systems", game.id}, (lines << fill("draw = %1", game.drawPercent)).join(u'\n'));
}

QJsonObject ownGameToJson(const OwnGame& game)
{
    QJsonObject losses{{"draw", game.drawPercent}};
    for (const Margin margin : allMargins) {
        const MarginLosses& own = game.lossesAt(margin);
        losses[enumName(margin)] =
            QJsonObject{{"winner", own.winner}, {"loser", own.loser}, {"captured", own.captured}};
    }
    return {{"id", game.id},
            {"name", game.name},
            {"board_mm", QJsonArray{game.frontMm, game.depthMm}},
            {"lists", enumName(game.lists)},
            {"losses", losses}};
}

OwnGame ownGameFromJson(const QJsonObject& json)
{
    OwnGame game{json["id"].toString(), json["name"].toString(), json["board_mm"][0].toInt(),
                 json["board_mm"][1].toInt(), enumNamed<Lists>(json["lists"].toString()).value_or(Lists())};
    for (const Margin margin : allMargins) {
        const QJsonValue own = json["losses"][enumName(margin)];
        game.losses.at(static_cast<size_t>(margin)) = {own["winner"].toInt(), own["loser"].toInt(),
                                                       own["captured"].toInt()};
    }
    game.drawPercent = json["losses"]["draw"].toInt();
    return game;
}

QString marginText(Margin margin)
{
    return std::array{Text::tr("narrow victory"), Text::tr("clear victory"), Text::tr("crushing victory")}.at(
        static_cast<size_t>(margin));
}

QStringList marginLines(const OwnGame& game)
{
    QStringList lines;
    for (const Margin margin : allMargins) {
        const auto [winner, loser, captured] = game.lossesAt(margin);
        lines << fill(Text::tr("%1: %2"), capitalised(marginText(margin)),
                      captured > 0
                          ? fill(Text::tr("The winner loses %1%, and the loser %2%, of whom %3% are captured."), winner,
                                 loser, captured)
                          : fill(Text::tr("The winner loses %1%, and the loser %2%."), winner, loser));
    }
    return lines << fill(Text::tr("%1: %2"), Text::tr("Drawn"),
                         fill(Text::tr("Each side loses %1%."), game.drawPercent));
}

} // namespace bg
