#include "games/umpire/tabletop.h"

#include "field/outline.h"

#include <QtMath>

namespace bg {

Vec Marker::ahead() const
{
    const float angle = qDegreesToRadians(static_cast<float>(facing));
    return {std::sin(angle), -std::cos(angle)};
}

void Marker::face(Vec way)
{
    facing = (qRound(qRadiansToDegrees(std::atan2(way.x, -way.y))) + 360) % 360;
}

Tabletop::Tabletop(const Field& field, const QString& townPiece)
    : TabletopState{field.sizeMm, field.sizeMm}, m_field(field), m_ground(std::in_place, field, townPiece)
{
}

Vec Tabletop::forward(Role role) const
{
    return vecOf(inwardFrom(m_field ? m_field->edgeOf(role) : Field().edgeOf(role)));
}

Vec Tabletop::fromEdge(Role role, double across, double depth) const
{
    return vecOf({widthMm, depthMm}) * 0.5F + forward(role) * static_cast<float>(depth - depthMm / 2.0)
           + forward(role).right() * static_cast<float>(across);
}

double Tabletop::shrunkMm(double inches, int fullTableInches) const
{
    return inches * mmPerInch * std::min(qRound(widthMm / mmPerInch), fullTableInches) / fullTableInches;
}

float Tabletop::spacing() const
{
    return std::max(standFrontMm + 6, static_cast<float>(std::max(widthMm, depthMm)) / 14);
}

const Marker* Tabletop::find(const QString& id) const
{
    const auto found = std::ranges::find(markers, id, &Marker::id);
    return found == markers.end() ? nullptr : &*found;
}

const Marker& Tabletop::marker(const QString& id) const
{
    if (const Marker* found = find(id))
        return *found;
    refuse(fill(Text::tr("This battle has no stand “%1”."), id));
}

Marker& Tabletop::marker(const QString& id)
{
    return markers[&std::as_const(*this).marker(id) - markers.data()];
}

Marker& Tabletop::add(Marker marker, Vec place)
{
    put(marker, place);
    marker.face(forward(marker.role));
    return markers.emplace_back(std::move(marker));
}

void Tabletop::put(Marker& marker, Vec place) const
{
    marker.x = std::clamp(qRound(place.x), 0, widthMm);
    marker.y = std::clamp(qRound(place.y), 0, depthMm);
}

void Tabletop::lineUp(const QStringList& ids, Role role, double depth)
{
    const int files =
        std::clamp(static_cast<int>(static_cast<float>(widthMm) / spacing()), 1, std::max(1, countOf(ids)));
    for (int i = 0; i < countOf(ids); ++i) {
        const int rank = i / files;
        put(marker(ids[i]),
            fromEdge(role, (i % files - (files - 1) / 2.0) * spacing(), depth - 0.8 * spacing() * rank));
    }
}

void Tabletop::moveToward(Marker& marker, Vec goal, double mm, double gap) const
{
    const Vec way = goal - marker.at();
    if (const double room = way.length() - gap; room > 0) {
        put(marker, marker.at() + way * static_cast<float>(std::min(mm, room) / way.length()));
        marker.face(way);
    }
}

double Tabletop::gap(const Marker& a, const Marker& b)
{
    return std::max(0.0F, (a.at() - b.at()).length() - standReachMm);
}

double Tabletop::wayOf(const Marker& moved) const
{
    const Marker& start = marker(moved.id);
    const double way = (moved.at() - start.at()).length();
    const Marker* enemy = moved.kind == MarkerKind::Stand ? nearestEnemy(moved) : nullptr;
    const bool meets = enemy && gap(moved, *enemy) <= touchMm && gap(start, *enemy) > touchMm;
    return meets ? std::min(way, gap(start, *enemy)) : way;
}

std::vector<const Marker*> Tabletop::stands(const Test& test) const
{
    std::vector<const Marker*> found;
    for (const Marker& each : markers) {
        if (each.kind == MarkerKind::Stand && each.isInPlay() && test(each))
            found.push_back(&each);
    }
    return found;
}

const Marker* Tabletop::nearestStand(Vec place, const Test& test) const
{
    const std::vector<const Marker*> found = stands(test);
    return found.empty()
               ? nullptr
               : std::ranges::min(found, {}, [&](const Marker* each) { return (each->at() - place).squared(); });
}

const Marker* Tabletop::standInTheWay(const Marker& marker, Vec place) const
{
    return nearestStand(place, [&](const Marker& each) {
        return each.id != marker.id && (each.at() - place).length() < standFrontMm / 2;
    });
}

const Marker* Tabletop::nearestEnemy(const Marker& marker) const
{
    return nearestStand(marker.at(), [&](const Marker& each) { return each.role != marker.role; });
}

std::vector<const Contact*> Tabletop::contactsOf(const QString& id) const
{
    std::vector<const Contact*> found;
    for (const Contact& contact : contacts) {
        if (contact.has(id))
            found.push_back(&contact);
    }
    return found;
}

bool Tabletop::isFaceTaken(const QString& id, int face) const
{
    return std::ranges::any_of(contactsOf(id),
                               [&](const Contact* each) { return (each->charger == id ? Front : each->face) == face; });
}

Contact& Tabletop::makeContact(Marker& charger, const Marker& target, int face)
{
    const Vec way = outward(target.ahead(), face);
    put(charger, target.at() + way * standReachMm);
    charger.face(way * -1);
    return contacts.emplace_back(Contact{charger.id, target.id, face});
}

void Tabletop::disengage(const QString& id)
{
    std::erase_if(contacts, [&](const Contact& contact) { return contact.has(id); });
}

void Tabletop::clearAwayDestroyed()
{
    for (Marker& each : markers) {
        if (each.isDestroyed() && isFaceTaken(each.id, Front) && isFaceTaken(each.id, Rear))
            each.isSurrounded = true;
    }
    for (const Marker& each : markers) {
        if (!each.isInPlay())
            disengage(each.id);
    }
}

bool Tabletop::partThoseApart(const QString& id)
{
    return std::erase_if(contacts,
                         [&](const Contact& each) {
                             return each.has(id) && gap(marker(each.charger), marker(each.target)) > touchMm;
                         })
           > 0;
}

void Tabletop::beginBattle(Role firstToMove)
{
    side = first = firstToMove;
    turn = 1;
    for (Marker& each : markers)
        each.firstFacing = each.facing;
}

void Tabletop::passTurn()
{
    for (Marker& each : markers) {
        // It has now stood out the move that the crossing costs.
        each.isWading = each.isWading && (each.role != side || each.hasMoved);
        each.hasMoved = each.hasShot = each.hasFought = false;
        each.firstFacing = each.facing;
    }
    for (Contact& contact : contacts)
        contact.isFought = false;
    side = other(side);
    turn += side == first ? 1 : 0;
}

} // namespace bg
