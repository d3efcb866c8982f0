#include "base/enum_names.h"
#include "base/language.h"
#include "base/names.h"
#include "base/refusal.h"
#include "referee/commands/groups.h"
#include "referee/sound_backups.h"
#include "reports/translations.h"
#include "store/earlier_backups.h"

#include <QDir>
#include <QJsonArray>
#include <QSettings>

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

Reply runRestore(const Invocation& call)
{
    const int number = call.numberArgument(1);
    const Restored restored = restoreAndCheck(call.argument(0), number);
    return {.text = restored.text, .error = restored.warning};
}

Reply runLanguage(const Invocation& call)
{
    if (call.has("set")) {
        chooseLanguage(sameName(call.required("set"), "system") ? QString() : checkedLanguage(call.required("set")));
        QSettings settings;
        settings.sync();
        if (settings.status() == QSettings::AccessError)
            refuse(fill(Text::tr("%1 cannot be written. Check that it and its folder are not read-only."),
                        settings.fileName()));
    }
    return biggame::Referee::setLanguage(gmLanguage());
}

} // namespace

CommandGroup upkeepCommands()
{
    constexpr auto restore = QT_TRANSLATE_NOOP("Text", "Restore a &backup…");
    CommandGroup group{QT_TRANSLATE_NOOP("Text", "Backups and settings")};
    group.commands = {
        {.name = "check",
         .summary = QT_TRANSLATE_NOOP("Text", "verify the file, its invariants and its dice"),
         .parameters = {usual::file},
         .example = {"check club.biggame"},
         .place = {menus::file, QT_TRANSLATE_NOOP("Text", "Chec&k the campaign")},
         .run = [](const Invocation& call) { return call.referee().check(); }},
        {.name = "backups",
         .summary = QT_TRANSLATE_NOOP("Text", "list the campaign's backups, the newest first"),
         .parameters = {usual::file, usual::json},
         .example = {"backups club.biggame"},
         .place = {menus::file, restore},
         .run = listBackups},
        {.name = "restore",
         .summary = QT_TRANSLATE_NOOP("Text", "go back to a backup, keeping the present file as a further one"),
         .parameters = {usual::file,
                        {Use::Needed, "NUMBER",
                         QT_TRANSLATE_NOOP("Text", "the backup's number, as “backups” lists it")}},
         .example = {"restore club.biggame 1"},
         .place = {menus::file, restore},
         .run = runRestore},
        {.name = "language",
         .summary = QT_TRANSLATE_NOOP("Text", "show or choose the GM's language"),
         .parameters = {{Use::Optional, "--set en|de|fr|system",
                         QT_TRANSLATE_NOOP("Text", "choose it, for the window too")},
                        usual::json},
         .example = {"language --set de"},
         .place = {menus::view, QT_TRANSLATE_NOOP("Text", "Lan&guage")},
         .run = runLanguage},
    };
    return group;
}

} // namespace bg
