#include "referee/sound_backups.h"

#include "base/text.h"
#include "referee/audit.h"
#include "referee/failure.h"
#include "store/earlier_backups.h"
#include "store/inspection.h"
#include "store/restore.h"
#include "store/verdicts.h"

#include <QDir>

#include <algorithm>

namespace bg {
namespace {

// Empty if it is sound. Refuses if that cannot be told, as when the file is locked.
QString firstProblemIn(const QString& path, const std::optional<Backup>& sound, const State* like = nullptr)
{
    try {
        return auditCopy(path, sound ? std::optional(sound->path) : std::nullopt, like).problems.value(0);
    } catch (const Damage& damage) {
        return damage.text();
    }
}

std::optional<bool> isSoundInFact(const QString& path, const std::optional<Backup>& sound)
{
    const auto outcome = attempt([&] { return !damageIn(path) && firstProblemIn(path, sound).isEmpty(); });
    return outcome ? std::optional(outcome.value()) : std::nullopt;
}

template <class Predicate>
std::optional<Backup> firstOf(const std::vector<Backup>& backups, const Predicate& predicate)
{
    const auto found = std::ranges::find_if(backups, predicate);
    return found == backups.end() ? std::nullopt : std::optional(*found);
}

// As when another campaign has been copied over this one, or renamed to its name. The oldest is asked, since the later
// ones may be the newcomer's own.
bool beginWithAnotherCampaign(const std::vector<Backup>& newestFirst, const Backup& own, const Verdicts& verdicts)
{
    for (auto backup = newestFirst.rbegin(); backup != newestFirst.rend(); ++backup) {
        if (verdicts.isSound(*backup) == false)
            continue;
        if (const auto origin = attempt([&] { return originOf(backup->path); }))
            return origin.value() != originOf(own.path);
    }
    return false;
}

QString startFolderAfresh(const QString& campaignPath, const Backup& newest)
{
    const QString setAside = setBackupsAside(campaignPath);
    QDir().mkdir(backupFolder(campaignPath));
    QFile::rename(QDir(setAside).filePath(QFileInfo(newest.path).fileName()), newest.path);
    return earlierBackupsText(campaignPath);
}

QString vet(const QString& campaignPath, const State& now)
{
    std::vector<Backup> older = backupsOf(campaignPath);
    std::erase_if(older, [](const Backup& backup) { return backup.occasion == Occasion::Restore; });
    if (older.empty())
        return {};
    const Backup newest = older.front();
    older.erase(older.begin());
    Verdicts verdicts(campaignPath);
    const auto sound = firstOf(older, [&](const Backup& backup) { return verdicts.isSound(backup) == true; });

    const QString problem = firstProblemIn(newest.path, sound, &now);
    verdicts.note(newest, problem.isEmpty());
    const bool isAnotherCampaign = problem.isEmpty() && beginWithAnotherCampaign(older, newest, verdicts);
    QString news = isAnotherCampaign ? startFolderAfresh(campaignPath, newest) : QString();
    // An unsound backup pushes out only its like.
    pruneBackups(campaignPath,
                 [&](const Backup& backup) { return problem.isEmpty() || verdicts.isSound(backup) == false; });
    verdicts.save();
    if (problem.isEmpty())
        return news;
    return fill(Text::tr("Warning: the campaign is not sound. %1"), problem) + u'\n'
           + lastSoundBackupText(campaignPath);
}

} // namespace

QString vetNewestBackup(const QString& campaignPath, const State& now)
{
    try {
        return vet(campaignPath, now);
    } catch (...) {
        return fill(Text::tr("Warning: the campaign is saved, but its backup could not be checked. %1"),
                    causeOfFailure());
    }
}

// From the oldest, so that each sound one shortens the check of the next.
std::vector<CheckedBackup> checkedBackupsOf(const QString& campaignPath)
{
    const std::vector<Backup> backups = backupsOf(campaignPath);
    Verdicts verdicts(campaignPath);
    std::vector<CheckedBackup> checked;
    std::optional<Backup> sound;
    bool hasNewVerdict = false;
    for (auto backup = backups.rbegin(); backup != backups.rend(); ++backup) {
        std::optional<bool> isSound = verdicts.isSound(*backup);
        if (!isSound.has_value()) {
            isSound = isSoundInFact(backup->path, sound);
            if (isSound.has_value()) {
                verdicts.note(*backup, *isSound);
                hasNewVerdict = true;
            }
        }
        if (isSound == true)
            sound = *backup;
        checked.insert(checked.begin(), {*backup, isSound});
    }
    if (hasNewVerdict)
        verdicts.save();
    return checked;
}

QString soundnessText(const CheckedBackup& backup)
{
    if (!backup.isSound.has_value())
        return Text::tr("cannot be checked");
    return *backup.isSound ? Text::tr("sound") : Text::tr("not sound");
}

QString lastSoundBackupText(const QString& campaignPath)
{
    for (const CheckedBackup& backup : checkedBackupsOf(campaignPath)) {
        if (backup.isSound == true)
            return fill(Text::tr("The last sound backup is number %1, from %2, and it will be kept. To go back to it, "
                                 "choose “Restore a backup” in the File menu, or run “biggame restore”."),
                        backup.number, occasionText(backup));
    }
    return Text::tr("There is no sound backup. If you have a copy of the campaign elsewhere, keep it.");
}

Restored restoreAndCheck(const QString& campaignPath, int number)
{
    const auto chosen = firstOf(backupsOf(campaignPath), [&](const Backup& backup) { return backup.number == number; });
    // Afresh, since a disk can decay without changing a file's date.
    const std::optional<bool> isSound = chosen ? isSoundInFact(chosen->path, {}) : std::nullopt;
    QString warning;
    if (chosen && isSound == false) {
        Verdicts verdicts(campaignPath);
        verdicts.note(*chosen, false);
        verdicts.save();
        warning = Text::tr("Warning: that backup is not sound.") + u' ' + lastSoundBackupText(campaignPath);
    }
    return {restoredText(number, restoreBackup(campaignPath, number)), warning};
}

} // namespace bg
