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

} // namespace bg
