#include "support/paths.h"

namespace bg::test {

QString fixture(const QString& name)
{
    return FIXTURES "/" + name;
}

QString program()
{
    return PROGRAM;
}

} // namespace bg::test
