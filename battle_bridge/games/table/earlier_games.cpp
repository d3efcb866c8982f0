#include "games/table/earlier_games.h"

#include <QScopeGuard>

namespace bg {
namespace {

void takeOverEntry(Tabletop& top, const QJsonObject& entry, GameTable::Played& played)
{
    const QString deed = entry["deed"].toString();
    Marker& stand = top.marker(entry["stand"].toString());
    top.turn = 1;
    if (deed == "surround" || deed == "free" || deed == "withdraw")
        stand.isSurrounded = deed == "surround";
    played.entry.title = entry["target"].toString().isEmpty()
                             ? stand.name()
                             : fill(Text::tr("%1 on %2"), stand.id, entry["target"].toString());
    for (const auto& [who, hits] : {std::pair("stand", "stand_hits"), std::pair("target", "target_hits")}) {
        if (entry[hits].toInt() == 0)
            continue;
        Marker& hurt = top.marker(entry[who].toString());
        hurt.hits += entry[hits].toInt();
        played.entry.lines << fill(Text::tr("%1 has %n hits.", nullptr, hurt.hits), hurt.name());
    }
    QStringList faces;
    for (const auto& die : entry["dice"].toArray())
        faces << QString::number(die[u"face"].toInt());
    if (!faces.isEmpty())
        played.entry.note(faces.join(u' '));
}

Vec placeIn(const QJsonValue& record)
{
    return vecOf({record[u"x"].toInt(), record[u"y"].toInt()});
}

// What the players entered on ending that game.
void takeOverEnd(Tabletop& top, const QJsonObject& earlier)
{
    for (const QString key : {"lost", "surrounded_killed", "surrounded_captured"}) {
        for (const QString& id : earlier[key].toString().split(u' ', Qt::SkipEmptyParts)) {
            top.marker(id).hits = top.marker(id).mostHits;
            top.marker(id).isSurrounded = key != "lost";
        }
    }
}

} // namespace

void TableGame::takeOverSolo(const QJsonObject& earlier)
{
    if (!m_solo)
        return;
    solo::SoloState& state = m_solo->state;
    const Role opponent = Column<Role>::read(earlier["opponent"].toVariant());
    state.opponent = opponent;
    state.returning = Column<std::optional<int>>::read(earlier["returning"].toVariant());
    state.returnsBy = earlier["returns_by"].toString();
    m_top.widthMm = earlier["width"].toInt();
    m_top.depthMm = earlier["depth"].toInt();
    m_top.turn = earlier["turn"].toInt();
    m_top.first = other(opponent);
    m_top.side = earlier["opponents_turn"].toInt() != 0 ? opponent : m_top.first;
    for (Marker& each : m_top.markers)
        each.isOnTable = each.role != opponent;
    const auto markerFor = [this](const QJsonValue& unit, Role role, qsizetype index) -> Marker& {
        const QString id = fill("%1%2", role == Role::Attacker ? "A" : "D", index + 1);
        return m_battle ? m_top.marker(unit[u"stand"].toString())
                        : m_top.add({.id = id, .type = unit[u"name"].toString(), .role = role}, {});
    };
    QStringList people;
    for (const auto& unit : earlier["people"].toArray()) {
        Marker& marker = markerFor(unit, other(opponent), people.size());
        marker.hits = unit[u"destroyed"].toInt() != 0 ? marker.mostHits : marker.hits;
        people << marker.id;
        for (const auto& [key, list] : {std::pair(u"elite", &state.elite), std::pair(u"battered", &state.battered)}) {
            if (unit[key].toInt() != 0)
                *list << marker.id;
        }
    }
    if (!m_battle)
        m_top.lineUp(people, other(opponent), m_top.depthMm / 5.0);
    for (const auto& each : earlier["units"].toArray()) {
        QJsonObject unit = each.toObject();
        Marker& marker = markerFor(unit, opponent, countOf(state.units));
        if (unit["where"] == "destroyed") {
            unit["where"] = "on-table";
            marker.hits = marker.mostHits;
        }
        unit["stand"] = marker.id;
        marker.isOnTable = unit["where"] == "on-table";
        m_top.put(marker, placeIn(unit));
        state.units.push_back(recordFromJson<solo::SoloUnit>(unit));
    }
    for (const auto& blind : earlier["blinds"].toArray()) {
        m_top.add({.id = solo::blindId(countOf(state.blinds)),
                   .kind = MarkerKind::Blind,
                   .role = opponent,
                   .isOnTable = blind[u"lifted"].toInt() == 0},
                  placeIn(blind));
        state.blinds.push_back(recordFromJson<solo::Blind>(blind.toObject()));
    }
    takeOverEnd(m_top, earlier);
}

void TableGame::takeOverBeasts(const QJsonObject& earlier)
{
    if (!m_beasts)
        return;
    beasts::BeastsState& state = m_beasts->state;
    state = recordFromJson<beasts::BeastsState>(earlier);
    m_top.turn = std::max(m_top.turn, state.move);
    const QJsonArray halves = earlier["halves"].toArray();
    if (!m_battle) {
        m_top.widthMm = qRound(earlier["table"].toInt() * mmPerInch);
        m_top.depthMm = m_top.widthMm * 3 / 4;
        std::map<Role, QStringList> ids;
        for (int i = 0; i < countOf(state.halves); i += 2) {
            const QString name = halves[i][u"unit"].toString();
            const Role role = name.startsWith(u'A') ? Role::Attacker : Role::Defender;
            state.halves[i].stand = state.halves[i + 1].stand = name.section(u' ', 0, 0);
            ids[role] << m_top.add({.id = state.halves[i].stand, .type = name.section(u' ', 1), .role = role}, {}).id;
        }
        for (const auto& [role, line] : ids)
            m_top.lineUp(line, role, m_top.depthMm * 0.4);
    }
    for (int i = 0; i < countOf(state.halves); i += 2) {
        Marker& stand = m_top.marker(state.halves[i].stand);
        stand.hits = m_beasts->hasRouted(stand.id) ? stand.mostHits : stand.hits;
        if (state.halves[i].partner != i + 1)
            m_top.add({stand.id + u'b', stand.type, MarkerKind::Half, stand.role},
                      stand.at() - stand.ahead() * m_top.spacing());
    }
    for (int i = 0; i < countOf(state.beasts); ++i) {
        const Role side = state.beasts[i].side;
        m_top.add({beasts::beastId(i), Text::tr("Beast"), MarkerKind::Beast, side},
                  m_top.fromEdge(side, (i - countOf(state.beasts) / 2.0) * m_top.spacing() / 2, m_top.spacing() / 2));
        if (state.firstShot && state.beasts[i].target == state.firstShot)
            state.charging = i;
    }
    takeOverEnd(m_top, earlier);
    m_beasts->updateMarkers();
}

std::vector<GameTable::Played> historyOf(TableGame& game, const EarlierGames& earlier)
{
    const auto backToStart = qScopeGuard([&game, start = game.saved()] { game.restore(start); });
    std::vector<GameTable::Played> history;
    for (const auto& entry : earlier.umpire["entries"].toArray()) {
        takeOverEntry(game.top(), entry.toObject(), history.emplace_back());
        history.back().state = game.saved();
    }
    for (const auto& [document, takeOver] :
         {std::pair(earlier.solo, &TableGame::takeOverSolo), std::pair(earlier.beasts, &TableGame::takeOverBeasts)}) {
        const QJsonObject before = game.saved();
        for (const GameTable::Played& played : GameTable::historyOf(document)) {
            game.restore(before);
            (game.*takeOver)(played.state);
            history.push_back({played.entry, game.saved()});
        }
    }
    return history;
}

} // namespace bg
