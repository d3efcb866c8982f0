#pragma once

#include "store/backups.h"

#include <QJsonObject>

namespace bg {

// Which of a campaign's backups were found sound, noted in their folder. The note only saves checking them again: a
// backup that it lacks, or that has changed since, has no verdict.
class Verdicts {
public:
    explicit Verdicts(const QString& campaignPath);

    std::optional<bool> isSound(const Backup& backup) const;
    void note(const Backup& backup, bool isSound);
    // If it can be.
    void save() const;

private:
    QString m_campaignPath;
    QJsonObject m_byFile;
};

} // namespace bg
