#pragma once

#include "order_book/order_reader.h"
#include "referee/proposals.h"
#include "store/campaign_file.h"

#include <QObject>

namespace bg {

struct Scenario;

// A change set that is not committed yet, and the revision of the file from which it follows.
struct Preview {
    ChangeSet changeSet;
    QString revision;
};

// The start of a campaign, settled and with its opening log, before it has a file.
struct Opening {
    State state;
    ChangeSet changeSet;
};
Opening openingOf(Scenario scenario, const QString& seed);

// Runs a command with all that follows from any: battle setups are brought up to date, and kept orders read again.
Result<ChangeSet> runProposal(const State& state, const Proposal& proposal);

// An open campaign. Whatever cannot be done is thrown as a Refusal, and has then changed nothing.
class Session : public QObject {
    Q_OBJECT

public:
    // One backup, made now, for a run of turns: while this lives, no turn makes its own.
    class LongRun {
    public:
        explicit LongRun(Session& session);
        ~LongRun() { --m_session.m_longRuns; }
        LongRun(const LongRun&) = delete;
        LongRun& operator=(const LongRun&) = delete;

    private:
        Session& m_session;
    };

    // `scenario` is a bundled name or a path. Without a seed, a secret random one is made.
    static void create(const QString& path, const QString& scenario, const std::optional<QString>& seed = {});
    explicit Session(const QString& path);

    const CampaignFile& file() const { return m_file; }
    const State& state() const { return m_file.state(); }
    PlayerView view(const std::optional<PlayerId>& viewer) const;
    PlayerView view(const std::optional<PlayerId>& viewer, const EventFilter& log) const;

    Preview preview(const Proposal& proposal) const;
    void commit(const Preview& preview);
    ChangeSet perform(const Proposal& proposal);
    // A turn is backed up first. It is refused if the file is too damaged to read, but goes ahead if the backup cannot
    // be written or is not sound. This then says so, until the next backup.
    const QString& backupWarning() const { return m_backupWarning; }

    // No player: the GM, for the free neutrals.
    OrderReading receiveOrders(const std::optional<PlayerId>& player, const QString& text);
    // Its turn and reply are filled in here.
    OrderReading receiveOrders(const ReceivedText& text);
    OrderReading readAgain(const ReceivedText& text);
    OrderReading giveOrders(const std::optional<PlayerId>& player, const std::vector<Order>& orders);

    Step undo();
    Step redo();
    // Takes in what another process has written.
    void refresh();

signals:
    void changed();
    // The GM should know, though nothing was refused.
    void warned(const QString& text);

private:
    OrderReading takeOrders(const std::optional<PlayerId>& player,
                            const std::function<OrderReading(const PlayerView&)>& read,
                            const std::optional<ReceivedText>& text);
    void retryIfOvertaken(const std::function<bool()>& tryWrite);
    bool write(const ChangeSet& changeSet);
    void finishWrite(bool isWritten);
    void announceChange();
    void noteBackup(const std::optional<QString>& failure);

    CampaignFile m_file;
    InWords m_words; // X4: for the thread that opened it
    QString m_backupWarning;
    int m_longRuns = 0;
};

} // namespace bg
