#include "games/solo/solo.h"

#include <algorithm>
#include <span>

// O1, O2 and O5: what is under a blind.
namespace bg::solo {

// The nearest of the people's units that sees it in the picture.
const Marker* Solo::spotterOf(int blind) const
{
    const Marker& marker = m_top.marker(blindId(blind));
    return m_top.nearestStand(marker.at(), [&](const Marker& each) {
        return each.role != opponent() && !state.battered.contains(each.id)
               && Tabletop::gap(each, marker) <= mmOf(m_rules.sight) && m_top.sees(each.at(), marker.at());
    });
}

std::vector<int> Solo::blindsToRoll() const
{
    std::vector<int> blinds = blindsLeft();
    std::erase_if(blinds, [this](int index) { return state.blinds[index].lastRolled >= m_top.turn; });
    return blinds;
}

SideAction Solo::spotAction()
{
    Choices blinds;
    QStringList inSight;
    for (const int index : blindsToRoll()) {
        blinds.push_back({blindId(index), blindId(index)});
        if (m_top.selection.piece == blindId(index) || (spotterOf(index) && !m_top.selection.piece.startsWith(u'?')))
            inSight << blindId(index);
    }
    return {"spot",
            Text::tr("Spot the blinds"),
            "O2",
            {Question::many("blinds", Text::tr("In sight"), blinds, inSight)},
            [this](const Answers& answers, SideUmpire& umpire) {
                if (answers.many("blinds").isEmpty())
                    refuse(Text::tr("Say which blinds are in sight."), "O1");
                if (!m_top.nearestStand({}, [this](const Marker& each) {
                        return each.role != opponent() && !state.battered.contains(each.id);
                    }))
                    refuse(Text::tr("A unit that is battered cannot spot."), "O1");
                for (const QString& id : answers.many("blinds"))
                    spot(indexIn(id), umpire);
            },
            inSight.isEmpty() ? SideAction::Look::Plain : SideAction::Look::Open};
}

void Solo::addOtherActions(Actions& actions)
{
    if (!blindsToRoll().empty() && std::ranges::count(actions, "spot", &SideAction::id) == 0) {
        actions.push_back(spotAction());
        actions.back().look = SideAction::Look::Plain;
    }
}

std::vector<const Stand*> Solo::standsUnseen() const
{
    std::vector<const Stand*> stands;
    for (const Stand& stand : m_battle->setup.force(opponent()).stands) {
        if (std::ranges::count(state.units, stand.id, &SoloUnit::stand) == 0 && !m_top.marker(stand.id).isDestroyed())
            stands.push_back(&stand);
    }
    return stands;
}

void Solo::spot(int index, SideUmpire& umpire)
{
    const QString id = blindId(index);
    const Vec place = m_top.marker(id).at();
    const std::optional<int> hides = state.blinds.at(index).hides;
    state.blinds.at(index).lastRolled = m_top.turn;
    if (m_battle && !hides && standsUnseen().empty()) {
        m_top.marker(id).isOnTable = false;
        umpire.say(fill(Text::tr("%1 is empty: the whole force has been seen. Take it off."), id));
        return;
    }
    const auto found = resultAs<Spotted>(umpire.roll("solo-blind", fill(Text::tr("Blind %1"), id)).result);
    if (found == Spotted::Nothing) {
        umpire.say(fill(Text::tr("Nothing shows at %1 this turn. The blind stays."), id));
        return;
    }
    m_top.marker(id).isOnTable = false;
    if (hides) {
        show(state.units.at(*hides), place);
        umpire.say(fill(Text::tr("%1 is back, in the place of %2."), markerOf(state.units.at(*hides)).name(), id));
        return;
    }
    const bool isSingle = found == Spotted::Foot || found == Spotted::One;
    const char* table = found == Spotted::Foot ? "solo-foot" : found == Spotted::Horse ? "solo-horse" : "solo-mixed";
    // The second of a pair stands toward the middle, where there is sure to be table.
    const Vec right = m_top.forward(opponent()).right();
    const Vec beside = right * std::copysign(m_top.spacing(), (m_top.fromEdge(opponent(), 0, 0) - place).dot(right));
    const int first = countOf(state.units);
    for (int i = 0; i < (isSingle ? 1 : 2) && (!m_battle || !standsUnseen().empty()); ++i) {
        reveal(enumNamed<SoloType>(umpire.roll(table, Text::tr("Its type")).result).value(),
               i == 0 ? place : place + beside);
        umpire.say(fill(Text::tr("Put %1 in the place of %2."), markerOf(state.units.back()).name(), id));
    }
    placeGroup(first, isSingle, umpire);
}

void Solo::reveal(SoloType type, Vec place)
{
    if (m_battle) {
        const auto troopOf = [this](const Stand* stand) { return m_battle->ruleSet->troop(stand->type); };
        // Foot for foot and horse for horse, while there are any.
        const Stand* nearest = std::ranges::min(standsUnseen(), {}, [&](const Stand* stand) {
            const SoloType own = m_rules.typeFor(troopOf(stand));
            return std::pair((own >= SoloType::LightCavalry) != (type >= SoloType::LightCavalry),
                             std::abs(int(own) - int(type)));
        });
        state.units.push_back({nearest->id, m_rules.typeFor(troopOf(nearest)), m_rules.isElite(troopOf(nearest))});
    } else {
        const SoloProfile& profile = m_rules.types.at(type);
        state.units.push_back({fill("D%1", countOf(state.units) + 1), type, profile.isElite});
        m_top.add({.id = state.units.back().stand, .type = profile.name, .role = opponent()}, place);
    }
    show(state.units.back(), place);
}

void Solo::placeGroup(int first, bool isSingle, SideUmpire& umpire)
{
    const auto placing =
        resultAs<Placing>(umpire.roll(isSingle ? "solo-place-one" : "solo-place-two", Text::tr("Its place")).result);
    const double step = mmOf(m_rules.step);
    const auto isEarlierFriend = [&](const Marker& each) {
        return std::ranges::count(std::span(state.units).first(first), each.id, &SoloUnit::stand) > 0;
    };
    for (int i = first; i < countOf(state.units); ++i) {
        Marker& marker = m_top.marker(state.units[i].stand);
        const Marker* ally = m_top.nearestStand(marker.at(), isEarlierFriend);
        const Marker* enemy = m_top.nearestEnemy(marker);
        if (placing == Placing::ClosesUp && ally) {
            const double room = isSingle && enemy ? std::max(0.0, Tabletop::gap(marker, *enemy) - step) : step;
            m_top.moveToward(marker, ally->at(), std::min(step, room),
                             m_top.spacing() * static_cast<float>(1 + i - first));
            marker.face(m_top.forward(opponent()));
            umpire.say(fill(
                isSingle ? Text::tr("%1 closes up %2 toward the nearest friend, but never to within %2 of an enemy.")
                         : Text::tr("%1 closes up %2 toward the nearest friend."),
                marker.name(), m_top.length(step)));
        } else if (placing == Placing::Harries && enemy && hasMissiles(state.units[i])
                   && (!m_umpire || m_umpire->profileOf(marker).isAgile())) {
            m_top.moveToward(marker, enemy->at(), step, 1.3 * m_top.spacing());
            umpire.say(fill(
                m_umpire ? Text::tr("%1 goes %2 toward the nearest enemy.")
                         : Text::tr("%1 goes %2 toward the nearest enemy, if it is skirmishers or horse with bows."),
                marker.name(), m_top.length(step)));
        }
    }
}

} // namespace bg::solo
