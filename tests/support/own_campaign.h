#pragma once

#include "cli/command_line.h"
#include "map/hex_number.h"
#include "referee/own_campaign.h"
#include "referee/session.h"
#include "support/files.h"
#include "support/suite.h"

#include <QBuffer>
#include <QTemporaryDir>

namespace bg::test {

// A folder with a campaign in it, and the command line.
class Desk {
public:
    QString path(const QString& name = "campaign") const { return m_folder.filePath(name); }
    QString write(const QString& name, const QByteArray& bytes) const
    {
        writeBytes(path(name), bytes);
        return path(name);
    }
    State state(const QString& name = "campaign") const { return Session(path(name)).state(); }

    // What it printed. Throws what it complained of, unless it succeeded.
    static QString run(const QStringList& arguments)
    {
        QBuffer in;
        QString printed;
        QString complaint;
        QTextStream out(&printed);
        QTextStream err(&complaint);
        if (runCommandLine(arguments, {in, out, err}) != Done)
            refuse(complaint);
        return printed;
    }

private:
    QTemporaryDir m_folder;
};

inline QString terrainAt(const World& world, const QString& number)
{
    return world.map.terrainAt(hexOnMap(world.map, number));
}

inline int hexesOf(const World& world, const QString& terrain = {})
{
    int count = 0;
    for (int index = 0; index < world.map.size(); ++index) {
        const QString& found = world.map.terrainAt(world.map.hexAt(index));
        count += !found.isEmpty() && (terrain.isEmpty() || found == terrain) ? 1 : 0;
    }
    return count;
}

} // namespace bg::test
