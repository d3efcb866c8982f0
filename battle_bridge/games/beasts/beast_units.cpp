#include "field/outline.h"
#include "games/beasts/beast_results.h"
#include "games/beasts/beasts.h"

#include <algorithm>

// W2 and W3: units and their halves, and how they take fright.
namespace bg::beasts {

// The stand's own marker serves for its first half, or for the one that is left.
QString Beasts::markerIdOf(int index) const
{
    const bool isApart = index % 2 == 1 && half(index).partner != index - 1 && !half(index - 1).isRouted;
    return isApart ? half(index).stand + u'b' : half(index).stand;
}

std::optional<int> Beasts::bodyAt(const QString& markerId) const
{
    for (int i = 0; i < countOf(state.halves); ++i) {
        if (!half(i).isRouted && markerIdOf(i) == markerId && markerOf(i).isInPlay())
            return bodyOf(i);
    }
    return std::nullopt;
}

std::vector<int> Beasts::halvesOf(int body) const
{
    return isWhole(body) ? std::vector{body, half(body).partner.value()} : std::vector{body};
}

// A partner may have been destroyed in the battle.
bool Beasts::isWhole(int index) const
{
    return half(index).partner && m_top.marker(half(*half(index).partner).stand).isInPlay();
}

int Beasts::bodyOf(int index) const
{
    return std::ranges::min(halvesOf(index));
}

Arm Beasts::armOf(int body) const
{
    return std::min(half(body).arm, half(halvesOf(body).back()).arm);
}

bool Beasts::isAmongRocks(int body) const
{
    const Marker& marker = markerOf(body);
    const auto isRocks = [&](const Feature& piece) {
        return m_rules.rocks.contains(piece.type) && encloses(piece.outline, QPoint(marker.x, marker.y));
    };
    return half(body).isCowering
           || half(body).isAmongRocks.value_or(m_top.field() && std::ranges::any_of(m_top.field()->features, isRocks));
}

bool Beasts::isReady(int body) const
{
    return isWhole(body) && !half(body).isCowering && half(body).lastAction < state.move;
}

QString Beasts::bodyName(int body) const
{
    if (half(body).partner == (body ^ 1))
        return markerOf(body).name();
    QStringList names;
    for (const int index : halvesOf(body))
        names << fill(Text::tr("%1 (a half)"), markerOf(index).name());
    return names.join(" + ");
}

// By the ids of their markers.
Choices Beasts::bodies(const std::function<bool(int)>& test) const
{
    Choices choices;
    for (int i = 0; i < countOf(state.halves); ++i) {
        if (bodyOf(i) == i && !half(i).isRouted && m_top.marker(half(i).stand).isInPlay() && test(i))
            choices.push_back({markerIdOf(i), bodyName(i)});
    }
    return choices;
}

QString Beasts::nearestOf(const Choices& markers, Vec place) const
{
    return std::ranges::min(markers, {},
                            [&](const Choice& each) { return (m_top.marker(each.id).at() - place).squared(); })
        .id;
}

bool Beasts::frighten(int body, bool isAttacked, SideUmpire& umpire)
{
    if (isAmongRocks(body)) {
        if (half(body).lastNerve < state.move)
            testNerve(body, umpire);
        return false;
    }
    if (isAttacked && isReady(body) && armOf(body) <= Arm::Muskets
        && resultAs<Resolve>(umpire.roll("beast-shoot", bodyName(body)).result) == Resolve::Shoots) {
        state.firstShot = body;
        return false;
    }
    run(body);
    return true;
}

void Beasts::testNerve(int body, SideUmpire& umpire)
{
    const bool cowers = resultAs<Nerve>(umpire.roll("beast-nerve", bodyName(body)).result) == Nerve::Cowers;
    for (const int index : halvesOf(body)) {
        half(index).isCowering = cowers;
        half(index).lastNerve = state.move;
    }
    umpire.say(
        fill(cowers ? Text::tr("%1 cowers, and takes no part in the battle.") : Text::tr("%1 stands, and may shoot."),
             bodyName(body)));
}

// Away from the beast that is charging: one half to each hand.
void Beasts::run(int body)
{
    const std::vector<int> halves = halvesOf(body);
    if (half(body).partner == (body ^ 1) && !m_top.find(half(body).stand + u'b')) {
        Marker second = markerOf(body);
        second.id += u'b';
        second.kind = MarkerKind::Half;
        m_top.markers.push_back(second);
    }
    for (const int index : halves)
        half(index).partner.reset();
    const Vec beast = m_top.marker(beastId(state.charging)).at();
    for (const int index : halves) {
        Marker& marker = m_top.marker(markerIdOf(index));
        const double move = m_battle && m_battle->setup.options.system == System::MiniAmw
                                ? m_battle->profileOf(m_battle->setup.stand(half(index).stand)).moveMm
                                : mmOf(m_rules.move) / 2;
        const Vec away = marker.at() - beast;
        const Vec way = away + away.right() * (index % 2 == 0 ? 1.0F : -1.0F);
        m_top.disengage(marker.id);
        m_top.moveToward(marker, marker.at() + way * 100, std::max<double>(move, standFrontMm / 2), 0);
    }
}

void Beasts::rout(int body)
{
    for (const int index : halvesOf(body)) {
        m_top.disengage(markerIdOf(index));
        Marker& stand = m_top.marker(half(index).stand);
        if (half(index ^ 1).isRouted)
            stand.hits = stand.mostHits;
        else if (const Marker* second = m_top.find(stand.id + u'b'); second && index % 2 == 0)
            m_top.put(stand, second->at());
        half(index).isRouted = true;
    }
}

} // namespace bg::beasts
