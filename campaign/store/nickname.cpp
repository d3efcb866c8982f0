#include "store/nickname.h"

#include "model/columns.h"

namespace bg {

QString foldNickname(const QString& name)
{
    return name.normalized(QString::NormalizationForm_C).simplified().toCaseFolded();
}

Nicknames nicknamesIn(Database& database)
{
    Nicknames nicknames;
    database.run("SELECT folded, name, player FROM nickname", {}, [&](const QSqlQuery& row) {
        nicknames[row.value(0).toString()] = {row.value(1).toString(),
                                              Column<std::optional<PlayerId>>::read(row.value(2))};
    });
    return nicknames;
}

void replaceNicknames(Database& database, const Nicknames& nicknames)
{
    database.run("DELETE FROM nickname");
    for (const auto& [folded, nickname] : nicknames)
        database.run("INSERT INTO nickname (folded, name, player) VALUES (?, ?, ?)",
                     {folded, nickname.name, Column<std::optional<PlayerId>>::write(nickname.player)});
}

} // namespace bg
