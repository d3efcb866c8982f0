#include "referee/due_notes.h"

#include <QCryptographicHash>

#include <set>

namespace bg {

namespace {

QString markOf(const Note& note)
{
    const QByteArray hash =
        QCryptographicHash::hash((note.id + u'\n' + note.text).toUtf8(), QCryptographicHash::Sha256);
    return QString::fromLatin1(hash.left(8).toHex());
}

} // namespace

DueNotes::DueNotes(const CampaignFile& file) : m_world(file.state())
{
    if (!m_world.notes.empty())
        m_issued = file.issuedOutlines();
}

Records<Note> DueNotes::forPack(const std::optional<PlayerId>& reader) const
{
    const int turn = m_world.campaign.turn;
    std::set<QString> sentEarlier;
    std::optional<QStringList> sentThisTurn;
    for (const IssuedReport& report : m_issued) {
        // The news counts for everybody, or a player who joins would get every story so far.
        if ((report.player == reader || !report.player) && report.turn < turn)
            sentEarlier.insert(report.notes.begin(), report.notes.end());
        else if (report.player == reader && report.turn == turn)
            sentThisTurn = report.notes;
    }
    Records<Note> due;
    for (const Note& note : m_world.notes) {
        if (!note.isFor(reader) || !note.hasArrivedBy(turn))
            continue;
        const QString mark = markOf(note);
        // Letters come in with the orders, and must not make a pack that has gone out look out of date.
        const bool waits =
            note.kind == NoteKind::Letter && note.turn == turn && sentThisTurn && !sentThisTurn->contains(mark);
        if (!waits && !sentEarlier.contains(mark))
            due.put(note);
    }
    return due;
}

QStringList marksOf(const Records<Note>& notes)
{
    QStringList marks;
    for (const Note& note : notes)
        marks << markOf(note);
    return marks;
}

} // namespace bg
