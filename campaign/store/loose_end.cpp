#include "store/loose_end.h"

#include "model/columns.h"

namespace bg {
namespace {

const QString isOpen =
    QStringLiteral("NOT dismissed AND NOT EXISTS (SELECT 1 FROM step WHERE step.id = mended_by AND status = 'done')");

void add(Database& database, const LooseEnd& end)
{
    using Words = Column<QString>;
    const QVariantList identity{end.turn,
                                enumName(end.kind),
                                Column<std::optional<PlayerId>>::write(end.player),
                                Words::write(end.sender),
                                Words::write(end.text),
                                Words::write(end.reason),
                                Words::write(end.mark)};
    const QVariant same = database.value("SELECT count(*) FROM loose_end WHERE (turn, kind, player, sender, text, "
                                         "reason, mark) IS (?, ?, ?, ?, ?, ?, ?) AND "
                                             + isOpen,
                                         identity);
    if (same.toInt() > 0)
        return;
    database.run("INSERT INTO loose_end (turn, kind, player, sender, text, reason, mark, piece_kind, piece) "
                 "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 identity + (end.piece ? QVariantList{enumName(end.piece->kind), end.piece->key} : QVariantList(2)));
}

} // namespace

std::vector<LooseEnd> openLooseEnds(Database& database, int turn)
{
    std::vector<LooseEnd> ends;
    database.run("SELECT id, turn, kind, player, sender, text, reason, mark, piece_kind, piece FROM loose_end "
                 "WHERE turn <= ? AND "
                     + isOpen + " ORDER BY id",
                 {turn}, [&](const QSqlQuery& row) {
                     ends.push_back({row.value(0).toInt(), row.value(1).toInt(),
                                     Column<LooseEndKind>::read(row.value(2)),
                                     Column<std::optional<PlayerId>>::read(row.value(3)), row.value(4).toString(),
                                     row.value(5).toString(), row.value(6).toString(), row.value(7).toString()});
                     if (!row.isNull(8))
                         ends.back().piece = Piece{Column<PieceKind>::read(row.value(8)), row.value(9).toString()};
                 });
    return ends;
}

void changeLooseEnds(Database& database, const LooseEndChanges& changes)
{
    for (const int id : changes.mended)
        database.run("UPDATE loose_end SET mended_by = (SELECT max(id) FROM step) WHERE id = ?", {id});
    for (const int id : changes.dismissed)
        database.run("UPDATE loose_end SET dismissed = 1 WHERE id = ?", {id});
    for (const LooseEnd& end : changes.added)
        add(database, end);
}

} // namespace bg
