#pragma once

#include <QStringList>

class QIODevice;
class QTextStream;

namespace bg {

enum ExitStatus { Done = 0, Refused = 1, WrongUsage = 2 };

struct Console {
    QIODevice& in;
    QTextStream& out;
    QTextStream& err;
};

// Whether these arguments, without the program's name, ask for the window: none, or one campaign file.
bool asksForWindow(const QStringList& arguments);
// Whether the command draws, and so needs a QGuiApplication for its fonts.
bool needsFonts(const QStringList& arguments);

ExitStatus runCommandLine(const QStringList& arguments, const Console& console);

} // namespace bg
