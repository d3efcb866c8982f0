#pragma once

#include "store/history.h"

namespace bg {

struct ReceivedText {
    int turn = 0;
    std::optional<PlayerId> player;
    QString text;
    QString reply;
    QString receivedAt;
};

struct IssuedReport {
    int turn = 0;
    std::optional<PlayerId> player; // none: the news
    int revision = 1;
    QString digest;
    QString text;
};

// A campaign in memory and in its file, which agree. This is the one place that commits.
class CampaignFile {
public:
    // Never overwrites, and leaves no half-made file. `opening` is logged as the first step, which cannot be undone.
    static void create(const QString& path, const State& state, const ChangeSet& opening);

    explicit CampaignFile(QString path);

    const QString& path() const { return m_path; }
    const State& state() const { return m_state; }
    const QString& revision() const { return m_revision; }
    const std::optional<Step>& undoStep() const { return m_undoStep; }
    const std::optional<Step>& redoStep() const { return m_redoStep; }

    // Reloads if another process has written. True if it did.
    bool refresh();

    // Each is false, having only reloaded, if another process got there first.
    bool commit(const ChangeSet& changeSet, const std::optional<ReceivedText>& received = {});
    bool undo();
    bool redo();

    std::vector<Step> steps() const;
    Changes changesOf(const Step& step) const;
    std::vector<Event> events(const EventFilter& filter = {}) const;
    // Of one turn, or of all.
    std::vector<ReceivedText> receivedTexts(std::optional<int> turn = {}) const;

    // Outside the history, oldest first. They are recorded only if `deliver` succeeds.
    std::vector<IssuedReport> issuedReports(int turn) const;
    void recordIssued(const std::vector<IssuedReport>& reports, const std::function<void()>& deliver) const;

    // Outside the history: see GameShelf.
    QString tableGame(const QString& key) const;
    void keepTableGame(const QString& key, const QString& document) const;

    // What SQLite finds wrong with the file.
    QStringList damage() const;

private:
    void read(const std::function<void(Database&)>& work) const;
    bool reloadIfStale(Database& database);
    bool write(const std::function<Changes(Database&)>& record);
    bool replay(const Step& step, bool isUndo);

    QString m_path;
    State m_state;
    QString m_revision;
    std::optional<Step> m_undoStep;
    std::optional<Step> m_redoStep;
};

} // namespace bg
