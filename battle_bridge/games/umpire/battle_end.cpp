#include "games/umpire/battle_end.h"

#include "games/umpire/side_umpire.h"
#include "model/lookup.h"
#include "rules/battle/truth/battle_outcome.h"

namespace bg {
namespace {

Choices winners()
{
    return {{"attacker", Text::tr("The attacker won")},
            {"defender", Text::tr("The defender won")},
            {"draw", Text::tr("A draw")}};
}

} // namespace

HostBattle hostBattle(const State& state, BattleId id)
{
    HostBattle host{setupOf(state, id), {}, state.rules().troops};
    for (const Player& player : state.players) {
        if (isCommanderPresent(state, pickBattle(state, id), player.id))
            host.commanders.push_back({player.id.key, player.name});
    }
    return host;
}

SideAction endAction(const std::optional<HostBattle>& host, const EndChoices& choices, BattleEnd& end)
{
    std::vector<Question> questions;
    if (host) {
        Choices commanders;
        for (const Choice& commander : host->commanders)
            commanders.push_back({QString::number(commanders.size()), commander.label});
        questions = {Question::one("winner", Text::tr("Result"), winners(), choices.likelyWinner),
                     Question::many("lost", Text::tr("Other stands lost"), choices.losable),
                     Question::many("killed", Text::tr("Surrounded and killed"), choices.surroundable),
                     Question::many("captured", Text::tr("Surrounded and captured"), choices.surroundable),
                     Question::many("fallen", Text::tr("Commanders who fell"), commanders)};
        std::erase_if(questions, [](const Question& question) { return question.choices.empty(); });
    }
    return {"end", Text::tr("End the battle"), "B5", questions, [&end](const Answers& answers, SideUmpire& umpire) {
                end = {answers.one("winner").isEmpty() ? "none" : answers.one("winner"), answers.many("lost"),
                       answers.many("killed"), answers.many("captured"), answers.many("fallen")};
                for (const QString& id : std::as_const(end.killed)) {
                    if (end.captured.contains(id))
                        refuse(fill(Text::tr("The men of %1 cannot be both killed and captured."), id), "L2");
                }
                umpire.say(endLines(end).front());
            }};
}

TableResult resultOf(const HostBattle& host, const BattleEnd& end)
{
    if (end.winner.isEmpty())
        refuse(Text::tr("End the battle first."));
    TableResult result;
    result.winner = enumNamed<Role>(end.winner);
    result.lost = {end.lost.begin(), end.lost.end()};
    result.revision = host.setup.revision;
    for (const QString& id : end.killed)
        result.surrounded[id] = Fate::Killed;
    for (const QString& id : end.captured)
        result.surrounded[id] = Fate::Captured;
    for (const QString& place : end.fallen) {
        if (place.toInt() >= countOf(host.commanders))
            refuse(Text::tr("The commanders at this battle have changed. Undo, and end the battle again."), "C5");
        result.fallen.push_back({host.commanders[place.toInt()].id});
    }
    return result;
}

QString standName(const Stand& stand)
{
    return stand.id + u' ' + stand.unit;
}

QStringList endLines(const BattleEnd& end)
{
    for (const Choice& winner : winners()) {
        if (winner.id == end.winner)
            return {fill(Text::tr("The end: %1."), winner.label)};
    }
    return {Text::tr("The battle is over.")};
}

} // namespace bg
