#include "base/output_file.h"

#include "base/refusal.h"
#include "base/staged_file.h"
#include "base/text.h"

#include <QFile>
#include <QFileInfo>

namespace bg {

void writeOutputFile(const QString& path, const QByteArray& bytes)
{
    if (QFile old(path); QFileInfo(path).isFile() && old.open(QIODevice::ReadOnly) && old.read(15) == "SQLite format 3")
        refuse(fill(Text::tr("%1 is a campaign, and is never overwritten. Choose another name."), path));
    StagedFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace bg
