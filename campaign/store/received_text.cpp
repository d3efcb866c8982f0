#include "store/received_text.h"

#include "model/columns.h"

namespace bg {

void appendReceivedText(Database& database, const ReceivedText& text)
{
    database.run("INSERT INTO received_text (turn, player, received_at, text, reply, mark) VALUES (?, ?, ?, ?, ?, ?)",
                 {text.turn, Column<std::optional<PlayerId>>::write(text.player),
                  QDateTime::currentDateTimeUtc().toString(Qt::ISODate), text.text, text.reply,
                  Column<QString>::write(text.mark)});
    changeLooseEnds(database, text.looseEnds);
}

std::vector<ReceivedText> receivedTextsIn(Database& database, std::optional<int> turn)
{
    std::vector<ReceivedText> texts;
    database.run("SELECT turn, player, text, reply, received_at, mark FROM received_text "
                 "WHERE turn = coalesce(?, turn) ORDER BY id",
                 {Column<std::optional<int>>::write(turn)}, [&](const QSqlQuery& row) {
                     texts.push_back({row.value(0).toInt(), Column<std::optional<PlayerId>>::read(row.value(1)),
                                      row.value(2).toString(), row.value(3).toString(), row.value(4).toString(),
                                      row.value(5).toString()});
                 });
    return texts;
}

QDateTime startOfTurn(Database& database, int turn)
{
    const QVariant time =
        database.value("SELECT min(made_at) FROM step WHERE kind = 'step.turn' AND turn = ?", {turn - 1});
    return QDateTime::fromString(time.toString(), Qt::ISODate);
}

} // namespace bg
