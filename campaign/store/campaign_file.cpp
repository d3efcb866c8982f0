#include "store/campaign_file.h"

#include "base/patiently.h"
#include "base/staged_file.h"
#include "model/columns.h"
#include "store/backups.h"
#include "store/earlier_backups.h"
#include "store/format.h"
#include "store/inspection.h"
#include "store/rows.h"
#include "store/saved_steps.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>
#include <QUuid>

namespace bg {
namespace {

std::vector<IssuedReport> readIssued(const FileAccess& access, const QString& query, const QVariantList& values)
{
    std::vector<IssuedReport> reports;
    access.read([&](Database& database) {
        database.run(query, values, [&](const QSqlQuery& row) {
            reports.push_back({row.value(0).toInt(), Column<std::optional<PlayerId>>::read(row.value(1)),
                               row.value(2).toInt(), row.value(3).toString(), row.value(4).toString(),
                               Column<QStringList>::read(row.value(5))});
        });
    });
    return reports;
}

} // namespace

void CampaignFile::create(const QString& path, const State& state, const ChangeSet& opening)
{
    const QString exists = fill(Text::tr("%1 exists already, and is never overwritten. Choose another name."), path);
    if (QFileInfo::exists(path) || QFileInfo(path).isSymLink())
        refuse(exists);
    QFile draft(QFileInfo(path).dir().filePath(".biggame-" + QUuid::createUuid().toString(QUuid::Id128)));
    if (QFileInfo(path).fileName().isEmpty() || !draft.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        refuse(fill(Text::tr("%1 cannot be made. Check that its folder exists and can be written."), path));
    draft.close();
    auto cleanUp = qScopeGuard([&] { draft.remove(); });
    {
        Database database(draft.fileName(), path);
        database.write([&] {
            applyFormat(database, formatScripts());
            writeWholeState(database, state);
            appendStep(database, {opening.title, opening.turn, {}, opening.events}, StepKind::Barrier);
            renewRevision(database);
        });
    }
    // A journal left by an earlier file of this name would be played back into the new one.
    if (QFileInfo::exists(path + "-journal"))
        refuse(
            fill(Text::tr("%1-journal is left from an earlier campaign. Move it away, or choose another name."), path));
    setBackupsAside(path);
    if (!patiently([&] { return draft.rename(path); }))
        refuse(QFileInfo::exists(path) ? exists : fill(Text::tr("%1 cannot be made: %2."), path, draft.errorString()));
    cleanUp.dismiss();
    countSavedStep();
    syncFolder(QFileInfo(path).absolutePath());
}

CampaignFile::CampaignFile(QString path) : m_access(std::move(path))
{
    refresh();
}

CampaignFile::Head CampaignFile::headOf(Database& database)
{
    const std::optional<Step> last = lastDoneStep(database);
    return {currentRevision(database), newestStepMark(database), last && !last->isBarrier ? last : std::nullopt,
            firstUndoneStep(database)};
}

bool CampaignFile::reloadIfStale(Database& database)
{
    const bool isLoaded = m_state.ruleSet != nullptr;
    if (isLoaded && currentRevision(database) == m_head.revision)
        return false;
    State state = readState(database);
    Head head = headOf(database);
    if (isLoaded && !hasStep(database, m_head.newestStep))
        m_hasLostSteps = true;
    m_state = std::move(state);
    m_head = std::move(head);
    return true;
}

bool CampaignFile::refresh()
{
    bool hasReloaded = false;
    m_access.read([&](Database& database) { hasReloaded = reloadIfStale(database); });
    return hasReloaded;
}

std::optional<QString> CampaignFile::backUp() const
{
    try {
        // The state is read afresh, since SQLite cannot tell whether sound pages still hold a campaign.
        m_access.write([&](Database& database) {
            bg::backUp(database, Occasion::Turn, readState(database, &m_state).campaign.turn);
        });
    } catch (const FileFailure&) {
        throw;
    } catch (const Refusal& refusal) {
        return refusal.text();
    }
    return std::nullopt;
}

// Rows and history in one transaction, and memory only once that is safe on disk.
bool CampaignFile::write(const std::function<Changes(Database&)>& record)
{
    Changes changes;
    std::optional<Head> head;
    m_access.write([&](Database& database) {
        if (reloadIfStale(database))
            return;
        changes = record(database);
        writeChanges(database, changes);
        renewRevision(database);
        head = headOf(database);
    });
    if (!head)
        return false;
    countSavedStep();
    // Should this fail half way, the head is still the old one, and so the next refresh or write reloads.
    applyChanges(m_state, changes);
    m_head = *head;
    return true;
}

bool CampaignFile::commit(const ChangeSet& changeSet, const std::optional<ReceivedText>& received)
{
    return write([&](Database& database) {
        if (!changeSet.changes.empty() || !changeSet.events.empty())
            appendStep(database, changeSet, StepKind::Ordinary);
        if (received)
            appendReceivedText(database, *received);
        return changeSet.changes;
    });
}

bool CampaignFile::replay(const Step& step, bool isUndo)
{
    return write([id = step.id, isUndo](Database& database) {
        markUndone(database, id, isUndo);
        const Changes changes = bg::changesOf(database, id);
        return isUndo ? inverted(changes) : changes;
    });
}

bool CampaignFile::undo()
{
    if (!undoStep())
        refuse(Text::tr("There is nothing to undo."));
    return replay(*undoStep(), true);
}

bool CampaignFile::redo()
{
    if (!redoStep())
        refuse(Text::tr("There is nothing to redo."));
    return replay(*redoStep(), false);
}

std::vector<Step> CampaignFile::steps() const
{
    std::vector<Step> steps;
    m_access.read([&](Database& database) { steps = doneSteps(database); });
    return steps;
}

Changes CampaignFile::changesOf(const Step& step) const
{
    Changes changes;
    m_access.read([&](Database& database) { changes = bg::changesOf(database, step.id); });
    return changes;
}

std::vector<Event> CampaignFile::events(const EventFilter& filter) const
{
    std::vector<Event> events;
    m_access.read([&](Database& database) { events = eventsIn(database, filter); });
    return events;
}

std::vector<ReceivedText> CampaignFile::receivedTexts(std::optional<int> turn) const
{
    std::vector<ReceivedText> texts;
    m_access.read([&](Database& database) { texts = receivedTextsIn(database, turn); });
    return texts;
}

std::vector<IssuedReport> CampaignFile::issuedReports(int turn) const
{
    return readIssued(
        m_access, "SELECT turn, player, revision, digest, text, notes FROM issued_report WHERE turn = ? ORDER BY id",
        {turn});
}

std::vector<IssuedReport> CampaignFile::issuedOutlines() const
{
    return readIssued(m_access, "SELECT turn, player, revision, digest, '', notes FROM issued_report ORDER BY id", {});
}

void CampaignFile::recordIssued(const std::vector<IssuedReport>& reports, const IssuedPages& pages,
                                const std::function<void()>& deliver) const
{
    m_access.write([&](Database& database) {
        for (const IssuedReport& report : reports)
            database.run("INSERT INTO issued_report (turn, player, revision, issued_at, digest, text, notes) VALUES "
                         "(?, ?, ?, ?, ?, ?, ?)",
                         {report.turn, Column<std::optional<PlayerId>>::write(report.player), report.revision,
                          QDateTime::currentDateTimeUtc().toString(Qt::ISODate), report.digest, report.text,
                          Column<QStringList>::write(report.notes)});
        keepPages(database, pages);
        deliver();
    });
}

QString CampaignFile::tableGame(const QString& key) const
{
    QString document;
    m_access.read([&](Database& database) {
        document = database.value("SELECT document FROM table_game WHERE id = ?", {key}).toString();
    });
    return document;
}

void CampaignFile::keepTableGame(const QString& key, const QString& document) const
{
    m_access.write([&](Database& database) {
        database.run("INSERT INTO table_game VALUES (?, ?) ON CONFLICT DO UPDATE SET document = excluded.document",
                     {key, document});
    });
}

QStringList CampaignFile::damage() const
{
    QStringList problems;
    m_access.read([&](Database& database) { problems = database.faults() + brokenKeysIn(database); });
    return problems;
}

} // namespace bg
