#include "games/table/table_game.h"

#include "base/language.h"
#include "base/toml_node.h"
#include "forces/leaders.h"
#include "games/mini_amw/auto_battle.h"

namespace bg {
namespace {

// Less than this only tidies the picture.
constexpr double nudgeMm = 8;
constexpr int freeTurnDegrees = 30;

void putUnder(QJsonObject& whole, const QString& prefix, const QJsonObject& part)
{
    for (auto field = part.begin(); field != part.end(); ++field)
        whole[prefix + field.key()] = *field;
}

QJsonObject takenFrom(const QJsonObject& whole, const QString& prefix)
{
    QJsonObject part;
    for (auto field = whole.begin(); field != whole.end(); ++field) {
        if (field.key().startsWith(prefix))
            part[field.key().mid(prefix.size())] = *field;
    }
    return part;
}

} // namespace

TableGame::TableGame(amw::TableBattle battle, const TomlNode& rules)
    : m_battle(std::move(battle)), m_top(m_battle->setup.field, m_battle->fieldRules.settlementPiece)
{
    m_top.measure = Measure::Centimetres;
    if (m_battle->setup.options.system == System::MiniAmw)
        m_umpire.emplace(*m_battle, m_top);
    if (rules.has("solo"))
        m_solo.emplace(solo::readSoloRules(rules), m_top, &*m_battle, m_umpire ? &*m_umpire : nullptr);
    if (rules.has("beasts"))
        m_beasts.emplace(beasts::readBeastRules(rules), m_top, &*m_battle);
    deploy();
}

TableGame::TableGame(Alone game, const TomlNode& rules)
{
    if (game == Alone::Solo)
        m_solo.emplace(solo::readSoloRules(rules), m_top, nullptr, nullptr);
    else
        m_beasts.emplace(beasts::readBeastRules(rules), m_top, nullptr);
}

// As the app would. Those for which it has no room wait along their edge, and supporters off the table.
void TableGame::deploy()
{
    const amw::Frame start = amw::deploymentOf(amw::BattlePlan(m_battle.value()));
    auto figure = start.figures.begin();
    for (const Role role : bothRoles) {
        QStringList waiting;
        for (const Stand& stand : m_battle->setup.force(role).stands) {
            Marker& marker = m_top.add({stand.id, ruleWord(m_battle->ruleSet->troop(stand.type).name),
                                        MarkerKind::Stand, role, stand.hits, stand.mostHits},
                                       figure->at);
            marker.isOnTable = !m_battle->latecomerOf(stand);
            if (!(figure++)->isOnTable && marker.isOnTable)
                waiting << stand.id;
        }
        m_top.lineUp(waiting, role, 0);
    }
}

// X10. The solo opponent's are behind its blinds, like the rest of its force.
void TableGame::bringOnSupporters(SideUmpire& umpire)
{
    if (!m_battle || m_battle->latecomers.empty() || m_top.turn != m_battle->ruleSet->support.lateTurn
        || (solo() && m_solo->isActing()))
        return;
    const amw::BattlePlan plan(*m_battle);
    QStringList arrived;
    for (const amw::BattlePlan::Arrival& arrival : plan.forces.at(static_cast<size_t>(m_top.side)).arrivals) {
        for (const int index : arrival.pieces) {
            Marker& marker = m_top.marker(plan.pieces.at(index).id);
            if (std::exchange(marker.isOnTable, true))
                continue;
            const auto place =
                std::ranges::find_if(arrival.places, [&](Vec at) { return !m_top.standInTheWay(marker, at); });
            m_top.put(marker, place == arrival.places.end() ? arrival.places.at(0) : *place);
            marker.face(arrival.forward);
            marker.firstFacing = marker.facing;
            marker.hasMoved = true;
            arrived << marker.id;
        }
    }
    if (!arrived.isEmpty())
        umpire.say(fill(Text::tr("Supporters come on by their edge, which is their move: %1."), listText(arrived)));
}

QJsonObject TableGame::saved() const
{
    QJsonObject json = recordToJson<TabletopState>(m_top);
    putUnder(json, "solo.", recordToJson(m_solo ? m_solo->state : solo::SoloState()));
    putUnder(json, "beasts.", recordToJson(m_beasts ? m_beasts->state : beasts::BeastsState()));
    return json;
}

void TableGame::restore(const QJsonObject& json)
{
    static_cast<TabletopState&>(m_top) = recordFromJson<TabletopState>(json);
    if (m_solo)
        m_solo->state = recordFromJson<solo::SoloState>(takenFrom(json, "solo."));
    if (m_beasts)
        m_beasts->state = recordFromJson<beasts::BeastsState>(takenFrom(json, "beasts."));
}

// An enemy or a beast becomes the target of the stand that is selected, if it is that stand's turn.
void TableGame::click(const QString& id)
{
    const Marker* own = m_top.find(m_top.selection.piece);
    const Marker* clicked = m_top.find(id);
    if (!clicked || clicked == own) {
        m_top.selection = {};
        return;
    }
    const bool isUnit = own && own->kind <= MarkerKind::Half;
    const bool isFoe = isUnit && clicked->kind == MarkerKind::Stand && m_umpire && m_top.turn > 0
                       && own->role == m_top.side && clicked->role != own->role;
    const auto isHalf = [](const Marker* each) { return each->isScattered || each->kind == MarkerKind::Half; };
    const bool joins = isUnit && isHalf(own) && isHalf(clicked);
    if (id != m_top.selection.target && clicked->isInPlay()
        && (isFoe || joins || (isUnit && clicked->kind == MarkerKind::Beast)))
        m_top.selection.target = id;
    else
        m_top.selection = {id};
}

Leaders TableGame::leadersStanding() const
{
    Leaders leaders = m_battle ? m_battle->leaders : Leaders();
    std::erase_if(leaders, [this](const Leader& each) { return m_top.marker(each.stand).isDestroyed(); });
    return leaders;
}

Actions TableGame::actions()
{
    Actions offered = offer();
    for (SideAction& action : offered) {
        action.run = [this, run = action.run](const Answers& answers, SideUmpire& umpire) {
            const Leaders before = leadersStanding();
            run(answers, umpire);
            if (beasts())
                m_beasts->updateMarkers();
            for (const Leader& leader : before) {
                if (m_top.marker(leader.stand).isDestroyed())
                    umpire.say(fill(Text::tr("The %1 was with %2. Settle now whether he fell."),
                                    leadersOn({leader}, leader.stand).join(QString()), leader.stand));
            }
        };
    }
    return offered;
}

Actions TableGame::offer()
{
    if (!m_battle && m_top.turn == 0)
        return {m_solo ? m_solo->setupAction(likelyOpponent) : m_beasts.value().setupAction()};
    if (solo() && m_solo->state.returning)
        return m_solo->answers();
    if (beasts() && m_beasts->state.firstShot)
        return m_beasts->answers();
    Actions offered{};
    const Marker* selected = m_top.find(m_top.selection.piece);
    if (m_top.turn == 0) {
        offered.push_back(startAction());
        if (m_solo && !solo())
            offered.push_back(m_solo->setupAction(likelyOpponent));
    } else if (!isOver()) {
        if (beasts())
            m_beasts->addActionsDue(offered);
        Actions ofSelected;
        if (m_umpire)
            m_umpire->addStandActions(ofSelected);
        if (selected && beasts())
            m_beasts->addMarkerActions(ofSelected, *selected);
        Actions ofSolo;
        if (solo())
            m_solo->addActionsDue(ofSolo);
        // The opponent's units roll before they do anything else.
        if (solo() && m_solo->isActing())
            std::swap(ofSelected, ofSolo);
        for (const Actions* more : {&ofSelected, &ofSolo})
            offered.insert(offered.end(), more->begin(), more->end());
        if (m_umpire)
            m_umpire->addActionsDue(offered);
        offered.push_back(turnAction());
        if (m_umpire && !(solo() && m_solo->isActing()))
            m_umpire->addAdvanceAction(offered);
        if (solo())
            m_solo->addOtherActions(offered);
    }
    if (m_beasts && !beasts() && !selected && !isOver())
        offered.push_back(m_beasts->setupAction());
    if (selected && selected->kind == MarkerKind::Stand)
        addTallyActions(offered, *selected);
    offered.push_back(placeAction());
    return offered;
}

SideAction TableGame::startAction()
{
    const Choices first{{"roll", Text::tr("The higher D6")},
                        {"attacker", Text::tr("The attacker")},
                        {"defender", Text::tr("The defender")}};
    return {"start",
            Text::tr("Begin the battle"),
            "A4",
            {Question::one("first", Text::tr("Who moves first"), first)},
            [this](const Answers& answers, SideUmpire& umpire) {
                int lead = answers.one("first") == "roll" ? 0 : answers.one("first") == "attacker" ? 1 : -1;
                while (lead == 0) {
                    lead = umpire.die(6, Text::tr("The attacker"), "A4");
                    lead -= umpire.die(6, Text::tr("The defender"), "A4");
                }
                m_top.beginBattle(lead > 0 ? Role::Attacker : Role::Defender);
                umpire.say(lead > 0 ? Text::tr("The attacker moves first.") : Text::tr("The defender moves first."));
                bringOnSupporters(umpire);
            },
            SideAction::Look::Open};
}

SideAction TableGame::turnAction()
{
    // The beasts alone are played by whole moves, in which both sides act.
    const bool isForBothSides = !m_battle && m_beasts;
    const QString label =
        isForBothSides ? Text::tr("Next turn")
        : solo()       ? m_solo->isActing() ? Text::tr("End the opponent's turn") : Text::tr("End the people's turn")
        : m_top.side == Role::Attacker ? Text::tr("End the attacker's turn")
                                       : Text::tr("End the defender's turn");
    return {"turn",
            label,
            m_battle         ? "A4"
            : isForBothSides ? "W1"
                             : "O3",
            {},
            [this, isForBothSides](const Answers&, SideUmpire& umpire) {
                m_top.passTurn();
                if (isForBothSides)
                    m_top.passTurn();
                if (m_top.side == m_top.first) {
                    umpire.say(fill(Text::tr("Turn %1 begins."), m_top.turn));
                    if (beasts())
                        m_beasts->nextMove(umpire);
                }
                bringOnSupporters(umpire);
            },
            SideAction::Look::Plain,
            m_umpire ? m_umpire->leftUndone() : QString()};
}

SideAction TableGame::placeAction()
{
    Choices pieces;
    for (const Marker& marker : m_top.markers) {
        if (marker.isInPlay())
            pieces.push_back({marker.id, marker.name()});
    }
    return {"place",
            Text::tr("Move", "button: move the figures"),
            {},
            {Question::one("piece", Text::tr("Marker"), pieces), Question::number("x", "x", 0, m_top.widthMm, 0),
             Question::number("y", "y", 0, m_top.depthMm, 0), Question::number("facing", "°", 0, 359, 0)},
            [this](const Answers& answers, SideUmpire& umpire) {
                place(m_top.marker(answers.one("piece")), answers, umpire);
            },
            SideAction::Look::Hidden};
}

// To move a stand out of its side's turn only corrects the picture.
void TableGame::place(Marker& marker, const Answers& answers, SideUmpire& umpire)
{
    const Marker before = marker;
    Marker moved = marker;
    m_top.put(moved, vecOf({answers.number("x"), answers.number("y")}));
    moved.facing = answers.number("facing");
    const double mm = m_top.wayOf(moved);
    marker = moved;
    const bool hasTurned = marker.facing != before.facing
                           && std::abs((marker.facing - marker.firstFacing + 540) % 360 - 180) > freeTurnDegrees;
    umpire.say(mm < 1 ? fill(Text::tr("%1 turns."), marker.name())
                      : fill(Text::tr("%1 moves %2."), marker.name(), m_top.length(mm)));
    if (marker.kind == MarkerKind::Blind)
        m_solo.value().checkPlace(marker);
    if (marker.kind != MarkerKind::Stand)
        return;
    if (m_umpire && m_top.turn > 0) {
        const bool isMove = mm >= nudgeMm || hasTurned;
        marker.hasMoved = marker.hasMoved || (isMove && marker.role == m_top.side);
        if (m_top.partThoseApart(marker.id))
            umpire.say(Text::tr("It is no longer in that melee."));
        m_umpire->joinMelee(marker, before.at(), umpire);
    }
    // While the armies are set out, two stands change places.
    const Marker* other = mm < 1 ? nullptr : m_top.standInTheWay(marker, marker.at());
    if (other && m_top.turn == 0 && other->role == marker.role) {
        m_top.put(marker, other->at());
        m_top.put(m_top.marker(other->id), before.at());
    } else if (other && mm > 2 * nudgeMm) {
        refuse(fill(Text::tr("%1 is in the way. Put %2 beside it."), other->id, marker.id));
    }
}

void TableGame::addTallyActions(Actions& actions, const Marker& stand)
{
    const auto add = [&](const QString& id, const QString& label, int hits) {
        actions.push_back({id,
                           label,
                           {},
                           {},
                           [this, hits, standId = stand.id](const Answers&, SideUmpire& umpire) {
                               Marker& marker = m_top.marker(standId);
                               marker.hits = hits;
                               marker.isSurrounded = false;
                               m_top.clearAwayDestroyed();
                               umpire.say(marker.isDestroyed() ? fill(Text::tr("%1 is destroyed."), marker.name())
                                          : marker.mostHits > 1
                                              ? fill(Text::tr("%1 has %n hits.", nullptr, hits), marker.name())
                                              : fill(Text::tr("%1 is back on the table."), marker.name()));
                           },
                           SideAction::Look::Small});
    };
    if (beasts() && m_beasts->hasRouted(stand.id))
        return;
    if (stand.hits + 1 < stand.mostHits)
        add("add-hit", Text::tr("+1 hit"), stand.hits + 1);
    if (stand.hits > 0)
        add("remove-hit", stand.isDestroyed() ? Text::tr("Bring it back") : Text::tr("−1 hit"), stand.hits - 1);
    if (!stand.isDestroyed()) {
        add("destroy", Text::tr("Destroyed"), stand.mostHits);
        if (solo())
            m_solo->addStandActions(actions, stand);
    } else if (m_battle) {
        actions.push_back({"surround",
                           stand.isSurrounded ? Text::tr("Not surrounded") : Text::tr("Surrounded"),
                           "L2",
                           {},
                           [this, id = stand.id](const Answers&, SideUmpire& umpire) {
                               Marker& marker = m_top.marker(id);
                               marker.isSurrounded = !marker.isSurrounded;
                               umpire.say(fill(marker.isSurrounded ? Text::tr("%1 was held in front and rear.")
                                                                   : Text::tr("%1 was not surrounded."),
                                               marker.name()));
                           },
                           SideAction::Look::Small});
    }
}

TableResult TableGame::losses() const
{
    TableResult result;
    for (const Marker& each : m_top.markers) {
        if (each.kind == MarkerKind::Stand && each.isDestroyed())
            (beasts() && m_beasts->hasRouted(each.id) ? result.routed : result.lost).insert(each.id);
    }
    return result;
}

bool TableGame::hasBroken(Role role) const
{
    if (solo() && m_solo->state.opponent == role)
        return m_solo->isOpponentBroken();
    if (m_battle)
        return isBroken(*m_battle->ruleSet, m_battle->setup, role, losses());
    return solo() && m_solo->arePeopleBroken();
}

TableResult TableGame::result() const
{
    TableResult result = losses();
    result.revision = m_battle.value().setup.revision;
    for (const Role role : bothRoles) {
        if (hasBroken(other(role)) && !hasBroken(role))
            result.winner = role;
    }
    const bool isDrawn = isOver() && !result.winner;
    for (const QString& id : result.lost) {
        if (const Marker& stand = m_top.marker(id); stand.isSurrounded && !isDrawn && result.winner != stand.role)
            result.surrounded[id] = Fate::Captured;
    }
    return result;
}

} // namespace bg
