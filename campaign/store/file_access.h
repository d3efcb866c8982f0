#pragma once

#include "store/database.h"

namespace bg {

// Transactions on a campaign file that always find it in the current format. An older file is upgraded; one that
// cannot be, as on a read-only disk, is read through a private upgraded copy, and refuses to be written.
class FileAccess {
public:
    using Work = std::function<void(Database&)>;

    explicit FileAccess(QString path);

    const QString& path() const { return m_path; }
    void read(const Work& work) const;
    void write(const Work& work) const;

private:
    struct UpgradedCopy;

    QString upgradedCopy() const;

    QString m_path;
    mutable std::shared_ptr<const UpgradedCopy> m_copy;
};

} // namespace bg
