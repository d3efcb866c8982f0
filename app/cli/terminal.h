#pragma once

#include <QIODevice>
#include <QStringList>

#include <cstdio>
#include <memory>

namespace bg {

// The words after the program's name. On Windows, `argv` has lost the letters that its code page lacks.
QStringList programArguments(int argc, char** argv);

// Standard input, output or error. It carries UTF-8 on every system, and no line ending is changed.
std::unique_ptr<QIODevice> standardStream(FILE* stream);

} // namespace bg
