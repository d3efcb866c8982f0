#include "referee/matchup_report.h"

#include "referee/game_night.h"

#include <QJsonArray>

namespace bg {

std::vector<Army> playersArmies(const World& world)
{
    std::vector<Army> armies;
    for (const Player* player : playersInOrder(world)) {
        for (const Army* army : armiesOf(world, player->id))
            armies.push_back(*army);
    }
    return armies;
}

QString matchupsCaption(int ap, int runs)
{
    return fill(Text::tr("How often each row beats each column, in percent, with %1 AP a side in open country. Each "
                         "pairing is fought %2 times, half of them attacking."),
                ap, runs);
}

QString matchupsText(const amw::Matchups& matchups, int ap)
{
    const QStringList& names = matchups.names;
    const qsizetype width = std::ranges::max(names, {}, &QString::size).size() + 5;
    const auto cell = [](const QString& text) { return text.rightJustified(4); };
    QString head(width, u' ');
    QStringList rows;
    QStringList verdicts;
    for (size_t own = 0; own < matchups.wins.size(); ++own) {
        const QString& name = names.at(static_cast<qsizetype>(own));
        head += cell(asText(own + 1));
        QString row = (asText(own + 1).rightJustified(2) + u' ' + name).leftJustified(width);
        for (size_t enemy = 0; enemy < matchups.wins.size(); ++enemy)
            row += cell(enemy == own ? QStringLiteral("–") : asText(qRound(100 * matchups.chance(own, enemy))));
        rows << row;
        const auto against = [&](size_t enemy) {
            return fill("%1 (%2)", names.at(static_cast<qsizetype>(enemy)), percentText(matchups.chance(own, enemy)));
        };
        verdicts << fill(Text::tr("%1: %2 against the field. Prey: %3. Bane: %4."), name,
                         percentText(matchups.againstTheField(own)), against(matchups.prey(own)),
                         against(matchups.bane(own)));
    }
    return (QStringList{matchupsCaption(ap, matchups.runs), {}, head} + rows + QStringList{QString()} + verdicts)
        .join(u'\n');
}

QJsonArray matchupsJson(const amw::Matchups& matchups)
{
    QJsonArray all;
    for (size_t own = 0; own < matchups.wins.size(); ++own) {
        QJsonArray against;
        for (size_t enemy = 0; enemy < matchups.wins.size(); ++enemy)
            against.append(enemy == own ? QJsonValue() : matchups.chance(own, enemy));
        all.append(QJsonObject{{"name", matchups.names.at(static_cast<qsizetype>(own))},
                               {"wins", matchups.againstTheField(own)},
                               {"against", against}});
    }
    return all;
}

} // namespace bg
