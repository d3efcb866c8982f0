#pragma once

#include "referee/session.h"

namespace bg {

// Takes back one battle's result, and may enter another in its place, as two steps of undo.
class Amendment {
public:
    // Refused if that result can no longer be taken back.
    Amendment(Session& session, BattleId battle, QString reason);

    // The campaign with that battle open again.
    State reopened() const;
    // The reason for amending also overrides what the rules would refuse in this result.
    void replaceWith(TableResult result, const GmHand& hand);

    // Both return the log of it.
    QString preview() const;
    QString perform();

private:
    Session& m_session;
    BattleId m_battle;
    QString m_reason;
    std::vector<Proposal> m_steps;
};

} // namespace bg
