#include "base/enum_names.h"
#include "base/text.h"
#include "cli/command_table.h"
#include "referee/sound_backups.h"
#include "store/earlier_backups.h"

#include <QDir>
#include <QJsonArray>

namespace bg {
namespace {

using biggame::Reply;

Reply listBackups(const Invocation& call)
{
    const QString file = call.argument(0);
    const std::vector<CheckedBackup> backups = checkedBackupsOf(file);
    if (backups.empty() && !QFileInfo::exists(file))
        refuse(fill(Text::tr("There is no campaign file %1. Check the path, or start a new campaign."), file));
    QStringList lines;
    QJsonArray list;
    for (const CheckedBackup& backup : backups) {
        lines << fill("%1  %2  %3 (%4)", QString::number(backup.number).rightJustified(4),
                      backup.madeAt.toString("yyyy-MM-dd HH:mm"), occasionText(backup), soundnessText(backup));
        list.append(QJsonObject{{"number", backup.number},
                                {"before", enumName(backup.occasion)},
                                {"turn", backup.occasion == Occasion::Turn ? backup.subject : QJsonValue()},
                                {"made_at", backup.madeAt.toUTC().toString(Qt::ISODate)},
                                {"path", backup.path},
                                {"sound", backup.isSound.has_value() ? *backup.isSound : QJsonValue()}});
    }
    lines << (backups.empty() ? Text::tr("There is no backup yet. One is made before each turn.")
                              : fill(Text::tr("They are in %1. “biggame restore FILE NUMBER” goes back to one."),
                                     QDir::toNativeSeparators(backupFolder(file))));
    if (const QString earlier = earlierBackupsText(file); !earlier.isEmpty())
        lines << earlier;
    return {.text = lines.join(u'\n'), .json = {{"backups", list}}};
}

Reply restore(const Invocation& call)
{
    const int number = call.numberArgument(1);
    const Restored restored = restoreAndCheck(call.argument(0), number);
    return {.text = restored.text, .error = restored.warning};
}

} // namespace

std::vector<CommandSpec> backupCommands()
{
    return {
        {"backups", "FILE [--json]", Text::tr("list the campaign's backups, the newest first"), listBackups},
        {"restore", "FILE NUMBER", Text::tr("go back to a backup, keeping the present file as a further one"), restore},
    };
}

} // namespace bg
