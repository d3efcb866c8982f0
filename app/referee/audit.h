#pragma once

#include "store/campaign_file.h"

namespace bg {

struct Audit {
    QStringList problems;
    int steps = 0;
    int rolls = 0;
};

// Verifies the file, the rules' invariants, that the history leads to the present state, and every die.
Audit audit(const CampaignFile& file);

// The same of a backup, but for SQLite's check of its pages. The history that it shares with a sound one is not gone
// through again, which keeps this quick enough for every turn. Nor is the rule set read again if `like` has it.
Audit auditCopy(const QString& path, const std::optional<QString>& soundPath, const State* like = nullptr);

} // namespace bg
