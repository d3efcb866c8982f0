#pragma once

#include <QString>

// The backups of an earlier campaign that had the same name. They are moved to the folder that a campaign called
// "NAME-earlier" would have, from which they can be restored under that name.
namespace bg {

// Returns their new folder, or nothing if there are none. Refuses.
QString setBackupsAside(const QString& campaignPath);
// Where the last were put, for the GM. Empty if none were.
QString earlierBackupsText(const QString& campaignPath);

} // namespace bg
