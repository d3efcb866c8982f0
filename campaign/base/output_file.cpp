#include "base/output_file.h"

#include "base/refusal.h"
#include "base/text.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace bg {

void writeOutputFile(const QString& path, const QByteArray& bytes)
{
    if (QFile old(path); QFileInfo(path).isFile() && old.open(QIODevice::ReadOnly) && old.read(15) == "SQLite format 3")
        refuse(fill(Text::tr("%1 is a campaign, and is never overwritten. Choose another name."), path));
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
        refuse(fill(Text::tr("%1 cannot be written: %2. Check that its folder exists and has room."), path,
                    file.errorString()));
}

} // namespace bg
