#include "games/table/table_game.h"

#include "forces/leaders.h"

namespace bg {

Points TableGame::pointsOf(const Marker& stand) const
{
    const Setup& setup = m_battle.value().setup;
    return elementPoints(*m_battle->ruleSet, setup.force(stand.role), setup.stand(stand.id));
}

QString TableGame::question() const
{
    const QString solos = solo() ? m_solo->question() : QString();
    return solos.isEmpty() && beasts() ? m_beasts->question() : solos;
}

QString TableGame::headline() const
{
    if (hasBroken(Role::Attacker) && hasBroken(Role::Defender))
        return Text::tr("Both sides have broken: the battle is drawn.");
    if (isOver() && !m_battle)
        return hasBroken(Role::Attacker) ? Text::tr("The people's side is broken.")
                                         : Text::tr("The opponent is broken.");
    if (isOver())
        return hasBroken(Role::Defender) ? Text::tr("The defender has broken. The attacker wins!")
                                         : Text::tr("The attacker has broken. The defender wins!");
    if (const QString moving = beasts() ? m_beasts->headline() : QString(); !moving.isEmpty())
        return moving;
    if (solo())
        return fill(m_solo->isActing() ? Text::tr("Turn %1: the opponent") : Text::tr("Turn %1: the people"),
                    m_top.turn);
    if (!m_battle)
        return fill(Text::tr("Turn %1: the units act."), m_top.turn);
    const QString& name = m_battle->sideOf(m_top.side);
    return fill(m_top.side == Role::Attacker ? Text::tr("Turn %1: the attacker") : Text::tr("Turn %1: the defender"),
                m_top.turn)
           + (name.isEmpty() ? QString() : fill(" (%1)", name));
}

QStringList TableGame::prompt() const
{
    if (m_top.turn == 0 && !m_battle)
        return {m_solo ? Text::tr("Say what the people have, and on what table.")
                       : Text::tr("Say how many beasts there are, and what units each side has.")};
    if (m_top.turn == 0)
        return {Text::tr("Set out the armies."),
                Text::tr("Drag each stand to where it is on your table. The wheel, or R, turns it.")};
    if (!question().isEmpty())
        return {question()};
    QStringList lines{headline()};
    const Marker* target = m_umpire ? m_umpire->targetOfSelection() : nullptr;
    if (target && !m_top.isInMelee(m_top.selection.piece))
        lines << m_umpire->outlook(m_top.marker(m_top.selection.piece), *target);
    else if (!isOver())
        lines << (beasts() ? m_beasts->hint() : QString()) << (solo() ? m_solo->hint() : QString());
    lines.removeAll(QString());
    if (lines.size() == 1 && !isOver())
        lines << (m_umpire
                      ? Text::tr("Drag a stand to move it, or into an enemy to charge. Click it to choose its target.")
                      : Text::tr("Drag a piece to move it. Click it to mark it destroyed."));
    return lines;
}

QStringList TableGame::cardOf(const Marker& marker) const
{
    const bool isStand = marker.kind == MarkerKind::Stand;
    QStringList lines{marker.kind == MarkerKind::Blind ? fill(Text::tr("Blind %1"), marker.id) : marker.name()};
    QStringList notes;
    const auto note = [&](bool holds, const QString& text) {
        if (holds)
            notes << text;
    };
    if (isStand && m_battle) {
        if (const QString& unit = m_battle->setup.stand(marker.id).unit; unit != marker.type)
            lines.front() += " · " + unit;
        notes << leadersOn(m_battle->leaders, marker.id);
    }
    if (isStand && m_umpire)
        lines << m_umpire->figuresOf(marker);
    else if (isStand && m_battle)
        lines << fill(Text::tr("%1 AP"), pointsText(pointsOf(marker)));
    note(isStand && marker.isDestroyed(), Text::tr("destroyed"));
    note(isStand && marker.mostHits > 1 && !marker.isDestroyed(),
         fill(Text::tr("%1 of %2 hits"), marker.hits, marker.mostHits));
    note(marker.isSurrounded, Text::tr("surrounded"));
    QStringList foes;
    for (const Contact* contact : m_top.contactsOf(marker.id))
        foes << contact->foeOf(marker.id);
    note(!foes.isEmpty(), fill(Text::tr("in melee with %1"), listText(foes)));
    note(marker.hasMoved && foes.isEmpty(), Text::tr("has moved"));
    note(marker.hasShot && m_umpire && isStand && m_umpire->profileOf(marker).weapon, Text::tr("has shot"));
    note(marker.isWading, Text::tr("loses a move in crossing"));
    notes << (solo() ? m_solo->notesOn(marker) : QStringList())
          << (beasts() ? m_beasts->notesOn(marker) : QStringList());
    return lines << notes.join(" · ");
}

QString TableGame::typesOf(Role role) const
{
    std::map<QString, QStringList> ids;
    for (const Marker* each : m_top.stands([role](const Marker& stand) { return stand.role == role; }))
        ids[each->type] << each->id;
    QStringList runs;
    for (const auto& [type, stands] : ids)
        runs << fill(Text::tr("%1: %2"), type, stands.join(u' '));
    return runs.join(u'\n');
}

QString TableGame::tallyOf(Role role) const
{
    if (solo() && m_solo->state.opponent == role)
        return m_solo->tally();
    int all = 0;
    int left = 0;
    int scattered = 0;
    int awaited = 0;
    Points lost = 0;
    for (const Marker& each : m_top.markers) {
        if (each.kind == MarkerKind::Stand && each.role == role) {
            ++all;
            left += each.isDestroyed() ? 0 : 1;
            scattered += each.isScattered && !each.isDestroyed() ? 1 : 0;
            awaited += m_battle && !each.isOnTable ? 1 : 0;
            lost += m_battle && each.isDestroyed() ? pointsOf(each) : 0;
        }
    }
    QStringList more;
    if (scattered > 0)
        more << fill(Text::tr("Scattered by beasts: %1."), scattered);
    if (m_battle && awaited > 0)
        more << fill(Text::tr("Not yet on the table: %2. They come on in turn %1."),
                     m_battle->ruleSet->support.lateTurn, awaited);
    if (m_battle && !m_umpire)
        more << fill(Text::tr("%1 AP lost."), pointsText(lost));
    more << (hasBroken(role) ? Text::tr("Broken!") : m_battle ? breakText(m_battle->setup, role) : QString());
    return fill(Text::tr("%1 of %2 left. %3"), left, all, more.join(u' ')).trimmed();
}

} // namespace bg
